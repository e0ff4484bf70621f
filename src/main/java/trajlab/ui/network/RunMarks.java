package trajlab.ui.network;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyLayout;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.MatchScenario.Player;
import trajlab.netsim.NetworkMessage;
import trajlab.netsim.SimulatedMachine;
import trajlab.netsim.SimulatedShot;
import trajlab.netsim.replica.BodyChange;
import trajlab.netsim.replica.ClientLog;
import trajlab.playback.ShotNarration;
import trajlab.playback.SimulatedBodies;
import trajlab.ui.controls.Marker;
import trajlab.ui.playback.MatchLanes;
import trajlab.ui.timeline.Lane;

/** Gives the timeline a run's lanes, with each machine's shots, jumps and changes to bodies. */
final class RunMarks {
    /** A live run's timeline grows in steps of this many seconds. */
    private static final double LIVE_STEP = 10;

    private final ShownRun runs;
    private final MatchRun run;
    private final List<Lane.Mark> changes = new ArrayList<>();
    private int compared;

    RunMarks(ShownRun runs, MatchRun run) {
        this.runs = runs;
        this.run = run;
    }

    void show() {
        boolean live = runs.outcome.get().live();
        double end = live ? LIVE_STEP * Math.floor(1.2 + run.duration() / LIVE_STEP) : run.duration();
        MatchScenario scenario = run.scenario();
        MatchLanes lanes = new MatchLanes(runs.bench, runs.match, runs.source().orElseThrow(), 0, end);
        String chosen = runs.match.machine.get();
        // Those who shoot or drive a body stand above the server and the rest below, so that few messages cross a lane.
        Comparator<SimulatedMachine> order = Comparator.comparingInt(machine -> scenario.player(machine.name())
                .map(one -> scenario.isArmed(one) || one.figure() == null ? -1 : 1)
                .orElse(0));
        for (SimulatedMachine machine : run.machines().stream().sorted(order).toList()) {
            Player player = scenario.player(machine.name()).orElse(null);
            boolean selected = scenario.hasPhysics() && machine.name().equals(chosen);
            lanes.addMachine(
                    machine.name(),
                    player == null
                            ? new Lane("Server", 0, end, marksOf(machine), false, () -> {})
                            : laneOf(player, marksOf(machine), selected));
        }
        // The bodies' packets of all clients would fill the lanes.
        Predicate<NetworkMessage> drawn = one ->
                !scenario.hasPhysics() || one.from().equals(chosen) || one.to().equals(chosen);
        lanes.show(live ? Stream.empty() : run.messages().stream().filter(drawn), Optional.empty());
    }

    private Lane laneOf(Player player, List<Lane.Mark> marks, boolean selected) {
        String title = player.name() + " · " + ShotNarration.millis(player.ping());
        return new Lane(title, player.joinsAt(), player.leavesAt(), marks, selected, () -> runs.choose(player));
    }

    private List<Lane.Mark> marksOf(SimulatedMachine machine) {
        boolean server = machine.name().equals(MatchScenario.SERVER);
        List<Lane.Mark> marks = new ArrayList<>(server && run.scenario().hasPhysics() ? ofBodies() : List.of());
        for (SimulatedShot shot : run.shots()) {
            Runnable select = () -> runs.bench.selection().set(new ShownRun.Fired(shot.id()));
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
                marks.add(new Lane.Mark(ShotNarration.decisive(shot), marker(shot), () -> describe(shot), select));
            }
        }
        run.shotsHeardBy(machine.name())
                .forEach(message -> marks.add(new Lane.Mark(
                        message.arrives(),
                        Marker.TRIANGLE,
                        () -> "Hears of " + message.shot() + " (" + message.bytes() + " bytes)",
                        () -> runs.bench.selection().set(new ShownRun.Fired(message.shot())))));
        machine.marks().stream()
                .filter(event -> event.time() > 0)
                .forEach(event -> marks.add(MatchLanes.mark(event, event.time() + machine.lag())));
        for (ClientLog client : run.clients()) {
            String name = client.player().name();
            if (server) {
                client.jumpsMade().forEach(frame -> marks.add(mark(frame, Marker.TRIANGLE, name + " jumps")));
            } else if (name.equals(machine.name())) {
                int lead = run.scenario().lead(client.player());
                for (int frame : client.jumps()) {
                    marks.add(mark(Math.max(0, frame - lead), Marker.TRIANGLE, "Jumps, in frame " + frame));
                }
                client.joinedAt().stream()
                        .filter(tick -> tick > 0)
                        .forEach(tick -> marks.add(mark(tick, Marker.FRAME, "Has the whole state, and joins")));
            }
        }
        return marks;
    }

    /** What happened to the bodies on the server. */
    private List<Lane.Mark> ofBodies() {
        for (; compared < run.lastTick(); compared++) {
            int frame = compared + 1;
            for (BodyChange change : BodyChange.between(run.states(compared), run.states(frame))) {
                boolean breaks = change.kind() == BodyChange.Kind.BREAK || change.kind() == BodyChange.Kind.LOOSEN;
                if (change.kind() != BodyChange.Kind.APPEAR) {
                    changes.add(mark(frame, breaks ? Marker.STAR : Marker.RING, describe(change)));
                }
            }
        }
        List<Lane.Mark> marks = new ArrayList<>(changes);
        BodyLayout layout = run.scenario().layout();
        run.wear().stream()
                .filter(wear -> wear.loose() == 0)
                .forEach(wear -> marks.add(mark(wear.frame(), Marker.RING, SimulatedBodies.describe(layout, wear))));
        run.warnings().forEach(one -> marks.add(mark(run.tickAt(one.time()), Marker.CROSS, "Unstable: " + one.text())));
        if (runs.finished().isPresent()) {
            run.restsFrom().ifPresent(frame -> marks.add(mark(frame, Marker.FRAME, "Everything is at rest")));
        }
        return marks;
    }

    static Marker marker(SimulatedShot shot) {
        if (shot.isBehindCover()) {
            return Marker.STAR;
        }
        return !shot.wounds().isEmpty()
                ? Marker.RING
                : shot.seen().isPresent() || shot.refusal().isPresent() ? Marker.CROSS : Marker.SQUARE;
    }

    static String describe(SimulatedShot shot) {
        return shot.id() + ": " + ShotNarration.verdict(shot);
    }

    private String describe(BodyChange change) {
        BodyLayout layout = run.scenario().layout();
        BodyAttachment to = change.state().attachment();
        String parent = to == null ? "" : layout.attachments().name(to.parent());
        return layout.body(change.body()).name()
                + switch (change.kind()) {
                    case APPEAR -> " appears";
                    case VANISH -> " is removed";
                    case BREAK -> " breaks";
                    case LOOSEN -> " comes loose";
                    case ATTACH -> " is attached to " + parent;
                    case WELD -> " is welded to " + parent;
                    case DETACH -> " is detached";
                    case CLAIM -> " is thrown, and its owner has authority";
                    case RELEASE -> " is the server's again";
                };
    }

    private Lane.Mark mark(int tick, Marker marker, String text) {
        return new Lane.Mark(run.timeOf(tick), marker, () -> text, () -> {});
    }
}
