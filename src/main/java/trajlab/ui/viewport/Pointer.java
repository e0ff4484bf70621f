package trajlab.ui.viewport;

import java.util.Optional;
import trajlab.geometry.Vec3;

/**
 * The mouse's state over a view, without JavaFX types.
 *
 * @param control Ctrl, or Cmd on macOS
 */
public record Pointer(View view, double x, double y, boolean shift, boolean control, int clicks) {
    public Ray ray() {
        return view.ray(x, y);
    }

    /** In a parallel view, where it points at the depth of another point: the answer for a click into thin air. */
    public Optional<Vec3> levelWith(Vec3 point) {
        return view.camera().isParallel() ? ray().onPlane(point, view.camera().forward()) : Optional.empty();
    }

    /** Pixels to a point of the world; infinite if it is behind the eye. */
    public double distanceTo(Vec3 point) {
        Vec3 pixel = view.project(point);
        return pixel.z() > 1e-6 ? Math.hypot(pixel.x() - x, pixel.y() - y) : Double.POSITIVE_INFINITY;
    }

    /** Pixels to a segment of the world; infinite if an end is behind the eye. */
    public double distanceTo(Vec3 from, Vec3 to) {
        Vec3 a = view.project(from);
        Vec3 b = view.project(to);
        if (a.z() <= 1e-6 || b.z() <= 1e-6) {
            return Double.POSITIVE_INFINITY;
        }
        Vec3 run = b.minus(a).with(2, 0);
        Vec3 offset = new Vec3(x - a.x(), y - a.y(), 0);
        double share = Math.max(0, Math.min(1, offset.dot(run) / Math.max(1e-9, run.lengthSquared())));
        return offset.distance(run.times(share));
    }

    public boolean isNear(Pointer other) {
        return Math.hypot(x - other.x, y - other.y) < 4;
    }
}
