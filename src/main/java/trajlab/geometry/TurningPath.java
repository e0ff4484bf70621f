package trajlab.geometry;

/**
 * A path as seen from a frame that turns. It has no closed form, so it answers with bounds on its acceleration,
 * which include the Coriolis and centrifugal terms.
 *
 * @param epoch the frame's time at the path's time 0
 */
record TurningPath(SweptPath outer, MotionSpan frame, double epoch) implements SweptPath {
    /** Bounds are taken over at most this turn, in radians, to keep them tight. */
    private static final double LOOK_AHEAD = 0.25;

    @Override
    public Vec3 positionAt(double t) {
        return frame.ownPoseAt(epoch + t).toLocal(outer.positionAt(t));
    }

    @Override
    public Vec3 velocityAt(double t) {
        Pose pose = frame.ownPoseAt(epoch + t);
        Vec3 arm = outer.positionAt(t).minus(pose.position());
        Vec3 relative =
                outer.velocityAt(t).minus(frame.velocity()).minus(frame.spin().cross(arm));
        return pose.rotation().inverse().rotate(relative);
    }

    @Override
    public double mostAcceleration(double from, double to) {
        double acceleration = outer.mostAcceleration(from, to);
        double speed = outer.velocityAt(from).distance(frame.velocity()) + acceleration * (to - from);
        double arm = outer.positionAt(from).distance(frame.originAt(epoch + from)) + speed * (to - from);
        double spin = frame.spin().length();
        return acceleration + spin * (2 * speed + spin * arm);
    }

    @Override
    public double timeToPlane(double t, Vec3 normal, double gap) {
        double horizon = Math.min(1, LOOK_AHEAD / frame.spin().length());
        double closing = normal.dot(velocityAt(t));
        if (closing < 0) {
            horizon = Math.min(horizon, gap / -closing);
        }
        return Math.min(horizon, Arc.firstRoot(-mostAcceleration(t, t + horizon) / 2, closing, gap));
    }

    @Override
    public PathChord chord(double from, double to) {
        double duration = to - from;
        Vec3 first = positionAt(from);
        Vec3 slack = Vec3.ONE.times(mostAcceleration(from, to) * duration * duration / 8);
        return new PathChord(first, positionAt(to).minus(first), slack, from, duration, 0);
    }
}
