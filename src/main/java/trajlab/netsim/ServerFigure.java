package trajlab.netsim;

import trajlab.geometry.Pose;
import trajlab.rewind.Actor;
import trajlab.rewind.Figure;
import trajlab.rewind.Rig;

/**
 * An actor as the server tests it for a shot that arrived at one time. It must be alive then too, and a fault may keep
 * it, or its pose, at that time.
 */
record ServerFigure(Actor history, double arrived, boolean rootStays, boolean poseStays) implements Figure {
    @Override
    public String id() {
        return history.id();
    }

    @Override
    public Rig rig() {
        return history.rig();
    }

    @Override
    public boolean isAliveAt(double time) {
        return history.isAliveAt(time) && history.isAliveAt(Math.max(time, arrived));
    }

    @Override
    public Pose rootAt(double time) {
        return history.rootAt(rootStays ? arrived : time);
    }

    @Override
    public Pose hitboxAt(int index, double time) {
        return history.hitboxAt(index, poseStays ? arrived : time);
    }

    @Override
    public double reachAt(double time) {
        return history.reachAt(poseStays ? arrived : time);
    }

    @Override
    public double keyAtOrBefore(double time) {
        return history.keyAtOrBefore(time);
    }

    @Override
    public double keyAfter(double time) {
        return history.keyAfter(time);
    }
}
