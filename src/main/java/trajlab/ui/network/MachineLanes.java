package trajlab.ui.network;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.NetworkMessage;
import trajlab.netsim.SimulatedMachine;
import trajlab.netsim.SimulatedShot;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Marker;
import trajlab.ui.timeline.Lane;

/** Marks the shots of a run on each machine's lane. */
final class MachineLanes {
    private MachineLanes() {}

    static void show(Workbench bench, ShotRuns runs) {
        Optional<MatchRun> found = runs.run();
        if (found.isEmpty()) {
            bench.clock().show(List.of());
            return;
        }
        MatchRun run = found.get();
        // Those who shoot stand above the server and the rest below, so that few messages cross a lane.
        MatchScenario scenario = run.scenario();
        RunLanes lanes = new RunLanes(run, run.duration());
        run.machines().stream()
                .sorted(Comparator.comparingInt(machine -> scenario.player(machine.name())
                        .map(player -> scenario.isArmed(player) ? -1 : 1)
                        .orElse(0)))
                .forEach(machine -> lanes.add(
                        machine.name(),
                        marks(bench, run, machine),
                        false,
                        () -> scenario.player(machine.name())
                                .ifPresent(player -> bench.selection()
                                        .set(new Selected.Item(player.entry().id())))));
        lanes.show(bench.clock(), message -> true);
    }

    private static List<Lane.Mark> marks(Workbench bench, MatchRun run, SimulatedMachine machine) {
        boolean server = machine.name().equals(MatchScenario.SERVER);
        List<Lane.Mark> marks = new ArrayList<>();
        for (SimulatedShot shot : run.shots()) {
            Runnable select = () -> bench.selection().set(new ShotRuns.Fired(shot.id()));
            if (shot.shooter().equals(machine.name())) {
                marks.add(new Lane.Mark(
                        shot.firedAt(),
                        Marker.DISC,
                        () -> "Fires " + shot.id() + ", and sees: " + ShotNarration.seen(shot),
                        select));
            } else if (server && Double.isFinite(shot.arrivedAt())) {
                if (ShotNarration.decisive(shot) > shot.arrivedAt()) {
                    marks.add(new Lane.Mark(shot.arrivedAt(), Marker.DIAMOND, () -> shot.id() + " arrives", select));
                }
                marks.add(new Lane.Mark(
                        ShotNarration.decisive(shot),
                        ShotNarration.marker(shot),
                        () -> shot.id() + ": " + ShotNarration.verdict(shot),
                        select));
            }
        }
        run.messages().stream()
                .filter(message -> message.kind() == NetworkMessage.Kind.MULTICAST
                        && !message.lost()
                        && message.to().equals(machine.name()))
                .forEach(message -> marks.add(new Lane.Mark(
                        message.arrives(),
                        Marker.TRIANGLE,
                        () -> "Hears of " + message.shot() + " (" + message.bytes() + " bytes)",
                        () -> bench.selection().set(new ShotRuns.Fired(message.shot())))));
        machine.marks().stream()
                .filter(mark -> mark.time() > 0)
                .forEach(mark -> marks.add(new Lane.Mark(
                        mark.time() + machine.lag(),
                        Marker.FRAME,
                        () -> mark.actor() + ": " + NetworkFields.choice(mark.kind()),
                        () -> {})));
        return marks;
    }
}
