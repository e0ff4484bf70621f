package trajlab.geometry;

import java.util.List;

/** The pose of a rigid object as a function of world time. */
public interface Motion {
    /** Returns the motion of something that never moves. */
    static Motion fixed(Pose pose) {
        return new Keyframes(List.of(new Keyframe(0, pose)), false);
    }

    /**
     * Moves in straight lines and turns along the shortest arcs between keyframes, and stands still before the first.
     *
     * @param keyframes at least one, in strictly rising time
     * @param loop whether it starts again after the last, where it otherwise stays; it jumps unless the last pose is
     *     the first
     */
    static Motion keyframes(List<Keyframe> keyframes, boolean loop) {
        return new Keyframes(keyframes, loop);
    }

    /** Returns the steady stretch that holds from this time on. Its end is later than the time. */
    MotionSpan spanAt(double time);

    /** Returns a box that holds the given local box at all times. */
    Aabb sweptBounds(Aabb local);

    /** Returns the pose at a world time, in seconds. */
    default Pose poseAt(double time) {
        return spanAt(time).poseAt(time);
    }

    /** Whether it stands still at all times. */
    default boolean isFixed() {
        return false;
    }
}
