package trajlab.ui.network;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.NetworkMessage;
import trajlab.ui.timeline.Clock;
import trajlab.ui.timeline.Lane;

/** Lays a run out on the timeline: a lane for each machine, and the messages between them. */
final class RunLanes {
    private final MatchRun run;
    private final double end;
    private final List<String> machines = new ArrayList<>();
    private final List<Lane> lanes = new ArrayList<>();

    RunLanes(MatchRun run, double end) {
        this.run = run;
        this.end = end;
    }

    /** Adds the next lane. A client's lasts while its player is connected. */
    void add(String machine, List<Lane.Mark> marks, boolean selected, Runnable choose) {
        Optional<MatchScenario.Player> player = run.scenario().player(machine);
        double from = Math.min(end, player.map(MatchScenario.Player::joinsAt).orElse(0.0));
        machines.add(machine);
        lanes.add(new Lane(
                player.map(one -> machine + " · " + ShotNarration.millis(one.ping()))
                        .orElse("Server"),
                from,
                Math.max(
                        from,
                        Math.min(end, player.map(MatchScenario.Player::leavesAt).orElse(end))),
                marks.stream()
                        .filter(mark -> mark.time() <= end + ShotNarration.SAME_TIME)
                        .sorted(Comparator.comparingDouble(Lane.Mark::time))
                        .toList(),
                selected,
                choose));
    }

    void show(Clock clock, Predicate<NetworkMessage> drawn) {
        clock.tickRate().set((int) Math.round(run.scenario().tickRate()));
        clock.show(
                lanes,
                run.messages().stream()
                        .filter(message -> message.sent() >= 0 && drawn.test(message))
                        .map(message -> new Lane.Link(
                                machines.indexOf(message.from()),
                                machines.indexOf(message.to()),
                                message.sent(),
                                message.arrives(),
                                message.lost(),
                                colour(message.kind())))
                        .toList());
    }

    private static String colour(NetworkMessage.Kind kind) {
        return switch (kind) {
            case SNAPSHOT, COMMAND -> Lane.Link.ROUTINE;
            case FIRE -> MachineRole.SHOOTER.colour;
            case CLAIM -> "mark-overlap";
            case MULTICAST -> MachineRole.SERVER.colour;
        };
    }
}
