package trajlab.ui.playback;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.plot.Chart;
import trajlab.playback.ActorReading;
import trajlab.playback.MatchSource;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Plot;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.RowTable;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** Lists a match's actors, and reads and plots the selected one's values on each machine. */
public final class ActorPanel extends SplitPane {
    /** A plot covers this long, in s, in at most so many points a line. */
    private static final double PLOT_SPAN = 10;

    private static final int MAX_POINTS = 600;
    private static final int MAX_LINES = 6;

    private final Workbench bench;
    private final ShownMatch shown;
    private final ListView<String> list = new ListView<>();
    private final RowTable<Row> table =
            new RowTable<>("actor-values", "Click an actor, here or in the view, to read its values on each machine.");
    private final Plot plot;
    private final ObjectProperty<Value> plotted = new SimpleObjectProperty<>(Value.OFFSET);
    private Optional<MatchSource> listed = Optional.empty();
    private List<Object> plottedFrom = List.of();
    private boolean updating;

    private record Row(String machine, Optional<ActorReading> reading) {}

    private enum Value {
        X("X", Measure.LENGTH),
        Y("Y", Measure.LENGTH),
        Z("Z", Measure.LENGTH),
        SPEED("Speed", Measure.SPEED),
        HEADING("Heading", Measure.ANGLE),
        OFFSET("Offset", Measure.LENGTH);

        final String title;
        final Measure measure;

        Value(String title, Measure measure) {
            this.title = title;
            this.measure = measure;
        }

        String heading(Units units) {
            return title + " (" + units.symbol(measure) + ")";
        }

        double shown(ActorReading reading, Units units) {
            return switch (this) {
                case X -> units.axes().fromInternal(reading.position()).x();
                case Y -> units.axes().fromInternal(reading.position()).y();
                case Z -> units.axes().fromInternal(reading.position()).z();
                case SPEED -> units.toShown(measure, reading.speed());
                case HEADING -> reading.heading();
                case OFFSET -> units.toShown(measure, reading.offset());
            };
        }
    }

    /** Registers the command that follows the actor, under an id and a title that no other workspace uses. The time base says how the clocks of the machines are lined up. */
    public ActorPanel(
            Workbench bench,
            ShownMatch shown,
            Commands commands,
            String followId,
            String followTitle,
            String timeBase) {
        this.bench = bench;
        this.shown = shown;
        Command follow = commands.add(Command.toggle(followId, followTitle, shown.followed))
                .in("View", 4)
                .icon(Feather.VIDEO)
                .keys("Shift+F")
                .when(shown.actor.map(Optional::isPresent));
        list.setId("actors");
        list.setFixedCellSize(22);
        list.setPlaceholder(Ui.hint("No actors yet."));
        list.getSelectionModel().selectedItemProperty().subscribe((before, actor) -> {
            if (!updating) {
                shown.actor.set(Optional.ofNullable(actor));
            }
        });
        Ui.leaveTimeKeys(list);
        bench.units().subscribe(this::makeColumns);

        plot = Ui.grow(new Plot(bench.theme()));
        plot.setId("actor-plot");
        plot.setMinHeight(60);
        plot.setOnMouseClicked(event -> plot.cursor().get().ifPresent(bench.clock()::seek));
        Choice<Value> values = new Choice<>(() -> List.of(Value.values()), value -> value.title, plotted::set);
        values.setId("actor-plotted");
        values.setMinWidth(USE_PREF_SIZE);
        Ui.tip(values, "The value to plot. Offset is the distance from where the first machine has the actor.");
        plotted.subscribe(values::showValue);
        table.setMinHeight(0);
        Node header = Ui.row(
                "panel-header record-header",
                CommandControls.button(follow),
                Ui.label(timeBase, "muted spaced"),
                Ui.spacer(),
                Ui.label("Plot", "panel-title spaced"),
                values);
        getItems().addAll(list, Ui.column("panel", header, Ui.grow(table)), plot);
        setDividerPositions(0.1, 0.66);
        new RepaintScheduler(this::update)
                .follow(shown.source, shown.actor, bench.clock().time(), bench.units(), plotted, sceneProperty());
    }

    private void makeColumns(Units units) {
        table.clearColumns();
        table.text("Machine", 90, Row::machine);
        for (Value value : Value.values()) {
            table.number(
                    value.heading(units),
                    value.title.length() > 1 ? 92 : 58,
                    row -> row.reading()
                            .map(reading -> value.shown(reading, units))
                            .filter(Double::isFinite)
                            .map(number -> String.format(Locale.ROOT, "%.2f", Math.rint(100 * number) / 100 + 0.0))
                            .orElse("–"));
        }
    }

    private void update() {
        if (getScene() == null) {
            return;
        }
        Optional<MatchSource> match = shown.source.get();
        updating = true;
        if (!match.equals(listed)) {
            listed = match;
            list.getItems().setAll(match.map(MatchSource::actorIds).orElse(List.of()));
        }
        int index = shown.actor.get().map(list.getItems()::indexOf).orElse(-1);
        if (index != list.getSelectionModel().getSelectedIndex()) {
            list.getSelectionModel().clearAndSelect(index);
            Ui.reveal(list, Math.max(0, index));
        }
        updating = false;
        if (match.isEmpty() || index < 0) {
            table.show(List.of());
            plottedFrom = List.of();
            plot.show(Chart.EMPTY);
            return;
        }
        String actor = list.getItems().get(index);
        double now = bench.clock().time().get();
        shown.attempt(() -> match.get().machines().stream()
                        .map(machine -> new Row(machine, ActorReading.of(match.get(), machine, actor, now)))
                        .toList())
                .ifPresent(rows -> {
                    table.show(rows);
                    plot(match.get(), actor, now);
                });
    }

    /** Plots the stretch of the match that the cursor is in. */
    private void plot(MatchSource match, String actor, double now) {
        double page = Math.floor((Math.min(now, match.end() - match.tick()) - match.start()) / PLOT_SPAN);
        double from = match.start() + PLOT_SPAN * Math.max(0, page);
        double to = Math.min(match.end(), from + PLOT_SPAN);
        Units units = bench.units().get();
        Value value = plotted.get();
        List<Object> inputs = List.of(match, actor, from, to, units, value);
        if (!inputs.equals(plottedFrom)) {
            plottedFrom = inputs;
            double step = match.tick() * Math.ceil(PLOT_SPAN / MAX_POINTS / match.tick() - 1e-6);
            List<Chart.Series> series = match.machines().stream()
                    .limit(MAX_LINES)
                    .map(machine -> new Chart.Series(
                            machine,
                            true,
                            IntStream.rangeClosed(0, (int) ((to - from) / step))
                                    .mapToObj(i -> from + i * step)
                                    .flatMap(time -> ActorReading.of(match, machine, actor, time).stream()
                                            .map(reading -> new Chart.Point(time, value.shown(reading, units))))
                                    .toList()))
                    .toList();
            plot.show(new Chart("Time (s)", value.heading(units) + " of " + actor, series, false));
        }
        plot.cursor().set(OptionalDouble.of(now));
    }
}
