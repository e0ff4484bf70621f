package trajlab.geometry;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of a {@link Motion} in which it moves and turns at a steady rate.
 *
 * @param pose where it is at {@code time}
 * @param end when the next stretch begins; may be infinite
 * @param spin the axis times the radians a second
 * @param parent the moving frame in which all this is measured, or null for the world
 */
public record MotionSpan(
        Pose pose,
        double time,
        double end,
        Vec3 velocity,
        Vec3 spin,
        /** Returns a span without movement that lasts until a world time. */
        @Nullable MotionSpan parent) {
    public static MotionSpan still(Pose pose, double end) {
        return new MotionSpan(pose, 0, end, Vec3.ZERO, Vec3.ZERO, null);
    }

    /** Goes in a straight line, and along the shortest arc, from one pose to a later one. */
    public static MotionSpan between(Pose from, double start, Pose to, double end) {
        double rate = 1 / (end - start);
        Vec3 turn = to.rotation().equals(from.rotation())
                ? Vec3.ZERO
                : to.rotation().times(from.rotation().inverse()).toRotationVector();
        return new MotionSpan(
                from, start, end, to.position().minus(from.position()).times(rate), turn.times(rate), null);
    }

    /** Returns this motion as carried along by another. */
    public MotionSpan within(MotionSpan carrier) {
        return new MotionSpan(pose, time, Math.min(end, carrier.end), velocity, spin, carrier);
    }

    /** Whether it moves or turns at all. */
    public boolean moves() {
        return velocity.lengthSquared() > 0 || turns() || (parent != null && parent.moves());
    }

    /** Whether it, or the span that carries it, rotates. */
    public boolean turns() {
        return spin.lengthSquared() > 0 || (parent != null && parent.turns());
    }

    /** Returns the pose in the world at a world time within the span. */
    public Pose poseAt(double t) {
        return parent == null ? ownPoseAt(t) : parent.poseAt(t).times(ownPoseAt(t));
    }

    /** The velocity of the material point that is at the given place in the world. */
    public Vec3 velocityOf(Vec3 point, double t) {
        if (parent == null) {
            return ownVelocityOf(point, t);
        }
        Pose carrier = parent.poseAt(t);
        return parent.velocityOf(point, t).plus(carrier.rotation().rotate(ownVelocityOf(carrier.toLocal(point), t)));
    }

    /**
     * Returns a path as the moving thing sees it.
     *
     * @param epoch this motion's time at the path's time 0
     */
    public SweptPath localPath(SweptPath world, double epoch) {
        SweptPath outer = parent == null ? world : parent.localPath(world, epoch);
        if (spin.lengthSquared() > 0 || !(outer instanceof Arc arc)) {
            return new TurningPath(outer, this, epoch);
        }
        Quat back = pose.rotation().inverse();
        return new Arc(
                back.rotate(arc.start().minus(originAt(epoch))),
                back.rotate(arc.velocity().minus(velocity)),
                back.rotate(arc.w().plus(velocity, -arc.k())),
                arc.k());
    }

    Vec3 originAt(double t) {
        return pose.position().plus(velocity, t - time);
    }

    Pose ownPoseAt(double t) {
        double rate = spin.length();
        Quat rotation = rate == 0
                ? pose.rotation()
                : Quat.aboutAxis(spin, rate * (t - time)).times(pose.rotation());
        return new Pose(originAt(t), rotation);
    }

    private Vec3 ownVelocityOf(Vec3 point, double t) {
        return velocity.plus(spin.cross(point.minus(originAt(t))));
    }
}
