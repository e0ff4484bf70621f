package trajlab.netsim;

import trajlab.geometry.Pose;
import trajlab.rewind.ActorLives;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.Rig;
import trajlab.rewind.SortedTimes;

/**
 * A character as one machine had it over a run. It stores no poses: a sampler works them out again when they are asked
 * for, so a run's memory does not grow with the square of its players.
 *
 * @param frames the times at which the machine posed it; it moves straight between them
 */
record ReplicatedActor(ActorRoster roster, int member, ActorLives life, SortedTimes frames, Sampler sampler)
        implements HitboxTimeline {
    /** In place of a hitbox's index: the character itself. */
    static final int ROOT = -1;
    /** A machine may draw the pose of another time, so the proximity sphere is this much larger than the true one. */
    private static final double STALE_REACH = 1.5;

    interface Sampler {
        Pose at(int member, int hitbox, int tick);
    }

    static Pose poseOf(HitboxTimeline figure, int hitbox, double time) {
        return hitbox == ROOT ? figure.rootAt(time) : figure.hitboxAt(hitbox, time);
    }

    @Override
    public String id() {
        return roster.truth.get(member).id();
    }

    @Override
    public Rig rig() {
        return roster.truth.get(member).rig();
    }

    @Override
    public boolean isAliveAt(double time) {
        return life.isAliveAt(time);
    }

    @Override
    public boolean livesThrough(double from, double to) {
        return life.livesThrough(from, to);
    }

    @Override
    public Pose rootAt(double time) {
        return hitboxAt(ROOT, time);
    }

    @Override
    public Pose hitboxAt(int index, double time) {
        double earlier = Math.max(0, frames.atOrBefore(time));
        double later = frames.after(earlier);
        double share = Double.isInfinite(later) ? 0 : life.share(earlier, earlier, later, time);
        double tickRate = roster.scenario.tickRate();
        Pose from = sampler.at(member, index, (int) Math.round(earlier * tickRate));
        int next = (int) Math.round(later * tickRate);
        return share == 0 ? from : from.interpolate(sampler.at(member, index, next), share);
    }

    @Override
    public double reachAt(double time) {
        return STALE_REACH * roster.truth.get(member).reachAt(time);
    }

    @Override
    public double keyAtOrBefore(double time) {
        return Math.max(frames.atOrBefore(time), life.changeAtOrBefore(time));
    }

    @Override
    public double keyAfter(double time) {
        return Math.min(frames.after(time), life.changeAfter(time));
    }
}
