package trajlab.dynamics;

import trajlab.geometry.Vec3;

/**
 * One frame of a player's controls, as it was sent. Only a {@link #clamped} one reaches the solver.
 *
 * @param direction where forward is, in degrees from X toward Y
 * @param jumps how often it has jumped, modulo 256; or, where jumps are booleans, 1 in the frame of one
 */
public record DriveInput(float throttle, float steering, float direction, int jumps) {
    public static final DriveInput IDLE = new DriveInput(0, 0, 0, 0);

    /** What is not finite becomes 0, and the rest is brought into its range. */
    public DriveInput clamped() {
        return new DriveInput(
                axis(throttle), axis(steering), Float.isFinite(direction) ? direction % 720 : 0, jumps & 0xff);
    }

    private static float axis(float value) {
        return Float.isFinite(value) ? Math.max(-1, Math.min(1, value)) : 0;
    }

    public DriveInput withJumps(int count) {
        return new DriveInput(throttle, steering, direction, count & 0xff);
    }

    /** Blends the axes and turns the short way round. Jumps cannot be blended, so they stay. */
    public DriveInput toward(DriveInput other, float share) {
        return new DriveInput(
                throttle + (other.throttle - throttle) * share,
                steering + (other.steering - steering) * share,
                direction + (float) Math.IEEEremainder(other.direction - direction, 360) * share,
                jumps);
    }

    /**
     * Returns what to apply after another input that was applied. Its jumps count those made: at most one more.
     *
     * @param counter whether this one's jumps are a counter
     */
    public DriveInput after(DriveInput applied, boolean counter) {
        boolean owed = counter ? (byte) (jumps - applied.jumps) > 0 : jumps != 0;
        return withJumps(applied.jumps + (owed ? 1 : 0));
    }

    /** The level push that it asks for, of length 1 at most. */
    Vec3 push() {
        double radians = StrictMath.toRadians(direction);
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        Vec3 push = new Vec3(throttle * cos + steering * sin, throttle * sin - steering * cos, 0);
        return push.lengthSquared() > 1 ? push.normalized() : push;
    }
}
