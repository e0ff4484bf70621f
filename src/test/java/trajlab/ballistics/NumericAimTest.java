package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.geometry.Samples.between;
import static trajlab.geometry.Samples.point;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trajlab.analysis.LabShots;
import trajlab.ballistics.aim.Aim;
import trajlab.geometry.Vec3;

class NumericAimTest {
    @Property(seed = "1", tries = 40)
    void everyPlannersAnswerFliesToItsTargetUnderEveryDragModel(@ForAll long seed, @ForAll DragModel model) {
        Random random = new Random(seed);
        World world = World.builder().wind(point(random, 5)).build();
        ProjectileClass type = ProjectileClass.builder()
                .dragModel(model)
                .speed(random.nextInt(4) == 0 ? between(random, 300, 800) : between(random, 20, 80))
                .terminalSpeed(between(random, 30, 90))
                .linearDrag(between(random, 0.05, 0.5))
                .ballisticCoefficient(between(random, 0.1, 0.4))
                .lifetime(700)
                .build();
        Vec3 start = point(random, 50);
        double time = between(random, 0.4, 2);
        Shot known = Shot.fire(world, Launch.of(type, start, point(random, 0.7).with(0, 1)));
        known.advanceTo(time);
        Vec3 drift = point(random, random.nextBoolean() ? 0 : 2);
        Vec3 target = known.stateAt(time).position().plus(drift, -time);
        Aim aim = new Aim(world, type, start, target, drift);

        List<List<Aim.Solution>> finding = List.of(
                aim.inTime(time),
                aim.atSpeed(type.speed()),
                aim.withLaunchAngle(LabShots.elevation(known.stateAt(0).velocity())),
                aim.withArrivalAngle(LabShots.elevation(known.stateAt(time).velocity())),
                aim.through(known.stateAt(time / 3).position()));
        assertThat(finding)
                .allSatisfy(found -> assertThat(found).anyMatch(one -> Math.abs(one.time() / time - 1) < 0.03));
        List<Aim.Solution> least = aim.atLeastSpeed();
        assertThat(least).hasSize(1);
        assertThat(aim.atSpeed(0.99 * least.get(0).velocity().length())).isEmpty();
        assertThat(aim.withArcHeight(3)).isNotEmpty();
        Stream.concat(finding.stream(), Stream.of(least, aim.withArcHeight(3)))
                .flatMap(List::stream)
                .forEach(one -> {
                    Shot shot = LabShots.free(world, type, start, one.velocity(), one.time());
                    assertThat(LabShots.end(shot).distance(target.plus(drift, one.time())))
                            .isLessThan(1e-4);
                });
    }

    @ParameterizedTest
    @EnumSource(names = {"ANALYTIC", "LINEAR"})
    void withoutDragBothWaysAgreeWithTheTextbook(DragModel model) {
        ProjectileClass type =
                ProjectileClass.builder().dragModel(model).linearDrag(0).build();
        World world = World.builder().gravity(10).build();
        Aim aim = new Aim(world, type, Vec3.ZERO, new Vec3(40, 0, 0), Vec3.ZERO);
        assertThat(aim.withArcHeight(5).get(0).time()).isCloseTo(2, within(1e-6));
        assertThat(aim.atLeastSpeed().get(0).velocity().length()).isCloseTo(20, within(1e-6));
        assertThat(aim.atSpeed(20.01)).hasSize(2);
        // The envelope of all throws at 10 m/s is z = 5 - x²/20.
        double nearest = IntStream.range(0, 40_000)
                .mapToDouble(i -> Math.hypot(40 - i / 1000.0, 5 - i * (double) i / 2e7))
                .min()
                .orElseThrow();
        assertThat(aim.nearestAt(10).distance()).isCloseTo(nearest, within(0.02));
    }
}
