package trajlab.netsim.body;

import org.jspecify.annotations.Nullable;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.project.BodyFields;
import trajlab.project.Entry;

/**
 * What never changes about a body. Each machine can work it out from the scene.
 *
 * @param name unique among the bodies
 * @param object its entry; for a piece, that of the whole
 * @param rolling the lever, in m, of the torque that resists rolling
 */
public record BodySpec(
        int index,
        String name,
        Entry object,
        Primitive shape,
        Pose start,
        double mass,
        double friction,
        double bounce,
        double rolling,
        @Nullable Origin origin) {
    /**
     * Where a piece comes from.
     *
     * @param chunk the first of the pieces that come loose together with it
     */
    public record Origin(int whole, Vec3 centre, int chunk) {}

    public boolean isDriven() {
        return origin == null && BodyFields.isDriven(object);
    }

    public Primitive shapeAt(double scale) {
        if (scale == 1) {
            return shape;
        } else if (shape instanceof Sphere sphere) {
            return new Sphere(scale * sphere.radius());
        } else if (shape instanceof Capsule capsule) {
            return new Capsule(scale * capsule.radius(), scale * capsule.length());
        } else if (shape instanceof Cylinder cylinder) {
            return new Cylinder(scale * cylinder.radius(), scale * cylinder.length());
        }
        return new Box(shape.bounds().size().times(scale));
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
        if (origin != null || !BodyFields.isDynamic(object)) {
            return BodyState.at(origin == null ? Phase.FIXED : Phase.ABSENT, start);
        }
        BodyState asleep = BodyState.at(Phase.ASLEEP, start);
        return object.get(BodyFields.ASLEEP) ? asleep : asleep.moving(object.get(BodyFields.VELOCITY), Vec3.ZERO);
    }
}
