package trajlab.geometry;

/** A point or a direction. Unless a name says otherwise it is in metres, right-handed, with Z up. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 ONE = new Vec3(1, 1, 1);
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);

    /** Reads the three numbers that start at {@code offset}. */
    public static Vec3 of(double[] values, int offset) {
        return new Vec3(values[offset], values[offset + 1], values[offset + 2]);
    }

    public Vec3 plus(Vec3 o) {
        return new Vec3(x + o.x, y + o.y, z + o.z);
    }

    /** Returns {@code this + o * factor}. */
    public Vec3 plus(Vec3 o, double factor) {
        return new Vec3(x + o.x * factor, y + o.y * factor, z + o.z * factor);
    }

    public Vec3 minus(Vec3 o) {
        return new Vec3(x - o.x, y - o.y, z - o.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Multiplies component by component. */
    public Vec3 times(Vec3 o) {
        return new Vec3(x * o.x, y * o.y, z * o.z);
    }

    public Vec3 negated() {
        return new Vec3(-x, -y, -z);
    }

    public Vec3 abs() {
        return new Vec3(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    public double dot(Vec3 o) {
        return x * o.x + y * o.y + z * o.z;
    }

    public Vec3 cross(Vec3 o) {
        return new Vec3(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
    }

    public double lengthSquared() {
        return dot(this);
    }

    public double length() {
        return Math.sqrt(lengthSquared());
    }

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

    public Vec3 lerp(Vec3 to, double share) {
        return plus(to.minus(this), share);
    }

    public Vec3 min(Vec3 o) {
        return new Vec3(Math.min(x, o.x), Math.min(y, o.y), Math.min(z, o.z));
    }

    public Vec3 max(Vec3 o) {
        return new Vec3(Math.max(x, o.x), Math.max(y, o.y), Math.max(z, o.z));
    }

    /** Returns x, y or z for axis 0, 1 or 2. */
    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 with(int axis, double value) {
        return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
    }

    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }
}
