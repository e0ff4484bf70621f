package trajlab.dynamics;

import java.util.Map;
import java.util.function.Consumer;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;

/** The true motion of a scene's bodies, a frame at a time: a server's, or that of the Scene workspace's timeline. */
public final class BodySimulation {
    private final FrameHistory frames;
    private final BodyWorld world;
    private final ShotImpacts impacts;
    private final StabilityMonitor stability;

    /** Starts at frame 0. */
    public BodySimulation(BodyLayout layout) {
        frames = new FrameHistory(layout.tickRate());
        world = new BodyWorld(layout);
        impacts = new ShotImpacts(layout);
        stability = new StabilityMonitor(layout);
        frames.add(layout.start());
    }

    public FrameHistory frames() {
        return frames;
    }

    public ShotImpacts impacts() {
        return impacts;
    }

    public StabilityMonitor stability() {
        return stability;
    }

    /** The states of the last frame. The caller must not change the array. */
    public BodyState[] present() {
        return frames.at(frames.last());
    }

    /** Adds the next frame, given the inputs of the driven bodies and characters by index. */
    public void step(Map<Integer, DriveInput> inputs) {
        BodyWorld.Step step = world.step(frames.last(), present(), inputs, null);
        stability.watch(frames.last(), step);
        frames.add(step.states());
    }

    /** Changes the last frame in any way but by a step. The bodies that lose their support by that wake up. */
    public void edit(Consumer<BodyState[]> change) {
        BodyState[] states = present().clone();
        change.accept(states);
        world.wakeNeighbours(frames.last(), present(), states);
        frames.amend(states);
    }

    /** Applies one event of a shot to the last frame. The damage is what a direct hit does there. */
    public void hit(Shot shot, ShotEvent event, double damage) {
        edit(states -> impacts.apply(shot, event, damage, frames.last(), states));
    }
}
