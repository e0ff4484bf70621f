package trajlab.netsim.replica;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.netsim.Yard.client;
import static trajlab.netsim.Yard.index;
import static trajlab.netsim.Yard.last;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.dynamics.DriveInput;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.Yard;
import trajlab.netsim.replica.FrameInput.Source;
import trajlab.project.BodyFields;
import trajlab.project.NetworkFields;
import trajlab.project.PlayerControls;

class PredictionTest {
    private static final String BAD_LINK = "'ping': 0.2, 'loss': 0.1, 'jitter': 0.06, 'reordering': 0.05";
    private static final String CHARGE =
            "{'time': 0.2, 'throttle': 1}, {'time': 0.5, 'throttle': 1, 'steering': 0.1, 'jump': true}, {'time': 1.8}";

    private Yard yard;

    @BeforeEach
    void create(@TempDir Path folder) {
        yard = new Yard(folder).floor();
    }

    private Yard stack() {
        return yard.crate("Left", 5, 0.1, 0.25, "'mass': 4")
                .crate("Right", 5, -0.5, 0.25, "'mass': 4")
                .crate("Top", 5, -0.2, 0.75, "'mass': 4");
    }

    private static String jumps(int count, double interval) {
        return IntStream.range(0, count)
                .mapToObj(i -> "{'time': " + (0.2 + i * interval) + ", 'jump': true}")
                .collect(Collectors.joining(", "));
    }

    @Test
    void aRunRepeatsExactlyEvenBesideOthers() {
        MatchScenario setup = stack().boulder(BAD_LINK, CHARGE)
                .fire("Slug", 0.6, 0, -0.2, 2, "'script': {'target': 'Top'}")
                .setup(2.5);
        MatchRun first = MatchRun.play(setup);

        IntStream.range(0, 2).parallel().forEach(again -> {
            MatchRun run = MatchRun.play(setup);
            assertThat(run.recording(null)).isEqualTo(first.recording(null));
            assertThat(run.messages()).isEqualTo(first.messages());
            assertThat(run.clients().get(0).corrections())
                    .isNotEmpty()
                    .isEqualTo(first.clients().get(0).corrections());
        });
        assertThat(MatchRun.play(setup.withSettings(settings -> settings.with(NetworkFields.SEED, 2.0)))
                        .messages())
                .isNotEqualTo(first.messages());
    }

