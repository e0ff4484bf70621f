package trajlab.cli;

import static trajlab.cli.Output.fixed;
import static trajlab.cli.Output.object;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodySpec;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.StabilityMonitor;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.ClientLog;
import trajlab.netsim.replica.ClientStats;
import trajlab.netsim.replica.FrameInput;
import trajlab.netsim.replica.RateSweep;
import trajlab.project.NetworkFields;
import trajlab.project.ReplicationFields;

/** What {@code simulate} prints about physics objects. */
final class BodyReport {
    private static final List<String> COLUMNS = List.of(
            "corrections",
            "frames redone",
            "mean error cm",
            "largest cm",
            "pop cm",
            "delay ms",
            "down B/s",
            "up B/s",
            "jumps",
            "agrees after s");

    private final Output output;

    BodyReport(Output output) {
        this.output = output;
    }

    void print(MatchRun run) {
        List<List<String>> rows = new ArrayList<>(List.of(joined(List.of("client", "ping ms"), COLUMNS)));
        for (ClientLog client : run.clients()) {
            MatchScenario.Player player = client.player();
            rows.add(joined(
                    List.of(player.name(), fixed(1000 * player.entry().get(NetworkFields.PING), 0)),
                    cells(ClientStats.of(run, client))));
        }
        output.table(rows);
        List<BodyState> last = run.states(run.lastTick());
        output.line("Bodies: "
                + last.stream().filter(state -> state.phase().isPresent()).count() + ". Broken: "
                + last.stream()
                        .filter(state -> state.phase() == BodyPhase.BROKEN)
                        .count() + ". "
                + (run.restsFrom().isPresent()
                        ? "All rest from " + fixed(seconds(run, run.restsFrom()), 2) + " s."
                        : "Some still move at the end."));
    }

    void printSweep(MatchScenario setup) {
        List<RateSweep.Point> points = new ArrayList<>();
        RateSweep.run(setup, points::add, () -> false);
        List<Map<String, Object>> json = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>(List.of(joined(List.of("client", "Hz", "mode"), COLUMNS)));
        for (int i = 0; i < setup.players().size(); i++) {
            String name = setup.players().get(i).name();
            for (RateSweep.Point point : points) {
                String mode = NetworkFields.choice(point.mode());
                Map<String, Object> fields = object("client", name, "updateRate", point.rate(), "mode", mode);
                fields.putAll(json(point.clients().get(i)));
                json.add(fields);
                rows.add(joined(
                        List.of(name, fixed(point.rate(), 0), mode),
                        cells(point.clients().get(i))));
            }
        }
        if (output.json) {
            output.print(object("physics", object("points", json)));
        } else {
            output.table(rows);
        }
    }

    private static List<String> joined(List<String> first, List<String> rest) {
        List<String> all = new ArrayList<>(first);
        all.addAll(rest);
        return all;
    }

    private static List<String> cells(ClientStats figures) {
        return List.of(
                Integer.toString(figures.corrections()),
                Integer.toString(figures.resimulatedFrames()),
                fixed(100 * figures.meanError(), 1),
                fixed(100 * figures.largestError(), 1),
                fixed(100 * figures.largestPop(), 1),
                fixed(1000 * figures.inputDelay(), 0),
                fixed(figures.bytesDown(), 0),
                fixed(figures.bytesUp(), 0),
                figures.jumps() == 0 ? "-" : figures.jumpsMade() + " of " + figures.jumps(),
                Double.isNaN(figures.agreedAfter()) ? "-" : fixed(figures.agreedAfter(), 2));
    }

    private static double seconds(MatchRun run, OptionalInt tick) {
        return tick.isPresent() ? run.timeOf(tick.getAsInt()) : Double.NaN;
    }

    static Map<String, Object> json(MatchRun run) {
        List<Map<String, Object>> bodies = new ArrayList<>();
        for (BodySpec body : run.scenario().layout().bodies()) {
            BodyState state = run.states(run.lastTick()).get(body.index());
            if (state.phase() != BodyPhase.ABSENT || body.origin() == null) {
                bodies.add(object(
                        "name", body.name(),
                        "state", NetworkFields.choice(state.phase()),
                        "position", state.position(),
                        "rotation", state.pose().rotation().toDegrees()));
            }
        }
        return object(
                "mode", NetworkFields.choice(run.scenario().mode()),
                "updateRate", run.scenario().settings().get(ReplicationFields.UPDATE_RATE),
                "restsAt", seconds(run, run.restsFrom()),
                "clients",
                        run.clients().stream().map(client -> json(run, client)).toList(),
                "bodies", bodies,
                "unstable", run.warnings().stream().map(BodyReport::json).toList());
    }

    private static Map<String, Object> json(StabilityMonitor.Warning warning) {
        return object("time", warning.time(), "text", warning.text());
    }

    private static Map<String, Object> json(MatchRun run, ClientLog client) {
        Map<String, Object> inputs = new LinkedHashMap<>();
        for (FrameInput.Source source : FrameInput.Source.values()) {
            if (source != FrameInput.Source.LOCAL) {
                inputs.put(
                        NetworkFields.choice(source),
                        client.applied().stream()
                                .filter(input -> input.source() == source)
                                .count());
            }
        }
        inputs.put("clamped", client.clamped());
        Map<String, Object> fields = object(
                "name", client.player().name(),
                "ping", client.player().entry().get(NetworkFields.PING),
                "joinedAt", seconds(run, client.joinedAt()));
        fields.putAll(json(ClientStats.of(run, client)));
        fields.putAll(object("inputs", client.player().body() < 0 ? null : inputs));
        return fields;
    }

    private static Map<String, Object> json(ClientStats figures) {
        return object(
                "corrections", figures.corrections(),
                "resimulatedFrames", figures.resimulatedFrames(),
                "meanError", figures.meanError(),
                "largestError", figures.largestError(),
                "largestPop", figures.largestPop(),
                "inputDelay", figures.inputDelay(),
                "agreedAfter", figures.agreedAfter(),
                "bytesDownPerSecond", figures.bytesDown(),
                "bytesUpPerSecond", figures.bytesUp(),
                "jumps", figures.jumps(),
                "jumpsMade", figures.jumpsMade());
    }
}
