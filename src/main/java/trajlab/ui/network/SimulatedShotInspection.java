package trajlab.ui.network;

import java.util.Optional;
import trajlab.netsim.SimulatedShot;
import trajlab.playback.ShotNarration;
import trajlab.playback.SimulatedShotAudit;
import trajlab.playback.StagedShot;
import trajlab.project.MeshCache;
import trajlab.ui.playback.ShotInspection;

/** Audits the shot in focus off the UI thread whenever the time cursor stands still, and goes to a shot when asked. */
final class SimulatedShotInspection extends ShotInspection {
    private final ShownRun runs;
    private Optional<SimulatedShot> wanted = Optional.empty();
    private Optional<SimulatedShotAudit> open = Optional.empty();

    /** What runs once the shot that was gone to is staged. */
    private Optional<Runnable> onArrival = Optional.empty();

    /** The time that the last visit went to. */
    private double visited = Double.NaN;

    private record Audited(SimulatedShotAudit audit, Optional<StagedShot> staged) {}

    SimulatedShotInspection(ShownRun runs) {
        super(runs.bench, runs.match);
        this.runs = runs;
        runs.focus.subscribe(shot -> stage());
        clock.direction().subscribe(way -> stage());
    }

    /** Selects a shot, and goes to where the server decided it. The action runs once the shot is staged. */
    void visit(SimulatedShot shot, Runnable arrived) {
        runs.bench.selection().set(new ShownRun.Fired(shot.id()));
        clock.pause();
        clock.seek(ShotNarration.decisive(shot));
        visited = clock.time().get();
        onArrival = Optional.of(arrived);
        if (open.isPresent()) {
            arrive();
        }
    }

    /** Whether the cursor is still where the last visit left it. */
    boolean isAtVisit() {
        return clock.time().get() == visited;
    }

    private void arrive() {
        onArrival.filter(any -> isAtVisit()).ifPresent(action -> {
            replay.get().filter(staged -> staged.flies() && !staged.isThrow()).ifPresent(staged -> goTo(staged.age()));
            visited = clock.time().get();
            action.run();
        });
        onArrival = Optional.empty();
    }

    @Override
    protected void stepTo(double newAge) {
        // Or the focus would pass to a later shot of the burst.
        wanted.ifPresent(shot -> runs.bench.selection().set(new ShownRun.Fired(shot.id())));
        goTo(newAge);
    }

    private void stage() {
        Optional<SimulatedShot> shot =
                runs.focus.get().filter(any -> clock.direction().get() == 0);
        if (shot.equals(wanted)) {
            return;
        }
        wanted = shot;
        tried.set(Optional.empty());
        replay.set(Optional.empty());
        open.ifPresent(SimulatedShotAudit::close);
        open = Optional.empty();
        MeshCache meshes = runs.bench.meshes().cache();
        shot.ifPresent(chosen -> runs.run()
                .ifPresent(run -> stager.submit(
                        () -> runs.match.attempt(() -> {
                            SimulatedShotAudit audit = new SimulatedShotAudit(run, chosen, meshes);
                            return new Audited(audit, audit.finding().map(StagedShot::of));
                        }),
                        result -> result.ifPresent(audited -> show(chosen, audited)))));
    }

    private void show(SimulatedShot shot, Audited audited) {
        if (!wanted.equals(Optional.of(shot)) || open.isPresent()) {
            audited.audit().close();
            return;
        }
        open = Optional.of(audited.audit());
        audited.staged().ifPresent(this::followCursor);
        replay.set(audited.staged());
        arrive();
    }

    @Override
    public void close() {
        super.close();
        open.ifPresent(SimulatedShotAudit::close);
    }
}
