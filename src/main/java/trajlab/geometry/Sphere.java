package trajlab.geometry;

import trajlab.geometry.NearestPoint.Feature;

/** A solid ball. */
public record Sphere(double radius) implements Primitive {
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
