package trajlab.netsim.fairness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import trajlab.analysis.ClusteredShare;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.ResultTable;
import trajlab.analysis.plot.Chart;
import trajlab.mesh.Progress;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PeekersAdvantage;
import trajlab.netsim.VictimView;
import trajlab.project.NetworkFields;

/**
 * Plays a scenario many times for each value of a setting, with pings drawn from a population and seeded human errors.
 * Every value meets the same draws, so the differences between values are steadier than each value's own interval.
 *
 * @param values in the setting's own unit
 * @param pings the population, in s
 * @param aimError in degrees, and {@code reaction} in s, for every scripted shooter
 * @param runs at each value
 */
public record FairnessSweep(
        SweptSetting setting, List<Double> values, List<Double> pings, double aimError, double reaction, int runs) {
    /** An illustrative population, in s: most players are near the server, and a few are far. */
    public static final List<Double> USUAL_PINGS = List.of(0.02, 0.03, 0.04, 0.05, 0.06, 0.08, 0.1, 0.13, 0.18, 0.25);

    public static final double USUAL_AIM_ERROR = 0.3;
    public static final double USUAL_REACTION = 0.2;
    public static final int USUAL_RUNS = 40;
    public static final int MAX_RUNS = 2000;
    public static final int MAX_VALUES = 50;

    /**
     * What one value gives.
     *
     * @param lost of the shots that the shooter saw hit, those that did not count
     * @param unfair of the hits that counted, those that the victim learnt of behind cover
     * @param hiddenFor the median over those, in s; {@code depth} likewise, in m
     * @param advantage the peeker's median, in s. Each is NaN where there was none
     */
    public record Point(
            double value,
            ClusteredShare lost,
            ClusteredShare unfair,
            double hiddenFor,
            double depth,
            double advantage) {}

    private record Outcome(MatchRun.Score score, List<VictimView> unfair, List<Double> advantages) {}

    /** Plays on all cores, and reports each value's point in turn. */
    public void run(MatchScenario scenario, Consumer<Point> results, Progress progress) {
        MatchScenario human = scenario.withScripts(
                script -> script.with(NetworkFields.AIM_ERROR, aimError).with(NetworkFields.REACTION, reaction));
        for (int i = 0; i < values.size(); i++) {
            MatchScenario changed = setting.set(human, values.get(i));
            List<Outcome> outcomes = ParallelBatch.map(
                    runs,
                    run -> play(drawn(changed, run)),
                    ParallelBatch.part(progress, i / (double) values.size(), (i + 1.0) / values.size()));
            results.accept(new Point(
                    values.get(i),
                    ClusteredShare.of(
                            outcomes,
                            one -> one.score().onTarget() - one.score().confirmed(),
                            one -> one.score().onTarget()),
                    ClusteredShare.of(
                            outcomes,
                            one -> one.unfair().size(),
                            one -> one.score().hits()),
                    LabShots.median(outcomes.stream()
                            .flatMap(one -> one.unfair().stream())
                            .mapToDouble(VictimView::hiddenFor)),
                    LabShots.median(outcomes.stream()
                            .flatMap(one -> one.unfair().stream())
                            .mapToDouble(VictimView::depth)),
                    LabShots.median(outcomes.stream()
                            .flatMap(one -> one.advantages().stream())
                            .mapToDouble(Double::doubleValue))));
        }
    }

    /** Each player steps through the population in an order of their own, so that few runs cover it evenly. */
    private MatchScenario drawn(MatchScenario scenario, int run) {
        double seed = scenario.settings().get(NetworkFields.SEED);
        List<Double> sorted = pings.stream().sorted().toList();
        MatchScenario drawn = scenario.withSettings(settings -> settings.with(NetworkFields.SEED, (seed + run) % 1e9));
        for (int i = 0; i < scenario.players().size(); i++) {
            List<Integer> order = IntStream.range(0, runs).boxed().collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(order, new Random(new SplittableRandom(31 * (long) seed + i).nextLong()));
            double ping = sorted.get((int) ((order.get(run) + 0.5) / runs * sorted.size()));
            String name = scenario.players().get(i).name();
            drawn = drawn.withLinks(player -> player.name().equals(name), link -> link.with(NetworkFields.PING, ping));
        }
        return drawn;
    }

    private static Outcome play(MatchScenario scenario) {
        MatchRun run = MatchRun.play(scenario);
        return new Outcome(
                run.score(),
                run.shots().stream()
                        .flatMap(shot -> VictimView.of(run, shot).stream())
                        .toList(),
                PeekersAdvantage.of(run));
    }

    public ResultTable figures(List<Point> points) {
        ResultTable figures = new ResultTable()
                .column("value", setting.title() + " (" + setting.unit() + ")")
                .column("lost", "Lost hits", "%")
                .column("lostLow", "from", "%")
                .column("lostHigh", "to", "%")
                .column("unfair", "Behind cover", "%")
                .column("unfairLow", "from", "%")
                .column("unfairHigh", "to", "%")
                .column("hiddenMs", "Hidden (ms)")
                .column("depth", "Depth", "m")
                .column("peekerMs", "Peeker (ms)");
        points.forEach(p -> figures.row(
                p.value,
                p.lost.share(),
                p.lost.low(),
                p.lost.high(),
                p.unfair.share(),
                p.unfair.low(),
                p.unfair.high(),
                Math.rint(1000 * p.hiddenFor),
                DisplayUnits.rounded(p.depth, 2),
                Math.rint(1000 * p.advantage)));
        return figures;
    }

    /** The same for people, with each share and its interval in one cell. */
    public ResultTable summary(List<Point> points) {
        ResultTable summary = new ResultTable()
                .column("value", setting.unit())
                .column("lost", "Lost (%)")
                .column("unfair", "In cover (%)")
                .column("hiddenMs", "Hidden (ms)")
                .column("depth", "Depth", "m")
                .column("peekerMs", "Peeker (ms)");
        points.forEach(p -> summary.row(
                p.value,
                p.lost.words(),
                p.unfair.words(),
                Math.rint(1000 * p.hiddenFor),
                DisplayUnits.rounded(p.depth, 2),
                Math.rint(1000 * p.advantage)));
        return summary;
    }

    /** Both shares against the setting. */
    public Chart chart(List<Point> points) {
        List<Chart.Series> series = new ArrayList<>();
        series.add(line("Shooter's lost hits", points, Point::lost));
        series.add(line("Victim's hits behind cover", points, Point::unfair));
        return new Chart(setting.title() + " (" + setting.unit() + ")", "Share (%)", series, false);
    }

    private static Chart.Series line(String name, List<Point> points, Function<Point, ClusteredShare> share) {
        return new Chart.Series(
                name,
                true,
                points.stream()
                        .map(p -> new Chart.Point(p.value, 100 * share.apply(p).share()))
                        .toList());
    }
}
