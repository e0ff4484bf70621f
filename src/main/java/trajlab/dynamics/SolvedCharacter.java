package trajlab.dynamics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Pose;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.Rig;

/** A character's hitboxes through time, where the solver has put it: held up by bodies, or driven. */
final class SolvedCharacter implements HitboxTimeline {
    /** A moving character reaches at most this much farther than one at rest. */
    private static final double MOVING_REACH = 1.5;

    private record Posed(int frame, BodyState state, List<Pose> hitboxes) {}

    private final CharacterCollider collider;
    private final int body;
    private final FrameHistory frames;
    /** The last poses of a driven character. They are immutable, so a race only computes one twice. */
    private final @Nullable Posed[] recent = new Posed[32];

    SolvedCharacter(CharacterCollider collider, int body, FrameHistory frames) {
        this.collider = collider;
        this.body = body;
        this.frames = frames;
    }

    @Override
    public String id() {
        return collider.walker().id();
    }

    @Override
    public Rig rig() {
        return collider.walker().rig();
    }

    @Override
    public boolean isAliveAt(double time) {
        return true;
    }

    @Override
    public Pose rootAt(double time) {
        int frame = frames.frameAt(time);
        Pose from = collider.root(frames.at(frame)[body], time);
        double share = frames.shareAt(time);
        return share == 0 ? from : from.interpolate(collider.root(frames.at(frame + 1)[body], time), share);
    }

    @Override
    public Pose hitboxAt(int index, double time) {
        if (!collider.isDriven()) {
            return collider.walker().hitboxAt(index, time);
        }
        int frame = frames.frameAt(time);
        return posed(frame).get(index).interpolate(posed(frame + 1).get(index), frames.shareAt(time));
    }

    private List<Pose> posed(int frame) {
        BodyState state = frames.at(frame)[body];
        Posed known = recent[frame % recent.length];
        if (known == null || known.frame() != frame || !known.state().equals(state)) {
            known = new Posed(frame, state, collider.drivenHitboxes(state, frames.timeOf(frame)));
            recent[frame % recent.length] = known;
        }
        return known.hitboxes();
    }

    @Override
    public double reachAt(double time) {
        return collider.isDriven()
                ? MOVING_REACH * rig().restReach()
                : collider.walker().reachAt(time);
    }

    @Override
    public double keyAtOrBefore(double time) {
        double frame = time < 0 ? Double.NEGATIVE_INFINITY : Math.min(time, frames.timeOf(frames.frameAt(time)));
        return Math.max(frame, collider.walker().keyAtOrBefore(time));
    }

    @Override
    public double keyAfter(double time) {
        return Math.min(frames.timeAfter(time), collider.walker().keyAfter(time));
    }
}
