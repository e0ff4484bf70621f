package trajlab.ballistics;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.numeric.ShotRandom;
import trajlab.geometry.Vec3;

/** What the parts that fly one shot share. */
final class ShotContext {
    /** A second cap, beside the one on events, for shots that take endless steps without any. */
    private static final int MAX_STEPS = 250_000;

    final Launch launch;
    final ProjectileClass type;
    final ShotLog log;
    final ShotRandom random;
    final PenetrationState penetration = new PenetrationState();
    final SweepFilter filter = new SweepFilter(penetration);
    final ImpactResolver impacts;
    final ShotEnding ending;
    final Steering steering;

    /** The state at the launch, with spread and the thrower's velocity. */
    final ShotState start;

    FilteredWorld around;
    AirFlight air;
    private int steps;

    ShotContext(World world, Launch launch) {
        this.launch = launch;
        type = launch.type();
        log = new ShotLog(launch);
        random = new ShotRandom(launch.seed(), launch.pellet());
        impacts = new ImpactResolver(penetration, random);
        ending = new ShotEnding(type, log);
        steering = new Steering(launch);
        boolean grace = launch.owner() != null && (type.graceUntilClear() || type.gracePeriod() > 0);
        around = new FilteredWorld(world, launch, grace);
        air = new AirFlight(type, world, steering);
        Vec3 velocity = random.withinCone(launch.direction().times(type.speed()), type.spread());
        if (type.inheritVelocity() > 0 && !type.hitscan()) {
            velocity = velocity.plus(launch.ownerVelocity(), type.inheritVelocity());
        }
        start = new ShotState(0, launch.position(), velocity, 0, Medium.AIR);
    }

    /** Changes the world, and returns the test for the solids that are gone. */
    Predicate<Solid> moveTo(World world) {
        World before = around.world();
        around = new FilteredWorld(world, launch, around.inGrace());
        air = new AirFlight(type, world, steering);
        return solid -> before.solids().contains(solid) && !world.solids().contains(solid);
    }

    /** Counts a step, and returns the cap that the shot has reached, if any. */
    @Nullable
    String countStep() {
        if (++steps >= MAX_STEPS) {
            return MAX_STEPS + " steps";
        }
        return log.events().size() >= Shot.MAX_EVENTS ? Shot.MAX_EVENTS + " events" : null;
    }
}
