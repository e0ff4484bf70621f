package trajlab.geometry;

/**
 * Moves a sphere along a curve against one convex piece.
 *
 * <p>The method is conservative advancement (Mirtich, 1996). A convex piece lies wholly behind the plane through
 * its nearest point, so the sphere may go on until the curve meets that plane, which {@link SweptPath#timeToPlane} solves
 * exactly. A flat face takes one step, and edges and round surfaces converge as Newton's method does. No step ever
 * passes the surface, however thin the piece or fast the sphere.
 */
public final class Sweeps {
    /** The time of contact of a sweep that touches nothing. */
    public static final double NEVER = Double.POSITIVE_INFINITY;

    /** A graze takes some tens of steps. Past this many the answer is "here", which errs on the side of no leak. */
    private static final int MAX_STEPS = 2000;

    /** An approach flatter than this, in radians, may be rounding in the normal. */
    public static final double MIN_APPROACH = 1e-7;

    /** Faster than this, in m/s, not even a wall of steel stops a sphere within the tolerance. */
    private static final double SURE_SPEED = 1;

    private Sweeps() {}

    /**
     * Returns when the sphere runs into the piece, or {@link #NEVER}.
     *
     * <p>Touching is not enough: it must be about to sink in by {@link Tolerance#TOUCH}. So a sphere can leave a
     * surface, or glide along it and over its seams, and one that starts overlapping collides only by moving closer.
     */
    public static double collision(Convex piece, SweptPath path, double radius, double from, double to) {
        double t = from;
        double touched = NEVER;
        double floor = Double.NEGATIVE_INFINITY;
        for (int step = 0; step < MAX_STEPS; step++) {
            Vec3 p = path.positionAt(t);
            NearestPoint nearest = piece.nearest(p);
            double tolerance = Tolerance.touchAt(p);
            double gap = nearest.distance() - radius;
            double wait;
            if (gap > tolerance / 4) {
                touched = NEVER;
                floor = -tolerance;
                wait = path.timeToPlane(t, nearest.normal(), gap);
            } else {
                Vec3 velocity = path.velocityAt(t);
                double rising = nearest.normal().dot(velocity);
                // A centre that is on a triangle would be through it before it had sunk any deeper.
                if (rising < 0 && (gap <= floor + tolerance / 2 || nearest.distance() <= 2 * tolerance)) {
                    return Math.min(touched, t);
                }
                // So steep an approach sinks in whatever the piece's shape, and needs no second look.
                if (rising < -SURE_SPEED && rising * rising * radius > 1e3 * tolerance * velocity.lengthSquared()) {
                    return Math.min(touched, t);
                }
                floor = Math.max(floor, Math.min(gap, 0) - tolerance);
                if (rising >= 0) {
                    touched = NEVER;
                } else if (rising * rising > MIN_APPROACH * MIN_APPROACH * velocity.lengthSquared()) {
                    touched = Math.min(touched, t);
                }
                wait = path.timeToPlane(t, nearest.normal(), Math.max(gap - floor, tolerance / 2));
                if (rising > 0) {
                    // Look again from the top of the hop, so that the landing is solved from outside.
                    wait /= 2;
                }
            }
            t = Math.max(t + wait, Math.nextUp(t));
            // Whether a touch sinks in is settled even past the end, or it would depend on where the end falls.
            if (!(t < NEVER) || (t > to && touched == NEVER)) {
                return NEVER;
            }
        }
        return Math.min(touched, t);
    }

    /** Returns when the sphere, which may be a point, is first in touch with the piece, or {@link #NEVER}. */
    public static double arrival(Convex piece, SweptPath path, double radius, double from, double to) {
        double t = from;
        for (int step = 0; step < MAX_STEPS; step++) {
            if (!(t <= to && t < NEVER)) {
                return NEVER;
            }
            Vec3 p = path.positionAt(t);
            NearestPoint nearest = piece.nearest(p);
            double gap = nearest.distance() - radius;
            double later = t + path.timeToPlane(t, nearest.normal(), Math.max(gap, Double.MIN_NORMAL));
            if (gap <= Tolerance.touchAt(p) || later == t) {
                return t;
            }
            t = later;
        }
        return Math.min(t, to);
    }

    /**
     * Returns when a point that is inside the primitive leaves it, or {@link #NEVER} if it is inside at the end. The
     * path must be all but straight over the stretch.
     */
    public static double departure(Primitive solid, SweptPath path, double from, double to) {
        double inside = from;
        double outside = to;
        double t = to;
        for (int step = 0; step < 200; step++) {
            Vec3 p = path.positionAt(t);
            NearestPoint nearest = solid.nearest(p);
            double rising = nearest.normal().dot(path.velocityAt(t));
            if (step == 0 && nearest.distance() <= Tolerance.touchAt(p)) {
                return NEVER;
            }
            if (nearest.distance() > 0) {
                outside = t;
            } else {
                inside = t;
            }
            if (rising > 0 && Math.abs(nearest.distance()) < Tolerance.touchAt(p) / 100) {
                return t;
            }
            double newton = t - nearest.distance() / rising;
            t = rising > 0 && newton > inside && newton < outside ? newton : (inside + outside) / 2;
            if (t <= inside || t >= outside) {
                break;
            }
        }
        return outside;
    }

    /** Returns when the path is nearest to the piece. It must be all but straight over the stretch. */
    public static double closestApproach(Convex piece, SweptPath path, double from, double to) {
        double early = from;
        double late = to;
        // The distance to a convex piece falls and then rises along a line.
        for (int step = 0; step < 40; step++) {
            double middle = (early + late) / 2;
            if (piece.nearest(path.positionAt(middle)).normal().dot(path.velocityAt(middle)) < 0) {
                early = middle;
            } else {
                late = middle;
            }
        }
        return late;
    }

    /** Returns when the path is first on or beyond a plane, whose unit normal points back at it, or {@link #NEVER}. */
    public static double planeArrival(Vec3 point, Vec3 normal, SweptPath path, double from, double to) {
        double t = from;
        for (int step = 0; step < MAX_STEPS && t <= to && t < NEVER; step++) {
            Vec3 p = path.positionAt(t);
            double gap = p.minus(point).dot(normal);
            if (gap <= Tolerance.touchAt(p)) {
                return t;
            }
            t += path.timeToPlane(t, normal, gap);
        }
        return t <= to ? t : NEVER;
    }
}
