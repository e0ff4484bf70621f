package trajlab.geometry;

/** A box along the axes. */
public record Aabb(Vec3 min, Vec3 max) {
    /** Holds nothing, and leaves a union unchanged. */
    public static final Aabb EMPTY =
            new Aabb(Vec3.ONE.times(Double.POSITIVE_INFINITY), Vec3.ONE.times(Double.NEGATIVE_INFINITY));

    /** Returns the box that reaches so far from a centre along each axis. */
    public static Aabb around(Vec3 centre, Vec3 halfSize) {
        return new Aabb(centre.minus(halfSize), centre.plus(halfSize));
    }

    /** Whether it holds no point, as {@link #EMPTY} does. */
    public boolean isEmpty() {
        return min.x() > max.x();
    }

    /** Returns the point halfway between its corners. */
    public Vec3 centre() {
        return min.plus(max).times(0.5);
    }

    /** Returns its full length along each axis. */
    public Vec3 size() {
        return max.minus(min);
    }

    /** Returns the smallest box that holds this one and the point. */
    public Aabb including(Vec3 point) {
        return new Aabb(min.min(point), max.max(point));
    }

    /** Returns the smallest box that holds both. */
    public Aabb union(Aabb o) {
        return new Aabb(min.min(o.min), max.max(o.max));
    }

    /** Returns the box with each face moved outward by the margin. */
    public Aabb grown(double margin) {
        return new Aabb(min.plus(Vec3.ONE, -margin), max.plus(Vec3.ONE, margin));
    }

    /** Whether the point is inside or on a face. */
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
        // Axis by axis: as vectors, it is inlined into flights and takes the compiler seconds.
        double[] low = new double[3];
        double[] high = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double x = map.xAxis().get(axis);
            double y = map.yAxis().get(axis);
            double z = map.zAxis().get(axis);
            double centre = x * ((min.x() + max.x()) * 0.5)
                    + y * ((min.y() + max.y()) * 0.5)
                    + z * ((min.z() + max.z()) * 0.5)
                    + map.origin().get(axis);
            double reach = Math.abs(x) * ((max.x() - min.x()) * 0.5)
                    + Math.abs(y) * ((max.y() - min.y()) * 0.5)
                    + Math.abs(z) * ((max.z() - min.z()) * 0.5);
            low[axis] = centre - reach;
            high[axis] = centre + reach;
        }
        return new Aabb(Vec3.of(low, 0), Vec3.of(high, 0));
    }
}
