package trajlab.rewind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * For each kept frame, a sphere around every actor as it moves there from the frame before: x, y, z, the radius, and
 * a smaller radius that holds the actor as seen from above. They are in one array. A query reads just that array, and
 * looks only at the actors whose spheres it meets.
 */
final class BoundingSpheres {
    static final int STRIDE = 5;

    private static final double[] UP = {0, 0, 1};

    /** Oldest first. Dropped frames are used again, so that a steady history allocates nothing. */
    private final List<Frame> frames = new ArrayList<>();

    private final List<Frame> spare = new ArrayList<>();
    private final double[] box = new double[6];
    private final double[] earlierArm = new double[3];
    private final double[] laterArm = new double[3];
    private int room = 16 * STRIDE;

    private static final class Frame {
        double time;
        double[] spheres = {};
    }

    /** Begins a frame in which nobody has moved yet, and drops those that end before a time. */
    void beginFrame(double time, double expired) {
        while (frames.size() > 1 && frames.get(0).time < expired) {
            spare.add(frames.remove(0));
        }
        Frame frame = spare.isEmpty() ? new Frame() : spare.remove(spare.size() - 1);
        frame.time = time;
        frame.spheres = frame.spheres.length == room ? frame.spheres : new double[room];
        if (!frames.isEmpty()) {
            System.arraycopy(frames.get(frames.size() - 1).spheres, 0, frame.spheres, 0, room);
        }
        frames.add(frame);
    }

    void makeRoom(int actors) {
        if (room < STRIDE * actors) {
            room *= 2;
            frames.forEach(frame -> frame.spheres = Arrays.copyOf(frame.spheres, room));
        }
    }

    void remove(int slot) {
        int at = STRIDE * slot;
        frames.forEach(frame -> System.arraycopy(frame.spheres, at + STRIDE, frame.spheres, at, room - at - STRIDE));
    }

    /** Covers an actor's move between two of its frames, in every frame after a time. */
    void cover(int slot, double since, double[] poses, int earlier, int later) {
        Actor.boxBetween(poses, earlier, later, box);
        int from = earlier + Actor.ROOT;
        int to = later + Actor.ROOT;
        turn(poses, from, box, earlierArm);
        turn(poses, to, box, laterArm);
        // The box's centre swings through half a turn at most, and so stays in the sphere over its chord.
        double drift = (distance(poses, from, poses, to) + distance(earlierArm, 0, laterArm, 0)) / 2;
        double x = (poses[from] + poses[to] + earlierArm[0] + laterArm[0]) / 2;
        double y = (poses[from + 1] + poses[to + 1] + earlierArm[1] + laterArm[1]) / 2;
        double z = (poses[from + 2] + poses[to + 2] + earlierArm[2] + laterArm[2]) / 2;
        turn(poses, from, UP, earlierArm);
        turn(poses, to, UP, laterArm);
        double lean = length(earlierArm[0], earlierArm[1], 0) + distance(earlierArm, 0, laterArm, 0);
        double radius = length(box[3], box[4], box[5]) + drift;
        double fromAbove = Math.min(radius, length(box[3], box[4], 0) + lean * box[5] + drift);
        for (int i = frames.size() - 1; i >= 0 && frames.get(i).time > since; i--) {
            double[] spheres = frames.get(i).spheres;
            spheres[STRIDE * slot] = x;
            spheres[STRIDE * slot + 1] = y;
            spheres[STRIDE * slot + 2] = z;
            spheres[STRIDE * slot + 3] = radius;
            spheres[STRIDE * slot + 4] = fromAbove;
        }
    }

    /** Turns a vector by the rotation of a flat pose, whose quaternion need not have length 1. */
    private static void turn(double[] poses, int pose, double[] v, double[] into) {
        double x = poses[pose + 3];
        double y = poses[pose + 4];
        double z = poses[pose + 5];
        double w = poses[pose + 6];
        double twice = 2 / (x * x + y * y + z * z + w * w);
        double tx = twice * (y * v[2] - z * v[1]);
        double ty = twice * (z * v[0] - x * v[2]);
        double tz = twice * (x * v[1] - y * v[0]);
        into[0] = v[0] + w * tx + y * tz - z * ty;
        into[1] = v[1] + w * ty + z * tx - x * tz;
        into[2] = v[2] + w * tz + x * ty - y * tx;
    }

    private static double distance(double[] a, int at, double[] b, int other) {
        return length(a[at] - b[other], a[at + 1] - b[other + 1], a[at + 2] - b[other + 2]);
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** How many frames came after the first one at or after a time, whose spheres hold then. There must be a frame. */
    int framesAfter(double time) {
        int low = 0;
        int high = frames.size() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (frames.get(middle).time < time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return frames.size() - 1 - low;
    }

    /** The spheres of the frame that has so many after it. */
    double[] before(int framesAfter) {
        return frames.get(frames.size() - 1 - framesAfter).spheres;
    }
}
