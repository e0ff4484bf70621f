package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.geometry.Samples.between;
import static trajlab.geometry.Samples.point;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.aim.Aim;
import trajlab.geometry.Vec3;

class AimTest {
    private static double elevation(Vec3 velocity) {
        return Math.toDegrees(Math.asin(velocity.normalized().z()));
    }

    @Property(seed = "1")
    void everyPlannerFindsAKnownFlightAndItsAnswersArrive(@ForAll long seed) {
        Random random = new Random(seed);
        World world = World.builder().wind(point(random, 6)).build();
        ProjectileClass type = ProjectileClass.builder()
                .speed(between(random, 15, 80))
                .terminalSpeed(between(random, 20, 90))
                .lifetime(1e6)
                .build();
        Vec3 start = point(random, 50);
        Shot known = Range.fire(world, type, start, point(random, 0.8).with(0, 1));
        double time = between(random, 0.3, 3);
        Vec3 drift = point(random, random.nextBoolean() ? 0 : 2);
        Vec3 target = known.stateAt(time).position().plus(drift, -time);
        Aim aim = new Aim(world, type, start, target, drift);

        List<List<Aim.Solution>> answers = List.of(
                aim.inTime(time),
                aim.atSpeed(type.speed()),
                aim.withLaunchAngle(elevation(known.stateAt(0).velocity())),
                aim.withArrivalAngle(elevation(known.stateAt(time).velocity())));

        assertThat(answers).allMatch(found -> found.stream().anyMatch(one -> Math.abs(one.time() - time) < 1e-5));
        Aim.Solution least = aim.atLeastSpeed().get(0);
        assertThat(aim.atSpeed(least.velocity().length() * 0.999)).isEmpty();
        for (Aim.Solution one :
                List.of(least, aim.withArcHeight(3).get(0), answers.get(1).get(0))) {
            Shot shot = Range.fire(
                    world, type.toBuilder().speed(one.velocity().length()).build(), start, one.velocity());
            assertThat(shot.stateAt(one.time()).position().distance(target.plus(drift, one.time())))
                    .isLessThan(1e-6);
        }
        Aim still = new Aim(world, type, start, known.stateAt(time).position(), Vec3.ZERO);
        assertThat(still.through(known.stateAt(time / 3).position()).get(0).time())
                .isCloseTo(time, within(1e-6));
    }

    @Test
    void withoutDragTheTextbookHolds() {
        Aim aim = new Aim(
                World.builder().gravity(10).build(), ProjectileClass.DEFAULT, Vec3.ZERO, new Vec3(40, 0, 0), Vec3.ZERO);
        assertThat(aim.atLeastSpeed()
                        .get(0)
                        .velocity()
                        .distance(new Vec3(1, 0, 1).normalized().times(20)))
                .isLessThan(1e-9);
        assertThat(aim.withArcHeight(5).get(0).time()).isCloseTo(2, within(1e-12));
        assertThat(aim.withLaunchAngle(-10)).isEmpty();
    }
}
