package trajlab.ui.tools;

import java.util.ArrayList;
import java.util.List;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.ObjectFields;
import trajlab.project.Property;
import trajlab.ui.units.Units;

/**
 * What a gizmo does to the selection: it scales along the axes of a frame and turns about a pivot, then moves.
 * Applying it writes only the fields that it changes, so that a drag makes a small diff.
 */
public record GizmoChange(Pose frame, Vec3 move, Quat turn, Vec3 scale) {
    public static GizmoChange moving(Vec3 by) {
        return new GizmoChange(Pose.IDENTITY, by, Quat.IDENTITY, Vec3.ONE);
    }

    public Entry launcher(Entry launcher) {
        Entry moved = place(launcher, launcher, false);
        return turn.equals(Quat.IDENTITY)
                ? moved
                : moved.with(
                        LauncherFields.DIRECTION,
                        Units.rounded(turn.rotate(
                                launcher.get(LauncherFields.DIRECTION).normalized())));
    }

    /** Changes an object, together with all its keyframes. */
    public Entry object(Entry object) {
        Entry changed = resize(orient(place(object, object, false), object, false));
        if (!object.has(ObjectFields.KEYFRAMES)
                || object.get(ObjectFields.KEYFRAMES).isEmpty()) {
            return changed;
        }
        List<Entry> keys = object.get(ObjectFields.KEYFRAMES).stream()
                .map(key -> key.has(ObjectFields.POSITION) ? place(key, key, true) : key)
                .map(key -> key.has(ObjectFields.ROTATION) ? orient(key, key, true) : key)
                .toList();
        return changed.with(ObjectFields.KEYFRAMES, keys);
    }

    /** Changes one keyframe of an object. */
    public Entry keyframe(Entry object, int index) {
        List<Entry> keys = new ArrayList<>(object.get(ObjectFields.KEYFRAMES));
        if (index < keys.size()) {
            Entry key = keys.get(index);
            Entry moved = place(key, key.has(ObjectFields.POSITION) ? key : object, true);
            keys.set(index, orient(moved, key.has(ObjectFields.ROTATION) ? key : object, true));
        }
        return resize(object).with(ObjectFields.KEYFRAMES, keys);
    }

    private Entry place(Entry entry, Entry source, boolean always) {
        Vec3 before = source.get(ObjectFields.POSITION);
        Vec3 scaled = frame.rotation().rotate(frame.toLocal(before).times(scale));
        Vec3 after = turn.rotate(scaled).plus(frame.position()).plus(move);
        return set(entry, ObjectFields.POSITION, before, after, always);
    }

    private Entry orient(Entry entry, Entry source, boolean always) {
        Vec3 before = source.get(ObjectFields.ROTATION);
        return turn.equals(Quat.IDENTITY)
                ? entry
                : set(
                        entry,
                        ObjectFields.ROTATION,
                        before,
                        turn.times(Quat.fromDegrees(before)).toDegrees(),
                        always);
    }

    private Entry resize(Entry object) {
        if (scale.equals(Vec3.ONE)) {
            return object;
        }
        Quat frameFromObject =
                frame.rotation().inverse().times(ObjectFields.pose(object).rotation());
        Vec3 by = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            by = by.with(
                    axis,
                    frameFromObject.rotate(Vec3.ZERO.with(axis, 1)).times(scale).length());
        }
        double across = strongest(by.x(), by.y());
        return switch (object.get(ObjectFields.SHAPE)) {
            case "box", "floor", "ramp", "stairs", "zone" -> stretch(object, ObjectFields.SIZE, by);
            case "wall" -> stretchWall(object, by);
            case "mesh" -> stretch(object, ObjectFields.SCALE, by);
            case "character" -> stretch(object, ObjectFields.SCALE, Vec3.ONE.times(strongest(across, by.z())));
            case "sphere" -> stretch(object, ObjectFields.RADIUS, strongest(across, by.z()));
            default -> stretch(stretch(object, ObjectFields.RADIUS, across), ObjectFields.LENGTH_ALONG_Z, by.z());
        };
    }

    /** Its layers keep their thickness. */
    private static Entry stretchWall(Entry wall, Vec3 by) {
        return stretch(wall, ObjectFields.WALL_HEIGHT, by.z())
                .with(
                        ObjectFields.CORNERS,
                        wall.get(ObjectFields.CORNERS).stream()
                                .map(corner -> Units.rounded(corner.times(by)))
                                .toList());
    }

    private static double strongest(double a, double b) {
        return Math.abs(Math.log(a)) >= Math.abs(Math.log(b)) ? a : b;
    }

    private static Entry stretch(Entry object, Property<Vec3> property, Vec3 by) {
        return set(object, property, object.get(property), object.get(property).times(by), false);
    }

    private static Entry stretch(Entry object, Property<Double> property, double by) {
        double after = Math.rint(object.get(property) * by * 1e6) / 1e6;
        return Math.abs(by - 1) < 1e-9 || property.refusal(after).isPresent() ? object : object.with(property, after);
    }

    /** Keeps the components that did not change to the last digit, and stops at the property's limits. */
    private static Entry set(Entry entry, Property<Vec3> property, Vec3 before, Vec3 after, boolean always) {
        Vec3 value = Units.rounded(after);
        for (int axis = 0; axis < 3; axis++) {
            value = Math.abs(after.get(axis) - before.get(axis)) < 1e-9 ? value.with(axis, before.get(axis)) : value;
        }
        if (value.equals(before) || property.refusal(value).isPresent()) {
            return entry;
        }
        return always ? entry.override(property, value) : entry.with(property, value);
    }
}
