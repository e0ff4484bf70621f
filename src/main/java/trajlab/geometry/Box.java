package trajlab.geometry;

import trajlab.geometry.NearestPoint.Feature;

/** A box with the given full lengths. */
public record Box(Vec3 size) implements Primitive {
    /** Throws {@code IllegalArgumentException} unless every length is above 0. */
    public Box {
        SizeChecks.requirePositive("size", size.x());
        SizeChecks.requirePositive("size", size.y());
        SizeChecks.requirePositive("size", size.z());
    }

    @Override
    public Aabb bounds() {
        return Aabb.around(Vec3.ZERO, size.times(0.5));
    }

    @Override
    public NearestPoint nearest(Vec3 p) {
        Vec3 beyond = p.abs().plus(size, -0.5);
        Vec3 sign = new Vec3(p.x() < 0 ? -1 : 1, p.y() < 0 ? -1 : 1, p.z() < 0 ? -1 : 1);
        if ((beyond.x() > 0 ? 1 : 0) + (beyond.y() > 0 ? 1 : 0) + (beyond.z() > 0 ? 1 : 0) > 1) {
            return NearestPoint.around(beyond.max(Vec3.ZERO).times(sign), 0, Feature.EDGE);
        }
        int axis = beyond.x() >= beyond.y() && beyond.x() >= beyond.z() ? 0 : beyond.y() >= beyond.z() ? 1 : 2;
        return new NearestPoint(beyond.get(axis), Vec3.ZERO.with(axis, sign.get(axis)), Feature.FLAT);
    }
}
