package trajlab.ui.viewport;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/** A camera and a picture size: maps between the world and pixels. */
public final class View {
    private final Camera camera;
    private final double width;
    private final double height;
    private final double focal;
    private final Vec3 eye;
    private final Vec3 right;
    private final Vec3 up;
    private final Vec3 forward;
    private final boolean parallel;

    public View(Camera camera, double width, double height) {
        this.camera = camera;
        this.width = Math.max(1, width);
        this.height = Math.max(1, height);
        focal = this.height / 2 / Math.tan(Math.toRadians(Camera.FIELD_OF_VIEW_DEGREES / 2));
        eye = camera.eye();
        right = camera.right();
        up = camera.up();
        forward = camera.forward();
        parallel = camera.isParallel();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof View view && camera.equals(view.camera) && width == view.width && height == view.height;
    }

    @Override
    public int hashCode() {
        return Objects.hash(camera, width, height);
    }

    public Camera camera() {
        return camera;
    }

    public Vec3 eye() {
        return eye;
    }

    /** Where a point is seen from. In a parallel view, that is straight in front of it. */
    public Vec3 eyeFor(Vec3 point) {
        return parallel ? point.plus(forward, -camera.distance()) : eye;
    }

    /** Slides every point a share of the way to {@link #eyeFor its eye}, which leaves it at its pixel. */
    Transform towardsEye(double share) {
        double scale = parallel ? 1 : 1 - share;
        return new Transform(
                Vec3.X.times(scale),
                Vec3.Y.times(scale),
                Vec3.Z.times(scale),
                eyeFor(Vec3.ZERO).times(share));
    }

    /** How far a parallel view sees, both ahead of the eye and behind it. */
    double reach() {
        return Math.max(1000, 100 * camera.distance());
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    /** Returns x and y in pixels, and as z the depth, which is negative behind the eye. */
    public Vec3 project(Vec3 point) {
        Vec3 offset = point.minus(eye);
        double depth = offset.dot(forward);
        double away = parallel ? camera.distance() : depth;
        return new Vec3(
                width / 2 + focal * offset.dot(right) / away,
                height / 2 - focal * offset.dot(up) / away,
                parallel ? depth + reach() : depth);
    }

    /** Whether a projected point is in the picture. */
    public boolean shows(Vec3 pixel) {
        return pixel.z() > 1e-6
                && pixel.x() > -20
                && pixel.x() < width + 20
                && pixel.y() > -20
                && pixel.y() < height + 20;
    }

    /** A bit for each side of the picture that a point lies beyond. A line whose ends share one cannot be seen. */
    int outside(Vec3 point) {
        Vec3 offset = point.minus(eye);
        double depth = metresPerPixel(point);
        double x = offset.dot(right);
        double y = offset.dot(up);
        double across = depth * (width / 2 + 4);
        double tall = depth * (height / 2 + 4);
        return (x > across ? 1 : 0)
                | (x < -across ? 2 : 0)
                | (y > tall ? 4 : 0)
                | (y < -tall ? 8 : 0)
                | (depth <= 0 ? 16 : 0);
    }

    public Ray ray(double x, double y) {
        if (parallel) {
            double pixel = metresPerPixel(eye);
            return new Ray(
                    eye.plus(forward, -reach())
                            .plus(right, (x - width / 2) * pixel)
                            .plus(up, (height / 2 - y) * pixel),
                    forward);
        }
        return new Ray(
                eye,
                forward.times(focal)
                        .plus(right, x - width / 2)
                        .plus(up, height / 2 - y)
                        .normalized());
    }

    /** The size of one pixel at a point's depth. */
    public double metresPerPixel(Vec3 point) {
        return (parallel ? camera.distance() : point.minus(eye).dot(forward)) / focal;
    }

    /** Whether it is so low that a compass, or a legend of several rows, would cover what it shows. */
    public boolean isLow() {
        return height < 260;
    }
}
