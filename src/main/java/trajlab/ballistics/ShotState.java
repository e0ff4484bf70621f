package trajlab.ballistics;

import trajlab.geometry.Vec3;

/**
 * A shot at one moment.
 *
 * @param time its age in seconds; always 0 for hitscan
 * @param distance how far it has come along its path
 * @param medium what governs its motion from here on
 */
public record ShotState(double time, Vec3 position, Vec3 velocity, double distance, Medium medium) {
    /** The length of the velocity, in m/s. */
    public double speed() {
        return velocity.length();
    }
}
