package trajlab.geometry;

/** A point or a direction. Unless a name says otherwise it is in metres, right-handed, with Z up. */
public record Vec3(double x, double y, double z) {
    /** The origin, and the vector of length 0. */
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    /** The vector (1, 1, 1). */
    public static final Vec3 ONE = new Vec3(1, 1, 1);
    /** The unit vector along X. */
    public static final Vec3 X = new Vec3(1, 0, 0);
    /** The unit vector along Y. */
    public static final Vec3 Y = new Vec3(0, 1, 0);
    /** The unit vector along Z, which is up. */
    public static final Vec3 Z = new Vec3(0, 0, 1);

    /** Reads the three numbers that start at {@code offset}. */
    public static Vec3 of(double[] values, int offset) {
        return new Vec3(values[offset], values[offset + 1], values[offset + 2]);
    }

    /** Returns the sum. */
    public Vec3 plus(Vec3 o) {
        return new Vec3(x + o.x, y + o.y, z + o.z);
    }

    /** Returns {@code this + o * factor}. */
    public Vec3 plus(Vec3 o, double factor) {
        return new Vec3(x + o.x * factor, y + o.y * factor, z + o.z * factor);
    }

    /** Returns this vector less the other. */
    public Vec3 minus(Vec3 o) {
        return new Vec3(x - o.x, y - o.y, z - o.z);
    }

    /** Returns it scaled by a factor. */
    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Multiplies component by component. */
    public Vec3 times(Vec3 o) {
        return new Vec3(x * o.x, y * o.y, z * o.z);
    }

    /** Returns the opposite vector. */
    public Vec3 negated() {
        return new Vec3(-x, -y, -z);
    }

    /** Returns the absolute value of each component. */
    public Vec3 abs() {
        return new Vec3(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    /** Returns the dot product. */
    public double dot(Vec3 o) {
        return x * o.x + y * o.y + z * o.z;
    }

    /** Returns the cross product, by the right-hand rule. */
    public Vec3 cross(Vec3 o) {
        return new Vec3(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
    }

    /** Returns the square of the length, which needs no square root. */
    public double lengthSquared() {
        return dot(this);
    }

    /** Returns the Euclidean length. */
    public double length() {
        return Math.sqrt(lengthSquared());
    }

    /** Returns the distance to another point. */
    public double distance(Vec3 o) {
        return minus(o).length();
    }

    /** The distance to the nearest point of the straight line between two others. */
    public double distanceToLine(Vec3 from, Vec3 to) {
        Vec3 span = to.minus(from);
        double along = minus(from).dot(span);
        return distance(from.plus(span, along <= 0 ? 0 : Math.min(1, along / span.lengthSquared())));
    }

    /** Returns this direction at length 1. Zero stays zero. */
    public Vec3 normalized() {
        double length = length();
        if (length > 1e-150 && length < 1e150) {
            return new Vec3(x / length, y / length, z / length);
        }
        // The squares overflowed or underflowed.
        double largest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        return largest > 0 && Double.isFinite(largest)
                ? new Vec3(x / largest, y / largest, z / largest).normalized()
                : ZERO;
    }

    /** Returns what is left of this after its part along the unit vector is taken away. */
    public Vec3 across(Vec3 unit) {
        return plus(unit, -dot(unit));
    }

    /** Returns a unit vector at right angles to this one: level where it can be, else along Y. */
    public Vec3 perpendicular() {
        return x == 0 && y == 0 ? Y : new Vec3(-y, x, 0).normalized();
    }

    /** Interpolates linearly: a share of 0 gives this point, and 1 the other. */
    public Vec3 lerp(Vec3 to, double share) {
        return plus(to.minus(this), share);
    }

    /** Returns the smaller value of each component. */
    public Vec3 min(Vec3 o) {
        return new Vec3(Math.min(x, o.x), Math.min(y, o.y), Math.min(z, o.z));
    }

    /** Returns the larger value of each component. */
    public Vec3 max(Vec3 o) {
        return new Vec3(Math.max(x, o.x), Math.max(y, o.y), Math.max(z, o.z));
    }

    /** Returns x, y or z for axis 0, 1 or 2. */
    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    /** Returns a copy with one component replaced: 0 is x, 1 is y and 2 is z. */
    public Vec3 with(int axis, double value) {
        return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
    }

    /** Whether no component is infinite or NaN. */
    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }
}
