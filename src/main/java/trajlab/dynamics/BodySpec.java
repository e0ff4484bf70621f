package trajlab.dynamics;

import org.jspecify.annotations.Nullable;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;

/**
 * What never changes about a body. Each machine can work it out from the scene.
 *
 * @param name unique among the bodies
 * @param definition for a piece, that of the whole
 * @param origin null unless it is a piece
 */
public record BodySpec(
        int index,
        String name,
        BodyDefinition definition,
        Primitive shape,
        Pose start,
        double mass,
        @Nullable Origin origin) {
    /**
     * Where a piece comes from.
     *
     * @param chunk the first of the pieces that come loose together with it
     */
    public record Origin(int whole, Vec3 centre, int chunk) {}

    /** The id of the scene object that it is, or is a piece of. */
    public String objectId() {
        return definition.solid().id();
    }

    public boolean isDriven() {
        return origin == null
                && definition.motor() != null
                && definition.motor().driven();
    }

    double rolling() {
        return origin == null ? definition.rolling() : 0;
    }

    /** Its pose in a state. One that has never moved stands exactly where it was placed, without rounding. */
    public Pose poseIn(BodyState state) {
        return state.phase() == BodyPhase.FIXED ? start : state.pose();
    }

    public Primitive shapeAt(double scale) {
        return scale == 1 ? shape : shape.scaled(scale);
    }

    /** The radius of a ball that holds it. */
    public double reach() {
        return shape instanceof Sphere sphere
                ? sphere.radius()
                : shape.bounds().max().length();
    }

    /** The radius of a ball within it. */
    double core() {
        Vec3 half = shape.bounds().max();
        return Math.min(half.x(), Math.min(half.y(), half.z()));
    }

    BodyState first() {
        return origin == null ? definition.first() : BodyState.at(BodyPhase.ABSENT, start);
    }
}
