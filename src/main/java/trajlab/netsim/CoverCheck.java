package trajlab.netsim;

import java.util.List;
import java.util.function.BiPredicate;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Response;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitboxTimeline;

/** Says whether a character is hidden from a muzzle, by solids that would block the shot. */
final class CoverCheck {
    /** It looks back no further, in s. */
    private static final double MAX_LOOK_BACK = 3;

    private CoverCheck() {}

    /** For how long before a time, in whole steps, the character has been hidden; NaN if it is in sight then. */
    static double hiddenFor(World level, Launch launch, HitboxTimeline figure, double time, double step) {
        int steps = 0;
        while (steps * step <= Math.min(time, MAX_LOOK_BACK) && isHidden(level, launch, figure, time - steps * step)) {
            steps++;
        }
        return steps == 0 ? Double.NaN : (steps - 1) * step;
    }

    /** Whether the middle, both sides and the top of every hitbox are out of sight. */
    private static boolean isHidden(World level, Launch launch, HitboxTimeline figure, double time) {
        Vec3 eye = launch.position();
        BiPredicate<Solid, Integer> covers =
                (solid, piece) -> launch.type().response(solid.channel()) == Response.BLOCK;
        for (int i = 0; i < figure.rig().size(); i++) {
            Vec3 middle = figure.hitboxInWorld(i, time).position();
            double reach = figure.rig().hitboxes().get(i).reach();
            Vec3 aside = middle.minus(eye).perpendicular().times(reach);
            for (Vec3 point : List.of(middle, middle.plus(aside), middle.minus(aside), middle.plus(Vec3.Z, reach))) {
                if (level.raycast(eye, point.minus(eye), eye.distance(point), time, covers) == null) {
                    return false;
                }
            }
        }
        return true;
    }
}
