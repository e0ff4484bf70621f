package trajlab.geometry;

/** A rotation, as a unit quaternion. */
public record Quat(double x, double y, double z, double w) {
    /** No rotation. */
    public static final Quat IDENTITY = new Quat(0, 0, 0, 1);

    /** Returns a rotation by the right-hand rule. The axis may have any length but 0. */
    public static Quat aboutAxis(Vec3 axis, double radians) {
        Vec3 v = axis.normalized().times(StrictMath.sin(radians / 2));
        return new Quat(v.x(), v.y(), v.z(), StrictMath.cos(radians / 2));
    }

    /** Turns by the given degrees about the fixed X, then Y, then Z axis, as scene files do. */
    public static Quat fromDegrees(Vec3 degrees) {
        return aboutAxis(Vec3.Z, Math.toRadians(degrees.z()))
                .times(aboutAxis(Vec3.Y, Math.toRadians(degrees.y())))
                .times(aboutAxis(Vec3.X, Math.toRadians(degrees.x())));
    }

    /** Returns the shortest turn that takes one direction to the other. */
    public static Quat between(Vec3 from, Vec3 to) {
        Vec3 axis = from.cross(to);
        double angle = StrictMath.atan2(axis.length(), from.dot(to));
        return aboutAxis(axis.lengthSquared() > 0 ? axis : from.perpendicular(), angle);
    }

    /** The inverse of {@link #fromDegrees}, with Y between -90 and 90. */
    public Vec3 toDegrees() {
        Vec3 ex = rotate(Vec3.X);
        Vec3 ey = rotate(Vec3.Y);
        double level = StrictMath.hypot(ex.x(), ex.y());
        boolean locked = level < 1e-9;
        double aboutX = locked ? 0 : StrictMath.atan2(ey.z(), rotate(Vec3.Z).z());
        double aboutY = StrictMath.atan2(-ex.z(), level);
        double aboutZ = locked ? StrictMath.atan2(-ey.x(), ey.y()) : StrictMath.atan2(ex.y(), ex.x());
        return new Vec3(Math.toDegrees(aboutX), Math.toDegrees(aboutY), Math.toDegrees(aboutZ));
    }

    /** Returns the rotation that applies {@code o} first and then this one. */
    public Quat times(Quat o) {
        return new Quat(
                w * o.x + x * o.w + y * o.z - z * o.y,
                w * o.y - x * o.z + y * o.w + z * o.x,
                w * o.z + x * o.y - y * o.x + z * o.w,
                w * o.w - x * o.x - y * o.y - z * o.z);
    }

    /** Returns the opposite rotation. */
    public Quat inverse() {
        return new Quat(-x, -y, -z, w);
    }

    /** Returns it scaled to length 1, which removes the drift of many multiplications. */
    public Quat normalized() {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        return length == 0 ? IDENTITY : new Quat(x / length, y / length, z / length, w / length);
    }

    /** Returns the vector turned by this rotation. */
    public Vec3 rotate(Vec3 v) {
        Vec3 axis = new Vec3(x, y, z);
        Vec3 twice = axis.cross(v).times(2);
        return v.plus(twice, w).plus(axis.cross(twice));
    }

    /** Returns the axis times the angle in radians, the short way round. */
    public Vec3 toRotationVector() {
        Vec3 axis = new Vec3(x, y, z).times(w < 0 ? -1 : 1);
        return axis.normalized().times(2 * StrictMath.atan2(axis.length(), Math.abs(w)));
    }

    /** Interpolates at a steady rate along the shortest arc. */
    public Quat slerp(Quat to, double share) {
        Vec3 turn = to.times(inverse()).toRotationVector();
        return aboutAxis(turn, turn.length() * share).times(this);
    }
}
