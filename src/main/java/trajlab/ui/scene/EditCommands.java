package trajlab.ui.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.feather.Feather;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFormat;
import trajlab.project.Entry;
import trajlab.project.Names;
import trajlab.project.ObjectFields;
import trajlab.project.Presets;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.project.Scene;
import trajlab.project.TableRole;
import trajlab.project.Tables;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;
import trajlab.ui.importing.CharacterImport;
import trajlab.ui.importing.ToughnessImport;
import trajlab.ui.inspector.MaterialChoice;
import trajlab.ui.tools.ArrangeEdits;
import trajlab.ui.tools.DuelTemplate;
import trajlab.ui.tools.Placement;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.tools.SelectionEdits;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.View;

/** The Scene workspace's commands that change the project. */
final class EditCommands {
    private final SceneEditor editor;
    private final Workbench bench;
    private final Commands commands;
    private final SelectionEdits edits;
    private final BooleanBinding anyEntry;

    EditCommands(SceneEditor editor, Commands commands) {
        this.editor = editor;
        this.commands = commands;
        bench = editor.bench();
        edits = new SelectionEdits(editor);
        anyEntry = whileSelected(one -> one instanceof Selected.Key
                || (one instanceof Selected.Item
                        && bench.project().classes().byId(one.id()).isEmpty()));
    }

    private BooleanBinding whileSelected(Predicate<Selected> sort) {
        return Bindings.createBooleanBinding(
                () -> bench.selection().all().get().stream().anyMatch(sort),
                bench.selection().all());
    }

    void register(SceneWorkspace workspace) {
        clipboard();
        arrange(workspace);
        add(workspace);
        scenes();
    }

