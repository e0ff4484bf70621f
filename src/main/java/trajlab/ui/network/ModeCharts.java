package trajlab.ui.network;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import trajlab.analysis.plot.Chart;
import trajlab.netsim.MatchRun;
import trajlab.netsim.replica.ClientStats;
import trajlab.netsim.replica.RateSweep;
import trajlab.netsim.replica.ReplicationMode;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Plot;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** Compares the modes down to one update a second. It plays them while it is on show, and fills in as they finish. */
final class ModeCharts extends StackPane {
    private final Workbench bench;
    private final BodyRuns runs;
    private final List<Plot> plots;
    private final Label progress = Ui.label("", "muted spaced");
    private final RepaintScheduler repaint = new RepaintScheduler(this::draw);
    private final SweepRunner<RateSweep.Point> sweep = new SweepRunner<>("modes", repaint::request);
    private Optional<MatchRun> sweptFrom = Optional.empty();

    ModeCharts(Workbench bench, BodyRuns runs) {
        this.bench = bench;
        this.runs = runs;
        plots = Stream.of("error", "pop", "delay")
                .map(name -> BodyCharts.plot(bench, "compare-" + name))
                .toList();
        getChildren().addAll(new HBox(plots.toArray(Plot[]::new)), progress);
        StackPane.setAlignment(progress, Pos.BOTTOM_LEFT);
        runs.outcome.subscribe(outcome -> sweep());
        sceneProperty().subscribe(scene -> sweep());
        repaint.follow(runs.player, bench.units());
    }

    private void sweep() {
        Optional<MatchRun> run = runs.run().filter(shown -> !runs.outcome.get().live());
        if (run.equals(sweptFrom) && (getScene() != null || sweep.points().size() == RateSweep.size())) {
            return;
        }
        sweptFrom = run.filter(shown -> getScene() != null);
        sweptFrom
                .map(MatchRun::scenario)
                .ifPresentOrElse(
                        setup -> sweep.start((add, stopped) -> RateSweep.run(setup, add, stopped)), sweep::clear);
    }

    private void draw() {
        Units units = bench.units().get();
        String unit = " (" + units.symbol(Measure.LENGTH) + ")";
        show(
                0,
                "Mean error"
                        + runs.client().map(log -> " of " + log.player().name()).orElse("") + unit,
                figures -> units.toShown(Measure.LENGTH, figures.meanError()));
        show(1, "Largest pop" + unit, figures -> units.toShown(Measure.LENGTH, figures.largestPop()));
        show(2, "Input delay (ms)", figures -> 1000 * figures.inputDelay());
        progress.setText(
                sweptFrom.isEmpty()
                        ? "Once a run is over, the modes are compared here."
                        : sweep.points().size() < RateSweep.size()
                                ? "Playing " + (sweep.points().size() + 1) + " of " + RateSweep.size() + "…"
                                : "");
    }

    private void show(int plot, String title, ToDoubleFunction<ClientStats> value) {
        int client = runs.run()
                .map(run -> run.clients().indexOf(runs.client().orElseThrow()))
                .orElse(0);
        List<Chart.Series> series = Stream.of(ReplicationMode.values())
                .map(mode -> new Chart.Series(
                        NetworkFields.choice(mode),
                        true,
                        sweep.points().stream()
                                .filter(point -> point.mode() == mode)
                                .map(point -> new Chart.Point(
                                        1000 / point.rate(),
                                        value.applyAsDouble(point.clients().get(client))))
                                .toList()))
                .toList();
        plots.get(plot).show(new Chart("ms between updates (100 is 10 a second)", title, series, false));
    }
}
