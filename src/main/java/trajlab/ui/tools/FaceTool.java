package trajlab.ui.tools;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.BlockoutFields;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Property;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Pick;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;

/** Resizes a box by one face, while the opposite face stays. The face snaps to corners and parallel faces under the pointer. */
public final class FaceTool implements Tool {
    private final SceneEditor editor;

    public FaceTool(SceneEditor editor) {
        this.editor = editor;
    }

    @Override
    public Drag press(Pointer start) {
        Optional<Drag> drag = editor.solids()
                .pick(start.ray())
                .flatMap(pick -> editor.bench()
                        .scene()
                        .find(pick.id())
                        .filter(object -> !object.get(ObjectFields.LOCKED))
                        .filter(object -> ObjectFields.SIZE.appliesTo(object)
                                || (BlockoutFields.isWall(object)
                                        && pick.normal().z() > 0.9))
                        .map(object -> drag(object, pick, start)));
        if (drag.isEmpty()) {
            editor.bench().say("Drag a face of a box, a floor, a ramp or stairs, or the top of a wall.");
        }
        return drag.orElse(Drag.NONE);
    }

    private Drag drag(Entry object, Pick pick, Pointer start) {
        Quat rotation = ObjectFields.pose(object).rotation();
        Vec3 local = rotation.inverse().rotate(pick.normal());
        int axis = Stream.of(0, 1, 2)
                .max(Comparator.comparingDouble(i -> Math.abs(local.get(i))))
                .orElseThrow();
        Vec3 out = rotation.rotate(Vec3.ZERO.with(axis, Math.signum(local.get(axis))));
        Set<String> own = Set.of(object.id());
        return new EntryDrag(
                editor.bench(),
                "Resize " + object.name(),
                pointer -> pointer.isNear(start)
                        ? List.of(object)
                        : pointer.ray().alongLine(pick.point(), out).stream()
                                .mapToObj(free -> {
                                    double by = editor.vertexAt(pointer, own)
                                            .or(() -> editor.solids()
                                                    .pick(pointer.ray(), id -> !own.contains(id))
                                                    .filter(other -> Math.abs(other.normal()
                                                                            .dot(out))
                                                                    > 0.9999
                                                            && !editor.snap(pointer)
                                                                    .equals(Snap.OFF))
                                                    .map(Pick::point))
                                            .map(point ->
                                                    point.minus(pick.point()).dot(out))
                                            .filter(snapped -> Math.abs(snapped - free) < 0.3)
                                            .orElse(Snap.round(
                                                    free, editor.snap(pointer).length()));
                                    return resized(object, axis, out, by);
                                })
                                .toList());
    }

    private static Entry resized(Entry object, int axis, Vec3 out, double by) {
        double scale = Math.abs(object.get(ObjectFields.SCALE).get(axis));
        boolean wall = BlockoutFields.isWall(object);
        Vec3 size = object.get(ObjectFields.SIZE);
        double before = wall ? object.get(ObjectFields.WALL_HEIGHT) : size.get(axis);
        double after = Math.rint(1e6 * Math.max(0.001, Math.min(1e4, before + by / scale))) / 1e6;
        if (wall) {
            return object.with(ObjectFields.WALL_HEIGHT, after);
        }
        Entry moved = GizmoChange.moving(out.times((after - before) * scale / 2))
                .object(object)
                .with(ObjectFields.SIZE, size.with(axis, after));
        if (axis == 2
                || SceneEdits.worldFromObject(object).inverse().direction(out).get(axis) > 0) {
            return moved;
        }
        // Openings are measured from the edge that moved, and must stay where they are.
        Property<Double> offset = axis == 0 ? BlockoutFields.ALONG : BlockoutFields.UP;
        return moved.with(
                ObjectFields.OPENINGS,
                object.get(ObjectFields.OPENINGS).stream()
                        .map(opening ->
                                opening.override(offset, Math.max(0, Units.tidy(opening.get(offset) + after - before))))
                        .toList());
    }
}
