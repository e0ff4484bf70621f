package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.ballistics.Range.BALL;
import static trajlab.ballistics.Range.LASER;
import static trajlab.ballistics.Range.box;
import static trajlab.ballistics.Range.fire;
import static trajlab.ballistics.Range.floor;
import static trajlab.ballistics.Range.last;
import static trajlab.ballistics.Range.story;
import static trajlab.ballistics.Range.wall;
import static trajlab.ballistics.Range.world;

import java.util.List;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Keyframe;
import trajlab.geometry.Motion;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

class MovingSolidTest {
    private static Motion moving(Vec3 from, Vec3 to, double seconds) {
        return Motion.keyframes(List.of(new Keyframe(0, Pose.at(from)), new Keyframe(seconds, Pose.at(to))), false);
    }

    @Test
    void aTargetIsHitWhereItIsAtThatInstant() {
        Vec3 size = new Vec3(0.1, 0.2, 1);
        World world = world(box("Pine", Vec3.ZERO, size).motion(moving(new Vec3(40, -10, 0), new Vec3(40, 10, 0), 2)));
        Launch launch = Launch.of(LASER, Vec3.ZERO, Vec3.X);
        assertThat(story(Shot.predict(world, launch.withTime(0.95)))).startsWith("penetrate");
        assertThat(story(Shot.predict(world, launch.withTime(1)))).isEqualTo("expire");
        Launch instant = Launch.of(LASER.toBuilder().hitscan(true).build(), Vec3.ZERO, Vec3.X);
        assertThat(story(Shot.predict(world, instant.withTime(1)))).startsWith("penetrate");
    }

    @Test
    void aBounceUsesRelativeVelocity() {
        World world = world(wall("Steel", 0, 1).motion(moving(Vec3.X.times(3), Vec3.X.times(-7), 5)));
        Shot shot = fire(world, BALL.toBuilder().gravityScale(0).lifetime(1).build());
        assertThat(last(shot).velocity().x()).isCloseTo(-2 - 0.3 * 7, within(1e-9));
    }

    @Test
    void anEmbeddedShotRidesAlong() {
        World world = world(wall("Oak", 0, 2).motion(moving(Vec3.X.times(3), new Vec3(3, 0, 10), 10)));
        Shot shot = fire(world, LASER);
        assertThat(story(shot)).isEqualTo("penetrate Oak, embed Oak, stop Oak");
        assertThat(shot.stateAt(shot.age() + 4)
                        .position()
                        .distance(last(shot).position().plus(Vec3.Z, 4)))
                .isLessThan(1e-9);
    }

    @Test
    void aBallComesToRestOnALift() {
        World world = world(floor().motion(moving(Vec3.Z.times(-0.5), Vec3.Z.times(9.5), 10)));
        Shot shot = fire(world, BALL, Vec3.Z, Vec3.X);
        assertThat(last(shot).type()).isEqualTo(EventType.STOP);
        assertThat(shot.stateAt(20).position().z()).isCloseTo(10.03, within(1e-6));
    }

    @Test
    void aSwingingDoorBatsABall() {
        Pose open = new Pose(Vec3.ZERO, Quat.fromDegrees(new Vec3(0, 0, 90)));
        Motion swing = Motion.keyframes(List.of(new Keyframe(0, Pose.IDENTITY), new Keyframe(1, open)), false);
        World world = world(box("Oak", Vec3.ZERO, new Vec3(4, 0.04, 2)).motion(swing));
        ProjectileClass floating =
                BALL.toBuilder().gravityScale(0).speed(1e-9).lifetime(0.6).build();
        ShotEvent hit =
                fire(world, floating, new Vec3(1, 1, 0), Vec3.Z).events().get(0);
        double angle = Math.PI / 4 - Math.asin(0.05 / Math.sqrt(2));
        assertThat(hit.time()).isCloseTo(angle / (Math.PI / 2), within(1e-8));
        assertThat(hit.velocity().dot(hit.normal())).isCloseTo(1.3 * Math.PI / 2 * Math.sqrt(2 - 0.0025), within(1e-6));
    }
}
