package trajlab.ballistics.movement;

import java.util.List;
import trajlab.geometry.Vec3;

/** One tick as a {@link TickRule} sees it: the forces, the level around the body, and where to report its path. */
public interface Tick {
    /** In seconds. The first tick of a shot that is fired between two ticks is shorter than the others. */
    double duration();

    /** Gravity, thrust and homing together, in m/s². */
    Vec3 acceleration();

    /** Returns a velocity after some seconds of drag, in one explicit step that never reverses it. */
    Vec3 damped(Vec3 velocity, double seconds);

    /** The surfaces that are less than a margin from the sphere at the start of the tick. */
    List<SurfaceContact> contacts(Vec3 centre, double margin);

    /**
     * Sweeps a sphere along a move, and returns its first touch with each surface, the earliest first.
     *
     * @param start the share of the tick at which the move begins, and {@code end} likewise; solids move meanwhile
     */
    List<SweepHit> sweep(Vec3 from, Vec3 move, double radius, double start, double end);

    /** Reports that the path runs straight to a position, which it reaches at a share of the tick. */
    void reach(Vec3 position, double share);

    /** Reports that a surface changed the velocity, at the last position reached. */
    void impact(SurfaceContact contact, Vec3 before, Vec3 after);

    /** Reports that the body stops at the end of its path, on a surface. */
    void stop(SurfaceContact on);
}
