package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.ballistics.Range.all;
import static trajlab.ballistics.Range.box;
import static trajlab.ballistics.Range.fire;
import static trajlab.ballistics.Range.floor;
import static trajlab.ballistics.Range.last;
import static trajlab.ballistics.Range.world;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trajlab.geometry.Box;
import trajlab.geometry.Keyframe;
import trajlab.geometry.Motion;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/** A grenade that has come to rest, and solids that then move, in every movement. */
class RestingTest {
    private static final double FUSE = 9;

    static Solid.Builder moving(Vec3 size, Vec3 from, double start, Vec3 to, double end) {
        return moving(size, Pose.at(from), start, Pose.at(to), end);
    }

    private static Solid.Builder moving(Vec3 size, Pose from, double start, Pose to, double end) {
        return Solid.builder("Mover", new Box(size))
                .motion(Motion.keyframes(List.of(new Keyframe(start, from), new Keyframe(end, to)), false));
    }

    /** Drops a grenade, which has time to fall asleep before 3 s, and returns where it explodes. */
    private static Vec3 blast(World world, Movement movement, Vec3 from) {
        Shot shot =
                fire(world, MovementTest.grenade(movement).speed(0.1).fuse(FUSE).build(), from, Vec3.Z.negated());
        assertThat(shot.warning()).isNull();
        assertThat(all(shot, EventType.STOP).get(0).time()).isLessThan(3);
        assertThat(shot.events()).hasSizeLessThan(300);
        assertThat(all(shot, EventType.EXPLODE)).extracting(ShotEvent::time).containsExactly(FUSE);
        return last(shot).position();
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void itFallsOffAHatchThatTips(Movement movement) {
        Pose tipped = new Pose(Vec3.Z.times(2), Quat.aboutAxis(Vec3.Y, Math.toRadians(170)));
        World world = world(floor(), moving(new Vec3(2, 2, 0.1), Pose.at(Vec3.Z.times(2)), 3, tipped, 4));
        assertThat(blast(world, movement, new Vec3(0.5, 0, 2.2)).z()).isBetween(0.0, 0.1);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void aWallWipesItOffAPlatform(Movement movement) {
        World world = world(
                floor(),
                moving(new Vec3(2, 2, 0.4), new Vec3(0, 0, 0.2), 3, new Vec3(4, 0, 0.2), 5),
                box("Steel", new Vec3(1.3, 0, 1.39), new Vec3(0.2, 4, 2)));
        Vec3 blast = blast(world, movement, new Vec3(0.9, 0, 0.6));
        assertThat(blast.z()).isBetween(0.0, 0.1);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void aRisingFloorLiftsIt(Movement movement) {
        World world = world(floor(), moving(new Vec3(3, 3, 1), new Vec3(0, 0, -0.7), 3, new Vec3(0, 0, 1.5), 6));
        assertThat(blast(world, movement, new Vec3(0, 0, 0.2)).z()).isBetween(2.0, 2.1);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void aDoorThatPinchesItStopsIt(Movement movement) {
        World world = world(
                floor(),
                box("Steel", new Vec3(1.1, 0, 1), new Vec3(0.2, 4, 2)),
                moving(new Vec3(0.1, 2, 2), new Vec3(-0.3, 0, 1), 3, new Vec3(0.95, 0, 1), 4));
        assertThat(blast(world, movement, new Vec3(0, 0, 0.2)).x()).isBetween(0.85, 1.01);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void itIsLeftBehindByATrapdoorAndRidesASlowPlatform(Movement movement) {
        World trap = world(moving(new Vec3(2, 2, 0.2), Vec3.ZERO, 3, new Vec3(0, 0, -400), 5));
        assertThat(blast(trap, movement, Vec3.Z.times(0.3)).z()).isBetween(-185.0, -130.0);
        World slow = world(moving(new Vec3(8, 8, 0.2), Vec3.ZERO, 3, new Vec3(1, 0, 0), 6));
        assertThat(blast(slow, movement, Vec3.Z.times(0.3)).x()).isCloseTo(1, within(0.1));
    }

    @Test
    void aShotWithoutAFuseGoesOnOnlyIfSomethingWillMoveIt() {
        ProjectileClass ball = MovementTest.grenade(Movement.EXACT).speed(0.1).build();
        World world = world(floor(), moving(Vec3.ONE, new Vec3(-2, 0, 0.5), 3, new Vec3(2, 0, 0.5), 5));
        assertThat(fire(world, ball, new Vec3(0, 3, 0.2), Vec3.Z).age()).isLessThan(1);
        assertThat(last(fire(world, ball, new Vec3(0, 0, 0.2), Vec3.Z))
                        .position()
                        .x())
                .isGreaterThan(2.5);
    }
}
