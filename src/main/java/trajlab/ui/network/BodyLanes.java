package trajlab.ui.network;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyLayout;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.BodyChange;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.netsim.replica.ClientLog;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Marker;
import trajlab.ui.timeline.Lane;

/** Gives the timeline a lane for each machine of one run: what happened on the server, and each client's corrections. */
final class BodyLanes {
    /** A live run's lanes grow in steps this long, in s, so that the timeline holds still between them. */
    private static final double LIVE_STEP = 10;

    private final Workbench bench;
    private final BodyRuns runs;
    private final MatchRun run;
    private final List<Lane.Mark> changes = new ArrayList<>();
    private int compared;

    BodyLanes(Workbench bench, BodyRuns runs, MatchRun run) {
        this.bench = bench;
        this.runs = runs;
        this.run = run;
    }

    void show() {
        boolean live = runs.outcome.get().live();
        double played = run.timeOf(run.lastTick());
        double end = live ? LIVE_STEP * Math.floor(1.2 + played / LIVE_STEP) : played;
        List<Lane> lanes = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (ClientLog client : run.clients()) {
            names.add(client.player().name());
            lanes.add(lane(client, end));
        }
        // With the server second, most messages cross no lane.
        names.add(1, MatchScenario.SERVER);
        lanes.add(1, new Lane("Server", 0, end, sorted(serverMarks()), false, () -> {}));
        String chosen = runs.client().map(client -> client.player().name()).orElse("");
        bench.clock().tickRate().set((int) Math.round(run.scenario().tickRate()));
        bench.clock()
                .show(
                        lanes,
                        run.messages().stream()
                                .filter(message -> !live
                                        && message.sent() >= 0
                                        && (message.from().equals(chosen)
                                                || message.to().equals(chosen)))
                                .map(message -> new Lane.Link(
                                        names.indexOf(message.from()),
                                        names.indexOf(message.to()),
                                        message.sent(),
                                        message.arrives(),
                                        message.lost(),
                                        Lane.Link.ROUTINE))
                                .toList());
    }

    private Lane lane(ClientLog client, double end) {
        List<Lane.Mark> marks = new ArrayList<>();
        Runnable choose = () -> runs.player.set(client.player().entry().id());
        for (BodyCorrection correction : client.corrections()) {
            marks.add(new Lane.Mark(
                    run.timeOf(correction.tick()),
                    Marker.DIAMOND,
                    () -> CorrectionList.describe(run, correction, bench.units().get()),
                    () -> runs.enter(client, correction, 0)));
        }
        int lead = run.scenario().lead(client.player());
        client.jumps()
                .forEach(frame ->
                        marks.add(mark(Math.max(0, frame - lead), Marker.TRIANGLE, "Jumps, in frame " + frame)));
        client.joinedAt().stream()
                .filter(tick -> tick > 0)
                .forEach(tick -> marks.add(mark(tick, Marker.FRAME, "Has the whole state, and joins")));
        return new Lane(
                client.player().name() + " · "
                        + Stories.millis(client.player().entry().get(NetworkFields.PING)),
                Math.min(end, client.player().joinsAt()),
                Math.max(
                        Math.min(end, client.player().joinsAt()),
                        Math.min(end, client.player().leavesAt())),
                sorted(marks),
                runs.client().equals(Optional.of(client)),
                choose);
    }

    private List<Lane.Mark> serverMarks() {
        for (; compared < run.lastTick(); compared++) {
            int frame = compared + 1;
            BodyChange.between(run.states(compared), run.states(frame)).stream()
                    .filter(change -> change.kind() != BodyChange.Kind.APPEAR)
                    .forEach(change -> changes.add(mark(frame, marker(change.kind()), describe(change))));
        }
        List<Lane.Mark> marks = new ArrayList<>(changes);
        run.shots().stream()
                .filter(shot -> shot.server().isPresent())
                .forEach(shot -> marks.add(
                        mark(run.tickAt(shot.arrivedAt()), Marker.DISC, shot.id() + ": " + Stories.verdict(shot))));
        run.wear().stream()
                .filter(wear -> wear.loose() == 0)
                .forEach(wear -> marks.add(mark(
                        wear.frame(),
                        Marker.RING,
                        BodyMarks.words(run.scenario().layout(), wear))));
        for (ClientLog client : run.clients()) {
            client.jumpsMade()
                    .forEach(frame -> marks.add(
                            mark(frame, Marker.TRIANGLE, client.player().name() + " jumps")));
        }
        run.warnings()
                .forEach(warning ->
                        marks.add(mark(run.tickAt(warning.time()), Marker.CROSS, "Unstable: " + warning.text())));
        if (!runs.outcome.get().live()) {
            run.restsFrom().ifPresent(frame -> marks.add(mark(frame, Marker.SQUARE, "Everything is at rest")));
        }
        return marks;
    }

    private static Marker marker(BodyChange.Kind kind) {
        return kind == BodyChange.Kind.BREAK || kind == BodyChange.Kind.LOOSEN ? Marker.STAR : Marker.RING;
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

    private static List<Lane.Mark> sorted(List<Lane.Mark> marks) {
        return marks.stream()
                .sorted(Comparator.comparingDouble(Lane.Mark::time))
                .toList();
    }
}