    private void clipboard() {
        Runnable copy = () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, edits.copied()));
        commands.add("cut", "Cut", () -> {
                    copy.run();
                    edits.delete();
                })
                .in("Edit", 1)
                .icon(Feather.SCISSORS)
                .keys("Shortcut+X")
                .when(anyEntry);
        commands.add("copy", "Copy", copy)
                .in("Edit", 1)
                .icon(Feather.COPY)
                .keys("Shortcut+C")
                .when(anyEntry);
        commands.add(
                        "paste",
                        "Paste",
                        () -> edits.paste(
                                "Paste",
                                Objects.requireNonNullElse(
                                        Clipboard.getSystemClipboard().getString(), "")))
                .in("Edit", 1)
                .icon(Feather.CLIPBOARD)
                .keys("Shortcut+V");
        commands.add("duplicate", "Duplicate", edits::duplicate)
                .in("Edit", 1)
                .keys("Shortcut+D")
                .when(anyEntry);
        commands.add("delete", "Delete", edits::delete)
                .in("Edit", 1)
                .icon(Feather.TRASH_2)
                .keys("Delete", "Backspace")
                .when(whileSelected(one -> one instanceof Selected.Item || one instanceof Selected.Key));
    }

    private void arrange(SceneWorkspace workspace) {
        commands.add("rename", "Rename…", () -> rename(workspace.outliner().selectedGroup()))
                .in("Edit", 1)
                .icon(Feather.EDIT_2)
                .keys("F2")
                .when(whileSelected(one -> one instanceof Selected.Item || one instanceof Selected.Material));
        commands.add(
                        "select-all",
                        "Select all",
                        () -> bench.selection()
                                .setItems(bench.scene()
                                        .entries()
                                        .filter(entry ->
                                                !entry.get(ObjectFields.LOCKED) && !entry.get(ObjectFields.HIDDEN))
                                        .map(Entry::id)
                                        .toList()))
                .in("Edit", 2)
                .keys("Shortcut+A");
        commands.add("find", "Search the scene", () -> workspace.outliner().focusSearch())
                .in("Edit", 2)
                .icon(Feather.SEARCH)
                .keys("Shortcut+F");
        commands.add("group", "Group", edits::group)
                .in("Edit", 3)
                .icon(Feather.FOLDER_PLUS)
                .keys("Shortcut+G")
                .when(anyEntry);
        commands.add("ungroup", "Ungroup", edits::ungroup)
                .in("Edit", 3)
                .keys("Shortcut+Shift+G")
                .when(anyEntry);
        commands.add("hide", "Hide or show", edits::hide)
                .in("Edit", 3)
                .icon(Feather.EYE_OFF)
                .keys("H")
                .when(anyEntry.or(whileSelected(Selected.MeshPart.class::isInstance)));
        commands.add("show-all", "Show all", edits::showAll).in("Edit", 3).keys("Shift+H");
        commands.add("lock", "Lock or unlock", () -> edits.flip(ObjectFields.LOCKED, "Lock", "Unlock"))
                .in("Edit", 3)
                .icon(Feather.LOCK)
                .keys("Shortcut+L")
                .when(anyEntry);
        commands.add("drop", "Drop to the floor", edits::dropToFloor)
                .in("Edit", 4)
                .icon(Feather.ARROW_DOWN)
                .keys("End")
                .when(anyEntry);
        ArrangeEdits arranging = new ArrangeEdits(editor);
        List<String> ways = List.of("along X", "along Y", "in height");
        List<String> sides = List.of("lower sides", "middles", "upper sides");
        for (int axis : List.of(0, 1, 2)) {
            for (int side : List.of(0, 1, 2)) {
                commands.add(
                                "align-" + axis + "-" + side,
                                "Align the " + sides.get(side) + " " + ways.get(axis),
                                () -> arranging.align(axis, side / 2.0))
                        .in("Edit/Align", 4)
                        .when(anyEntry);
            }
            commands.add("distribute-" + axis, "Distribute " + ways.get(axis), () -> arranging.distribute(axis))
                    .in("Edit/Distribute", 4)
                    .when(anyEntry);
            commands.add("mirror-" + axis, "Mirror " + ways.get(axis), () -> arranging.mirror(axis))
                    .in("Edit/Mirror", 4)
                    .when(anyEntry);
        }
        nudge(workspace, "left", "Left", camera -> camera.right().negated());
        nudge(workspace, "right", "Right", Camera::right);
        nudge(workspace, "away", "Up", camera -> Vec3.Z.cross(camera.right()));
        nudge(workspace, "closer", "Down", camera -> camera.right().cross(Vec3.Z));
        nudge(workspace, "up", "Page Up", camera -> Vec3.Z);
        nudge(workspace, "down", "Page Down", camera -> Vec3.Z.negated());
    }

    /** Moves along the world's axis that is nearest to a direction on screen. */
    private void nudge(SceneWorkspace workspace, String way, String key, Function<Camera, Vec3> direction) {
        commands.add("nudge-" + way, "Nudge " + way, () -> {
                    Vec3 wanted = direction.apply(workspace.viewport().camera().get());
                    int axis = Stream.of(0, 1, 2)
                            .max(Comparator.comparing(i -> Math.abs(wanted.get(i))))
                            .orElseThrow();
                    edits.nudge(Vec3.ZERO.with(axis, Math.signum(wanted.get(axis))));
                })
                .in("Edit/Nudge", 4)
                .keys("Alt+" + key)
                .when(anyEntry);
    }

    private void rename(Optional<String> group) {
        Optional<String> material = bench.selection().of(Selected.Material.class).stream()
                .map(Selected.Material::name)
                .findFirst();
        if (material.isPresent()) {
            bench.dialogs()
                    .askText(
                            "Rename the material",
                            "It is renamed in every table and scene.",
                            material.get(),
                            name -> MaterialChoice.rename(bench, material.get(), name));
            return;
        }
        List<String> ids = List.copyOf(bench.selection().ids());
        Property<String> field = group.isPresent() ? ObjectFields.GROUP : ObjectFields.NAME;
        List<String> renamed = group.isPresent() ? ids : ids.subList(ids.size() - 1, ids.size());
        bench.project()
                .find(renamed.get(0))
                .map(entry -> entry.get(field))
                .ifPresent(before -> bench.dialogs()
                        .askText(
                                group.isPresent() ? "Rename the group" : "Rename",
                                "A new name for " + before + ":",
                                before,
                                name -> {
                                    if (name.isEmpty()) {
                                        throw new IllegalArgumentException("The name cannot be empty.");
                                    }
                                    bench.document()
                                            .edit(
                                                    "Rename " + before + " to " + name,
                                                    project -> project.edit(renamed, entry -> entry.with(field, name)));
                                }));
    }

    private void add(SceneWorkspace workspace) {
        for (String kind : List.of("box", "sphere", "capsule", "cylinder", "character", Placement.LAUNCHER)) {
            commands.add(
                            "add-" + kind,
                            "Add a " + kind,
                            () -> new Placement(editor, kind)
                                    .inMiddle(workspace.viewport().view()))
                    .in("Add", 0);
        }
        commands.add("add-duel", "Add a duel", () -> workspace.viewport().frame(DuelTemplate.addTo(bench)))
                .in("Add", 0);
        commands.add(
                        "add-pin",
                        "Pin the shot…",
                        () -> List.of("workspace-lab", "lab-pins")
                                .forEach(id -> commands.get(id).run()))
                .icon(Feather.ANCHOR)
                .in("Add", 9)
                .when(bench.document().scene().map(scene -> !scene.launchers().isEmpty()));
        commands.get("add-box").icon(Feather.BOX).keys("Shift+B");
        commands.get("add-launcher").icon(Feather.CROSSHAIR).keys("Shift+L");
        commands.add("add-keyframe", "Add a keyframe at the cursor", edits::addKeyframe)
                .in("Add", 1)
                .keys("K")
                .when(anyEntry);
        commands.add(
                        "add-material",
                        "Add a material…",
                        () -> MaterialChoice.create(
                                bench, name -> bench.selection().set(new Selected.Material(name))))
                .in("Add", 2)
                .icon(Feather.DROPLET);
        commands.add(
                        "add-starter-materials",
                        "Add the starter materials",
                        () -> bench.document()
                                .edit(
                                        "Add the starter materials",
                                        project -> Tables.withStarterRows(project, TableRole.TOUGHNESS)))
                .in("Add", 2);
        commands.add("add-class", "Add a class", () -> addClass(Entry.named("Class")))
                .in("Add", 3)
                .icon(Feather.ZAP);
        List<Entry> presets = Presets.all();
        for (Entry preset : presets) {
            commands.add(
                            "add-preset-" + presets.indexOf(preset),
                            preset.name(),
                            () -> addClass(preset.copy(preset.name())))
                    .in("Add/Class from a preset", 3);
        }
        commands.add(
                        "import-mesh",
                        "Import a mesh…",
                        () -> bench.files()
                                .open("Import a mesh", MeshFormat.allExtensions())
                                .ifPresent(workspace::open))
                .in("File", 3)
                .icon(Feather.DOWNLOAD)
                .keys("Shortcut+I");
        commands.add("import-character", "Import a character…", () -> {
                    View view = workspace.viewport().view();
                    CharacterImport.start(
                            bench,
                            editor.solids()
                                    .pickOrGround(view.ray(view.width() / 2, view.height() / 2), id -> true)
                                    .map(pick -> Units.rounded(pick.point()))
                                    .orElse(Vec3.ZERO));
                })
                .in("File", 3);
        commands.add(
                        "use-toughness",
                        "Use the game's toughness table…",
                        () -> bench.files()
                                .open("Choose the toughness table", List.of("csv", "json"))
                                .ifPresent(file -> ToughnessImport.start(bench, file)))
                .in("File", 3)
                .icon(Feather.GRID);
        commands.add("reload-meshes", "Reload meshes", bench.meshes()::retry).in("File", 3);
    }

    private void addClass(Entry entry) {
        bench.document().edit("Add class " + entry.name(), project -> project.addClass(entry));
        bench.selection().set(new Selected.Item(entry.id()));
    }

    private void scenes() {
        commands.add(
                        "scene-new",
                        "New scene…",
                        () -> askName("New scene", "scene", (project, name) -> project.addScene(Scene.empty(name))))
                .in("File/Scenes", 2);
        commands.add(
                        "scene-copy",
                        "Duplicate the scene…",
                        () -> askName(
                                "Duplicate the scene",
                                bench.scene().name(),
                                (project, name) ->
                                        project.addScene(bench.scene().copy(name))))
                .in("File/Scenes", 2);
        commands.add(
                        "scene-rename",
                        "Rename the scene…",
                        () -> askName(
                                "Rename the scene",
                                bench.scene().name(),
                                (project, name) ->
                                        project.withScene(bench.scene().name(), scene -> scene.renamed(name))))
                .in("File/Scenes", 2);
        ObservableValue<Boolean> several =
                bench.document().project().map(project -> project.scenes().size() > 1);
        commands.add(
                        "scene-delete",
                        "Delete the scene",
                        () -> bench.document()
                                .edit(
                                        "Delete scene " + bench.scene().name(),
                                        project -> project.withScenes(project.scenes().stream()
                                                .filter(scene -> !scene.equals(bench.scene()))
                                                .toList())))
                .in("File/Scenes", 2)
                .when(several);
        commands.add("scene-next", "Next scene", () -> {
                    List<Scene> scenes = bench.project().scenes();
                    bench.document()
                            .showScene(scenes.get((scenes.indexOf(bench.scene()) + 1) % scenes.size())
                                    .name());
                })
                .in("File/Scenes", 2)
                .keys("Shortcut+Page Down")
                .when(several);
    }

    private void askName(String title, String stem, BiFunction<Project, String, Project> edit) {
        String free = Names.free(
                stem, bench.project().scenes().stream().map(Scene::name).toList());
        bench.dialogs().askText(title, "The scene's name is also that of its file.", free, name -> {
            bench.document().edit(title, project -> edit.apply(project, name));
            bench.document().showScene(name);
        });
    }
}
