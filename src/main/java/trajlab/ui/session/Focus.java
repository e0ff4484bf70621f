package trajlab.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import trajlab.audit.Finding;
import trajlab.ui.app.Latest;
import trajlab.ui.timeline.Clock;

/** The chosen shot as it is being looked at: its age, and the rewind time that is being tried. It has no nodes. */
final class Focus implements AutoCloseable {
    static final double SAME_TIME = 1e-6;

    private final Match match;
    private final Clock clock;
    private final ObjectProperty<Optional<Replay>> replay = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Tried>> tried = new SimpleObjectProperty<>(Optional.empty());
    private final DoubleProperty age = new SimpleDoubleProperty();
    private final Latest stager = new Latest("replay");
    private final Latest trier = new Latest("rewind");
    private final List<Runnable> arrivals = new ArrayList<>();
    private final List<Runnable> steps = new ArrayList<>();
    private boolean travelling;
    private OptionalDouble wanted = OptionalDouble.empty();

    /** The server's test at another rewind time. */
    record Tried(double rewindTo, Replay.Take take) {}

    Focus(Match match, Clock clock) {
        this.match = match;
        this.clock = clock;
        match.chosen().subscribe((before, after) -> stage());
        match.onVisit(finding -> {
            travelling = true;
            wanted = OptionalDouble.empty();
            stage();
        });
        clock.time()
                .subscribe(time -> replay.get().ifPresent(shown -> {
                    if (Math.abs(shown.timeAt(age.get()) - time.doubleValue()) > SAME_TIME) {
                        age.set(shown.flies() ? Math.max(0, time.doubleValue() - shown.instant()) : 0);
                    }
                }));
    }

    ReadOnlyObjectProperty<Optional<Replay>> replay() {
        return replay;
    }

    ReadOnlyObjectProperty<Optional<Tried>> tried() {
        return tried;
    }

    ReadOnlyDoubleProperty age() {
        return age;
    }

    /** Runs once a shot that is being gone to has been staged. */
    void onArrival(Runnable action) {
        arrivals.add(action);
    }

    /** Has the shot that is being gone to shown at another rewind time. */
    void tryOnArrival(double rewindTo) {
        wanted = OptionalDouble.of(rewindTo);
    }

    void onStep(Runnable action) {
        steps.add(action);
    }

    boolean isIdle() {
        return stager.isIdle() && trier.isIdle();
    }

    /** The server's test as it is on show. */
    Optional<Replay.Take> server() {
        return tried.get().map(Tried::take).or(() -> replay.get().flatMap(Replay::server));
    }

    double rewindTo() {
        return tried.get()
                .map(Tried::rewindTo)
                .or(() -> replay.get().map(Replay::instant))
                .orElse(0.0);
    }

    private void stage() {
        Optional<Finding> finding = match.chosen().get();
        if (finding.isEmpty()) {
            tried.set(Optional.empty());
            replay.set(Optional.empty());
            return;
        }
        stager.submit(() -> match.attempt(() -> Replay.of(finding.get())), staged -> {
            if (!finding.equals(match.chosen().get())) {
                return;
            }
            if (travelling) {
                tried.set(Optional.empty());
            }
            replay.set(staged);
            if (travelling && staged.isPresent()) {
                travelling = false;
                goTo(staged.get(), staged.get().age());
                arrivals.forEach(Runnable::run);
                wanted.ifPresent(this::tryRewind);
            }
        });
    }

    private void goTo(Replay shown, double newAge) {
        age.set(newAge);
        clock.pause();
        clock.seek(shown.timeAt(newAge));
    }

    /** Moves a projectile by whole ticks of its own flight. Those of its catch-up all lie in one tick of the server. */
    void step(int way) {
        double tick = match.snapshot().get().map(Snapshot::tick).orElse(1.0);
        double ticks = way > 0 ? Math.floor(age.get() / tick + 1e-3) + 1 : Math.ceil(age.get() / tick - 1e-3) - 1;
        replay.get().ifPresent(shown -> goTo(shown, Math.max(0, ticks * tick)));
        steps.forEach(Runnable::run);
    }

    /** Tests the shot again as if the server had rewound to this time. */
    void tryRewind(double time) {
        replay.get().filter(shown -> shown.server().isPresent()).ifPresent(shown -> {
            Finding finding = shown.finding();

            trier.submit(
                    () -> match.attempt(() ->
                            new Tried(time, Replay.Take.of(finding.evidence().serverTrialAt(time), finding))),
                    result -> {
                        if (replay.get()
                                .filter(now -> now.finding().id().equals(finding.id()))
                                .isPresent()) {
                            tried.set(result.filter(any -> Math.abs(time - shown.instant()) > SAME_TIME));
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
