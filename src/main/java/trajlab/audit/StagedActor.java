package trajlab.audit;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Aabb;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.Rig;
import trajlab.session.ActorSample;
import trajlab.session.RecordedHitboxes;

/**
 * An actor as it stands in one replay. Its time is the shot's age.
 *
 * @param base the history that it follows
 * @param present it must still be in the same life then, if that is later than the instant tested; minus infinity on a client
 * @param held where the machine put it for this shot; it stands there throughout
 * @param positions a difference that is added to its own pose
 * @param poses a difference that is added to its hitboxes' poses
 */
record StagedActor(
        Moment base,
        double present,
        @Nullable Held held,
        @Nullable Difference positions,
        @Nullable Difference poses) implements HitboxTimeline {

    /** A recorded figure from one instant on. */
    record Moment(RecordedHitboxes figure, double instant) {
        /** A hitbox's pose within the actor; for index -1, the actor's own pose. */
        Pose pose(int hitbox, double age) {
            return hitbox < 0 ? figure.rootAt(instant + age) : figure.hitboxAt(hitbox, instant + age);
        }
    }

    /** A {@code tested} actor, and the time that it was put there for. */
    record Held(ActorSample sample, double rewindTo) {}

    /** What a client drew, less the server's history at the same time. */
    record Difference(StagedActor drawn, Moment history) {}

    /** An actor from an instant on: where a {@code tested} record puts it, or else following its frames. */
    static StagedActor at(RecordedHitboxes figure, double instant, @Nullable ActorSample tested) {
        return new StagedActor(
                new Moment(figure, instant),
                Double.NEGATIVE_INFINITY,
                tested == null ? null : new Held(tested, instant),
                null,
                null);
    }

    /** How far the most displaced hitbox is from the same actor's in another staging, at age 0, in m. */
    double distanceTo(StagedActor other) {
        double most = 0;
        for (int i = 0; i < Math.min(rig().size(), other.rig().size()); i++) {
            Pose ours = hitboxInWorld(i, 0);
            Pose theirs = other.hitboxInWorld(i, 0);
            for (Vec3 corner : corners(rig().hitboxes().get(i).shape())) {
                most = Math.max(most, ours.toWorld(corner).distance(theirs.toWorld(corner)));
            }
        }
        return most;
    }

    /** The points of a shape that a turn displaces most: a box's corners, or the centres of a capsule's caps. */
    private static List<Vec3> corners(Primitive shape) {
        if (shape instanceof Box box) {
            return IntStream.range(0, 8)
                    .mapToObj(bits ->
                            box.size().times(new Vec3((bits & 1) - 0.5, ((bits >> 1) & 1) - 0.5, (bits >> 2) - 0.5)))
                    .toList();
        }
        double half = shape instanceof Capsule capsule ? capsule.length() / 2 : 0;
        return List.of(Vec3.Z.times(half), Vec3.Z.times(-half));
    }

    @Override
    public String id() {
        return base.figure().id();
    }

    @Override
    public Rig rig() {
        return base.figure().rig();
    }

    @Override
    public boolean isAliveAt(double age) {
        return base.figure().livesThrough(base.instant() + age, present);
    }

    @Override
    public Pose rootAt(double age) {
        return pose(-1, age, positions);
    }

    @Override
    public Pose hitboxAt(int index, double age) {
        return pose(index, age, poses);
    }

    private Pose pose(int hitbox, double age, @Nullable Difference added) {
        Pose pose = held == null ? base.pose(hitbox, age) : heldPose(held, hitbox);
        return added == null
                ? pose
                : moved(pose, added.history().pose(hitbox, age), added.drawn().pose(hitbox, age, null));
    }

    // At another instant it moves by as much as its history does between the two.
    private Pose heldPose(Held at, int hitbox) {
        Pose history = new Moment(base.figure(), at.rewindTo()).pose(hitbox, 0);
        ActorSample sample = at.sample();
        List<Pose> recorded = sample.pose();
        Pose put = history;
        if (hitbox < 0) {
            put = new Pose(
                    sample.position() == null ? history.position() : sample.position(),
                    sample.rotation() == null ? history.rotation() : sample.rotation());
        } else if (recorded != null && recorded.size() == rig().size()) {
            put = base.figure().scaled(recorded.get(hitbox));
        }
        return base.instant() == at.rewindTo() ? put : moved(put, history, base.pose(hitbox, 0));
    }

    private static Pose moved(Pose pose, Pose from, Pose to) {
        return new Pose(
                pose.position().plus(to.position().minus(from.position())),
                to.rotation().times(from.rotation().inverse()).times(pose.rotation()));
    }

    /** Whether its hitboxes stand as recorded, and not in their last or their rest pose. */
    boolean hasPoseAt(double age) {
        return (held != null && held.sample().pose() != null) || base.figure().hasPoseAt(base.instant() + age);
    }

    @Override
    public double reachAt(double age) {
        return base.figure().reachAt(base.instant() + age);
    }

    @Override
    public double keyAtOrBefore(double age) {
        return keys(moment -> moment.figure().keyAtOrBefore(moment.instant() + age) - moment.instant())
                .max()
                .orElseThrow();
    }

    @Override
    public double keyAfter(double age) {
        return keys(moment -> moment.figure().keyAfter(moment.instant() + age) - moment.instant())
                .min()
                .orElseThrow();
    }

    private DoubleStream keys(ToDoubleFunction<Moment> key) {
        Difference added = positions == null ? poses : positions;
        return (added == null ? Stream.of(base) : Stream.of(base, added.drawn().base(), added.history()))
                .mapToDouble(key);
    }

    @Override
    public Optional<Aabb> boundsBetween(double from, double to) {
        if (positions != null) {
            return Optional.empty();
        }
        return held == null
                ? base.figure().boundsBetween(base.instant() + from, base.instant() + to)
                : Optional.of(Aabb.around(rootAt(0).position(), Vec3.ONE.times(reachAt(0))));
    }
}
