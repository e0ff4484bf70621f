package trajlab.geometry;

/** The position and rotation of a rigid object. The rotation is applied first. */
public record Pose(Vec3 position, Quat rotation) {
    /** How many numbers a pose takes in a flat array. */
    public static final int SIZE = 7;

    /** At the origin, without rotation. */
    public static final Pose IDENTITY = new Pose(Vec3.ZERO, Quat.IDENTITY);

    /** Returns the pose at a position, without rotation. */
    public static Pose at(Vec3 position) {
        return new Pose(position, Quat.IDENTITY);
    }

    /** Reads x, y, z, qx, qy, qz, qw from an offset. */
    public static Pose of(double[] values, int offset) {
        Quat rotation = new Quat(values[offset + 3], values[offset + 4], values[offset + 5], values[offset + 6]);
        return new Pose(Vec3.of(values, offset), rotation);
    }

    /** The inverse of {@link #of}. */
    public void write(double[] values, int offset) {
        values[offset] = position.x();
        values[offset + 1] = position.y();
        values[offset + 2] = position.z();
        values[offset + 3] = rotation.x();
        values[offset + 4] = rotation.y();
        values[offset + 5] = rotation.z();
        values[offset + 6] = rotation.w();
    }

    /** Returns the pose that undoes this one. */
    public Pose inverse() {
        return new Pose(toLocal(Vec3.ZERO), rotation.inverse());
    }

    /** Converts a point from this pose's own frame to the world. */
    public Vec3 toWorld(Vec3 localPoint) {
        return rotation.rotate(localPoint).plus(position);
    }

    /** Converts a point from the world to this pose's own frame. */
    public Vec3 toLocal(Vec3 worldPoint) {
        return rotation.inverse().rotate(worldPoint.minus(position));
    }

    /** Returns the pose in the world of a child that has the given pose within this one. */
    public Pose times(Pose child) {
        return new Pose(toWorld(child.position), rotation.times(child.rotation));
    }

    /** Moves in a straight line and turns along the shortest arc. */
    public Pose interpolate(Pose to, double share) {
        return new Pose(position.lerp(to.position, share), rotation.slerp(to.rotation, share));
    }

    /** Returns the same mapping as a transform of scale 1. */
    public Transform toTransform() {
        return Transform.of(position, rotation, Vec3.ONE);
    }
}
