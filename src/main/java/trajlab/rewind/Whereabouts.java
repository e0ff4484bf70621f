package trajlab.rewind;

import trajlab.geometry.Vec3;

/**
 * A sphere around all that an actor's kept frames cover. A box cannot forget a frame, so there are two: one that
 * grows, and the one before it, which is dropped once all its frames are.
 */
final class Whereabouts {
    /** Min x, y, z and max x, y, z of the origins, then the largest reach. */
    private final double[] recent = new double[7];

    private final double[] earlier = new double[7];
    private double recentSince = Double.NaN;

    void add(Vec3 origin, double reach, double time, double oldestKept) {
        boolean first = Double.isNaN(recentSince);
        if (first || recentSince <= oldestKept) {
            System.arraycopy(recent, 0, earlier, 0, 7);
            for (int axis = 0; axis < 3; axis++) {
                recent[axis] = origin.get(axis);
                recent[axis + 3] = origin.get(axis);
            }
            recent[6] = reach;
            recentSince = time;
        }
        if (first) {
            System.arraycopy(recent, 0, earlier, 0, 7);
        }
        for (int axis = 0; axis < 3; axis++) {
            recent[axis] = Math.min(recent[axis], origin.get(axis));
            recent[axis + 3] = Math.max(recent[axis + 3], origin.get(axis));
        }
        recent[6] = Math.max(recent[6], reach);
    }

    /** Writes the sphere's x, y, z and radius. */
    void write(double[] out, int at) {
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double low = Math.min(recent[axis], earlier[axis]);
            double half = (Math.max(recent[axis + 3], earlier[axis + 3]) - low) / 2;
            out[at + axis] = low + half;
            squared += half * half;
        }
        out[at + 3] = Math.sqrt(squared) + Math.max(recent[6], earlier[6]);
    }
}
