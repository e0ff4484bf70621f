package trajlab.ballistics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;

/**
 * An explosion and what it reached.
 *
 * @param hits one for each solid within the radius, nearest first. For an actor of several solids, take the first
 *     that has no cover.
 */
public record Blast(Vec3 centre, double radius, List<Hit> hits) {
    /**
     * What a blast does to one solid.
     *
     * @param point the solid's nearest point, which sets the distance
     * @param impulse in N·s, away from the centre
     * @param cover the solid that shields it, if any; damage and impulse are then 0
     */
    public record Hit(
            Solid solid,
            Vec3 point,
            double distance,
            double damage,
            Vec3 impulse,
            @Nullable Solid cover) {}
}
