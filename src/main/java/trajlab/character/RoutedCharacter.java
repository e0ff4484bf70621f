package trajlab.character;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.Rig;
import trajlab.rewind.Skeleton;
import trajlab.rewind.Skeleton.Attachment;

/** A character on its route: where its hitboxes truly are at every world time. It is always alive. Any thread may ask. */
public final class RoutedCharacter implements HitboxTimeline {
    /** It is posed so many times a second, and moves straight in between. */
    static final double RATE = 60;

    /** A looping route or an animation stops at this world time, in s. */
    static final double HORIZON = 600;

    private static final int REMEMBERED = 1024;

    /** The hitboxes' poses are flat, which halves the memory of the remembered frames. */
    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    private record Frame(long index, Pose root, double[] hitboxes, double reach) {
        Pose hitbox(int number) {
            return Pose.of(hitboxes, Pose.SIZE * number);
        }
    }

    private final String id;
    private final CharacterBody physique;
    private final List<Attachment> attachments;
    private final Route route;
    private final String animation;
    private final double scale;
    private final int[] boneOfHitbox;
    private final Rig rig;
    private final long first;
    private final long last;

    // Frames are immutable, so a race only computes one twice.
    private final @Nullable Frame[] frames = new Frame[REMEMBERED];

    /**
     * Makes a character.
     *
     * @param attachments on bones that the physique has
     * @param animation a clip to play throughout, or empty
     */
    public RoutedCharacter(
            String id,
            CharacterBody physique,
            List<Attachment> attachments,
            Route route,
            String animation,
            double scale) {
        this.id = id;
        this.physique = physique;
        this.attachments = List.copyOf(attachments);
        this.route = route;
        this.animation = animation;
        this.scale = scale;
        List<String> names = physique.bones();
        List<Pose> rest = physique.pose(Gait.STANDING, "");
        List<Skeleton.Bone> bones = IntStream.range(0, names.size())
                .mapToObj(i -> new Skeleton.Bone(names.get(i), -1, rest.get(i).toTransform()))
                .toList();
        rig = new Skeleton(bones, attachments).rig().scaled(Vec3.ONE.times(scale));
        boneOfHitbox =
                attachments.stream().mapToInt(on -> names.indexOf(on.bone())).toArray();
        boolean animated = !physique.animations().isEmpty();
        first = (long) Math.floor(RATE * (animated ? Math.min(0, route.start()) : route.start()));
        last = (long) Math.ceil(RATE * (animated || route.loops() ? Math.max(HORIZON, route.end()) : route.end()));
    }

    public CharacterBody physique() {
        return physique;
    }

    /** In the order of its rig's hitboxes, before scaling. */
    public List<Attachment> attachments() {
        return attachments;
    }

    public Route route() {
        return route;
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
        return true;
    }

    @Override
    public Pose rootAt(double time) {
        long index = indexAt(time);
        double share = share(index, time);
        return share == 0 || route.teleports(index / RATE, (index + 1) / RATE)
                ? frame(index).root()
                : frame(index).root().interpolate(frame(index + 1).root(), share);
    }

    @Override
    public Pose hitboxAt(int hitbox, double time) {
        long index = indexAt(time);
        double share = share(index, time);
        Pose from = frame(index).hitbox(hitbox);
        return share == 0 ? from : from.interpolate(frame(index + 1).hitbox(hitbox), share);
    }

    @Override
    public double reachAt(double time) {
        long index = indexAt(time);
        return Math.max(frame(index).reach(), frame(Math.min(last, index + 1)).reach());
    }

    @Override
    public double keyAtOrBefore(double time) {
        return time < first / RATE ? Double.NEGATIVE_INFINITY : indexAt(time) / RATE;
    }

    @Override
    public double keyAfter(double time) {
        if (time < first / RATE) {
            return first / RATE;
        }
        return indexAt(time) == last ? Double.POSITIVE_INFINITY : (indexAt(time) + 1) / RATE;
    }

    private long indexAt(double time) {
        // The product may round either way across a key.
        long nearest = Math.round(Math.max((double) first, Math.min((double) last, time * RATE)));
        return Math.max(first, nearest / RATE <= time ? nearest : nearest - 1);
    }

    private double share(long index, double time) {
        return index == last ? 0 : Math.max(0, (time - index / RATE) * RATE);
    }

    /** The poses of its hitboxes, within the character, in a gait. */
    public List<Pose> hitboxesIn(Gait gait) {
        List<Pose> bones = physique.pose(gait, animation);
        Pose[] hitboxes = new Pose[boneOfHitbox.length];
        for (int i = 0; i < hitboxes.length; i++) {
            Pose pose =
                    bones.get(boneOfHitbox[i]).times(attachments.get(i).hitbox().rest());
            hitboxes[i] = new Pose(pose.position().times(scale), pose.rotation());
        }
        return List.of(hitboxes);
    }

    private Frame frame(long index) {
        int slot = Math.floorMod(index, REMEMBERED);
        Frame known = frames[slot];
        if (known != null && known.index() == index) {
            return known;
        }
        Pose root = route.rootAt(index / RATE);
        List<Pose> hitboxes = hitboxesIn(route.gaitAt(index / RATE, root));
        double[] flat = new double[Pose.SIZE * hitboxes.size()];
        double reach = 0;
        for (int i = 0; i < hitboxes.size(); i++) {
            hitboxes.get(i).write(flat, Pose.SIZE * i);
            reach = Math.max(
                    reach,
                    hitboxes.get(i).position().length() + rig.hitboxes().get(i).reach());
        }
        Frame made = new Frame(index, root, flat, reach);
        frames[slot] = made;
        return made;
    }
}
