package trajlab.ui.outliner;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import trajlab.mesh.MeshFormat;
import trajlab.project.ClassFields;
import trajlab.project.Classes;
import trajlab.project.Entry;
import trajlab.project.Materials;
import trajlab.project.Project;
import trajlab.project.TableRole;
import trajlab.project.ToughnessTable;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.MaterialColours;
import trajlab.ui.tools.MaterialPainting;
import trajlab.ui.tools.Placement;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.units.Measure;
import trajlab.ui.viewport.Viewport;

/** What can be put into the scene: shapes to drag in, physical materials to drag onto things, and classes. */
public final class PlacementLibrary extends VBox {
    private record MaterialRow(String name, Color colour, double toughness, boolean known) {}

    private record ClassRow(String id, String name, int depth, String speed) {}

    private final SceneEditor editor;
    private final Workbench bench;
    private final ListView<MaterialRow> materials = new ListView<>();
    private final ListView<ClassRow> classes = new ListView<>();
    private final BooleanProperty showsClasses = new SimpleBooleanProperty();
    private final PauseTransition lull = new PauseTransition(javafx.util.Duration.millis(10));
    private List<Selected> beforePress = List.of();

    public PlacementLibrary(SceneEditor editor, Viewport viewport, Commands commands) {
        this.editor = editor;
        bench = editor.bench();
        getStyleClass().add("panel");
        setMinHeight(90);
        VBox tiles = new VBox();
        for (List<String> kinds : List.of(
                List.of("box", "sphere", "capsule", "cylinder"), List.of("mesh", "character", Placement.LAUNCHER))) {
            tiles.getChildren()
                    .add(Ui.row(
                            "shape-tiles",
                            kinds.stream()
                                    .map(kind -> tile(kind, viewport, commands))
                                    .toArray(Node[]::new)));
        }
        materials.setId("materials");
        materials.setPlaceholder(
                Ui.hint("No materials yet. Add one with +, or bring in the game's table from the File menu."));
        materials.setCellFactory(view -> Ui.cell(this::materialLine));
        choosing(materials, row -> new Selected.Material(row.name()));
        DragIntoViewport.from(
                materials,
                viewport,
                () -> Optional.ofNullable(materials.getSelectionModel().getSelectedItem())
                        .map(row -> new MaterialPainting(editor, row.name())));
        materials.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                event -> beforePress =
                        event.getClickCount() == 1 ? bench.selection().all().get() : beforePress);
        materials.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            MaterialRow row = materials.getSelectionModel().getSelectedItem();
            if (event.getClickCount() == 2
                    && row != null
                    && beforePress.stream().anyMatch(one -> !one.id().isEmpty())) {
                new MaterialPainting(editor, row.name()).applyTo(beforePress);
                bench.selection().set(beforePress);
            }
        });
        classes.setId("classes");
        classes.setPlaceholder(Ui.hint("No projectile classes yet. Add one with +."));
        classes.setCellFactory(view -> Ui.cell(PlacementLibrary::classLine));
        choosing(classes, row -> new Selected.Item(row.id()));
        StackPane page = Ui.grow(new StackPane());
        page.setMinHeight(0);
        showsClasses.subscribe(shown -> page.getChildren().setAll(shown ? classes : materials));
        getChildren().addAll(tiles, tabs(commands), page);
        lull.setOnFinished(event -> update());
        bench.document().project().subscribe((before, after) -> {
            // A drag changes nothing here.
            boolean same = before.settings().equals(after.settings())
                    && before.classes().equals(after.classes())
                    && before.tables().equals(after.tables())
                    && OutlineRows.looksSame(
                            before.scene(bench.scene().name()).orElse(before.mainScene()), bench.scene());
            if (!same) {
                lull.playFromStart();
            }
        });
        bench.document().opened().subscribe((before, after) -> update());
        bench.units().subscribe(units -> lull.playFromStart());
        bench.selection().all().subscribe((before, after) -> lull.playFromStart());
    }

    private Button tile(String kind, Viewport viewport, Commands commands) {
        boolean mesh = kind.equals("mesh");
        Button tile = Ui.styled(
                Ui.grow(Ui.button(
                        kind.substring(0, 1).toUpperCase(Locale.ROOT) + kind.substring(1),
                        commands.get(mesh ? "import-mesh" : "add-" + kind)::run)),
                "flat tile");
        tile.setId("tile-" + kind);
        tile.setGraphic(OutlinerIcons.of(kind));
        tile.setMinWidth(USE_PREF_SIZE);
        tile.setFocusTraversable(false);
        Ui.tip(tile, mesh ? "Import a " + MeshFormat.titleList() + " file" : "Click to add, or drag onto a surface");
        if (!mesh) {
            DragIntoViewport.from(tile, viewport, () -> Optional.of(new Placement(editor, kind)));
        }
        return tile;
    }

    private Node tabs(Commands commands) {
        HBox row = Ui.row("panel-header dock-header");
        for (boolean forClasses : new boolean[] {false, true}) {
            Button tab = Ui.tab(
                    forClasses ? "tab-classes" : "tab-materials",
                    forClasses ? "Classes" : "Materials",
                    () -> showsClasses.set(forClasses));
            showsClasses.subscribe(shown -> Ui.mark(tab, "selected", shown == forClasses));
            row.getChildren().add(tab);
        }
        Button add = Ui.iconButton(
                Feather.PLUS,
                "Add one",
                () -> commands.get(showsClasses.get() ? "add-class" : "add-material")
                        .run());
        add.setId("library-add");
        row.getChildren().addAll(Ui.spacer(), add);
        return row;
    }

    /** A click or a key selects; a press alone does not, as it may be the start of a drag. */
    private <T> void choosing(ListView<T> list, Function<T, Selected> selected) {
        Runnable choose = () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .map(selected)
                .ifPresent(bench.selection()::set);
        list.setFixedCellSize(23);
        list.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.isStillSincePress() && event.getClickCount() == 1) {
                choose.run();
            }
        });
        list.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (Set.of(KeyCode.UP, KeyCode.DOWN, KeyCode.ENTER).contains(event.getCode())) {
                choose.run();
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F2 || event.getCode() == KeyCode.SPACE) {
                event.consume();
                fireEvent(event.copyFor(this, this));
            }
        });
    }

    private void update() {
        Project project = bench.project();
        ToughnessTable table = ToughnessTable.of(project, TableRole.TOUGHNESS.path(project));
        // What the scene uses comes first, so the top of the list is its legend.
        Set<String> used = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        bench.scene().objects().forEach(object -> used.addAll(Materials.of(object)));
        List<MaterialRow> materialRows = Materials.all(project).stream()
                .limit(2000)
                .sorted(Comparator.comparing(name -> !used.contains(name)))
                .map(name -> new MaterialRow(
                        name,
                        MaterialColours.of(project, name),
                        table.of(name),
                        table.find(name).isPresent()))
                .toList();
        Classes all = project.classes();
        List<ClassRow> classRows = all.all().stream()
                .sorted(Comparator.comparing(entry -> ancestry(all, entry), Arrays::compare))
                .map(entry -> new ClassRow(
                        entry.id(),
                        entry.name(),
                        all.lineage(entry).size() - 1,
                        bench.units()
                                .get()
                                .format(Measure.SPEED, all.resolved(entry).get(ClassFields.LAUNCH_SPEED))))
                .toList();
        List<Selected> selection = bench.selection().all().get();
        if (!materials.isPressed()) {
            show(materials, materialRows, row -> selection.contains(new Selected.Material(row.name())));
        }
        show(classes, classRows, row -> selection.contains(new Selected.Item(row.id())));
        if (classes.getSelectionModel().getSelectedItem() != null
                || materials.getSelectionModel().getSelectedItem() != null) {
            showsClasses.set(classes.getSelectionModel().getSelectedItem() != null);
        }
    }

    /** Sorts each class after its parent. */
    private static int[] ancestry(Classes classes, Entry entry) {
        List<Entry> lineage = classes.lineage(entry);
        return IntStream.range(0, lineage.size())
                .map(i -> classes.all().indexOf(lineage.get(lineage.size() - 1 - i)))
                .toArray();
    }

    private static <T> void show(ListView<T> list, List<T> rows, Predicate<T> selected) {
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
        int index = IntStream.range(0, rows.size())
                .filter(i -> selected.test(rows.get(i)))
                .findFirst()
                .orElse(-1);
        if (index < 0) {
            list.getSelectionModel().clearSelection();
        } else {
            list.getSelectionModel().select(index);
            Ui.reveal(list, index);
        }
    }

    private Node materialLine(MaterialRow row) {
        String toughness = bench.units().get().format(Measure.PRESSURE, row.toughness());
        return Ui.row(
                "entry",
                Ui.swatch(row.colour()),
                Ui.grow(new Label(row.name())),
                figure(row.known() ? toughness : "not in the table"));
    }

    private static Node classLine(ClassRow row) {
        HBox line = Ui.row("entry", Ui.grow(new Label(row.name())), figure(row.speed()));
        line.setPadding(new Insets(0, 0, 0, 2 + 12 * row.depth()));
        return line;
    }

    private static Label figure(String text) {
        Label label = Ui.label(text, "unit");
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }
}
