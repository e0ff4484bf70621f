package trajlab.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import trajlab.audit.Finding;
import trajlab.playback.StagedShot;
import trajlab.ui.playback.ShotInspection;
import trajlab.ui.timeline.Clock;

/** The chosen shot of a recording, and the age at which it is shown. It has no nodes. */
final class FocusedShot extends ShotInspection {
    static final double SAME_TIME = 1e-6;

    private final OpenMatch match;
    private final Clock clock;
    private final DoubleProperty age = new SimpleDoubleProperty();
    private final List<Runnable> arrivals = new ArrayList<>();
    private final List<Runnable> steps = new ArrayList<>();
    private boolean travelling;
    private OptionalDouble wanted = OptionalDouble.empty();

    FocusedShot(OpenMatch match, Clock clock) {
        this.match = match;
        this.clock = clock;
        match.chosen().subscribe((before, after) -> stage());
        match.onVisit(finding -> {
            travelling = true;
            wanted = OptionalDouble.empty();
            stage();
        });
        clock.time()
                .subscribe(time -> replay().get().ifPresent(shown -> {
                    if (Math.abs(shown.timeAt(age.get()) - time.doubleValue()) > SAME_TIME) {
                        age.set(shown.flies() ? Math.max(0, time.doubleValue() - shown.instant()) : 0);
                    }
                }));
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

    private void stage() {
        Optional<Finding> finding = match.chosen().get();
        if (finding.isEmpty()) {
            show(Optional.empty(), false);
            return;
        }
        stager.submit(() -> match.attempt(() -> StagedShot.of(finding.get())), staged -> {
            if (!finding.equals(match.chosen().get())) {
                return;
            }
            show(staged, !travelling);
            if (travelling && staged.isPresent()) {
                travelling = false;
                goTo(staged.get(), staged.get().age());
                arrivals.forEach(Runnable::run);
                wanted.ifPresent(this::tryRewind);
            }
        });
    }

    private void goTo(StagedShot shown, double newAge) {
        age.set(newAge);
        clock.pause();
        clock.seek(shown.timeAt(newAge));
    }

    /** Moves a projectile by whole ticks of its own flight. Those of its catch-up all lie in one tick of the server. */
    void step(int way) {
        double tick = match.snapshot().get().map(AuditedRecording::tick).orElse(1.0);
        double ticks = way > 0 ? Math.floor(age.get() / tick + 1e-3) + 1 : Math.ceil(age.get() / tick - 1e-3) - 1;
        replay().get().ifPresent(shown -> goTo(shown, Math.max(0, ticks * tick)));
        steps.forEach(Runnable::run);
    }

    @Override
    public <T> Optional<T> attempt(Supplier<T> reader) {
        return match.attempt(reader);
    }
}
