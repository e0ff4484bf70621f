package trajlab.ui.tools;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.View;

/**
 * The handles that move, turn or scale the selection. They keep their size on screen.
 *
 * @param leftHanded whether the handles along Y point the other way, as the user's own axis does
 */
public record Gizmo(Type type, Pose frame, View view, boolean leftHanded) {
    static final double PIXELS = 88;

    private static final double GRAB_PIXELS = 8;

    /** What the gizmo does. */
    public enum Type {
        MOVE,
        ROTATE,
        SCALE
    }

    /** The kinds of handle. */
    public enum Grip {
        /** An arrow, or a ring about the axis. */
        AXIS,
        /** A square in the plane across the axis. */
        PLANE,
        /** The middle: it moves in the plane of the screen, or scales evenly. */
        CENTRE
    }

    /** A handle of an axis from 0 to 2. */
    public record Handle(Grip grip, int axis) {}

    Vec3 pivot() {
        return frame.position();
    }

    /** The gizmo's radius in the world. */
    double size() {
        return PIXELS * view.metresPerPixel(pivot());
    }

    Vec3 axis(int axis) {
        return frame.rotation().rotate(Vec3.ZERO.with(axis % 3, 1));
    }

    /** The way that an axis's handles stand out. */
    Vec3 outward(int axis) {
        return leftHanded && axis % 3 == 1 ? axis(axis).negated() : axis(axis);
    }

    Vec3 toEye() {
        return view.eyeFor(pivot()).minus(pivot()).normalized();
    }

    /** The handles that can be used from here: none that points at the eye or is seen on edge. */
    List<Handle> handles() {
        List<Handle> handles = new ArrayList<>();
        for (int axis = 0; axis < 3 && size() > 1e-6; axis++) {
            double facing = Math.abs(axis(axis).dot(toEye()));
            if (type != Type.ROTATE && facing > 0.2) {
                handles.add(new Handle(Grip.PLANE, axis));
            }
            if (type == Type.ROTATE || facing < 0.98) {
                handles.add(new Handle(Grip.AXIS, axis));
            }
        }
        if (type != Type.ROTATE && !handles.isEmpty()) {
            handles.add(new Handle(Grip.CENTRE, 0));
        }
        return handles;
    }

    /** A handle's shape as a chain of points: a line, the near half of a ring, a square's corners, or the pivot. */
    public List<Vec3> shape(Handle handle) {
        int axis = handle.axis();
        if (handle.grip() == Grip.CENTRE) {
            return List.of(pivot());
        }
        if (handle.grip() == Grip.PLANE) {
            Vec3 a = outward(axis + 1).times(size());
            Vec3 b = outward(axis + 2).times(size());
            return Stream.of(new double[][] {{0.3, 0.3}, {0.52, 0.3}, {0.52, 0.52}, {0.3, 0.52}})
                    .map(at -> pivot().plus(a, at[0]).plus(b, at[1]))
                    .toList();
        }
        if (type != Type.ROTATE) {
            return List.of(pivot().plus(outward(axis), 0.16 * size()), pivot().plus(outward(axis), size()));
        }
        Vec3 near = toEye().across(axis(axis));
        Vec3 a = near.length() < 0.3 ? axis(axis + 1) : near.normalized();
        Vec3 b = axis(axis).cross(a);
        double reach = near.length() < 0.3 ? Math.PI : 0.56 * Math.PI;
        return IntStream.rangeClosed(-20, 20)
                .mapToObj(i ->
                        pivot().plus(a, size() * Math.cos(reach * i / 20)).plus(b, size() * Math.sin(reach * i / 20)))
                .toList();
    }

    public Optional<Handle> handleAt(Pointer pointer) {
        return handles().stream()
                .filter(handle -> pixelsTo(handle, pointer) < GRAB_PIXELS)
                .min(Comparator.comparingDouble(handle -> pixelsTo(handle, pointer)));
    }

    private double pixelsTo(Handle handle, Pointer pointer) {
        List<Vec3> shape = shape(handle);
        if (handle.grip() != Grip.AXIS) {
            return pointer.distanceTo(shape.get(0).lerp(shape.get(shape.size() / 2), 0.5)) - 3;
        }
        return IntStream.range(1, shape.size())
                .mapToDouble(i -> pointer.distanceTo(shape.get(i - 1), shape.get(i)))
                .min()
                .orElseThrow();
    }
}
