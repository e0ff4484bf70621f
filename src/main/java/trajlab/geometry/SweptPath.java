package trajlab.geometry;

/** A position as a function of time, with the bounds that a sweep test needs. */
public sealed interface SweptPath permits Arc, TurningPath {
    /** Returns the position at a time, in seconds from the path's start. */
    Vec3 positionAt(double t);

    /** Returns the velocity at a time, in m/s. */
    Vec3 velocityAt(double t);

    /** An upper bound on the acceleration from this time to a later one. */
    double mostAcceleration(double from, double to);

    /**
     * Returns how long after {@code t} the path stays short of a plane: exactly for an {@link Arc}, else a lower
     * bound. Infinite if it never gets there.
     *
     * @param normal of unit length
     * @param gap how far the plane lies against the normal from the position at {@code t}; above 0
     */
    double timeToPlane(double t, Vec3 normal, double gap);

    /** Returns a straight stand-in for a stretch of the path. */
    PathChord chord(double from, double to);
}
