package trajlab.ui.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;
import trajlab.analysis.plot.Chart;
import trajlab.files.Json;
import trajlab.playback.ShotNarration;
import trajlab.session.FieldPath;
import trajlab.session.MachineLog;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Plot;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;

/** The shown machine's records at the cursor as they are in its file, and a plot of the number that is chosen in them. */
final class RecordsPanel extends SplitPane implements AutoCloseable {
    /** A type of the game's own is listed for this long after its last record, in s. */
    private static final double HELD = 1;

    private static final int MAX_RECORDS = 200;
    private static final int MAX_SEARCHED = 2000;
    private static final List<Double> REACHES = List.of(1.0, 5.0, 30.0);
    private static final Set<String> MOMENTARY =
            Set.of("frame", "shot", "hit", "path", "spawn", "death", "despawn", "teleport", "rig", "class", "session");

    private final Workbench bench;
    private final OpenMatch match;
    private final TreeView<Field> tree = new TreeView<>(new TreeItem<>());
    private final Plot plot;
    private final Label title = Ui.label("", "panel-title");
    private final ObjectProperty<Double> reach = new SimpleObjectProperty<>(5.0);
    private final ObjectProperty<Optional<FieldPath>> plotted = new SimpleObjectProperty<>(Optional.empty());
    private final Map<FieldPath, Boolean> unfolded = new HashMap<>();
    private final LatestOnlyExecutor reader = new LatestOnlyExecutor("records");
    private final LatestOnlyExecutor plotter = new LatestOnlyExecutor("plot");
    private List<Field> listed = List.of();

    private record Field(FieldPath path, String name, Object value) {
        String text() {
            // What a record holds is shown in brief, and in full once it is unfolded.
            String json = value instanceof Map<?, ?>
                    ? Json.write(Json.with(Json.members(value), "time", null))
                            .replaceAll("(\\.\\d{4})\\d+", "$1")
                            .replaceAll("\"(\\w+)\": ", "$1: ")
                    : Json.write(value);
            return name + "   " + (json.length() > 160 ? json.substring(0, 160) + "…" : json);
        }
    }

    RecordsPanel(Workbench bench, OpenMatch match) {
        this.bench = bench;
        this.match = match;
        plot = Ui.grow(new Plot(bench.theme()));
        plot.setId("record-plot");
        plot.setMinHeight(60);
        tree.setId("records");
        tree.setShowRoot(false);
        tree.setFixedCellSize(20);
        tree.setCellFactory(view -> new TreeCell<>() {
            @Override
            protected void updateItem(@Nullable Field field, boolean empty) {
                super.updateItem(field, empty);
                setText(empty || field == null ? null : field.text());
                setPrefWidth(0);
            }
        });
        tree.getSelectionModel().selectedItemProperty().subscribe(item -> {
            if (item != null
                    && item.getValue() != null
                    && (item.getValue().value() instanceof Number
                            || item.getValue().value() instanceof Boolean)) {
                plotted.set(Optional.of(item.getValue().path()));
            }
        });
        Ui.leaveTimeKeys(tree);
        Choice<Double> reaches = new Choice<>(() -> REACHES, seconds -> "± " + Json.number(seconds) + " s", reach::set);
        reach.subscribe(reaches::showValue);
        reaches.setMinWidth(USE_PREF_SIZE);
        title.setId("record-plot-title");
        getItems()
                .addAll(
                        tree,
                        Ui.column("panel", Ui.row("panel-header record-header", title, Ui.spacer(), reaches), plot));
        new RepaintScheduler(this::read)
                .follow(match.snapshot(), match.shown.machine, bench.clock().time(), sceneProperty(), plotted, reach);
        match.opened().subscribe(opened -> plotted.set(Optional.empty()));
    }

    boolean isIdle() {
        return reader.isIdle() && plotter.isIdle();
    }

    private void read() {
        AuditedRecording now = match.snapshot().get().orElse(null);
        MachineLog log = match.machine().orElse(null);
        title.setText(plotted.get().map(FieldPath::toString).orElse("Choose a number at the left to plot it"));
        if (now == null || log == null || getScene() == null) {
            list(List.of());
            plot.show(Chart.EMPTY);
            return;
        }
        double time = now.source().own(log, bench.clock().time().get());
        double seconds = reach.get();
        reader.submit(() -> match.shown.attempt(() -> recordsAt(log, time)).orElse(List.of()), this::list);
        Optional<FieldPath> path = plotted.get();
        plotter.submit(
                () -> path.flatMap(one -> match.shown.attempt(() -> chart(one, log, time, seconds)))
                        .orElse(Chart.EMPTY),
                plot::show);
    }

    private static Chart chart(FieldPath path, MachineLog log, double time, double reach) {
        List<Chart.Point> points = path.series(log, time - reach, time + reach).entrySet().stream()
                .map(entry -> new Chart.Point(entry.getKey() - time, entry.getValue()))
                .toList();
        return new Chart(
                "seconds from the cursor", "", List.of(new Chart.Series("value", points.size() > 1, points)), false);
    }

    /** Those from the frame at a time up to the next frame, and the latest of each of the game's own kinds. */
    private static List<Field> recordsAt(MachineLog log, double time) {
        double frame = log.frameAtOrBefore(time + ShotNarration.SAME_TIME);
        int first = Double.isFinite(frame) ? log.recordsUpTo(Math.nextDown(frame)) : 0;
        int end = Math.min(
                first + MAX_RECORDS, log.recordsUpTo(Math.nextDown(log.frameAfter(time + ShotNarration.SAME_TIME))));
        List<Field> fields = new ArrayList<>();
        IntStream.range(first, end).forEach(index -> fields.add(field(log.raw(index))));
        for (int i = first - 1;
                i >= Math.max(log.recordsUpTo(time - HELD), first - MAX_SEARCHED) && fields.size() < MAX_RECORDS;
                i--) {
            MachineLog.Raw raw = log.raw(i);
            Field field = MOMENTARY.contains(raw.type()) ? null : field(raw);
            if (field != null && fields.stream().noneMatch(other -> other.path().equals(field.path()))) {
                fields.add(field);
            }
        }
        return fields;
    }

    private static Field field(MachineLog.Raw raw) {
        Map<String, Object> fields = raw.fields();
        FieldPath path = FieldPath.of(fields);
        return new Field(path, path + ", line " + raw.line(), Json.with(fields, "type", null));
    }

    private void list(List<Field> records) {
        if (!records.equals(listed)) {
            listed = records;
            tree.getSelectionModel().clearSelection();
            tree.getRoot().getChildren().setAll(records.stream().map(this::item).toList());
        }
    }

    /** Its children are made when it is unfolded, and it stays unfolded from frame to frame. */
    private TreeItem<Field> item(Field field) {
        Map<String, Object> children = FieldPath.children(field.value());
        TreeItem<Field> item = new TreeItem<>(field) {
            @Override
            public boolean isLeaf() {
                return children.isEmpty();
            }
        };
        item.expandedProperty().subscribe((before, open) -> {
            if (open && item.getChildren().isEmpty()) {
                item.getChildren()
                        .setAll(children.entrySet().stream()
                                .map(child -> item(
                                        new Field(field.path().then(child.getKey()), child.getKey(), child.getValue())))
                                .toList());
            }
            unfolded.put(field.path(), open);
        });
        item.setExpanded(
                unfolded.getOrDefault(field.path(), field.path().steps().equals(List.of("frame"))));
        return item;
    }

    @Override
    public void close() {
        reader.close();
        plotter.close();
    }
}
