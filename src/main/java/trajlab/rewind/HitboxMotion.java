package trajlab.rewind;

import java.util.function.DoubleFunction;
import trajlab.geometry.Aabb;
import trajlab.geometry.Motion;
import trajlab.geometry.MotionSpan;
import trajlab.geometry.Pose;

/** The motion of one hitbox in the world: its motion within the actor, combined with the actor's. */
record HitboxMotion(HitboxTimeline figure, int hitbox) implements Motion {
    /** Poses are read this far inside a stretch, in s, since a teleport at its end is not part of it. */
    static final double INSET = 1e-8;

    @Override
    public MotionSpan spanAt(double time) {
        double start = figure.keyAtOrBefore(time);
        double end = Math.max(figure.keyAfter(time), Math.nextUp(time));
        return span(at -> figure.hitboxAt(hitbox, at), start, time, end).within(span(figure::rootAt, start, time, end));
    }

    private static MotionSpan span(DoubleFunction<Pose> poses, double start, double time, double end) {
        if (Double.isInfinite(end - start) || end - start < 100 * INSET) {
            return MotionSpan.still(poses.apply(time), end);
        }
        MotionSpan inner =
                MotionSpan.between(poses.apply(start + INSET), start + INSET, poses.apply(end - INSET), end - INSET);
        return new MotionSpan(inner.pose(), inner.time(), end, inner.velocity(), inner.spin(), null);
    }

    @Override
    public Pose poseAt(double time) {
        return figure.hitboxInWorld(hitbox, time);
    }

    // Movers are found through their figures, not through a box.
    @Override
    public Aabb sweptBounds(Aabb local) {
        return local.grown(Double.POSITIVE_INFINITY);
    }
}
