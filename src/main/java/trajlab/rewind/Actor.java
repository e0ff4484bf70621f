package trajlab.rewind;

import java.util.Arrays;
import java.util.List;
import trajlab.geometry.Pose;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Transform;

/** One actor's recent frames in a {@link History}. If it is left out of a frame, it has not changed. */
public final class Actor implements HitboxTimeline {
    /** A frame is its time, its reach, the box around its hitboxes, the actor's pose, and then the hitboxes' poses. */
    static final int REACH = 1;

    static final int BOX = 2;
    static final int ROOT = BOX + 6;
    static final int HITBOXES = ROOT + Pose.SIZE;

    private final History history;
    private final String id;
    private final Rig rig;
    private final int stride;
    final ActorLives life = new ActorLives();

    /** A ring, which grows until it holds the history's length and then allocates no more. */
    double[] frames;

    private double[] times = new double[8];
    private int oldest;
    private int count;
    int slot;

    Actor(History history, String id, Rig rig) {
        this.history = history;
        this.id = id;
        this.rig = rig;
        stride = HITBOXES + Pose.SIZE * rig.size();
        frames = new double[times.length * stride];
    }

    /** Records where it is in the history's present frame. Its hitboxes keep their last pose, or else their rest. */
    public void record(Pose root) {
        boolean first = count == 0;
        int last = first ? 0 : offset(count - 1) + HITBOXES;
        record(root, first ? rig.restPoses : frames, last);
    }

    /** Records it with x, y, z, qx, qy, qz, qw for each hitbox, within the actor. It allocates nothing. */
    public void record(Pose root, double[] hitboxPoses) {
        if (hitboxPoses.length != Pose.SIZE * rig.size()) {
            throw new IllegalArgumentException(
                    id + " needs " + Pose.SIZE * rig.size() + " numbers for its hitboxes, not " + hitboxPoses.length);
        }
        record(root, hitboxPoses, 0);
    }

    /** Records it from the skeleton whose rig it has, given each bone's transform within its parent. */
    public void record(Pose root, Skeleton skeleton, List<Transform> parentFromBones) {
        record(root, skeleton.hitboxPoses(parentFromBones));
    }

    /** Records it from the shapes that carry a tag, which are those that {@link Rig#ofTagged} was given. */
    public void record(Pose root, List<TaggedShape> shapes, String tag) {
        record(root, Rig.ofTagged(root, shapes, tag).restPoses);
    }

    private void record(Pose root, double[] poses, int from) {
        double now = history.now();
        double reach = rig.reach(poses, from);
        if (!Double.isFinite(now + reach) || !root.position().isFinite()) {
            throw new IllegalArgumentException(
                    Double.isFinite(now) ? "the poses of " + id + " must be finite" : "begin a frame before recording");
        }
        double before = history.frameBefore();
        if (count > 0 && timeOf(count - 1) < before && !life.isCutWithin(timeOf(count - 1), now)) {
            int held = append(before);
            System.arraycopy(frames, offset(count - 2) + REACH, frames, held + REACH, stride - REACH);
        }
        int at = count > 0 && timeOf(count - 1) == now ? offset(count - 1) : append(now);
        frames[at + REACH] = reach;
        root.write(frames, at + ROOT);
        System.arraycopy(poses, from, frames, at + HITBOXES, stride - HITBOXES);
        rig.bound(frames, at + HITBOXES, frames, at + BOX);
        double expired = now - history.length();
        while (count > 2 && timeOf(1) <= expired) {
            oldest = (oldest + 1) & (times.length - 1);
            count--;
        }
        life.dropBefore(timeOf(0));
        if (slot >= 0) {
            int last = offset(count - 2);
            double since = count > 1 ? frames[last] : before;
            history.proximities.cover(slot, since, frames, last, at);
        }
    }

