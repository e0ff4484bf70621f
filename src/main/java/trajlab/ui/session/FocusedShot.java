package trajlab.ui.session;

import java.util.Optional;
import java.util.OptionalDouble;
import trajlab.audit.Finding;
import trajlab.playback.StagedShot;
import trajlab.ui.app.Workbench;
import trajlab.ui.playback.ShotInspection;

/** Stages the chosen shot of a recording off the UI thread, and goes to it when the user has asked for that. */
final class FocusedShot extends ShotInspection {
    private final OpenMatch match;
    private Runnable onArrival = () -> {};

    private boolean travelling;
    private OptionalDouble wanted = OptionalDouble.empty();

    FocusedShot(OpenMatch match, Workbench bench) {
        super(bench, match.shown);
        this.match = match;
        match.chosen().subscribe((before, after) -> stage());
        match.onVisit(finding -> {
            travelling = true;
            wanted = OptionalDouble.empty();
            stage();
        });
    }

    /** Sets what runs once a shot that is being gone to has been staged. */
    void onArrival(Runnable action) {
        onArrival = action;
    }

    /** Has the shot that is being gone to shown at another rewind time. */
    void tryOnArrival(double rewindTo) {
        wanted = OptionalDouble.of(rewindTo);
    }

    private void stage() {
        Optional<Finding> finding = match.chosen().get();
        if (finding.isEmpty()) {
            tried.set(Optional.empty());
            replay.set(Optional.empty());
            return;
        }
        stager.submit(() -> match.shown.attempt(() -> StagedShot.of(finding.get())), staged -> {
            if (!finding.equals(match.chosen().get())) {
                return;
            }
            tried.set(tried.get().filter(any -> !travelling));
            replay.set(staged);
            if (travelling && staged.isPresent()) {
                travelling = false;
                goTo(staged.get().age());
                onArrival.run();
                wanted.ifPresent(this::tryRewind);
            }
        });
    }
}
