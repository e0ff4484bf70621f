package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.ballistics.Range.BALL;
import static trajlab.ballistics.Range.box;
import static trajlab.ballistics.Range.fire;
import static trajlab.ballistics.Range.floor;
import static trajlab.ballistics.Range.last;
import static trajlab.ballistics.Range.mesh;
import static trajlab.ballistics.Range.story;
import static trajlab.ballistics.Range.wall;
import static trajlab.ballistics.Range.world;
import static trajlab.geometry.Samples.between;
import static trajlab.geometry.Samples.direction;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Soup;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;

class SlideTest {
    private static final double G = 9.81;
    private static final Vec3 ON_FLOOR = new Vec3(0, 0, 0.03);
    private static final ProjectileClass SLICK = BALL.toBuilder()
            .slideFriction(0)
            .bounciness(0)
            .bounceFriction(0)
            .lifetime(2)
            .build();

    @Property(seed = "1", tries = 40)
    void frictionStopsItAtTheSameSpotOnAnyTessellation(@ForAll long seed) {
        Random random = new Random(seed);
        Vec3 heading = List.of(Vec3.X, new Vec3(1, 1, 0), direction(random).with(2, 0))
                .get(random.nextInt(3))
                .normalized();
        Solid.Builder ground = mesh("Concrete", Soup.terrain(24, between(random, 0.25, 1), (x, y) -> 0));
        Vec3 expected = ON_FLOOR.plus(heading, (25 - 0.05 * 0.05) / (2 * 0.5 * G));
        for (Solid.Builder surface : List.of(floor(), ground)) {
            Shot shot = fire(world(surface), BALL, ON_FLOOR, heading);
            assertThat(story(shot)).isEqualTo("slide Concrete, stop Concrete");
            assertThat(last(shot).position().distance(expected)).isLessThan(1e-3);
        }
    }

    @Test
    void withoutFrictionItFollowsAParabolaOnASlope() {
        Quat tilt = Quat.fromDegrees(new Vec3(0, 20, 0));
        Soup slope = Soup.terrain(40, 1, (x, y) -> 0).map(tilt::rotate);
        Shot shot = fire(world(mesh("Concrete", slope)), SLICK, tilt.rotate(ON_FLOOR), Vec3.Y);
        Vec3 expected = tilt.rotate(ON_FLOOR.plus(new Vec3(G * Math.sin(Math.toRadians(20)) * 2, 10, 0)));
        assertThat(story(shot)).isEqualTo("slide Concrete, expire");
        assertThat(last(shot).position().distance(expected)).isLessThan(1e-5);
    }

    @ParameterizedTest
    @CsvSource({"26, STOP", "27, EXPIRE"})
    void frictionHoldsUpToItsAngle(double degrees, EventType end) {
        Pose tilt = new Pose(Vec3.ZERO, Quat.fromDegrees(new Vec3(0, degrees, 0)));
        World world = world(floor().pose(tilt.times(Pose.at(Vec3.Z.times(-0.5)))));
        Shot shot = fire(
                world,
                BALL.toBuilder().speed(1).lifetime(5).build(),
                tilt.toWorld(ON_FLOOR),
                tilt.toWorld(Vec3.X.negated()));
        assertThat(last(shot).type()).isEqualTo(end);
    }

    @Test
    void turningFrictionKeepsItsInvariant() {
        // With friction equal to the slope's pull, speed plus downhill speed is constant: it ends at half its speed.
        Pose tilt = new Pose(Vec3.ZERO, Quat.aboutAxis(Vec3.Y, Math.atan(0.5)));
        World world = world(floor().pose(tilt.times(Pose.at(Vec3.Z.times(-0.5)))));
        Shot shot = fire(world, BALL.toBuilder().lifetime(10).build(), tilt.toWorld(ON_FLOOR), Vec3.Y);
        assertThat(last(shot).velocity().length()).isCloseTo(2.5, within(2e-3));
    }

    @Test
    void inACreaseBothNormalForcesRub() {
        Soup groove = Soup.terrain(12, 1, (x, y) -> Math.abs(y));
        Shot shot = fire(world(mesh("Concrete", groove)), BALL, ON_FLOOR.times(Math.sqrt(2)), Vec3.X);
        assertThat(story(shot)).isEqualTo("slide Concrete, stop Concrete");
        assertThat(last(shot).position().x()).isCloseTo(25 / (2 * 0.5 * G * Math.sqrt(2)), within(1e-3));
    }

    @Test
    void aShallowCreaseDoesNotStopIt() {
        Soup dish = Soup.terrain(40, 1, (x, y) -> 0.002 * Math.abs(x - 1));
        Shot shot = fire(world(mesh("Concrete", dish)), SLICK, new Vec3(0, 0.3, 0.0321), Vec3.X);
        assertThat(last(shot).velocity().x()).isCloseTo(Math.sqrt(25 - 2 * G * 0.016), within(2e-3));
    }

    @Test
    void itFliesOffAnEdge() {
        World world = world(box("Concrete", Vec3.Z.times(-0.5), new Vec3(2, 2, 1)));
        Vec3 end = last(fire(world, SLICK, ON_FLOOR, Vec3.X)).position();
        assertThat(end.distance(new Vec3(10, 0, 0.03 - G * 1.8 * 1.8 / 2))).isLessThan(1e-3);
    }

    @Test
    void itLeavesADomeAtTwoThirdsOfItsHeight() {
        World world = world(Solid.builder("Dome", new Sphere(0.97)));
        Shot shot = fire(world, SLICK.toBuilder().speed(0.06).lifetime(3).build(), Vec3.Z, Vec3.X);
        double lowest = shot.path(1e-3).stream()
                .filter(state -> state.medium() == Medium.SLIDING)
                .mapToDouble(state -> state.position().z())
                .min()
                .orElseThrow();
        assertThat(lowest).isCloseTo(2.0 / 3, within(0.02));
    }

    @Test
    void windPressesItOntoAWall() {
        World world = World.builder()
                .wind(new Vec3(40, 0, 0))
                .add(wall("Concrete", 0.03, 1).build())
                .build();
        ProjectileClass leaf = BALL.toBuilder().speed(0.1).terminalSpeed(10.0).build();
        assertThat(story(fire(world, leaf))).isEqualTo("slide Concrete, stop Concrete");
    }

    @Test
    void aSlideBouncesOffAWallAndGoesOn() {
        Shot shot = fire(world(floor(), wall("Oak", 1, 2)), BALL, ON_FLOOR, Vec3.X);
        assertThat(story(shot)).isEqualTo("slide Concrete, bounce Oak, slide Concrete, stop Concrete");
    }

    @Test
    void itComesToRestInAFunnel() {
        Soup funnel = Soup.terrain(8, 1, (x, y) -> Math.hypot(x, y));
        Shot shot = fire(
                world(mesh("Concrete", funnel)),
                BALL.toBuilder().slideFriction(0.1).speed(2).build(),
                new Vec3(1, 0.5, 2),
                Vec3.Y);
        assertThat(last(shot).type()).isEqualTo(EventType.STOP);
        assertThat(last(shot).position().with(2, 0).length()).isLessThan(0.01);
    }
}
