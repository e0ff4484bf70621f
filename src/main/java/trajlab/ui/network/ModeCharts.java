package trajlab.ui.network;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import trajlab.analysis.plot.Chart;
import trajlab.netsim.MatchRun;
import trajlab.netsim.replica.ClientStats;
import trajlab.netsim.replica.RateSweep;
import trajlab.netsim.replica.ReplicationMode;
import trajlab.project.NetworkFields;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** Compares the modes down to one update a second. It plays them while it is on show, and fills in as they finish. */
final class ModeCharts extends SweepPanel<RateSweep.Point> {

    ModeCharts(ShownRun runs) {
        super(
                runs,
                "Once a run is over, the modes are compared here.",
                "compare-error",
                "compare-pop",
                "compare-delay");
    }

    @Override
    void update() {
        Optional<MatchRun> run =
                runs.finished().filter(shown -> shown.scenario().hasPhysics());
        sweep(
                run.map(Object.class::cast),
                (add, stopped) -> RateSweep.run(run.orElseThrow().scenario(), add, stopped));
    }

    @Override
    int pointCount() {
        return RateSweep.size();
    }

    @Override
    void draw() {
        Units units = runs.bench.units().get();
        String unit = " (" + units.symbol(Measure.LENGTH) + ")";
        show(
                0,
                "Mean error"
                        + runs.client().map(log -> " of " + log.player().name()).orElse("") + unit,
                figures -> units.toShown(Measure.LENGTH, figures.meanError()));
        show(1, "Largest pop" + unit, figures -> units.toShown(Measure.LENGTH, figures.largestPop()));
        show(2, "Input delay (ms)", figures -> 1000 * figures.inputDelay());
    }

    private void show(int plot, String title, ToDoubleFunction<ClientStats> value) {
        int client = runs.client()
                .map(log -> runs.run().orElseThrow().clients().indexOf(log))
                .orElse(0);
        Function<RateSweep.Point, Chart.Point> place = point -> new Chart.Point(
                1000 / point.rate(), value.applyAsDouble(point.clients().get(client)));
        List<Chart.Series> series = Stream.of(ReplicationMode.values())
                .map(mode -> line(NetworkFields.choice(mode), point -> point.mode() == mode, place))
                .toList();
        plots.get(plot).show(new Chart("ms between updates (100 is 10 a second)", title, series, false));
    }
}
