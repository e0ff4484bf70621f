package trajlab.character;

import trajlab.geometry.Vec3;

/**
 * What a character is doing at one instant.
 *
 * @param velocity over the ground, in its own frame: +X is ahead and +Y to its left
 * @param cycles how many pairs of steps it has taken
 * @param crouch from 0, upright, to 1
 * @param airborne from 0, on the ground, to 1 at the top of a jump
 */
public record Gait(double time, Vec3 velocity, double cycles, double crouch, double airborne) {
    public static final Gait STANDING = new Gait(0, Vec3.ZERO, 0, 0, 0);

    /** Pairs of steps a second at a speed in m/s. */
    public static double cadence(double speed) {
        return speed < 1e-6 ? 0 : Math.min(2.2, 0.75 + 0.16 * speed);
    }

    /** From 0 at a walk to 1 at a run. */
    double running() {
        return Math.max(0, Math.min(1, (velocity.length() - 1.8) / 1.4));
    }

    /** From 0 at rest to 1 at a slow walk. */
    double moving() {
        return Math.min(1, velocity.length() / 0.8);
    }
}
