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

    /** Oldest first. Dropped frames are used again, so that a steady history allocates nothing. */
    private final List<Frame> frames = new ArrayList<>();

    private final List<Frame> spare = new ArrayList<>();
    private final double[] box = new double[6];
    private final LocalRay earlierAxis = new LocalRay();
    private final LocalRay laterAxis = new LocalRay();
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
        LocalRay a = turnedAxis(poses, from, earlierAxis);
        LocalRay b = turnedAxis(poses, to, laterAxis);
        // The box's centre swings through half a turn at most, and so stays in the sphere over its chord.
        double moved =
                length(poses[from] - poses[to], poses[from + 1] - poses[to + 1], poses[from + 2] - poses[to + 2]);
        double drift = (moved + length(a.x - b.x, a.y - b.y, a.z - b.z)) / 2;
        double x = (poses[from] + poses[to] + a.x + b.x) / 2;
        double y = (poses[from + 1] + poses[to + 1] + a.y + b.y) / 2;
        double z = (poses[from + 2] + poses[to + 2] + a.z + b.z) / 2;
        double lean = length(a.dx, a.dy, 0) + length(a.dx - b.dx, a.dy - b.dy, a.dz - b.dz);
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

    /** Makes a ray the box's upright axis, from its centre, turned as a flat pose is. */
    private LocalRay turnedAxis(double[] poses, int pose, LocalRay axis) {
        axis.setTurned(
                poses[pose + 3], poses[pose + 4], poses[pose + 5], poses[pose + 6], box[0], box[1], box[2], 0, 0, 1);
        return axis;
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
