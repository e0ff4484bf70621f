package trajlab.netsim.fairness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.analysis.ClusteredShare;
import trajlab.mesh.Progress;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PeekersAdvantage;
import trajlab.netsim.VictimView;
import trajlab.project.Fixture;
import trajlab.project.NetworkFields;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;

class FairnessTest {

    private MatchScenario peek(double holderPing, double peekerPing) {
        Project project = ProjectFiles.load(Path.of("sample-projects/lag-compensation"));
        return MatchScenario.of(Fixture.solve(project, project.scene("peek").orElseThrow()))
                .withLinks(player -> player.name().equals("Holder"), link -> link.with(NetworkFields.PING, holderPing))
                .withLinks(player -> player.name().equals("Peeker"), link -> link.with(NetworkFields.PING, peekerPing));
    }

    @ParameterizedTest
    @CsvSource({"0, 0.2, 0.05", "0.1, 0, 0.05", "0.1, 0.3, 0.1", "0.25, 0.04, 0.033"})
    void thePeekersAdvantageIsTheHoldersPingPlusTheirDelay(double holderPing, double peekerPing, double delay) {
        MatchRun run = MatchRun.play(SweptSetting.INTERPOLATION_DELAY.set(peek(holderPing, peekerPing), 1000 * delay));
        assertThat(PeekersAdvantage.of(run))
                .singleElement()
                .satisfies(measured -> assertThat(measured).isCloseTo(holderPing + delay, within(0.002)));
    }

    @Test
    void tooFewSnapshotsAddToThePeekersAdvantage() {
        MatchRun run = MatchRun.play(SweptSetting.SEND_RATE.set(peek(0.1, 0), 3));
        assertThat(PeekersAdvantage.of(run).get(0)).isGreaterThan(0.16);
    }

    @Test
    void aVictimIsDeeperInCoverByTheirOwnPing() {
        Function<Double, VictimView> last = ping -> {
            MatchRun run = MatchRun.play(peek(0.3, ping));
            return run.shots().stream()
                    .flatMap(shot -> VictimView.of(run, shot).stream())
                    .max(Comparator.comparingDouble(VictimView::hiddenFor))
                    .orElseThrow();
        };
        VictimView near = last.apply(0.0);
        VictimView far = last.apply(0.1);
        assertThat(far.hiddenFor() - near.hiddenFor()).isCloseTo(0.1, within(0.017));
        assertThat(near.depth()).as("at 5 m/s").isCloseTo(5 * near.hiddenFor(), within(0.01));
    }

    @Test
    void aLongerCapTradesLostHitsForHitsBehindCover() {
        FairnessSweep sweep = new FairnessSweep(
                SweptSetting.CAP, List.of(50.0, 130.0, 500.0), FairnessSweep.USUAL_PINGS, 0.3, 0.2, 20);
        List<FairnessSweep.Point> points = new ArrayList<>();
        sweep.run(peek(0, 0), points::add, Progress.NONE);
        assertThat(points)
                .extracting(point -> point.lost().share())
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
        assertThat(points.get(2).lost().share()).isZero();
        assertThat(points.get(1).lost().low()).isPositive();
        assertThat(points.get(2).unfair().share())
                .isGreaterThan(points.get(0).unfair().share());
        List<FairnessSweep.Point> again = new ArrayList<>();
        sweep.run(peek(0.4, 0.4), again::add, Progress.NONE);
        assertThat(again).isEqualTo(points);
    }

    @Test
    void anotherTickRatePlaysTheSameTimeInMoreTicks() {
        MatchRun run = MatchRun.play(SweptSetting.TICK_RATE.set(peek(0.1, 0), 128));
        assertThat(run.lastTick())
                .isEqualTo((int) Math.ceil(128 * run.scenario().settings().get(NetworkFields.DURATION)));
        assertThat(run.score().confirmedShare()).isEqualTo(1);
    }

    @Test
    void aClusteredIntervalCoversTheTrueShareNineteenTimesInTwenty() {
        Random random = new Random(1);
        long covered = IntStream.range(0, 1000)
                .mapToObj(trial -> Stream.generate(() -> 0.6 * random.nextDouble())
                        .limit(40)
                        .map(share -> (int)
                                random.doubles(30).filter(draw -> draw < share).count())
                        .toList())
                .map(counts -> ClusteredShare.of(counts, count -> count, count -> 30))
                .filter(interval -> interval.low() <= 0.3 && 0.3 <= interval.high())
                .count();
        assertThat(covered).isBetween(925L, 975L);
    }
}
