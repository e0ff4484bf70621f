package trajlab.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.Rig;

/** An actor of a log with the rig and the scale of one of its lives. Times are on that log's clock. */
public final class RecordedHitboxes implements HitboxTimeline {
    /** Poses are read only near a shot, so the proximity sphere allows this much, in m, beyond the rest pose. */
    static final double LIMB_ROOM = 2;

    private final ActorLog actor;
    private final SpawnRecord spawn;
    private final Rig unscaled;
    private final Rig rig;
    private final double reach;

    RecordedHitboxes(ActorLog actor, SpawnRecord spawn, Rig unscaled) {
        this.actor = actor;
        this.spawn = spawn;
        this.unscaled = unscaled;
        rig = spawn.scale().equals(Vec3.ONE) ? unscaled : unscaled.scaled(spawn.scale());
        reach = rig.restReach() + LIMB_ROOM * spawn.scale().length() / Vec3.ONE.length();
    }

    public ActorLog actor() {
        return actor;
    }

    public SpawnRecord spawn() {
        return spawn;
    }

    /** Whether its hitboxes stand as recorded at a time, and not in their last or their rest pose. */
    public boolean hasPoseAt(double time) {
        return actor.hasPoseAt(time, rig.size());
    }

    /** Applies the actor's scale to a hitbox's pose as a file has it. */
    public Pose scaled(Pose recorded) {
        return new Pose(recorded.position().times(spawn.scale()), recorded.rotation());
    }

    /** Its hitboxes' poses as a file would have them. */
    public List<Pose> recordedPose(double time) {
        return IntStream.range(0, rig.size())
                .mapToObj(index -> recorded(index, time))
                .toList();
    }

    /** Whether the sphere around any hitbox comes within a distance of a line between two points, at a time. */
    public boolean comesNear(Vec3 from, Vec3 to, double distance, double time) {
        // The hitboxes come first, since reading a frame's pose also reads its root.
        Vec3[] centres = new Vec3[rig.size()];
        for (int index = 0; index < centres.length; index++) {
            Pose rest = unscaled.hitboxes().get(index).rest();
            centres[index] =
                    actor.hitboxPositionAt(index, rig.size(), time, rest).times(spawn.scale());
        }
        Pose root = rootAt(time);
        Vec3 start = root.toLocal(from);
        Vec3 end = root.toLocal(to);
        for (int index = 0; index < centres.length; index++) {
            if (centres[index].distanceToLine(start, end)
                    <= distance + rig.hitboxes().get(index).reach()) {
                return true;
            }
        }
        return false;
    }

    private Pose recorded(int index, double time) {
        return actor.hitboxAt(
                index, rig.size(), time, unscaled.hitboxes().get(index).rest());
    }

    @Override
    public String id() {
        return actor.id();
    }

    @Override
    public Rig rig() {
        return rig;
    }

    @Override
    public boolean isAliveAt(double time) {
        return actor.isAliveAt(time);
    }

    @Override
    public boolean livesThrough(double from, double to) {
        return actor.livesThrough(from, to);
    }

    @Override
    public Pose rootAt(double time) {
        return actor.rootAt(time);
    }

    @Override
    public Pose hitboxAt(int index, double time) {
        return scaled(recorded(index, time));
    }

    @Override
    public double reachAt(double time) {
        return reach;
    }

    @Override
    public double keyAtOrBefore(double time) {
        return actor.keyAtOrBefore(time);
    }

    @Override
    public double keyAfter(double time) {
        return actor.keyAfter(time);
    }

    @Override
    public Optional<Aabb> boundsBetween(double from, double to) {
        Aabb origins = actor.originBounds(from, to);
        return origins.isEmpty() ? Optional.empty() : Optional.of(origins.grown(reach));
    }
}
