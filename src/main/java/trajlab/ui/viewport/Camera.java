package trajlab.ui.viewport;

import java.util.List;
import java.util.stream.IntStream;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;

/**
 * Looks at a target from a distance, and is never rolled.
 *
 * @param yaw radians anticlockwise from +X, seen from above
 * @param pitch radians above the horizon
 */
public record Camera(Vec3 target, double yaw, double pitch, double distance, Lens lens) {
    public static final double FIELD_OF_VIEW_DEGREES = 42;
    public static final Camera HOME = new Camera(new Vec3(0, 0, 1), Math.toRadians(48), Math.toRadians(-27), 16);

    private static final double RADIANS_A_PIXEL = 0.005;

    /** How it projects. A parallel view has the scale that a perspective one has at the target. */
    public enum Lens {
        PERSPECTIVE,
        PARALLEL,
        /** Parallel, as for a look along an axis, until it is orbited. */
        PARALLEL_FOR_NOW
    }

    public Camera(Vec3 target, double yaw, double pitch, double distance) {
        this(target, yaw, pitch, distance, Lens.PERSPECTIVE);
    }

    public Camera {
        pitch = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pitch));
        distance = Math.max(0.01, Math.min(2e6, distance));
    }

    /** Stands at a point and looks along a direction. */
    public static Camera at(Vec3 eye, Vec3 direction, double distance) {
        Vec3 unit = direction.normalized();
        return new Camera(eye.plus(unit, distance), Math.atan2(unit.y(), unit.x()), Math.asin(unit.z()), distance);
    }

    public Vec3 forward() {
        return new Vec3(Math.cos(yaw) * Math.cos(pitch), Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch));
    }

    public Vec3 right() {
        return new Vec3(Math.sin(yaw), -Math.cos(yaw), 0);
    }

    public Vec3 up() {
        return right().cross(forward());
    }

    public Vec3 eye() {
        return target.plus(forward(), -distance);
    }

    public Camera facing(double newYaw, double newPitch) {
        return new Camera(target, newYaw, newPitch, distance, lens);
    }

    public Camera with(Lens other) {
        return new Camera(target, yaw, pitch, distance, other);
    }

    public boolean isParallel() {
        return lens != Lens.PERSPECTIVE;
    }

    /** Circles the target, as the pointer moves by these pixels. */
    public Camera orbited(double dx, double dy) {
        return facing(yaw - dx * RADIANS_A_PIXEL, pitch - dy * RADIANS_A_PIXEL)
                .with(lens == Lens.PARALLEL ? lens : Lens.PERSPECTIVE);
    }

    /** Turns the head, as the pointer moves by these pixels. */
    public Camera turned(double dx, double dy) {
        Camera turned = orbited(dx * 0.6, dy * 0.6).with(Lens.PERSPECTIVE);
        return turned.moved(eye().minus(turned.eye()));
    }

    public Camera moved(Vec3 by) {
        return new Camera(target.plus(by), yaw, pitch, distance, lens);
    }

    /** Moves towards a point, which stays where it is on the screen, and then orbits at that point's depth. */
    public Camera zoomed(Vec3 point, double factor) {
        double depth = point.minus(eye()).dot(forward());
        if (depth * factor < 0.01 || depth * factor > 2e6) {
            return this;
        }
        Vec3 eye = point.lerp(eye(), factor);
        return new Camera(eye.plus(forward(), depth * factor), yaw, pitch, depth * factor, lens);
    }

    /** Keeps the direction and fits the points into a view of this width over height. */
    public Camera framing(List<Vec3> points, double aspect) {
        if (points.isEmpty()) {
            return this;
        }
        double tall = 0.9 * Math.tan(Math.toRadians(FIELD_OF_VIEW_DEGREES / 2));
        double middle = points.stream().mapToDouble(forward()::dot).average().orElseThrow();
        List<Vec3> seen = isParallel()
                ? points.stream()
                        .map(point -> point.plus(forward(), middle - forward().dot(point)))
                        .toList()
                : points;
        // For each pair of sides of the view, the eye that makes both touch the points.
        double[] across = tightest(seen, right(), tall * aspect);
        double[] upward = tightest(seen, up(), tall);
        double away = Math.max(1.5, middle - Math.min(across[1], upward[1]));
        Vec3 centre = right().times(across[0]).plus(up(), upward[0]).plus(forward(), middle);
        return new Camera(centre, yaw, pitch, away, lens);
    }

    private double[] tightest(List<Vec3> points, Vec3 side, double slope) {
        double high = points.stream()
                .mapToDouble(side.plus(forward(), -slope)::dot)
                .max()
                .orElseThrow();
        double low = points.stream()
                .mapToDouble(side.plus(forward(), slope)::dot)
                .min()
                .orElseThrow();
        return new double[] {(high + low) / 2, (low - high) / (2 * slope)};
    }

    /** The eight corners of a box, or none of an empty one. */
    public static List<Vec3> corners(Aabb box) {
        return IntStream.range(0, box.isEmpty() ? 0 : 8)
                .mapToObj(i -> new Vec3(
                        (i % 2 == 0 ? box.min() : box.max()).x(),
                        (i / 2 % 2 == 0 ? box.min() : box.max()).y(),
                        (i / 4 == 0 ? box.min() : box.max()).z()))
                .toList();
    }
}
