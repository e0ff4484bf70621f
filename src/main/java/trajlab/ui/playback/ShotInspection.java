package trajlab.ui.playback;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import trajlab.audit.Finding;
import trajlab.playback.StagedShot;
import trajlab.ui.app.LatestOnlyExecutor;

/** The shot that is being explained, simulated or recorded, and the rewind time that is being tried. It has no nodes. */
public abstract class ShotInspection implements AutoCloseable {
    /** The thread on which a subclass stages its shots. */
    protected final LatestOnlyExecutor stager = new LatestOnlyExecutor("replay");

    private final LatestOnlyExecutor trier = new LatestOnlyExecutor("rewind");
    private final ObjectProperty<Optional<StagedShot>> replay = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Tried>> tried = new SimpleObjectProperty<>(Optional.empty());

    /** The server's test at another rewind time. */
    public record Tried(double rewindTo, StagedShot.Take take) {}

    /** Runs what reads the shot's files, and gives nothing if they have been closed or cut short. */
    public abstract <T> Optional<T> attempt(Supplier<T> reader);

    public final ReadOnlyObjectProperty<Optional<StagedShot>> replay() {
        return replay;
    }

    public final ReadOnlyObjectProperty<Optional<Tried>> tried() {
        return tried;
    }

    protected final void show(Optional<StagedShot> shot, boolean keepTriedRewind) {
        if (!keepTriedRewind) {
            tried.set(Optional.empty());
        }
        replay.set(shot);
    }

    public final boolean isIdle() {
        return stager.isIdle() && trier.isIdle();
    }

    /** The server's test as it is on show. */
    public final Optional<StagedShot.Take> server() {
        return tried.get().map(Tried::take).or(() -> replay.get().flatMap(StagedShot::server));
    }

    public final double rewindTo() {
        return tried.get()
                .map(Tried::rewindTo)
                .or(() -> replay.get().map(StagedShot::instant))
                .orElse(0.0);
    }

    /** Tests the shot again as if the server had rewound to this time. */
    public final void tryRewind(double time) {
        replay.get().filter(shown -> shown.server().isPresent()).ifPresent(shown -> {
            Finding finding = shown.finding();
            trier.submit(
                    () -> attempt(() -> new Tried(
                            time, StagedShot.Take.of(finding.evidence().serverTrialAt(time), finding))),
                    result -> {
                        if (replay.get()
                                .filter(now -> now.finding().id().equals(finding.id()))
                                .isPresent()) {
                            tried.set(result.filter(any -> Math.abs(time - shown.instant()) > 1e-6));
                        }
                    });
        });
    }

    @Override
    public void close() {
        stager.close();
        trier.close();
    }
}