    private int append(double time) {
        if (count == times.length) {
            // The part of the ring that had wrapped round moves up behind the rest.
            times = Arrays.copyOf(times, 2 * count);
            frames = Arrays.copyOf(frames, 2 * count * stride);
            System.arraycopy(times, 0, times, count, oldest);
            System.arraycopy(frames, 0, frames, count * stride, oldest * stride);
        }
        times[(oldest + count) & (times.length - 1)] = time;
        int at = offset(count++);
        frames[at] = time;
        return at;
    }

    /** It jumps at this time, so nothing is interpolated across it. Say so before recording the frame after it. */
    public void teleport(double time) {
        life.teleport(time);
        history.addKey(time);
    }

    /** It dies at this time, and cannot be hit until it respawns. */
    public void die(double time) {
        life.die(time);
        history.addKey(time);
    }

    /** It starts a new life at this time, and jumps as at a teleport. */
    public void respawn(double time) {
        life.spawn(time);
        history.addKey(time);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Rig rig() {
        return rig;
    }

    @Override
    public boolean isAliveAt(double time) {
        return count > 0 && (time >= timeOf(0) || timeOf(0) <= history.oldest()) && life.isAliveAt(time);
    }

    @Override
    public boolean livesThrough(double from, double to) {
        return isAliveAt(from) && life.livesThrough(from, to);
    }

    @Override
    public Pose rootAt(double time) {
        return poseAt(ROOT, time);
    }

    @Override
    public Pose hitboxAt(int index, double time) {
        return poseAt(HITBOXES + Pose.SIZE * index, time);
    }

    private Pose poseAt(int field, double time) {
        int frame = frameAt(time);
        double share = shareAt(frame, time);
        Pose earlier = Pose.of(frames, offset(frame) + field);
        return share == 0 ? earlier : earlier.interpolate(Pose.of(frames, offset(frame + 1) + field), share);
    }

    @Override
    public double reachAt(double time) {
        int frame = frameAt(time);
        return Math.max(frames[offset(frame) + REACH], frames[offset(frame + 1) + REACH]);
    }

    @Override
    public double keyAtOrBefore(double time) {
        double frame = count == 0 || time < timeOf(0) ? Double.NEGATIVE_INFINITY : timeOf(frameAt(time));
        return Math.max(frame, life.changeAtOrBefore(time));
    }

    @Override
    public double keyAfter(double time) {
        int next = count > 0 && time < timeOf(0) ? 0 : frameAt(time) + 1;
        return Math.min(next < count ? timeOf(next) : Double.POSITIVE_INFINITY, life.changeAfter(time));
    }

    /** The last frame up to a time, or else the first. */
    int frameAt(double time) {
        int low = 0;
        int high = count - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (timeOf(middle) <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** The same, for a time that is so many of the history's frames ago. That is a guess, which spares the search. */
    int frameAt(double time, int framesAgo) {
        int guess = count - 1 - framesAgo;
        boolean right =
                guess >= 0 && frames[offset(guess)] <= time && (guess == count - 1 || frames[offset(guess + 1)] > time);
        return right ? guess : frameAt(time);
    }

    /** Writes the box that holds the hitboxes, within the actor, between two frames: its centre and half lengths. */
    static void boxBetween(double[] frames, int earlier, int later, double[] box) {
        for (int axis = 0; axis < 3; axis++) {
            double least = Math.min(frames[earlier + BOX + axis], frames[later + BOX + axis]);
            double most = Math.max(frames[earlier + BOX + 3 + axis], frames[later + BOX + 3 + axis]);
            box[axis] = (least + most) / 2;
            box[3 + axis] = (most - least) / 2 + Tolerance.SEAM;
        }
    }

    double shareAt(int frame, double time) {
        double earlier = frames[offset(frame)];
        return frame + 1 >= count ? 0 : life.share(earlier, earlier, frames[offset(frame + 1)], time);
    }

    /** Where a frame begins in {@link #frames}. Past the last frame, that is the last. */
    int offset(int frame) {
        return ((oldest + Math.max(0, Math.min(frame, count - 1))) & (times.length - 1)) * stride;
    }

    private double timeOf(int frame) {
        return times[(oldest + frame) & (times.length - 1)];
    }

    @Override
    public String toString() {
        return id;
    }
}
