package trajlab.ui.viewport;

import java.util.Optional;
import java.util.OptionalDouble;
import trajlab.geometry.Aabb;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/** A half-line. Its direction has length 1 unless it was mapped into a model's own space. */
public record Ray(Vec3 origin, Vec3 direction) {
    public Vec3 at(double distance) {
        return origin.plus(direction, distance);
    }

    /** Where it meets a plane, if it does so ahead and not at a hopelessly flat angle. */
    public Optional<Vec3> onPlane(Vec3 point, Vec3 normal) {
        double rate = direction.dot(normal);
        double distance = point.minus(origin).dot(normal) / rate;
        return Math.abs(rate) > 1e-3 && distance > 0 ? Optional.of(at(distance)) : Optional.empty();
    }

    /** How far along a line, from its point, this ray passes closest. Empty when they are nearly parallel. */
    public OptionalDouble alongLine(Vec3 point, Vec3 unit) {
        Vec3 facing = direction.across(unit).normalized();
        return onPlane(point, facing).stream()
                .mapToDouble(hit -> hit.minus(point).dot(unit))
                .findFirst();
    }

    Ray mapped(Transform map) {
        return new Ray(map.point(origin), map.direction(direction));
    }

    /** Whether it passes through the box between two distances. */
    public boolean meets(Aabb box, double from, double to) {
        double enter = from;
        double leave = to;
        for (int axis = 0; axis < 3; axis++) {
            double a = (box.min().get(axis) - 1e-6 - origin.get(axis)) / direction.get(axis);
            double b = (box.max().get(axis) + 1e-6 - origin.get(axis)) / direction.get(axis);
            enter = Math.max(enter, Math.min(a, b));
            leave = Math.min(leave, Math.max(a, b));
        }
        return enter <= leave;
    }
}
