package trajlab.geometry;

import trajlab.geometry.Nearest.Feature;

/** A solid ball. */
public record Sphere(double radius) implements Primitive {
    public Sphere {
        Sizes.requirePositive("radius", radius);
    }

    @Override
    public Aabb bounds() {
        return Aabb.around(Vec3.ZERO, Vec3.ONE.times(radius));
    }

    @Override
    public Nearest nearest(Vec3 p) {
        return Nearest.around(p, radius, Feature.ROUND);
    }
}
