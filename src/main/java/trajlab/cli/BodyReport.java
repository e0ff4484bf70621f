package trajlab.cli;

import static trajlab.cli.Output.fixed;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodySpec;
import trajlab.dynamics.BodyState;
import trajlab.geometry.Vec3;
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

    record RunJson(
            String mode,
            double updateRate,
            double restsAt,
            List<ClientJson> clients,
            List<BodyJson> bodies,
            List<WarningJson> unstable) {}

    /** The inputs are counted by how the server came by them. */
    private record ClientJson(
            String name,
            double ping,
            double joinedAt,
            @JsonUnwrapped ClientStats stats,
            @Nullable Map<String, Long> inputs) {}

    private record BodyJson(String name, String state, Vec3 position, Vec3 rotation) {}

    private record WarningJson(double time, String text) {}

    private record Sweep(Points physics) {}

    private record Points(List<PointJson> points) {}

    private record PointJson(
            String client,
            double updateRate,
            String mode,
            @JsonUnwrapped ClientStats stats) {}

    private final Output output;

    BodyReport(Output output) {
        this.output = output;
    }

    void print(MatchRun run) {
        List<List<String>> rows = new ArrayList<>(List.of(joined(List.of("client", "ping ms"), COLUMNS)));
        for (ClientLog client : run.clients()) {
            MatchScenario.Player player = client.player();
            rows.add(joined(
                    List.of(player.name(), fixed(1000 * player.ping(), 0)), cells(ClientStats.of(run, client))));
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
        List<PointJson> json = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>(List.of(joined(List.of("client", "Hz", "mode"), COLUMNS)));
        for (int i = 0; i < setup.players().size(); i++) {
            String name = setup.players().get(i).name();
            for (RateSweep.Point point : points) {
                String mode = NetworkFields.choice(point.mode());
                ClientStats stats = point.clients().get(i);
                json.add(new PointJson(name, point.rate(), mode, stats));
                rows.add(joined(List.of(name, fixed(point.rate(), 0), mode), cells(stats)));
            }
        }
        if (output.json) {
            output.print(new Sweep(new Points(json)));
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

    static RunJson json(MatchRun run) {
        List<BodyJson> bodies = new ArrayList<>();
        for (BodySpec body : run.scenario().layout().bodies()) {
            BodyState state = run.states(run.lastTick()).get(body.index());
            if (state.phase() != BodyPhase.ABSENT || body.origin() == null) {
                bodies.add(new BodyJson(
                        body.name(),
                        NetworkFields.choice(state.phase()),
                        state.position(),
                        state.pose().rotation().toDegrees()));
            }
        }
        return new RunJson(
                NetworkFields.choice(run.scenario().mode()),
                run.scenario().settings().get(ReplicationFields.UPDATE_RATE),
                seconds(run, run.restsFrom()),
                run.clients().stream().map(client -> json(run, client)).toList(),
                bodies,
                run.warnings().stream()
                        .map(warning -> new WarningJson(warning.time(), warning.text()))
                        .toList());
    }

    private static ClientJson json(MatchRun run, ClientLog client) {
        Map<String, Long> inputs = new LinkedHashMap<>();
        for (FrameInput.Source source : FrameInput.Source.values()) {
            if (source != FrameInput.Source.LOCAL) {
                inputs.put(
                        NetworkFields.choice(source),
                        client.applied().stream()
                                .filter(input -> input.source() == source)
                                .count());
            }
        }
        inputs.put("clamped", (long) client.clamped());
        MatchScenario.Player player = client.player();
        return new ClientJson(
                player.name(),
                player.ping(),
                seconds(run, client.joinedAt()),
                ClientStats.of(run, client),
                player.body() < 0 ? null : inputs);
    }
}
