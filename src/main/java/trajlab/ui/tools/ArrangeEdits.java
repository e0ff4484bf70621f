package trajlab.ui.tools;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.project.BlockoutFields;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.ObjectFields;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.DrawnBody;

/** Aligns, distributes and mirrors the selection along an axis of the world. Each is one undo step. */
public final class ArrangeEdits {
    private final SceneEditor editor;

    public ArrangeEdits(SceneEditor editor) {
        this.editor = editor;
    }

    private Aabb bounds(Entry entry) {
        return editor.solids().bodies().stream()
                .filter(body -> body.id().equals(entry.id()))
                .map(DrawnBody::bounds)
                .reduce(Aabb::union)
                .orElse(Aabb.around(entry.get(ObjectFields.POSITION), Vec3.ZERO));
    }

    private Aabb whole() {
        return editor.movable().stream().map(this::bounds).reduce(Aabb.EMPTY, Aabb::union);
    }

    /** Lines up the lower sides (share 0), the middles (0.5) or the upper sides (1). */
    public void align(int axis, double share) {
        ToDoubleFunction<Aabb> side = box -> box.min().lerp(box.max(), share).get(axis);
        double goal = side.applyAsDouble(whole());
        apply("Align", entry -> moved(entry, axis, goal - side.applyAsDouble(bounds(entry))));
    }

    /** Spaces the middles evenly between the outermost two. */
    public void distribute(int axis) {
        ToDoubleFunction<Entry> middle = entry -> bounds(entry).centre().get(axis);
        List<Entry> sorted = editor.movable().stream()
                .sorted(Comparator.comparingDouble(middle))
                .toList();
        if (sorted.size() < 3) {
            editor.bench().say("Select three or more objects to distribute.");
            return;
        }
        double first = middle.applyAsDouble(sorted.get(0));
        double step = (middle.applyAsDouble(sorted.get(sorted.size() - 1)) - first) / (sorted.size() - 1);
        apply(
                "Distribute",
                entry -> moved(entry, axis, first + step * sorted.indexOf(entry) - middle.applyAsDouble(entry)));
    }

    /** Reflects the selection in the plane through its middle. */
    public void mirror(int axis) {
        Vec3 flip = Vec3.ONE.with(axis, -1);
        Vec3 middle = whole().centre();
        apply("Mirror", entry -> {
            Entry placed = entry.with(ObjectFields.POSITION, reflected(entry, middle, flip));
            if (editor.bench().scene().isLauncher(entry.id())) {
                return placed.with(
                        LauncherFields.DIRECTION,
                        entry.get(LauncherFields.DIRECTION).times(flip));
            }
            // A character stays upright and looks along its X, so it is turned round and not reflected.
            boolean character = ObjectFields.isCharacter(entry);
            Function<Entry, Vec3> turned = source -> Units.rounded(source.get(ObjectFields.ROTATION)
                    .times(flip.negated())
                    .plus(Vec3.Z, character && axis == 0 ? 180 : 0));
            Entry mirrored = placed.with(ObjectFields.ROTATION, turned.apply(entry))
                    .with(
                            ObjectFields.KEYFRAMES,
                            entry.get(ObjectFields.KEYFRAMES).stream()
                                    .map(key -> key.has(ObjectFields.POSITION)
                                            ? key.override(ObjectFields.POSITION, reflected(key, middle, flip))
                                            : key)
                                    .map(key -> key.has(ObjectFields.ROTATION)
                                            ? key.override(ObjectFields.ROTATION, turned.apply(key))
                                            : key)
                                    .toList());
            return ObjectFields.isMesh(entry) || BlockoutFields.isBuilt(entry)
                    ? mirrored.with(
                            ObjectFields.SCALE, entry.get(ObjectFields.SCALE).times(flip))
                    : mirrored;
        });
    }

    private static Vec3 reflected(Entry entry, Vec3 middle, Vec3 flip) {
        return Units.rounded(
                middle.plus(entry.get(ObjectFields.POSITION).minus(middle).times(flip)));
    }

    private static Entry moved(Entry entry, int axis, double by) {
        return GizmoChange.moving(Vec3.ZERO.with(axis, by)).object(entry);
    }

    private void apply(String verb, UnaryOperator<Entry> edit) {
        List<Entry> changed = editor.movable().stream().map(edit).toList();
        editor.bench()
                .document()
                .editScene(verb + " " + SceneEditor.describe(changed), scene -> scene.replace(changed));
    }
}
