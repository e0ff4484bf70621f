package trajlab.geometry;

import trajlab.geometry.NearestPoint.Feature;

/** A cylinder along Z, with flat ends. */
public record Cylinder(double radius, double length) implements Primitive {
    /** Throws {@code IllegalArgumentException} unless the radius and the length are above 0. */
    public Cylinder {
        SizeChecks.requirePositive("radius", radius);
        SizeChecks.requirePositive("length", length);
    }

    @Override
    public Aabb bounds() {
        return Aabb.around(Vec3.ZERO, new Vec3(radius, radius, length / 2));
    }

    @Override
    public NearestPoint nearest(Vec3 p) {
        NearestPoint side = NearestPoint.around(new Vec3(p.x(), p.y(), 0), radius, Feature.ROUND);
        NearestPoint end =
                new NearestPoint(Math.abs(p.z()) - length / 2, new Vec3(0, 0, p.z() < 0 ? -1 : 1), Feature.FLAT);
        if (side.distance() > 0 && end.distance() > 0) {
            Vec3 fromRim = side.normal().times(side.distance()).plus(end.normal(), end.distance());
            return NearestPoint.around(fromRim, 0, Feature.EDGE);
        }
        return side.distance() > end.distance() ? side : end;
    }
}
