package trajlab.ui.network;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.layout.HBox;
import trajlab.analysis.plot.Chart;
import trajlab.netsim.MatchRun;
import trajlab.netsim.replica.ClientLog;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Plot;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** The chosen client's error, resimulated frames and traffic over the run. A click moves the time cursor. */
final class BodyCharts extends HBox {
    /** Traffic is averaged over this long, in s. */
    private static final double WINDOW = 0.2;

    private final Workbench bench;
    private final ShownRun runs;
    private final List<Plot> plots = new ArrayList<>();

    BodyCharts(Workbench bench, ShownRun runs) {
        this.bench = bench;
        this.runs = runs;
        for (String name : List.of("error", "frames", "bytes")) {
            Plot plot = plot(bench, "chart-" + name);
            plot.setOnMouseClicked(event -> plot.cursor().get().ifPresent(bench.clock()::seek));
            bench.clock().time().subscribe(time -> plot.cursor().set(OptionalDouble.of(time.doubleValue())));
            plots.add(plot);
        }
        getChildren().addAll(plots);
        runs.dimWhileBusy(this);
        new RepaintScheduler(this::update)
                .follow(runs.outcome, runs.match.machine, runs.growth, bench.units(), sceneProperty());
    }

    /** A plot that shares a row of the dock equally with others. */
    static Plot plot(Workbench bench, String id) {
        Plot plot = Ui.grow(new Plot(bench.theme()));
        plot.setId(id);
        plot.setMinHeight(0);
        plot.setPrefWidth(120);
        return plot;
    }

    private void update() {
        if (getScene() == null || runs.client().isEmpty()) {
            plots.forEach(plot -> plot.show(Chart.EMPTY));
            return;
        }
        MatchRun run = runs.run().get();
        ClientLog client = runs.client().orElseThrow();
        Units units = bench.units().get();
        int[] frames = new int[run.lastTick() + 1];
        client.corrections().forEach(correction -> frames[correction.tick()] = correction.frames());
        show(
                0,
                "Error of the worst body (" + units.symbol(Measure.LENGTH) + ")",
                series(run, client.player().name(), tick -> units.toShown(Measure.LENGTH, client.error(tick))));
        show(1, "Resimulated frames in a tick", series(run, client.player().name(), tick -> frames[tick]));
        show(
                2,
                "Bytes a second",
                series(run, "From the server", tick -> perSecond(run, tick, client::bytesDown)),
                series(run, "To the server", tick -> perSecond(run, tick, client::bytesUp)));
    }

    private void show(int plot, String title, Chart.Series... series) {
        plots.get(plot).show(new Chart("Time (s)", title, List.of(series), false));
    }

    private static double perSecond(MatchRun run, int tick, IntUnaryOperator bytes) {
        int ticks = Math.max(1, run.scenario().frameAt(WINDOW));
        return IntStream.rangeClosed(Math.max(0, tick - ticks + 1), tick)
                        .map(bytes)
                        .sum()
                / run.timeOf(ticks);
    }

    private static Chart.Series series(MatchRun run, String name, IntToDoubleFunction value) {
        return new Chart.Series(
                name,
                true,
                IntStream.rangeClosed(0, run.lastTick())
                        .mapToObj(tick -> new Chart.Point(run.timeOf(tick), value.applyAsDouble(tick)))
                        .toList());
    }
}
