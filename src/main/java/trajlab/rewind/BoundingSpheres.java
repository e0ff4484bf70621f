package trajlab.rewind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trajlab.geometry.Vec3;

/**
 * For each kept frame, a sphere around every actor as it moves there from the frame before: x, y, z and a radius, in
 * one array. A query reads just that array, and looks only at the actors whose spheres it meets.
 */
final class BoundingSpheres {
    static final int STRIDE = 4;

    /** Oldest first. Dropped frames are used again, so that a steady history allocates nothing. */
    private final List<Frame> frames = new ArrayList<>();

    private final List<Frame> spare = new ArrayList<>();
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

    /** Covers an actor's move from one origin to the next, in every frame after the time of the first. */
    void cover(int slot, double since, double[] poses, int from, Vec3 to, double reach) {
        double x = (to.x() - poses[from]) / 2;
        double y = (to.y() - poses[from + 1]) / 2;
        double z = (to.z() - poses[from + 2]) / 2;
        for (int i = frames.size() - 1; i >= 0 && frames.get(i).time > since; i--) {
            double[] spheres = frames.get(i).spheres;
            spheres[STRIDE * slot] = to.x() - x;
            spheres[STRIDE * slot + 1] = to.y() - y;
            spheres[STRIDE * slot + 2] = to.z() - z;
            spheres[STRIDE * slot + 3] = reach + Math.sqrt(x * x + y * y + z * z);
        }
    }

    /** The spheres that hold at a time. There must be a frame. */
    double[] at(double time) {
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
        return frames.get(low).spheres;
    }
}
