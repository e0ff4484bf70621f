package trajlab.character;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import trajlab.geometry.Keyframe;
import trajlab.geometry.Motion;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/** Where a character goes, which way it faces, and when it crouches and jumps. Immutable. */
public final class Route {
    /** How long a jump lasts, in s, and how high it goes, in m. */
    private static final double JUMP_TIME = 0.7;

    private static final double JUMP_HEIGHT = 0.6;
    private static final double CROUCH_TIME = 0.25;

    /** Starts, stops and turns are eased over so many samples, so far apart, to either side. */
    private static final int EASE_SAMPLES = 6;

    private static final double EASE_STEP = 1 / 60.0;

    /** What a character can be told to do. */
    public enum Move {
        CROUCH,
        STAND,
        JUMP
    }

    /** A move that starts at a world time. */
    public record Action(double time, Move move) {}

    private final List<Keyframe> keys;
    private final Motion motion;
    private final boolean loop;
    private final boolean facesPath;
    private final List<Action> actions;
    private final double[] times;

    // For the leg that starts at each keyframe; the last one stands.
    private final Vec3[] velocities;
    private final double[] headings;
    private final double[] cyclesBefore;

    /**
     * Makes a route. The actions of a looping one repeat with it.
     *
     * @param keys at least one, in rising time
     * @param facesPath whether it looks where it goes, rather than as the keyframes turn it
     */
    public Route(List<Keyframe> keys, boolean loop, boolean facesPath, List<Action> actions) {
        this.keys = List.copyOf(keys);
        this.motion = Motion.keyframes(keys, loop);
        this.loop = loop && keys.size() > 1;
        this.actions = actions.stream()
                .sorted(Comparator.comparingDouble(Action::time))
                .toList();
        times = keys.stream().mapToDouble(Keyframe::time).toArray();
        velocities = new Vec3[times.length];
        headings = new double[times.length];
        cyclesBefore = new double[times.length];
        boolean moved = false;
        for (int i = 0; i < times.length; i++) {
            velocities[i] = Vec3.ZERO;
            if (i + 1 < times.length) {
                double duration = times[i + 1] - times[i];
                Vec3 run = keys.get(i + 1)
                        .pose()
                        .position()
                        .minus(keys.get(i).pose().position());
                velocities[i] = run.with(2, 0).times(1 / duration);
                cyclesBefore[i + 1] = cyclesBefore[i] + duration * Gait.cadence(velocities[i].length());
            }
            if (velocities[i].length() > 1e-6) {
                Arrays.fill(
                        headings, moved ? i : 0, times.length, StrictMath.atan2(velocities[i].y(), velocities[i].x()));
                moved = true;
            }
        }
        this.facesPath = facesPath && moved;
    }

    public List<Keyframe> keyframes() {
        return keys;
    }

    boolean loops() {
        return loop;
    }

    /** Before this time it stands as it is. */
    double start() {
        double first =
                actions.isEmpty() ? times[0] : Math.min(times[0], actions.get(0).time());
        return first - (EASE_SAMPLES + 1) * EASE_STEP;
    }

    /** The time at which it has come to rest, or has gone round once. */
    public double end() {
        double last = times[times.length - 1] + (EASE_SAMPLES + 1) * EASE_STEP;
        return actions.isEmpty()
                ? last
                : Math.max(last, actions.get(actions.size() - 1).time() + JUMP_TIME);
    }

    /** Whether it starts again, somewhere else, between two times. */
    public boolean teleports(double from, double to) {
        return lap(from) != lap(to)
                && keys.get(0)
                                .pose()
                                .position()
                                .distance(keys.get(keys.size() - 1).pose().position())
                        > 1e-6;
    }

    Pose rootAt(double time) {
        Pose onPath = motion.poseAt(time);
        Vec3 position = onPath.position().plus(Vec3.Z, JUMP_HEIGHT * airborne(time));
        if (!facesPath) {
            return new Pose(position, onPath.rotation());
        }
        double heading = headings[Math.max(0, leg(time))];
        double turn = 0;
        for (int i = -EASE_SAMPLES; i <= EASE_SAMPLES; i++) {
            turn += Math.IEEEremainder(headings[Math.max(0, leg(time + i * EASE_STEP))] - heading, 2 * Math.PI);
        }
        return new Pose(position, Quat.aboutAxis(Vec3.Z, heading + turn / (2 * EASE_SAMPLES + 1)));
    }

    Gait gaitAt(double time, Pose root) {
        Vec3 sum = Vec3.ZERO;
        for (int i = -EASE_SAMPLES; i <= EASE_SAMPLES; i++) {
            int leg = leg(time + i * EASE_STEP);
            sum = leg < 0 ? sum : sum.plus(velocities[leg]);
        }
        int leg = leg(time);
        double cycles = leg < 0
                ? 0
                : lap(time) * cyclesBefore[times.length - 1]
                        + cyclesBefore[leg]
                        + (inLap(time) - times[leg]) * Gait.cadence(velocities[leg].length());
        Vec3 velocity = root.rotation().inverse().rotate(sum.times(1.0 / (2 * EASE_SAMPLES + 1)));
        return new Gait(time, velocity.with(2, 0), cycles, crouch(time), airborne(time));
    }

    private double crouch(double time) {
        double now = inLap(time);
        double depth = 0;
        double since = now;
        double rate = 0;
        for (Action action : actions) {
            if (action.time() <= now && action.move() != Move.JUMP) {
                depth = Math.max(0, Math.min(1, depth + rate * (action.time() - since)));
                since = action.time();
                rate = (action.move() == Move.CROUCH ? 1 : -1) / CROUCH_TIME;
            }
        }
        depth = Math.max(0, Math.min(1, depth + rate * (now - since)));
        return depth * depth * (3 - 2 * depth);
    }

    private double airborne(double time) {
        double height = 0;
        for (Action action : actions) {
            double share = (inLap(time) - action.time()) / JUMP_TIME;
            height = action.move() == Move.JUMP ? Math.max(height, 4 * share * (1 - share)) : height;
        }
        return height;
    }

    private double lap(double time) {
        return loop && time > times[0] ? Math.floor((time - times[0]) / period() + 1e-12) : 0;
    }

    private double period() {
        return times[times.length - 1] - times[0];
    }

    private double inLap(double time) {
        return lap(time) == 0 ? time : Math.max(times[0], time - lap(time) * period());
    }

    /** The last keyframe up to a time, or -1. */
    private int leg(double time) {
        int found = Arrays.binarySearch(times, inLap(time) + 0.0);
        return found >= 0 ? found : -found - 2;
    }
}
