package trajlab.ui.scene;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.Selected;
import trajlab.ui.app.ShotTrace;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.EventRow;
import trajlab.ui.units.Measure;

/** The events of every shot, or of the selected launchers. Choosing one goes to its time and marks it in the view. */
final class EventList extends TableView<EventRow> {
    private final Workbench bench;
    private final RepaintScheduler repaint = new RepaintScheduler(this::update);
    private final Map<TableColumn<EventRow, EventRow>, Supplier<String>> titles = new LinkedHashMap<>();
    private Set<String> narrowed = Set.of();
    private List<Object> shownFrom = List.of();
    private boolean following;

    EventList(Workbench bench) {
        this.bench = bench;
        setId("events");
        setFixedCellSize(22);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setPlaceholder(Ui.hint("No shots yet. Add a launcher, and what its shot meets is listed here."));
        text("Launcher", 96, EventRow::launcher);
        text("Event", 92, row -> EventRow.title(row.event().type()));
        figure("Time", Measure.TIME, 66, EventRow::worldTime);
        figure("Distance", Measure.LENGTH, 86, row -> row.event().distance());
        text("Object", 200, EventRow::object);
        text("Material", 76, EventRow::material);
        figure("In", Measure.SPEED, 66, EventRow::speedIn);
        figure("Out", Measure.SPEED, 72, EventRow::speedOut);
        figure("In", Measure.ENERGY, 58, row -> row.energy(row.speedIn()));
        figure("Out", Measure.ENERGY, 58, row -> row.energy(row.speedOut()));
        text("Notes", 180, row -> row.notes(bench.units().get()));
        getSelectionModel().selectedItemProperty().subscribe((before, row) -> {
            if (!following && row != null) {
                bench.selection().set(row.trace().moment(row.index()));
                bench.clock().pause();
                bench.clock().seek(row.worldTime());
            }
        });
        Ui.leaveTimeKeys(this);
        repaint.follow(
                bench.shots().solution(), bench.selection().all(), bench.units(), bench.theme(), sceneProperty());
    }

    private void text(String title, double width, Function<EventRow, String> text) {
        column(() -> title, width, text).setComparator(Comparator.comparing(text));
    }

    private void figure(String title, Measure measure, double width, ToDoubleFunction<EventRow> value) {
        TableColumn<EventRow, EventRow> column = column(
                () -> title + " (" + bench.units().get().symbol(measure) + ")",
                width,
                row -> fixed(bench.units().get().toShown(measure, value.applyAsDouble(row)), measure));
        column.setComparator(Comparator.comparingDouble(value));
        column.getStyleClass().add("numeric");
    }

    private static String fixed(double value, Measure measure) {
        return String.format(
                Locale.ROOT, measure == Measure.TIME ? "%.4f" : measure == Measure.LENGTH ? "%.3f" : "%.1f", value);
    }

    private TableColumn<EventRow, EventRow> column(
            Supplier<String> title, double width, Function<EventRow, String> text) {
        TableColumn<EventRow, EventRow> column = new TableColumn<>();
        boolean marked = title.get().equals("Event");
        column.setPrefWidth(width);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(owner -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable EventRow row, boolean empty) {
                super.updateItem(row, empty);
                setText(row == null ? null : text.apply(row));
                setTooltip(row == null || getText().length() < 20 ? null : Ui.tip(getText()));
                setGraphic(
                        row == null || !marked
                                ? null
                                : EventRow.marker(row.event().type())
                                        .icon(bench.theme().get()));
            }
        });
        titles.put(column, title);
        getColumns().add(column);
        return column;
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
        following = true;
        List<Object> inputs =
                List.of(solution, narrowed, bench.units().get(), bench.theme().get());
        if (!inputs.equals(shownFrom)) {
            boolean restyled = !shownFrom.isEmpty() && !inputs.subList(2, 4).equals(shownFrom.subList(2, 4));
            shownFrom = inputs;
            titles.forEach((column, title) -> column.setText(title.get()));
            getItems()
                    .setAll(solution.traces().stream()
                            .filter(trace -> narrowed.isEmpty() || narrowed.contains(trace.id()))
                            .flatMap(trace -> EventRow.of(solution, trace).stream())
                            .toList());
            sort();
            if (restyled) {
                refresh();
            }
        }
        int index = IntStream.range(0, moments.isEmpty() ? 0 : getItems().size())
                .filter(i -> moments.contains(
                        getItems().get(i).trace().moment(getItems().get(i).index())))
                .findFirst()
                .orElse(-1);
        if (index < 0) {
            getSelectionModel().clearSelection();
        } else if (index != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().select(index);
            Ui.reveal(this, index);
        }
        following = false;
    }
}
