package trajlab.audit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.Shot;
import trajlab.ballistics.TimedArc;
import trajlab.ballistics.World;
import trajlab.geometry.Arc;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitTest;
import trajlab.session.ShotRecord;

/**
 * Builds a shot's path for any origin, direction and time.
 *
 * @param type null for hitscan, for a blast, and for a class that no file has
 */
record ShotPathModel(ShotRecord shot, @Nullable ProjectileClass type) {
    /** A hitscan shot without a range goes this far, in m. */
    private static final double FAR = 10_000;

    boolean flies() {
        return !shot.blast() && shot.className() != null && (type == null || !type.hitscan());
    }

    double radius() {
        return !Double.isNaN(shot.radius()) ? shot.radius() : type == null ? 0 : type.radius();
    }

    /** The path that our flight model gives in a level, from a world time on. */
    HitTest modelled(World level, Vec3 origin, Vec3 direction, double time) {
        if (shot.blast()) {
            return HitTest.ray(origin, Vec3.X, 0, radius(), 0);
        }
        if (type == null && flies()) {
            return new HitTest(List.of(), radius(), 0, true);
        }
        if (type == null) {
            double range = Double.isNaN(shot.range()) ? FAR : shot.range();
            RayHit wall = level.sphereCast(origin, direction, radius(), range, time, (solid, piece) -> true);
            return HitTest.ray(origin, direction, wall == null ? range : wall.distance(), radius(), 0);
        }
        return new HitTest(
                Shot.predict(level, launch(type, origin, direction, time)).stretches(), radius(), 0, flies());
    }

    /** The same among the actors, which can deflect it; null without a class. */
    @Nullable
    ModelledFlight amongActors(World level, Vec3 origin, Vec3 direction, double time) {
        return type == null || shot.blast() ? null : new ModelledFlight(level, launch(type, origin, direction, time));
    }

    private Launch launch(ProjectileClass known, Vec3 origin, Vec3 direction, double time) {
        double range = Double.isNaN(shot.range()) ? known.range() : shot.range();
        // The recorded direction is after spread.
        return Launch.of(
                        known.toBuilder().spread(0).range(Math.max(range, 1e-9)).build(), origin, direction)
                .withSeed(shot.seed() == null ? 0 : shot.seed())
                .withTime(time)
                .withOwner(shot.shooter());
    }

    /** A recorded path, moved and turned as a whole from how it was fired to another origin and direction. */
    HitTest recorded(List<TimedArc> path, ShotRecord fired, Vec3 origin, Vec3 direction) {
        Quat turn = Quat.between(fired.direction(), direction);
        List<TimedArc> moved = path.stream()
                .map(line -> new TimedArc(
                        line.start(),
                        line.duration(),
                        Arc.line(
                                origin.plus(turn.rotate(line.arc().start().minus(fired.origin()))),
                                turn.rotate(line.arc().velocity()))))
                .toList();
        return new HitTest(moved, radius(), 0, flies());
    }
}
