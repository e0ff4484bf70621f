package trajlab.rewind;

import java.util.Optional;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;

/** An actor and its hitboxes through time. Between two keys each moves straight and turns steadily, on its own. */
public interface HitboxTimeline {
    /** The actor's id, which its hitboxes' solids have as their actor. */
    String id();

    /** Its hitboxes. */
    Rig rig();

    /** Whether it can be hit at a time. */
    boolean isAliveAt(double time);

    /** Whether it is alive at a time, and still in that same life at another, if that is later. */
    default boolean livesThrough(double from, double to) {
        return isAliveAt(from) && (to <= from || isAliveAt(to));
    }

    /** The actor's own pose in the world. */
    Pose rootAt(double time);

    /** Within the actor. */
    Pose hitboxAt(int index, double time);

    /** The radius of a sphere around its origin that holds its hitboxes, from the key before a time to the next. */
    double reachAt(double time);

    /** The last time up to this one at which its motion or its life changes; may be minus infinity. */
    double keyAtOrBefore(double time);

    /** The first such time after this one; may be infinite. */
    double keyAfter(double time);

    /** A box around its hitboxes between two times, if it has one at hand that saves looking at each key. */
    default Optional<Aabb> boundsBetween(double from, double to) {
        return Optional.empty();
    }

    /** A hitbox's pose in the world. */
    default Pose hitboxInWorld(int index, double time) {
        return rootAt(time).times(hitboxAt(index, time));
    }
}