    @ParameterizedTest
    @CsvSource({"0, 60, 0", "0.06, 30, 2", "0.2, 128, 2", "0.4, 60, 2"})
    void anUndisturbedClientNeedsNoCorrectionEvenThroughACrash(double ping, int tickRate, int buffer) {
        MatchRun run = stack().boulder("'ping': " + ping, CHARGE)
                .network("'tickRate': " + tickRate)
                .physics("'threshold': 0, 'angleThreshold': 0, 'speedThreshold': 0, 'inputBuffer': " + buffer)
                .play(3);

        assertThat(last(run, "Top").position().x()).isGreaterThan(5.3);
        assertThat(run.clients().get(0).corrections()).isEmpty();
        assertThat(ClientStats.of(run, run.clients().get(0)).largestError()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void onABadLinkNoJumpIsLostOrDoubled(int seed) {
        // More than the counter's 256, and the first few in successive frames.
        MatchRun run = yard.boulder(BAD_LINK, jumps(4, 0.001) + ", " + jumps(280, 0.05))
                .network("'seed': " + seed)
                .physics("'redundancy': " + seed)
                .play(15);

        assertThat(run.clients().get(0).jumps()).hasSize(284);
        assertThat(run.clients().get(0).jumpsMade()).hasSize(284);
        assertThat(run.clients().get(0).applied())
                .extracting(FrameInput::source)
                .contains(Source.MERGED, Source.HELD);
    }

    @Test
    void aBooleanJumpGetsLost() {
        ClientStats figures = figures(yard.boulder(BAD_LINK, jumps(20, 0.2))
                .physics("'jump': 'boolean'")
                .play(5));

        assertThat(figures.jumps()).isEqualTo(20);
        assertThat(figures.jumpsMade()).isBetween(1, 18);
    }

    @ParameterizedTest
    @CsvSource({"resimulate, 1", "resimulate, 2", "resimulate, 3", "resimulate, 4", "snap, 5", "interpolate, 6"})
    void onABadLinkAllMachinesAgreeWithinASecondOfRest(String mode, int seed) {
        MatchRun run = stack().boulder(BAD_LINK, CHARGE)
                .player("Shooter", BAD_LINK)
                .fire("Slug", 0.6, 0, -3, 2, "'owner': 'Shooter', 'script': {'target': 'Top', 'shots': 3}")
                .network("'seed': " + seed)
                .physics("'mode': '" + mode + "'")
                .play(7);

        assertThat(run.shots()).hasSize(3);
        int second = run.restsFrom().orElseThrow() + 60;
        for (ClientLog client : run.clients()) {
            for (int body = 0; body < 4; body++) {
                assertThat(client.drawn(second)
                                .get(body)
                                .distance(run.states(second).get(body)))
                        .isLessThan(0.01);
            }
            assertThat(ClientStats.of(run, client).agreedAfter()).isLessThan(1);
        }
    }

    @Test
    void aCorrectionResimulatesOnlyWhatIsTouchedAndIsSmoothed() {
        yard.boulder("'ping': 0.2", "{'time': 0, 'throttle': 0.5, 'direction': 90}")
                .crate("Struck", 5, 0, 0.25, "'mass': 2, 'asleep': true")
                .crate("Behind", 5.55, 0, 0.25, "'mass': 2, 'asleep': true")
                .fire("Slug", 0.5, 3, 0, 0.25, "");
        MatchRun run = yard.play(2);
        BodyCorrection first = run.clients().get(0).corrections().get(0);

        assertThat(first.frames()).isEqualTo(14);
        assertThat(first.bodies()).containsExactlyInAnyOrder(index(run, "Struck"), index(run, "Behind"));
        assertThat(first.steps()).hasSize(15);
        BodyCorrection.Step present = first.steps().get(14);
        assertThat(present.shift(0)).isGreaterThan(0.3);
        assertThat(present.resimulated()
                        .get(0)
                        .distance(run.states(present.frame()).get(first.bodies().get(0))))
                .isLessThan(0.03);
        assertThat(figures(run).largestPop())
                .isLessThan(figures(yard.physics("'smoothing': 0").play(2)).largestPop() / 3);
    }

    @Test
    void aBodyThatOnlyTheClientMovedIsPutBackThoughTheServerNeverSendsIt() {
        // The server's shot turns the boulder aside just before the crate.
        MatchRun run = yard.add(
                        "{'name': 'Ball', 'shape': 'sphere', 'radius': 0.25, 'position': [0, 0, 0.25], 'material': 'Pine',"
                                + " 'link': {'ping': 0.6}, 'body': {'dynamic': true, 'driven': true, 'mass': 2, 'velocity': [4, 0, 0]}}")
                .crate("Crate", 2, 0, 0.25, "'mass': 1, 'asleep': true")
                .fire("Ray", 0.2, 0.7, -3, 0.25, "'script': {'target': 'Ball'}")
                .play(3);
        ClientLog client = run.clients().get(0);
        int crate = index(run, "Crate");

        assertThat(last(run, "Crate")).isEqualTo(run.states(0).get(crate));
        assertThat(IntStream.range(0, 60))
                .anyMatch(tick -> client.drawn(tick).get(crate).position().x() > 2.05);
        assertThat(client.drawn(run.lastTick()).get(crate).distance(last(run, "Crate")))
                .isLessThan(0.003);
    }

    @Test
    void resimulationHoldsUpAtOneUpdateASecondWhereTheOthersDoNot() {
        List<RateSweep.Point> points = new ArrayList<>();
        RateSweep.run(yard.boulder("'ping': 0.2", CHARGE).setup(4), points::add, () -> false);
        Map<ReplicationMode, ClientStats> slowest = points.stream()
                .filter(point -> point.rate() == 1)
                .collect(Collectors.toMap(
                        RateSweep.Point::mode, point -> point.clients().get(0)));

        assertThat(points).hasSize(RateSweep.size());
        assertThat(slowest.get(ReplicationMode.RESIMULATE).largestError()).isZero();
        assertThat(slowest.get(ReplicationMode.SNAP).largestPop()).isGreaterThan(0.5);
        assertThat(slowest.get(ReplicationMode.INTERPOLATE).largestError()).isGreaterThan(0.3);
        assertThat(slowest.get(ReplicationMode.INTERPOLATE).inputDelay()).isGreaterThan(1.2);
    }

    @Test
    void theServerInterpolatesOverGapsMergesBunchesAndClamps() {
        InputQueue queue = new InputQueue(true, 3);
        queue.receive(0, List.of(new DriveInput(0, 0, 350, 0)));
        queue.receive(4, List.of(new DriveInput(1, 0, 30, 1)));
        queue.take(0);

        assertThat(queue.take(1)).isEqualTo(new FrameInput(1, new DriveInput(0.25f, 0, 360, 0), Source.INTERPOLATED));
        queue.receive(
                3,
                List.of(
                        new DriveInput(Float.NaN, 0, 0, 0),
                        new DriveInput(0.5f, 9, 0, 0),
                        new DriveInput(1, -1, 0, 1)));
        assertThat(queue.take(3)).isEqualTo(new FrameInput(3, new DriveInput(0.5f, 0, 0, 1), Source.MERGED));
        assertThat(queue.clamped()).isEqualTo(2);
        assertThat(queue.take(4).source()).isEqualTo(Source.ON_TIME);
        assertThat(queue.take(5)).isEqualTo(new FrameInput(5, new DriveInput(1, 0, 30, 1), Source.HELD));
        assertThat(queue.take(8).input().throttle()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"out-of-range", "non-finite"})
    void badInputsGainAClientNothing(String fault) {
        yard.boulder("", "{'time': 0, 'throttle': 1}");
        double honest = last(yard.play(1), "Boulder").position().x();
        MatchRun run = yard.physics("'badInputs': '" + fault + "'").play(1);

        assertThat(client(run, "Boulder").clamped()).isPositive();
        assertThat(last(run, "Boulder").position().x())
                .isLessThanOrEqualTo(honest)
                .isCloseTo(honest, within(0.6));
        assertThat(run.recording(null).values()).noneMatch(text -> text.contains("NaN"));
    }

    @Test
    void aLiveDriveIsPlayedAgainExactlyFromItsScript() {
        MatchScenario setup =
                yard.boulder(BAD_LINK, "").network("'tickRate': 144").setup(1);
        Random random = new Random(3);
        List<PlayerControls> held = new ArrayList<>();
        MatchRun live = MatchRun.begin(setup, Map.of("Boulder", frame -> {
            held.add(new PlayerControls(
                    random.nextInt(3) - 1, random.nextInt(2), frame - frame % 10, random.nextInt(9) == 0, null));
            return held.get(frame);
        }));
        while (!live.isOver()) {
            live.advance();
        }

        MatchRun again = MatchRun.play(setup.withLinks(
                player -> true, object -> object.with(BodyFields.INPUTS, PlayerControls.script(held, 144))));

        assertThat(again.recording(null)).isEqualTo(live.recording(null));
    }

    private static ClientStats figures(MatchRun run) {
        return ClientStats.of(run, run.clients().get(0));
    }
}
