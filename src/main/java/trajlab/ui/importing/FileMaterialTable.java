package trajlab.ui.importing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.ImagePattern;
import javafx.scene.shape.Rectangle;
import trajlab.mesh.Appearance;
import trajlab.mesh.BaseTexture;
import trajlab.mesh.MeshNode;
import trajlab.project.Entry;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.ui.app.MeshLoader;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;
import trajlab.ui.inspector.MaterialChoice;
import trajlab.ui.viewport.FileLook;
import trajlab.ui.viewport.ModelPart;

/** A mesh file's materials, each with its physical material and collision. It edits a draft of the object. */
final class FileMaterialTable extends VBox {
    private record Row(String name, String texture, boolean found, double share, Optional<FileLook> look) {}

    /** What shots do at a material's faces. An empty channel is the object's. */
    private record Collision(boolean collides, String channel) {
        String title() {
            return !collides ? "None" : channel.isEmpty() ? "Solid" : channel;
        }
    }

    private final Workbench bench;
    private final ObjectProperty<Entry> object;
    private final Supplier<List<String>> offered;
    private final TableView<Row> table = new TableView<>();

    FileMaterialTable(
            Workbench bench, MeshLoader.Loaded mesh, ObjectProperty<Entry> object, Supplier<List<String>> offered) {
        this.bench = bench;
        this.object = object;
        this.offered = offered;
        getStyleClass().addAll("stack", "file-materials");
        FilteredList<Row> matching = new FilteredList<>(FXCollections.observableArrayList(rows(mesh)));
        SortedList<Row> sorted = new SortedList<>(matching);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setId("import-materials");
        table.setItems(sorted);
        table.setFixedCellSize(28);
        table.setPrefHeight(200);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Ui.hint(matching.isEmpty() ? "The file names no materials." : "Nothing matches."));
        column(
                "In the file",
                160,
                Comparator.comparing(Row::name, String.CASE_INSENSITIVE_ORDER),
                FileMaterialTable::nameCell);
        column(
                "Texture",
                130,
                Comparator.comparing(Row::texture, String.CASE_INSENSITIVE_ORDER),
                FileMaterialTable::textureCell);
        column("Area", 58, Comparator.comparingDouble(Row::share), row -> new Label(percent(row.share())));
        column("Physical material", 136, Comparator.comparing(this::physical), this::physicalCell);
        column("Collision", 100, Comparator.comparing(row -> collision(row).title()), this::collisionCell);
        getChildren().addAll(tools(matching), Ui.grow(table), selectionBar());
    }

    /** Tells which materials are selected, whenever that changes. */
    void onSelection(Consumer<Set<String>> listener) {
        table.getSelectionModel()
                .getSelectedItems()
                .subscribe(
                        () -> listener.accept(selected().stream().map(Row::name).collect(Collectors.toSet())));
    }

    /** The largest first, as they matter most. */
    private static List<Row> rows(MeshLoader.Loaded mesh) {
        Set<String> shapes = mesh.file().nodes().stream()
                .filter(node -> node.role().isPhysicsShape())
                .map(MeshNode::name)
                .collect(Collectors.toSet());
        Map<String, List<ModelPart>> parts = mesh.model().parts().stream()
                .filter(part -> !shapes.contains(part.node()))
                .collect(Collectors.groupingBy(ModelPart::material, LinkedHashMap::new, Collectors.toList()));
        Map<String, Double> areas = new LinkedHashMap<>();
        parts.forEach((name, own) ->
                areas.put(name, own.stream().mapToDouble(ModelPart::area).sum()));
        double total = areas.values().stream().mapToDouble(area -> area).sum();
        List<Row> rows = new ArrayList<>();
        parts.forEach((name, own) -> {
            Optional<BaseTexture> texture = mesh.file().appearance(name).flatMap(Appearance::texture);
            rows.add(new Row(
                    name,
                    texture.map(BaseTexture::name).orElse(""),
                    texture.filter(BaseTexture::isFound).isPresent(),
                    total > 0 ? areas.getOrDefault(name, 0.0) / total : 0,
                    own.get(0).fileLook()));
        });
        rows.removeIf(row -> row.name().isEmpty());
        rows.sort(Comparator.comparingDouble(Row::share).reversed());
        return rows;
    }

    private static String percent(double share) {
        return share < 0.001 ? "<0.1%" : String.format(Locale.ROOT, share < 0.1 ? "%.1f%%" : "%.0f%%", 100 * share);
    }

    private void column(String title, double width, Comparator<Row> order, Function<Row, Node> view) {
        TableColumn<Row, Row> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setComparator(order);
        column.setPrefWidth(width);
        column.setReorderable(false);
        column.setCellFactory(any -> new TableCell<>() {
            @Override
            protected void updateItem(Row row, boolean empty) {
                super.updateItem(row, empty);
                setGraphic(empty ? null : view.apply(row));
            }
        });
        table.getColumns().add(column);
    }

    private static Node nameCell(Row row) {
        Rectangle swatch =
                new Rectangle(20, 20, row.look().map(FileLook::colour).orElse(Color.GRAY));
        row.look().filter(look -> row.found()).ifPresent(look -> {
            var unused = CompletableFuture.supplyAsync(look::image)
                    .thenAcceptAsync(
                            image -> image.ifPresent(read -> swatch.setFill(new ImagePattern(read))),
                            Platform::runLater);
        });
        Label name = new Label(row.name(), swatch);
        Ui.tip(name, row.name());
        return name;
    }

    private static Node textureCell(Row row) {
        Label name = Ui.label(row.texture(), row.found() ? "name" : "muted");
        Ui.tip(
                name,
                row.texture().isEmpty()
                        ? "No texture"
                        : row.found() ? row.texture() : row.texture() + " was not found near the mesh");
        return name;
    }

    private String physical(Row row) {
        return MeshOverrides.mapped(object.get(), row.name());
    }

    private Collision collision(Row row) {
        Entry own = MeshOverrides.ofMaterial(object.get(), row.name());
        return new Collision(own.get(ObjectFields.MATERIAL_COLLIDES), own.get(ObjectFields.MATERIAL_CHANNEL));
    }

    private Node physicalCell(Row row) {
        Choice<String> choice = physicalChoice(() -> withSelection(row));
        choice.setId("import-material-" + row.name().replaceAll("\\W+", "-"));
        choice.showValue(physical(row));
        return choice;
    }

    private Node collisionCell(Row row) {
        Choice<Collision> choice = collisionChoice(() -> withSelection(row));
        choice.setId("import-collision-" + row.name().replaceAll("\\W+", "-"));
        choice.showValue(collision(row));
        return choice;
    }

    private Choice<String> physicalChoice(Supplier<List<Row>> rows) {
        return MaterialChoice.of(
                bench,
                offered,
                "As all others",
                name -> edit(rows.get(), (entry, inFile) -> MeshOverrides.withPhysical(entry, inFile, name)));
    }

    private Choice<Collision> collisionChoice(Supplier<List<Row>> rows) {
        Choice<Collision> choice = new Choice<>(
                () -> Stream.concat(
                                Stream.of(new Collision(true, ""), new Collision(false, "")),
                                bench.project().channels().stream().map(channel -> new Collision(true, channel)))
                        .toList(),
                Collision::title,
                chosen -> edit(
                        rows.get(),
                        (entry, inFile) -> MeshOverrides.withMaterial(
                                entry,
                                inFile,
                                MeshOverrides.ofMaterial(entry, inFile)
                                        .with(ObjectFields.MATERIAL_COLLIDES, chosen.collides())
                                        .with(ObjectFields.MATERIAL_CHANNEL, chosen.channel()))));
        Ui.tip(choice, "Solid on the object's channel, no collision, or another channel, as for clip brushes");
        return choice;
    }

    private List<Row> selected() {
        return List.copyOf(table.getSelectionModel().getSelectedItems());
    }

    /** A choice in one of several selected rows goes to them all. */
    private List<Row> withSelection(Row row) {
        return selected().contains(row) ? selected() : List.of(row);
    }

    private void edit(List<Row> rows, BiFunction<Entry, String, Entry> change) {
        Entry edited = object.get();
        for (Row row : rows) {
            edited = change.apply(edited, row.name());
        }
        object.set(edited);
        table.refresh();
    }

    private Node tools(FilteredList<Row> matching) {
        TextField search = new TextField();
        search.setId("import-search");
        search.setPromptText("Search; Enter selects the matches");
        search.textProperty()
                .subscribe(text -> matching.setPredicate(row -> Stream.of(row.name(), row.texture(), physical(row))
                        .anyMatch(name -> name.toLowerCase(Locale.ROOT)
                                .contains(text.strip().toLowerCase(Locale.ROOT)))));
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                table.getSelectionModel().selectAll();
                event.consume();
            }
        });
        Choice<String> others = MaterialChoice.of(
                bench, offered, "Default", name -> object.set(object.get().with(ObjectFields.MATERIAL, name)));
        others.setId("import-material-");
        others.setPrefWidth(136);
        Ui.tip(others, "The physical material of every face that has none of its own");
        object.subscribe(entry -> others.showValue(entry.get(ObjectFields.MATERIAL)));
        return Ui.row("entry", Ui.grow(search), Ui.label("All others", "name"), others);
    }

    private Node selectionBar() {
        Label count = Ui.grow(Ui.label("", "muted"));
        Choice<String> physical = physicalChoice(this::selected);
        physical.setId("import-selected-material");
        physical.setPrefWidth(136);
        Choice<Collision> collision = collisionChoice(this::selected);
        collision.setId("import-selected-collision");
        collision.setPrefWidth(100);
        Runnable refresh = () -> {
            List<Row> rows = selected();
            count.setText(
                    rows.isEmpty()
                            ? "Select rows to see their faces and set them together."
                            : rows.size() + " selected, "
                                    + percent(rows.stream()
                                            .mapToDouble(Row::share)
                                            .sum()) + " of the area");
            List<String> physicals =
                    rows.stream().map(this::physical).distinct().toList();
            List<Collision> collisions =
                    rows.stream().map(this::collision).distinct().toList();
            physical.showValue(physicals.size() == 1 ? physicals.get(0) : null);
            collision.showValue(collisions.size() == 1 ? collisions.get(0) : null);
            physical.setVisible(!rows.isEmpty());
            collision.setVisible(!rows.isEmpty());
        };
        table.getSelectionModel().getSelectedItems().subscribe(refresh);
        object.subscribe(entry -> refresh.run());
        return Ui.row("entry", count, physical, collision);
    }
}
