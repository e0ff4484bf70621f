package trajlab.ui.outliner;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.project.ObjectFields;
import trajlab.project.Property;
import trajlab.project.Scene;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.tools.SelectionEdits;

/** The scene's contents as a tree that can be searched, with switches to hide, lock and leave out of collision. */
public final class Outliner extends VBox {
    private final SceneEditor editor;
    private final Workbench bench;
    private final CustomTextField search = new CustomTextField();
    private final ListView<OutlineRow> list = new ListView<>();
    private final Set<String> expanded = new HashSet<>();
    private final RepaintScheduler repaint = new RepaintScheduler(this::update);
    private List<Selected> marked = List.of();
    private boolean following;

    public Outliner(SceneEditor editor, Commands commands) {
        this.editor = editor;
        bench = editor.bench();
        getStyleClass().addAll("panel", "outliner");
        search.setId("outliner-search");
        search.setPromptText("Search");
        search.setMinHeight(24);
        search.setLeft(Ui.styled(new FontIcon(Feather.SEARCH), "search-icon"));
        search.setOnAction(event -> {
            list.requestFocus();
            list.getSelectionModel().clearAndSelect((int) list.getItems().stream()
                    .takeWhile(row -> row.branch() == OutlineRow.Branch.OPEN)
                    .count());
        });
        search.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
            }
        });
        list.setId("outliner");
        list.setFixedCellSize(23);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setCellFactory(view -> Ui.cell(this::line));
        list.placeholderProperty()
                .bind(search.textProperty()
                        .map(text -> Ui.hint(
                                text.isEmpty()
                                        ? "The scene is empty. Drag a shape from below into the view, or drop a mesh file on the window."
                                        : "Nothing matches.")));
        list.getSelectionModel().getSelectedItems().subscribe(this::picked);
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> onKey(event, commands));
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY) {
                commands.get("frame").run();
            }
        });
        list.setContextMenu(selectionMenu(commands));
        getChildren().addAll(header(commands), Ui.row("panel-tools", Ui.grow(search)), Ui.grow(list));
        bench.document().scene().subscribe((before, after) -> {
            if (!OutlineRows.looksSame(before, after)) {
                repaint.request();
            }
        });
        repaint.follow(bench.selection().all(), bench.meshes().version(), search.textProperty());
        repaint.follow(bench.shots().solution().map(SceneSolution::openNodes));
    }

    /** The menu of a right click on something in the scene. */
    public static ContextMenu selectionMenu(Commands commands) {
        return CommandControls.contextMenu(
                commands,
                "frame",
                "rename",
                "-",
                "copy",
                "paste",
                "duplicate",
                "delete",
                "-",
                "group",
                "ungroup",
                "hide",
                "lock",
                "drop");
    }

    private Node header(Commands commands) {
        Choice<String> scenes = new Choice<>(
                () -> bench.project().scenes().stream().map(Scene::name).toList(),
                name -> name,
                bench.document()::showScene);
        scenes.setId("scene-choice");
        Ui.tip(scenes, "The open scene");
        bench.document().scene().map(Scene::name).subscribe(scenes::showValue);
        MenuButton more = CommandControls.dropDown(commands, "File/Scenes", new SimpleStringProperty(""));
        more.setGraphic(new FontIcon(Feather.LAYERS));
        return Ui.row("panel-header", Ui.label("Scene", "panel-title spaced"), Ui.grow(scenes), more);
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** The group whose line is the selection, if it is one. */
    public Optional<String> selectedGroup() {
        return list.getItems().stream()
                .filter(row -> row.kind().equals("group")
                        && Set.copyOf(row.stands())
                                .equals(Set.copyOf(bench.selection().all().get())))
                .filter(row -> row.stands().size() > 1
                        || list.getSelectionModel().getSelectedItems().contains(row))
                .map(OutlineRow::name)
                .findFirst();
    }

    private void update() {
        List<Selected> selection = bench.selection().all().get();
        boolean moved = !selection.equals(marked);
        if (moved && selection.size() == 1) {
            // What was picked elsewhere is brought into view.
            bench.scene()
                    .find(selection.get(0).id())
                    .ifPresent(entry -> expanded.add(OutlineRow.groupKey(entry.get(ObjectFields.GROUP))));
            bench.selection().of(Selected.MeshPart.class).forEach(part -> expanded.add(part.id()));
        }
        List<OutlineRow> rows = OutlineRows.rows(
                bench.scene(),
                entry -> bench.meshes()
                        .of(entry)
                        .map(mesh -> mesh.file().nodes())
                        .orElse(List.of()),
                bench.shots().solution().get().openNodes(),
                expanded,
                search.getText());
        boolean changed = !rows.equals(list.getItems());
        if (changed || moved) {
            following = true;
            int focus = list.getFocusModel().getFocusedIndex();
            if (changed) {
                list.getItems().setAll(rows);
            }
            mark(selection, moved);
            if (!moved) {
                list.getFocusModel().focus(focus);
            }
            following = false;
        }
    }

    private void mark(List<Selected> selection, boolean reveal) {
        marked = selection;
        Set<Selected> chosen = selection.stream()
                .map(one -> one instanceof Selected.Key ? new Selected.Item(one.id()) : one)
                .collect(Collectors.toSet());
        int[] indices = IntStream.range(0, list.getItems().size())
                .filter(i -> chosen.containsAll(list.getItems().get(i).stands()))
                .toArray();
        list.getSelectionModel().clearSelection();
        if (indices.length > 0) {
            list.getSelectionModel().selectIndices(indices[0], indices);
            if (reveal) {
                Ui.reveal(list, indices[0]);
            }
        }
    }

    private void picked() {
        if (!following) {
            List<OutlineRow> rows = list.getSelectionModel().getSelectedItems();
            // In a search, an open branch is listed for the sake of its matches, so among others it stands for nothing.
            boolean matchesOnly = rows.size() > 1 && !search.getText().isBlank();
            bench.selection()
                    .set(rows.stream()
                            .filter(row -> row != null && !(matchesOnly && row.branch() == OutlineRow.Branch.OPEN))
                            .flatMap(row -> row.stands().stream())
                            .toList());
            marked = matchesOnly ? List.of() : bench.selection().all().get();
            repaint.request();
        }
    }

    private void onKey(KeyEvent event, Commands commands) {
        OutlineRow row = list.getFocusModel().getFocusedItem();
        boolean sideways = event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT;
        if (sideways
                && row != null
                && row.branch() != OutlineRow.Branch.LEAF
                && !event.isShortcutDown()
                && !event.isAltDown()) {
            expand(row, event.getCode() == KeyCode.RIGHT);
            event.consume();
        } else if (sideways
                || Set.of(KeyCode.F2, KeyCode.SPACE, KeyCode.ESCAPE, KeyCode.END)
                        .contains(event.getCode())) {
            commands.dispatch(event);
        }
    }

    private void expand(OutlineRow row, boolean open) {
        if (open) {
            expanded.add(row.key());
        } else {
            expanded.remove(row.key());
        }
        repaint.request();
    }

    private Node line(OutlineRow row) {
        boolean open = row.branch() == OutlineRow.Branch.OPEN;
        Button arrow = Ui.iconButton(
                open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT,
                open ? "Collapse" : "Expand",
                () -> expand(row, !open));
        arrow.setVisible(row.branch() != OutlineRow.Branch.LEAF);
        arrow.setFocusTraversable(false);
        Label name = Ui.grow(Ui.label(row.name(), row.hidden() ? "muted" : "name"));
        name.setPrefWidth(0);
        Label tag = Ui.label(row.tag(), row.tag().equals("open") ? "key warning" : "key");
        Ui.show(tag, !row.tag().isEmpty());
        boolean node = row.kind().equals("node");
        Button restrict = node
                ? toggle(
                        row.restricted() ? Feather.SHIELD_OFF : Feather.SHIELD,
                        "Whether shots collide with it",
                        row.restricted(),
                        () -> flip(row, ObjectFields.NODE_COLLIDES))
                : toggle(
                        row.restricted() ? Feather.LOCK : Feather.UNLOCK,
                        "Lock",
                        row.restricted(),
                        () -> flip(row, ObjectFields.LOCKED));
        Button hide = toggle(
                row.hidden() ? Feather.EYE_OFF : Feather.EYE,
                "Hide",
                row.hidden(),
                () -> flip(row, node ? ObjectFields.NODE_HIDDEN : ObjectFields.HIDDEN));
        HBox line = Ui.row(
                "outline-row", arrow, OutlinerIcons.of(row.kind()), Ui.styled(name, "spaced"), tag, restrict, hide);
        line.setPadding(new Insets(0, 0, 0, 12 * row.depth()));
        return line;
    }

    private static Button toggle(Feather icon, String meaning, boolean on, Runnable action) {
        Button button = Ui.styled(Ui.iconButton(icon, meaning, action), "switch");
        button.setFocusTraversable(false);
        Ui.mark(button, "on", on);
        return button;
    }

    private void flip(OutlineRow row, Property<Boolean> flag) {
        if (row.stands().get(0) instanceof Selected.MeshPart part) {
            new SelectionEdits(editor).flipNode(part, flag, new Object());
            return;
        }
        boolean hiding = flag.equals(ObjectFields.HIDDEN);
        boolean value = !(hiding ? row.hidden() : row.restricted());
        String verb = hiding ? (value ? "Hide " : "Show ") : (value ? "Lock " : "Unlock ");
        List<String> ids = row.stands().stream().map(Selected::id).toList();
        bench.document().edit(verb + row.name(), project -> project.edit(ids, entry -> entry.with(flag, value)));
    }
}
