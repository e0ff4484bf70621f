package trajlab.geometry;

/** Where a rigid thing stands: it is turned, then moved. */
public record Pose(Vec3 position, Quat rotation) {
    public static final Pose IDENTITY = new Pose(Vec3.ZERO, Quat.IDENTITY);

    public static Pose at(Vec3 position) {
        return new Pose(position, Quat.IDENTITY);
    }

    public Vec3 toWorld(Vec3 localPoint) {
        return rotation.rotate(localPoint).plus(position);
    }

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

    public Transform toTransform() {
        return Transform.of(position, rotation, Vec3.ONE);
    }
}
