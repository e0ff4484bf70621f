package trajlab.ui.tools;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;
import trajlab.project.Entry;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.project.Property;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Ray;

/** What the Edit menu does to the selection. Each is one named undo step. */
public final class SelectionEdits {
    private final SceneEditor editor;
    private final Workbench bench;
    private List<String> lastCopies = List.of();
    private Vec3 lastOrigin = Vec3.ZERO;

    public SelectionEdits(SceneEditor editor) {
        this.editor = editor;
        bench = editor.bench();
    }

    public String copied() {
        return SceneEdits.toText(bench.project(), bench.scene(), Set.copyOf(SceneEdits.ids(editor.selected())));
    }

    /** Pastes in place, and selects what came. */
    public void paste(String name, String text) {
        Set<String> before = Set.copyOf(SceneEdits.ids(bench.scene().entries().toList()));
        bench.document().editScene(name, scene -> SceneEdits.paste(bench.project(), scene, text));
        List<String> added = bench.scene()
                .entries()
                .map(Entry::id)
                .filter(id -> !before.contains(id))
                .toList();
        if (added.isEmpty()) {
            bench.say("The clipboard holds no objects or launchers.");
        } else {
            bench.selection().setItems(added);
        }
    }

    /** Duplicates the selection. If that is the last duplicate, the new one repeats the offset that it was given. */
    public void duplicate() {
        List<Entry> originals = bench.scene().findAll(bench.selection().ids());
        if (originals.isEmpty()) {
            return;
        }
        Vec3 at = originals.get(0).get(ObjectFields.POSITION);
        GizmoChange repeat =
                GizmoChange.moving(SceneEdits.ids(originals).equals(lastCopies) ? at.minus(lastOrigin) : Vec3.ZERO);
        Set<String> ids = Set.copyOf(SceneEdits.ids(originals));
        paste(
                "Duplicate " + SceneEditor.describe(originals),
                SceneEdits.toText(
                        bench.project(),
                        bench.scene()
                                .replace(originals.stream().map(repeat::object).toList()),
                        ids));
        lastCopies = SceneEdits.ids(bench.scene().findAll(bench.selection().ids()));
        lastOrigin = at;
    }

    /** Deletes the selected keyframe if there is one, or else the selected objects, launchers and classes. */
    public void delete() {
        Optional<Selected.Key> key =
                bench.selection().of(Selected.Key.class).stream().findFirst();
        if (key.isPresent()) {
            deleteKeyframe(key.get());
            return;
        }
        List<Entry> doomed = new ArrayList<>(editor.selected());
        bench.selection()
                .of(Selected.Item.class)
                .forEach(item -> bench.project().classes().byId(item.id()).ifPresent(doomed::add));
        bench.document()
                .edit("Delete " + SceneEditor.describe(doomed), project -> project.remove(SceneEdits.ids(doomed)));
        bench.selection().clear();
    }

    public void deleteKeyframe(Selected.Key key) {
        bench.document()
                .edit(
                        "Delete keyframe",
                        project -> project.edit(key.id(), object -> {
                            List<Entry> keys = object.get(ObjectFields.KEYFRAMES);
                            return SceneEdits.withKeyframes(
                                    object,
                                    IntStream.range(0, keys.size())
                                            .filter(i -> i != key.index())
                                            .mapToObj(keys::get)
                                            .toList());
                        }));
        bench.selection().set(new Selected.Item(key.id()));
    }

    /** Adds a keyframe at the cursor, or a second after the last if the cursor is on one, and selects it. */
    public void addKeyframe() {
        editor.selected().stream()
                .filter(entry -> !bench.scene().isLauncher(entry.id()))
                .findFirst()
                .ifPresent(object -> {
                    double cursor = Math.rint(bench.clock().time().get() * 1e4) / 1e4;
                    List<Double> times = times(object);
                    boolean taken = times.isEmpty() ? cursor == 0 : times.contains(cursor);
                    double time = taken ? times.stream().reduce(0.0, Math::max) + 1 : cursor;
                    Entry keyed = SceneEdits.withKeyframe(object, time);
                    bench.document().edit("Add keyframe", project -> project.edit(object.id(), before -> keyed));
                    bench.selection()
                            .set(new Selected.Key(object.id(), times(keyed).indexOf(time)));
                });
    }

    private static List<Double> times(Entry object) {
        return object.get(ObjectFields.KEYFRAMES).stream()
                .map(key -> key.get(ObjectFields.KEY_TIME))
                .toList();
    }

    public void group() {
        String name = SceneEdits.freeGroup(bench.scene(), "Group");
        change("Group", entry -> entry.with(ObjectFields.GROUP, name));
    }

    public void ungroup() {
        change("Ungroup", entry -> entry.without(ObjectFields.GROUP));
    }

