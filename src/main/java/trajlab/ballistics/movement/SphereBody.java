package trajlab.ballistics.movement;

import trajlab.geometry.Vec3;

/** The state of a projectile between two ticks. */
public final class SphereBody {
    /** Of its centre, in m. */
    public Vec3 position;

    /** In m/s. */
    public Vec3 velocity;

    /** The axis times the radians a second. */
    public Vec3 spin;

    /** Takes the state at the launch. */
    public SphereBody(Vec3 position, Vec3 velocity, Vec3 spin) {
        this.position = position;
        this.velocity = velocity;
        this.spin = spin;
    }

    /** Shortens a vector to a greatest length, as engines cap speed and spin. */
    static Vec3 capped(Vec3 vector, double max) {
        double squared = vector.lengthSquared();
        return squared > max * max ? vector.times(max / Math.sqrt(squared)) : vector;
    }
}
