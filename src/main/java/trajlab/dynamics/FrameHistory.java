package trajlab.dynamics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The states of all bodies on one machine, frame by frame from time 0. Before and after its frames, nothing moves. */
public final class FrameHistory {
    private final List<BodyState[]> frames = new ArrayList<>();
    private final double tickRate;

    public FrameHistory(double tickRate) {
        this.tickRate = tickRate;
    }

    /** Adds the next frame. One that equals the last shares its array, so bodies at rest cost no memory. */
    public void add(BodyState[] states) {
        frames.add(!frames.isEmpty() && Arrays.equals(states, at(last())) ? at(last()) : states);
    }

    /** Replaces the last frame. */
    void amend(BodyState[] states) {
        frames.remove(last());
        add(states);
    }

    /** The number of the last frame; -1 if there is none. */
    public int last() {
        return frames.size() - 1;
    }

    /** The states of a frame, or of the nearest that it has. The caller must not change the array. */
    public BodyState[] at(int frame) {
        return frames.get(Math.max(0, Math.min(last(), frame)));
    }

    public double timeOf(int frame) {
        return frame / tickRate;
    }

    /** The last frame up to a time, or else the first. */
    public int frameAt(double time) {
        return (int) Math.max(0, Math.min(last(), Math.floor(time * tickRate + 1e-9)));
    }

    /** How far a time is from its frame to the next, from 0 to 1. */
    double shareAt(double time) {
        double share = time * tickRate - frameAt(time);
        return share < 1e-9 || frameAt(time) == last() ? 0 : share;
    }

    /** The time of the first frame after a time; infinite past the last. */
    double timeAfter(double time) {
        int next = time < 0 ? 0 : frameAt(time) + 1;
        return next > last() ? Double.POSITIVE_INFINITY : timeOf(next);
    }
}
