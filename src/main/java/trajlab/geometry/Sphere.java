package trajlab.geometry;

import trajlab.geometry.NearestPoint.Feature;

/** A solid ball. */
public record Sphere(double radius) implements Primitive {
    /** Throws {@code IllegalArgumentException} unless the radius is above 0. */
    public Sphere {
        SizeChecks.requirePositive("radius", radius);
    }

    @Override
    public Aabb bounds() {
        return Aabb.around(Vec3.ZERO, Vec3.ONE.times(radius));
    }

    @Override
    public NearestPoint nearest(Vec3 p) {
        return NearestPoint.around(p, radius, Feature.ROUND);
    }
}
