package trajlab.geometry;

import trajlab.geometry.NearestPoint.Feature;

/** A capsule along Z. Its length is between the centres of its caps, and may be 0. */
public record Capsule(double radius, double length) implements Primitive {
    /** Throws {@code IllegalArgumentException} for a radius that is not above 0, or a negative length. */
    public Capsule {
        SizeChecks.requirePositive("radius", radius);
        if (length != 0) {
            SizeChecks.requirePositive("length", length);
        }
    }

    @Override
    public Aabb bounds() {
        return Aabb.around(Vec3.ZERO, new Vec3(radius, radius, radius + length / 2));
    }

    @Override
    public NearestPoint nearest(Vec3 p) {
        double beyond = Math.copySign(Math.max(0, Math.abs(p.z()) - length / 2), p.z());
        return NearestPoint.around(new Vec3(p.x(), p.y(), beyond), radius, Feature.ROUND);
    }
}
