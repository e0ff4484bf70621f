package trajlab.ui.playback;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import trajlab.audit.Finding;
import trajlab.playback.ShotNarration;
import trajlab.playback.StagedShot;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.app.Workbench;
import trajlab.ui.timeline.Clock;

/** The shot that is being explained, simulated or recorded, its age on show and the rewind being tried. It has no nodes. */
public abstract class ShotInspection implements AutoCloseable {
    public final ObjectProperty<Optional<StagedShot>> replay = new SimpleObjectProperty<>(Optional.empty());
    public final ObjectProperty<Optional<Tried>> tried = new SimpleObjectProperty<>(Optional.empty());

    /** The flight time at which a projectile is shown, in s. It follows the time cursor. */
    public final DoubleProperty age = new SimpleDoubleProperty();

    /** The thread on which a subclass stages its shots. */
    protected final LatestOnlyExecutor stager = new LatestOnlyExecutor("replay");

    protected final Clock clock;
    final Workbench bench;
    final ShownMatch match;
    private final LatestOnlyExecutor trier = new LatestOnlyExecutor("rewind");

    /** The server's test at another rewind time. */
    public record Tried(double rewindTo, StagedShot.Take take) {}

    protected ShotInspection(Workbench bench, ShownMatch match) {
        this.bench = bench;
        clock = bench.clock();
        this.match = match;
        clock.time()
                .subscribe(time -> replay.get()
                        .filter(shown ->
                                Math.abs(shown.timeAt(age.get()) - time.doubleValue()) > ShotNarration.SAME_TIME)
                        .ifPresent(this::followCursor));
    }

    protected final void followCursor(StagedShot shown) {
        age.set(shown.flies() ? Math.max(0, clock.time().get() - shown.instant()) : 0);
    }

    /** Shows the shot at an age, and moves the time cursor to when the server had it there. */
    protected final void goTo(double newAge) {
        age.set(newAge);
        clock.pause();
        replay.get().ifPresent(shown -> clock.seek(shown.timeAt(newAge)));
    }

    /** Goes to an age that the user has stepped to. */
    protected void stepTo(double newAge) {
        goTo(newAge);
    }

    public final boolean isIdle() {
        return stager.isIdle() && trier.isIdle();
    }

    /** The server's test as it is on show. */
    public final Optional<StagedShot.Take> server() {
        return tried.get().map(Tried::take).or(() -> replay.get().flatMap(StagedShot::server));
    }

    public final double rewindTo() {
        double recorded = replay.get().map(StagedShot::instant).orElse(0.0);
        return tried.get().map(Tried::rewindTo).orElse(recorded);
    }

    /** Tests the shot again as if the server had rewound to this time. */
    public final void tryRewind(double time) {
        StagedShot shown = replay.get().orElse(null);
        if (shown != null && shown.server().isPresent()) {
            Finding finding = shown.finding();
            Supplier<Tried> test =
                    () -> new Tried(time, StagedShot.Take.of(finding.evidence().serverTrialAt(time), finding));
            trier.submit(
                    () -> match.attempt(test),
                    result -> replay.get()
                            .filter(now -> now.finding().id().equals(finding.id()))
                            .ifPresent(now ->
                                    tried.set(result.filter(any -> Math.abs(time - shown.instant()) > 1e-6))));
        }
    }

    @Override
    public void close() {
        stager.close();
        trier.close();
    }
}
