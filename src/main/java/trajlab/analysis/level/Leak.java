package trajlab.analysis.level;

import java.util.List;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;

/**
 * A wall or a prop that lets damage through.
 *
 * @param node its node in a mesh, or its opening; empty for the object as a whole
 * @param area the floor, in m², that is hit through it from one place of the shooter, on average
 * @param damage the most that arrives, which is that of {@code worst}
 * @param thickness the median of what the shots passed, straight through it, in m
 * @param entries where some of the shots entered it
 * @param exposed some of the places that are hit through it
 */
public record Leak(
        String objectId,
        String object,
        String node,
        double area,
        double damage,
        double meanDamage,
        double thickness,
        Crossing worst,
        List<Vec3> entries,
        List<Vec3> exposed) {
    /** One shot through it, from an eye to a point of a body. */
    public record Crossing(Launch launch, Vec3 to, ShotEvent entry) {}

    public String title() {
        return node.isEmpty() ? object : object + " › " + node;
    }

    /** What leaks are ranked by. */
    public double severity() {
        return area * meanDamage;
    }
}
