package trajlab.ui.network;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import trajlab.analysis.plot.Chart;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.controls.Plot;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;

/** A row of charts whose points are played in the background while it is on show, and drawn as they arrive. */
abstract class SweepPanel<P> extends StackPane {
    final ShownRun runs;
    final List<P> points = new ArrayList<>();
    final List<Plot> plots;
    final RepaintScheduler repaint = new RepaintScheduler(this::redraw);

    private final LatestOnlyExecutor thread = new LatestOnlyExecutor("sweep");
    private final Label progress = Ui.label("", "muted floating prompt");
    final HBox row;
    private final String advice;
    private Optional<Object> sweptFrom = Optional.empty();
    private AtomicBoolean stopped = new AtomicBoolean();

    SweepPanel(ShownRun runs, String advice, String... plotIds) {
        this.runs = runs;
        this.advice = advice;
        plots = Stream.of(plotIds).map(id -> BodyCharts.plot(runs.bench, id)).toList();
        row = new HBox(plots.toArray(Plot[]::new));
        getChildren().addAll(row, progress);
        progress.setMouseTransparent(true);
        progress.visibleProperty().bind(progress.textProperty().isNotEmpty());
        new RepaintScheduler(this::update).follow(runs.outcome, sceneProperty());
        repaint.follow(runs.outcome, runs.match.machine, runs.bench.units());
    }

    /** Calls {@link #sweep} with what the run on show asks for. */
    abstract void update();

    /** How many points a whole sweep has. */
    abstract int pointCount();

    /** Draws the points that have arrived. */
    abstract void draw();

    /** Starts anew if the inputs have changed. The work is given where to put each point, and when to stop. */
    final void sweep(Optional<Object> inputs, BiConsumer<Consumer<P>, BooleanSupplier> work) {
        if (inputs.equals(sweptFrom) && (getScene() != null || points.size() == pointCount())) {
            return;
        }
        sweptFrom = inputs.filter(any -> getScene() != null);
        stopped.set(true);
        points.clear();
        repaint.request();
        AtomicBoolean own = new AtomicBoolean();
        stopped = own;
        Consumer<P> add = point -> Platform.runLater(() -> {
            if (!own.get()) {
                points.add(point);
                repaint.request();
            }
        });
        if (sweptFrom.isPresent()) {
            thread.submit(
                    () -> {
                        work.accept(add, own::get);
                        return true;
                    },
                    done -> {});
        }
    }

    /** One line of a chart, through those of the points that belong to it. */
    final Chart.Series line(String name, Predicate<P> belongs, Function<P, Chart.Point> place) {
        return new Chart.Series(
                name, true, points.stream().filter(belongs).map(place).toList());
    }

    private void redraw() {
        draw();
        int percent = 100 * points.size() / pointCount();
        progress.setText(sweptFrom.isEmpty() ? advice : percent < 100 ? "Sweeping… " + percent + "%" : "");
    }
}
