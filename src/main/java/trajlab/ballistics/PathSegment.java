package trajlab.ballistics;

import trajlab.geometry.Arc;
import trajlab.geometry.Vec3;

/**
 * A stretch of a shot that is one closed-form curve.
 *
 * @param start the flight time at which the arc's own time is 0
 * @param duration how long the curve holds if nothing is hit; may be infinite
 * @param distance the length of the path before it
 */
record PathSegment(double start, Arc arc, double duration, Medium medium, double distance) {
    /** The state at a time on the arc, with the flight time as its time. */
    ShotState stateAt(double t) {
        return new ShotState(start + t, arc.positionAt(t), arc.velocityAt(t), distanceAt(t), medium);
    }

    double distanceAt(double t) {
        return distance + arc.lengthTo(t);
    }

    Vec3 positionAt(double t) {
        return arc.positionAt(t);
    }
}
