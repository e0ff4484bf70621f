package trajlab.ballistics;

import trajlab.geometry.Aabb;
import trajlab.geometry.Arc;
import trajlab.geometry.Vec3;

/**
 * A box ahead of a shot that is known to hold nothing. A stepped flight has thousands of short arcs, and those within
 * the box need no sweep. It only spares sweeps that would find nothing, so it changes no result.
 */
final class EmptySpaceCache {
    private static final int FEWEST_ARCS = 8;
    private static final int MAX_ARCS = 512;

    /** Far more than any tolerance of a sweep, in m. */
    private static final double MARGIN = 0.01;

    private final World world;
    private final double radius;

    /** The least x, y and z, then the greatest. At first it holds no point. */
    private double[] box = {1, 1, 1, 0, 0, 0};

    private int arcs = FEWEST_ARCS;

    /** Most shots meet something within a few arcs, and then a look ahead is wasted. */
    private int wait = FEWEST_ARCS;

    EmptySpaceCache(World world, double radius) {
        this.world = world;
        this.radius = radius;
    }

    /** Whether a parabola surely meets nothing from time 0 to its end. */
    boolean holds(Arc arc, double duration) {
        return isWithin(arc, duration) || (wait-- <= 0 && looksAhead(arc, arcs * duration) && isWithin(arc, duration));
    }

    /** Takes the box around the arc's own continuation, if that is empty. The next look is longer after a success. */
    private boolean looksAhead(Arc arc, double time) {
        double[] ahead = new double[6];
        for (int axis = 0; axis < 3; axis++) {
            double start = arc.start().get(axis);
            double straight = start + arc.velocity().get(axis) * time;
            double bent = straight + arc.w().get(axis) * time * time;
            ahead[axis] = Math.min(start, Math.min(straight, bent)) - MARGIN;
            ahead[axis + 3] = Math.max(start, Math.max(straight, bent)) + MARGIN;
        }
        double reach = radius + MARGIN;
        boolean empty = world.isEmpty(new Aabb(
                new Vec3(ahead[0] - reach, ahead[1] - reach, ahead[2] - reach),
                new Vec3(ahead[3] + reach, ahead[4] + reach, ahead[5] + reach)));
        box = empty ? ahead : box;
        wait = !empty && arcs == FEWEST_ARCS ? FEWEST_ARCS : 0;
        arcs = empty ? Math.min(MAX_ARCS, 2 * arcs) : Math.max(FEWEST_ARCS, arcs / 4);
        return empty;
    }

    private boolean isWithin(Arc arc, double duration) {
        Vec3 start = arc.start();
        Vec3 v = arc.velocity();
        Vec3 w = arc.w();
        return isWithin(start.x(), v.x(), w.x(), duration, box[0], box[3])
                && isWithin(start.y(), v.y(), w.y(), duration, box[1], box[4])
                && isWithin(start.z(), v.z(), w.z(), duration, box[2], box[5]);
    }

    /** A parabola stays between its ends and the point at which their tangents meet. */
    private static boolean isWithin(double start, double v, double w, double duration, double low, double high) {
        double corner = start + v * duration / 2;
        double end = start + (v + w * duration) * duration;
        return start >= low && start <= high && corner >= low && corner <= high && end >= low && end <= high;
    }
}
