package trajlab.analysis.aim;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import trajlab.analysis.LabShots;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.ballistics.aim.Aim;
import trajlab.geometry.Vec3;

/**
 * Aims a class that {@link Aim} does not describe: one with an engine's ticks, thrust, or a share of its thrower's
 * velocity. It flies each answer, and moves the point of aim by the miss until there is none.
 */
final class AimCorrection {
    private static final int ROUNDS = 40;

    /** Near enough, in m. Quake III rounds a launch's velocity, so it may never be reached. */
    private static final double HIT = 1e-5;

    /** An answer that still misses by more than this share of the way is none. */
    private static final double TOLERATED = 0.005;

    private AimCorrection() {}

    static List<Aim.Solution> solve(World world, Launch from, Vec3 target, Vec3 targetVelocity, AimStrategy strategy) {
        ProjectileClass type = from.type();
        Function<Vec3, List<Aim.Solution>> aimedAt =
                point -> strategy.solve(new Aim(world, type, from.position(), point, targetVelocity));
        List<Aim.Solution> plain = aimedAt.apply(target);
        if (type.movement() == Movement.EXACT && type.thrust() == 0 && type.inheritVelocity() == 0) {
            return plain;
        }
        World air = world.emptied().build();
        List<Aim.Solution> corrected = new ArrayList<>();
        for (Aim.Solution first : plain) {
            Aim.Solution best = first;
            Vec3 point = target;
            Vec3 miss = miss(air, from, best, target, targetVelocity);
            double share = 1;
            for (int round = 0; round < ROUNDS && miss.length() > HIT && share > 0.01; round++) {
                double time = best.time();
                Vec3 tried = point.plus(miss, share);
                Aim.Solution next = aimedAt.apply(tried).stream()
                        .min(Comparator.comparingDouble(one -> Math.abs(one.time() - time)))
                        .orElse(best);
                Vec3 nextMiss = miss(air, from, next, target, targetVelocity);
                if (nextMiss.length() < miss.length()) {
                    best = next;
                    point = tried;
                    miss = nextMiss;
                } else {
                    share /= 2;
                }
            }
            if (miss.length() <= TOLERATED * target.distance(from.position())) {
                corrected.add(best);
            }
        }
        return corrected;
    }

    private static Vec3 miss(World air, Launch from, Aim.Solution solution, Vec3 target, Vec3 targetVelocity) {
        Launch launch = LabShots.relaunch(
                from.withTarget(null), LabShots.lasting(from.type(), solution.time()), solution.velocity());
        return target.plus(targetVelocity, solution.time()).minus(LabShots.end(Shot.predict(air, launch)));
    }
}