    /** Sets a flag on all that is selected, or clears it if all have it. */
    public void flip(Property<Boolean> flag, String on, String off) {
        boolean value = !editor.selected().stream().allMatch(entry -> entry.get(flag));
        change(value ? on : off, entry -> entry.with(flag, value));
    }

    /** Hides or shows the selected nodes of a mesh if there are any, or else the selected entries. */
    public void hide() {
        List<Selected.MeshPart> parts = bench.selection().of(Selected.MeshPart.class);
        if (parts.isEmpty()) {
            flip(ObjectFields.HIDDEN, "Hide", "Show");
            return;
        }
        Object gesture = new Object();
        parts.forEach(part -> flipNode(part, ObjectFields.NODE_HIDDEN, gesture));
    }

    /** Switches whether a node of a mesh is hidden, or whether it collides. */
    public void flipNode(Selected.MeshPart part, Property<Boolean> flag, Object gesture) {
        boolean hiding = flag.equals(ObjectFields.NODE_HIDDEN);
        bench.document()
                .edit(
                        (hiding ? "Hide or show " : "Switch collision of ") + part.node(),
                        gesture,
                        project -> project.edit(part.id(), object -> {
                            Optional<MeshNode> found = bench.meshes().of(object).stream()
                                    .flatMap(mesh -> mesh.file().nodes().stream())
                                    .filter(node -> node.name().equals(part.node()))
                                    .findFirst();
                            return found.map(node -> {
                                        boolean usual = hiding
                                                ? !node.role().isDrawn()
                                                : MeshOverrides.usuallyCollides(object, node);
                                        boolean value = hiding
                                                ? MeshOverrides.isDrawn(object, node)
                                                : !MeshOverrides.collides(object, node);
                                        Entry own = MeshOverrides.ofNode(object, node.name());
                                        return MeshOverrides.withNode(
                                                object,
                                                node.name(),
                                                value == usual ? own.without(flag) : own.override(flag, value));
                                    })
                                    .orElse(object);
                        }));
    }

    public void showAll() {
        bench.document()
                .editScene(
                        "Show all",
                        scene -> scene.map(entry -> {
                            Entry shown = entry.without(ObjectFields.HIDDEN);
                            for (MeshNode node : bench.meshes()
                                    .of(entry)
                                    .map(mesh -> mesh.file().nodes())
                                    .orElse(List.of())) {
                                Entry own = MeshOverrides.ofNode(shown, node.name());
                                shown = own.get(ObjectFields.NODE_HIDDEN)
                                        ? MeshOverrides.withNode(
                                                shown, node.name(), own.without(ObjectFields.NODE_HIDDEN))
                                        : shown;
                            }
                            return shown;
                        }));
    }

    /** Lets each selected thing fall until it rests on what is beneath it, or on the ground plane. */
    public void dropToFloor() {
        List<Entry> entries = editor.movable();
        Set<String> ids = Set.copyOf(SceneEdits.ids(entries));
        Map<String, Aabb> boxes = new HashMap<>();
        editor.solids().bodies().forEach(body -> boxes.merge(body.id(), body.bounds(), Aabb::union));
        Object gesture = new Object();
        for (Entry entry : entries) {
            Aabb box =
                    boxes.getOrDefault(entry.id(), Aabb.around(entry.get(ObjectFields.POSITION), Vec3.ONE.times(0.05)));
            Aabb inner = Aabb.around(box.centre(), box.size().times(0.49));
            double floor = Stream.concat(
                            Stream.of(box.centre()),
                            Camera.corners(inner).stream().limit(4))
                    .flatMap(from -> editor
                            .solids()
                            .pick(new Ray(from.with(2, box.centre().z()), Vec3.Z.negated()), id -> !ids.contains(id))
                            .stream())
                    .mapToDouble(pick -> pick.point().z())
                    .max()
                    .orElse(0);
            GizmoChange fall = GizmoChange.moving(Vec3.Z.times(floor - box.min().z()));
            bench.document()
                    .edit("Drop " + SceneEditor.describe(entries), gesture, editor.applying(fall, List.of(entry)));
        }
    }

    /** Moves the selection by one grid step, as from the keyboard. */
    public void nudge(Vec3 direction) {
        List<Entry> entries = editor.movable();
        GizmoChange step = GizmoChange.moving(
                direction.times(editor.gridSteps().get(editor.gridStep().get())));
        bench.document()
                .edit("Move " + SceneEditor.describe(entries), SceneEdits.ids(entries), editor.applying(step, entries));
    }

    private void change(String verb, UnaryOperator<Entry> edit) {
        List<Entry> entries = editor.selected();
        bench.document()
                .edit(
                        verb + " " + SceneEditor.describe(entries),
                        project -> project.edit(SceneEdits.ids(entries), edit));
    }
}
