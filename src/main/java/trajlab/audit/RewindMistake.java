package trajlab.audit;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import trajlab.session.ActorSample;
import trajlab.session.MachineLog;
import trajlab.session.RecordedHitboxes;
import trajlab.session.ShotRecord;

/**
 * One way in which a server may misplace an actor for a shot.
 *
 * @param beforeTick whether the server tests shots before it moves the actors, so that its present is the previous frame
 */
record RewindMistake(StalePart part, boolean beforeTick) {
    /** Every mistake that the audit tries. */
    static final List<RewindMistake> ALL = Stream.of(StalePart.values())
            .filter(part -> part != StalePart.OTHER)
            .flatMap(part -> (part.isLeftAtPresent() ? Stream.of(false, true) : Stream.of(false))
                    .map(beforeTick -> new RewindMistake(part, beforeTick)))
            .toList();

    /** Recorded times are rounded, so a time this close to a frame, in s, is on it. */
    private static final double ON_FRAME = 2e-6;

    /** What {@code tested} would say of the actor on a server that makes this mistake. */
    ActorSample place(RecordedHitboxes actor, ShotRecord shot) {
        double past = shot.rewindTo();
        double wrong = wrongTime(actor.actor().log(), shot);
        boolean position = !Set.of(StalePart.POSE, StalePart.ROTATION, StalePart.POSE_AND_ROTATION)
                .contains(part);
        boolean rotation = part != StalePart.POSE && part != StalePart.POSITION;
        boolean pose = !Set.of(StalePart.POSITION, StalePart.ROTATION, StalePart.POSITION_AND_ROTATION)
                .contains(part);
        return new ActorSample(
                actor.rootAt(position ? wrong : past).position(),
                actor.rootAt(rotation ? wrong : past).rotation(),
                actor.recordedPose(pose ? wrong : past),
                Double.NaN,
                1);
    }

    private double wrongTime(MachineLog log, ShotRecord shot) {
        double past = shot.rewindTo();
        double slot = 1 / log.header().tickRate();
        double before = log.frameAtOrBefore(past + ON_FRAME);
        double after = log.frameAfter(past - ON_FRAME);
        double time = switch (part) {
            case SLOT_LATE -> past + slot;
            case SLOT_EARLY -> past - slot;
            case TWO_SLOTS_LATE -> past + 2 * slot;
            case TWO_SLOTS_EARLY -> past - 2 * slot;
            case SLOT_BEFORE -> before;
            case SLOT_AFTER -> after;
            case NEAREST_SLOT -> past - before <= after - past ? before : after;
            default -> beforeTick ? log.frameAtOrBefore(shot.time() - ON_FRAME) : shot.time();
        };
        return Double.isFinite(time) ? Math.min(time, shot.time()) : past;
    }
}
