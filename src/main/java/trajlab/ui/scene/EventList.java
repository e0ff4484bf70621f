package trajlab.ui.scene;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import javafx.scene.control.TableColumn;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.Selected;
import trajlab.ui.app.ShotTrace;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.RowTable;
import trajlab.ui.display.EventRow;
import trajlab.ui.units.Measure;

/** The events of every shot, or of the selected launchers. Choosing one goes to its time and marks it in the view. */
final class EventList extends RowTable<EventRow> {
    private final Workbench bench;
    private final RepaintScheduler repaint = new RepaintScheduler(this::update);
    private final Map<TableColumn<EventRow, EventRow>, Supplier<String>> titles = new LinkedHashMap<>();
    private Set<String> narrowed = Set.of();
    private List<Object> shownFrom = List.of();

    EventList(Workbench bench) {
        super("events", "No shots yet. Add a launcher, and what its shot meets is listed here.");
        this.bench = bench;
        text("Launcher", 96, EventRow::launcher);
        text(
                "Event",
                92,
                row -> EventRow.title(row.event().type()),
                row -> EventRow.marker(row.event().type()).icon(bench.theme().get()));
        figure("Time", Measure.TIME, 66, EventRow::worldTime);
        figure("Distance", Measure.LENGTH, 86, row -> row.event().distance());
        text("Object", 200, EventRow::object);
        text("Material", 76, EventRow::material);
        figure("In", Measure.SPEED, 66, EventRow::speedIn);
        figure("Out", Measure.SPEED, 72, EventRow::speedOut);
        figure("In", Measure.ENERGY, 58, row -> row.energy(row.speedIn()));
        figure("Out", Measure.ENERGY, 58, row -> row.energy(row.speedOut()));
        text("Notes", 180, row -> row.notes(bench.units().get()));
        onChosen(row -> {
            bench.selection().set(row.trace().moment(row.index()));
            bench.clock().pause();
            bench.clock().seek(row.worldTime());
        });
        repaint.follow(
                bench.shots().solution(), bench.selection().all(), bench.units(), bench.theme(), sceneProperty());
    }

    private void figure(String title, Measure measure, double width, ToDoubleFunction<EventRow> value) {
        titles.put(
                number(
                        title,
                        width,
                        row -> fixed(bench.units().get().toShown(measure, value.applyAsDouble(row)), measure)),
                () -> title + " (" + bench.units().get().symbol(measure) + ")");
    }

    private static String fixed(double value, Measure measure) {
        return String.format(
                Locale.ROOT, measure == Measure.TIME ? "%.4f" : measure == Measure.LENGTH ? "%.3f" : "%.1f", value);
    }

    private void update() {
        if (getScene() == null) {
            return;
        }
        SceneSolution solution = bench.shots().solution().get();
        List<Selected.Moment> moments = bench.selection().of(Selected.Moment.class);
        // Choosing an event must not pull the list from under the mouse.
        if (moments.isEmpty() || !narrowed.contains(moments.get(0).id())) {
            Set<String> ids = moments.isEmpty() ? bench.selection().ids() : Set.of();
            narrowed = solution.traces().stream()
                    .map(ShotTrace::id)
                    .filter(ids::contains)
                    .collect(Collectors.toSet());
        }

        List<Object> inputs =
                List.of(solution, narrowed, bench.units().get(), bench.theme().get());
        if (!inputs.equals(shownFrom)) {
            boolean restyled = !shownFrom.isEmpty() && !inputs.subList(2, 4).equals(shownFrom.subList(2, 4));
            shownFrom = inputs;
            titles.forEach((column, title) -> column.setText(title.get()));
            show(solution.traces().stream()
                    .filter(trace -> narrowed.isEmpty() || narrowed.contains(trace.id()))
                    .flatMap(trace -> EventRow.of(solution, trace).stream())
                    .toList());
            if (restyled) {
                refresh();
            }
        }
        select(
                moments.isEmpty()
                        ? Optional.empty()
                        : allRows().stream()
                                .filter(row -> moments.contains(row.trace().moment(row.index())))
                                .findFirst());
    }
}
