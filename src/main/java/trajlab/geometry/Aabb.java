package trajlab.geometry;

/** A box along the axes. */
public record Aabb(Vec3 min, Vec3 max) {
    /** Holds nothing, and leaves a union unchanged. */
    public static final Aabb EMPTY =
            new Aabb(Vec3.ONE.times(Double.POSITIVE_INFINITY), Vec3.ONE.times(Double.NEGATIVE_INFINITY));

    public static Aabb around(Vec3 centre, Vec3 halfSize) {
        return new Aabb(centre.minus(halfSize), centre.plus(halfSize));
    }

    public boolean isEmpty() {
        return min.x() > max.x();
    }

    public Vec3 centre() {
        return min.plus(max).times(0.5);
    }

    public Vec3 size() {
        return max.minus(min);
    }

    public Aabb including(Vec3 point) {
        return new Aabb(min.min(point), max.max(point));
    }

    public Aabb union(Aabb o) {
        return new Aabb(min.min(o.min), max.max(o.max));
    }

    public Aabb grown(double margin) {
        return new Aabb(min.plus(Vec3.ONE, -margin), max.plus(Vec3.ONE, margin));
    }

    public boolean contains(Vec3 p) {
        return p.x() >= min.x()
                && p.x() <= max.x()
                && p.y() >= min.y()
                && p.y() <= max.y()
                && p.z() >= min.z()
                && p.z() <= max.z();
    }

    /** Returns the smallest box around this one after the map. */
    public Aabb transformed(Transform map) {
        if (isEmpty()) {
            return this;
        }
        Vec3 half = size().times(0.5);
        Vec3 reach = map.xAxis()
                .abs()
                .times(half.x())
                .plus(map.yAxis().abs(), half.y())
                .plus(map.zAxis().abs(), half.z());
        return around(map.point(centre()), reach);
    }
}
