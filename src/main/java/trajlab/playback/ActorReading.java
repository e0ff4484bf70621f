package trajlab.playback;

import java.util.Optional;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/**
 * An actor's values on one machine at one time.
 *
 * @param speed over the last tick, in m/s; NaN if the machine did not have the actor then
 * @param heading the direction of its X axis, anticlockwise from the world's, in degrees
 * @param offset its distance, in m, from where the first machine shows it; NaN if that one does not have it
 */
public record ActorReading(Vec3 position, double speed, double heading, double offset) {
    /** Empty while the machine does not have the actor. */
    public static Optional<ActorReading> of(MatchSource match, String machine, String actor, double time) {
        return match.rootAt(machine, actor, time).map(root -> {
            Vec3 forward = root.rotation().rotate(Vec3.X);
            return new ActorReading(
                    root.position(),
                    distance(root, match.rootAt(machine, actor, time - match.tick())) / match.tick(),
                    Math.toDegrees(Math.atan2(forward.y(), forward.x())),
                    distance(root, match.rootAt(match.machines().get(0), actor, time)));
        });
    }

    private static double distance(Pose root, Optional<Pose> other) {
        return other.map(pose -> pose.position().distance(root.position())).orElse(Double.NaN);
    }
}
