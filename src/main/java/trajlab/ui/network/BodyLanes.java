package trajlab.ui.network;

import java.util.ArrayList;
import java.util.List;
import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyLayout;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.BodyChange;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.netsim.replica.ClientLog;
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
        RunLanes lanes = new RunLanes(run, end);
        String chosen = runs.client().map(client -> client.player().name()).orElse("");
        List<ClientLog> clients = run.clients();
        for (int i = 0; i < clients.size(); i++) {
            MatchScenario.Player player = clients.get(i).player();
            lanes.add(
                    player.name(),
                    marks(clients.get(i)),
                    player.name().equals(chosen),
                    () -> runs.player.set(player.entry().id()));
            // With the server second, most messages cross no lane.
            if (i == 0) {
                lanes.add(MatchScenario.SERVER, serverMarks(), false, () -> {});
            }
        }
        lanes.show(
                bench.clock(),
                message ->
                        !live && (message.from().equals(chosen) || message.to().equals(chosen)));
    }

    private List<Lane.Mark> marks(ClientLog client) {
        List<Lane.Mark> marks = new ArrayList<>();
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
        return marks;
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
                .forEach(shot -> marks.add(mark(
                        run.tickAt(shot.arrivedAt()), Marker.DISC, shot.id() + ": " + ShotNarration.verdict(shot))));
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
}
