package trajlab.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FramesTest {
    @Test
    void degreesTurnAboutFixedXThenYThenZ() {
        assertThat(Quat.fromDegrees(new Vec3(90, 0, 90)).rotate(Vec3.Y).distance(Vec3.Z))
                .isLessThan(1e-15);
        assertThat(Quat.fromDegrees(new Vec3(90, 0, 90)).rotate(Vec3.Z).distance(Vec3.X))
                .isLessThan(1e-15);
    }

    @Property(seed = "1")
    void degreesRoundTrip(@ForAll long seed, @ForAll boolean straightUp) {
        Random random = new Random(seed);
        Vec3 degrees = Samples.point(random, 180);
        Quat turn = Quat.fromDegrees(straightUp ? degrees.with(1, 90) : degrees);
        Vec3 p = Samples.point(random, 1);
        assertThat(Quat.fromDegrees(turn.toDegrees()).rotate(p).distance(turn.rotate(p)))
                .isLessThan(1e-8);
    }

    @Property(seed = "2")
    void aTransformsInverseUndoesIt(@ForAll long seed) {
        Random random = new Random(seed);
        Transform map = Transform.of(Samples.point(random, 9), Samples.rotation(random), new Vec3(-2, 0.5, 3));
        Vec3 p = Samples.point(random, 9);
        assertThat(map.inverse().point(map.point(p)).distance(p)).isLessThan(1e-12);
    }

    @Property(seed = "3")
    void turningCommutesWithChangingAxes(@ForAll long seed, @ForAll Axes axes) {
        Random random = new Random(seed);
        Quat turn = Samples.rotation(random);
        Vec3 p = Samples.point(random, 9);
        assertThat(axes.toInternal(turn).rotate(axes.toInternal(p)).distance(axes.toInternal(turn.rotate(p))))
                .isLessThan(1e-12);
        assertThat(axes.fromInternal(axes.toInternal(p)).distance(p)).isLessThan(1e-12);
        assertThat(axes.fromInternal(axes.toInternal(turn))).isEqualTo(turn);
    }

    @Test
    void axesMapAsTheEnginesDo() {
        Vec3 p = new Vec3(100, 200, 300);
        assertThat(Axes.UNREAL.toInternal(p)).isEqualTo(new Vec3(1, -2, 3));
        assertThat(Axes.GLTF.toInternal(p)).isEqualTo(new Vec3(100, -300, 200));
        assertThat(Axes.UNITY.toInternal(p)).isEqualTo(new Vec3(300, -100, 200));
        assertThat(Axes.SOURCE.toInternal(p).distance(new Vec3(2.54, 5.08, 7.62)))
                .isLessThan(1e-12);
    }

    @Test
    void keyframesHoldBeforeAndAfterUnlessTheyLoop() {
        List<Keyframe> keys = List.of(
                new Keyframe(1, Pose.IDENTITY), new Keyframe(1.1, Pose.at(Vec3.X)), new Keyframe(1.3, Pose.IDENTITY));
        Motion once = Motion.keyframes(keys, false);
        Motion looping = Motion.keyframes(keys, true);
        assertThat(once.poseAt(0).position()).isEqualTo(Vec3.ZERO);
        assertThat(once.poseAt(1.2).position().x()).isBetween(0.4999, 0.5001);
        assertThat(once.poseAt(31.2).position()).isEqualTo(Vec3.ZERO);
        assertThat(looping.poseAt(31.2).position().x()).isBetween(0.4999, 0.5001);
        double time = 0;
        for (int i = 0; i < 2001; i++) {
            time = looping.spanAt(time).end();
        }
        assertThat(time).isBetween(300.999, 301.001);
    }

    @Test
    void keyframesMustRise() {
        List<Keyframe> keys = List.of(new Keyframe(1, Pose.IDENTITY), new Keyframe(1, Pose.IDENTITY));
        assertThatThrownBy(() -> Motion.keyframes(keys, false)).hasMessageContaining("rising");
    }
}
