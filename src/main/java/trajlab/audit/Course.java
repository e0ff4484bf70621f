package trajlab.audit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.Shot;
import trajlab.ballistics.Stretch;
import trajlab.ballistics.World;
import trajlab.geometry.Arc;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitTest;
import trajlab.session.ShotRecord;

/**
 * What is fired, apart from where and when.
 *
 * @param type null for hitscan, for a blast, and for a class that no file has
 */
record Course(ShotRecord shot, @Nullable ProjectileClass type) {
    /** A hitscan shot without a range goes this far, in m. */
    private static final double FAR = 10_000;

    boolean flies() {
        return !shot.blast() && shot.className() != null && (type == null || !type.hitscan());
    }

    double radius() {
        return !Double.isNaN(shot.radius()) ? shot.radius() : type == null ? 0 : type.radius();
    }

    /** The age from which it can hit its shooter. */
    double grace() {
        return flies() && type != null ? type.gracePeriod() : Double.POSITIVE_INFINITY;
    }

    /** Our own model of it, fired into a level at a world time. */
    HitTest modelled(World level, Vec3 origin, Vec3 direction, double time) {
        if (shot.blast()) {
            return HitTest.ray(origin, Vec3.X, 0, radius(), 0);
        }
        if (type == null && flies()) {
            return new HitTest(List.of(), radius(), 0, true);
        }
        double range = Double.isNaN(shot.range()) ? (type == null ? FAR : type.range()) : shot.range();
        if (type == null) {
            RayHit wall = level.sphereCast(origin, direction, radius(), range, time, (solid, piece) -> true);
            return HitTest.ray(origin, direction, wall == null ? range : wall.distance(), radius(), 0);
        }
        // The recorded direction is after spread.
        ProjectileClass flown =
                type.toBuilder().spread(0).range(Math.max(range, 1e-9)).build();
        Launch launch = Launch.of(flown, origin, direction)
                .withSeed(shot.seed() == null ? 0 : shot.seed())
                .withTime(time);
        return new HitTest(Shot.predict(level, launch).stretches(), radius(), 0, flies());
    }

    /** A recorded path, moved and turned as a whole from how it was fired to another origin and direction. */
    HitTest recorded(List<Stretch> path, ShotRecord fired, Vec3 origin, Vec3 direction) {
        Quat turn = Quat.between(fired.direction(), direction);
        List<Stretch> moved = path.stream()
                .map(line -> new Stretch(
                        line.start(),
                        line.duration(),
                        Arc.line(
                                origin.plus(turn.rotate(line.arc().start().minus(fired.origin()))),
                                turn.rotate(line.arc().velocity()))))
                .toList();
        return new HitTest(moved, radius(), 0, flies());
    }
}
