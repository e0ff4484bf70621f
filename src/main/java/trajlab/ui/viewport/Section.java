package trajlab.ui.viewport;

import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/** A plane that cuts away everything on the side that its normal points to. */
public record Section(Vec3 normal, double offset) {
    /** Cuts nothing. */
    public static final Section NONE = new Section(Vec3.ZERO, 1);

    /** Positive for a point that is cut away. */
    public double beyond(Vec3 point) {
        return normal.dot(point) - offset;
    }

    /** The same plane in a model's own space. */
    Section within(Transform worldFromModel) {
        Vec3 local = new Vec3(
                normal.dot(worldFromModel.xAxis()),
                normal.dot(worldFromModel.yAxis()),
                normal.dot(worldFromModel.zAxis()));
        return equals(NONE) ? NONE : new Section(local, -beyond(worldFromModel.origin()));
    }

    /** Where the segment between two points on opposite sides crosses. */
    Vec3 crossing(Vec3 a, Vec3 b) {
        return a.lerp(b, beyond(a) / (beyond(a) - beyond(b)));
    }
}
