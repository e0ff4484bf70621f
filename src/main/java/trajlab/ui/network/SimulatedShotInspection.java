package trajlab.ui.network;

import java.util.Optional;
import java.util.function.Supplier;
import trajlab.files.BadInputException;
import trajlab.netsim.SimulatedShot;
import trajlab.playback.SimulatedShotAudit;
import trajlab.playback.StagedShot;
import trajlab.project.MeshCache;
import trajlab.ui.app.Workbench;
import trajlab.ui.playback.ShotInspection;

/** Audits the shot in focus off the UI thread, whenever the time cursor stands still. */
final class SimulatedShotInspection extends ShotInspection {
    private final Workbench bench;
    private final ShotRuns runs;
    private Optional<SimulatedShot> wanted = Optional.empty();
    private Optional<SimulatedShotAudit> open = Optional.empty();

    private record Audited(SimulatedShotAudit audit, Optional<StagedShot> staged) {}

    SimulatedShotInspection(Workbench bench, ShotRuns runs) {
        this.bench = bench;
        this.runs = runs;
        runs.focus().subscribe(shot -> stage());
        bench.clock().direction().subscribe(way -> stage());
    }

    private void stage() {
        Optional<SimulatedShot> shot = runs.focus().get();
        if (shot.equals(wanted)) {
            return;
        }
        wanted = shot.filter(
                any -> runs.inFront.getValue() && bench.clock().direction().get() == 0);
        show(Optional.empty(), false);
        open.ifPresent(SimulatedShotAudit::close);
        open = Optional.empty();
        MeshCache meshes = bench.meshes().cache();
        wanted.ifPresent(chosen -> runs.run()
                .ifPresent(run -> stager.submit(
                        () -> attempt(() -> {
                            SimulatedShotAudit audit = new SimulatedShotAudit(run, chosen, meshes);
                            return new Audited(audit, audit.finding().map(StagedShot::of));
                        }),
                        result -> result.ifPresent(audited -> arrive(chosen, audited)))));
    }

    private void arrive(SimulatedShot shot, Audited audited) {
        if (wanted.equals(Optional.of(shot)) && open.isEmpty()) {
            open = Optional.of(audited.audit());
            show(audited.staged(), false);
        } else {
            audited.audit().close();
        }
    }

    /** The files of a shot are closed when the focus leaves it, also under a test that is still running. */
    @Override
    public <T> Optional<T> attempt(Supplier<T> reader) {
        try {
            return Optional.of(reader.get());
        } catch (BadInputException unread) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        super.close();
        open.ifPresent(SimulatedShotAudit::close);
    }
}
