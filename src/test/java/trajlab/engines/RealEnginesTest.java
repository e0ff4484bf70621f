package trajlab.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.analysis.LabShots.quantile;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import trajlab.analysis.LabShots;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.Solid;
import trajlab.ballistics.Surface;
import trajlab.ballistics.World;
import trajlab.geometry.Box;
import trajlab.geometry.Keyframe;
import trajlab.geometry.Motion;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/** Holds the rigid movements against the engines themselves. The limits are on the worst distance over 3 s. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class RealEnginesTest {
    @TempDir
    Path folder;

    private double[] errors(Movement movement, Function<Random, World> levels, int seeds) {
        return LongStream.range(0, seeds)
                .mapToObj(seed -> new Random(new SplittableRandom(seed).nextLong()))
                .flatMapToDouble(random -> {
                    World level = levels.apply(random);
                    ProjectileClass type = SeededThrows.type(random, movement);
                    return Arrays.stream(SeededThrows.errors(
                            level, SeededThrows.engine(level, type, folder), SeededThrows.launches(random, type, 20)));
                })
                .sorted()
                .toArray();
    }

    @Test
    void physxInARoom() {
        double[] errors = errors(Movement.PHYSX, SeededThrows::room, 8);
        assertThat(quantile(errors, 0.5)).isLessThan(0.0003);
        assertThat(quantile(errors, 0.9)).isLessThan(0.01);
    }

    @Test
    void physxOnManyTriangles() {
        double[] errors = errors(Movement.PHYSX, SeededThrows::terrain, 6);
        assertThat(quantile(errors, 0.5)).isLessThan(0.0003);
        assertThat(quantile(errors, 0.9)).isLessThan(0.03);
    }

    @Test
    void joltInARoom() {
        double[] errors = errors(Movement.JOLT, SeededThrows::room, 8);
        assertThat(quantile(errors, 0.5)).isLessThan(0.0005);
        assertThat(quantile(errors, 0.9)).isLessThan(0.05);
    }

    /** Jolt's answer on a dense mesh depends on the order of its contacts, which the shape of its tree sets. */
    @Test
    void joltOnManyTrianglesIsAboutAsFarFromUsAsFromItself() {
        DoubleStream.Builder fromItself = DoubleStream.builder();
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            World level = SeededThrows.terrain(random);
            ProjectileClass type = SeededThrows.type(random, Movement.JOLT);
            Arrays.stream(SeededThrows.selfErrors(
                            level, turned -> new JoltEngine(turned, type), SeededThrows.launches(random, type, 20)))
                    .forEach(fromItself);
        }
        double fromUs = quantile(errors(Movement.JOLT, SeededThrows::terrain, 6), 0.5);
        assertThat(fromUs)
                .isLessThan(0.15)
                .isLessThan(3 * quantile(fromItself.build().sorted().toArray(), 0.5));
    }

    @Test
    void godotInARoom() {
        double[] errors = errors(Movement.GODOT_BULLET, SeededThrows::room, 4);
        assertThat(quantile(errors, 0.5)).isLessThan(0.005);
        assertThat(quantile(errors, 0.9)).isLessThan(0.2);
    }

    @Test
    void godotOnManyTriangles() {
        double[] errors = errors(Movement.GODOT_BULLET, SeededThrows::terrain, 3);
        assertThat(quantile(errors, 0.25)).isLessThan(0.05);
        assertThat(quantile(errors, 0.5)).isLessThan(0.5);
    }

    private static final ProjectileClass GRENADE = Movement.PHYSX
            .builder()
            .mass(0.5)
            .radius(0.05)
            .penetration(0)
            .lifetime(3)
            .bounciness(0.4)
            .maxSpin(100)
            .continuous(true)
            .build();

    @Test
    void materialsCombineAsInPhysx() {
        Random random = new Random(5);
        World level = World.builder()
                .surfaces(name -> name.equals("Sand") ? new Surface(0.0, 1.0) : new Surface(0.9, 0.1))
                .add(Solid.builder("Sand", new Box(new Vec3(60, 30, 2)))
                        .pose(Pose.at(new Vec3(0, 15, -1)))
                        .material("Sand")
                        .build())
                .add(Solid.builder("Ice", new Box(new Vec3(60, 30, 2)))
                        .pose(Pose.at(new Vec3(0, -15, -1)))
                        .material("Ice")
                        .build())
                .build();
        double[] errors =
                SeededThrows.errors(level, new PhysxEngine(level, GRENADE), SeededThrows.launches(random, GRENADE, 30));
        assertThat(LabShots.median(Arrays.stream(errors))).isLessThan(0.0005);
    }

    @Test
    void aRisingAndTippingPlatformMovesItAsInPhysx() {
        List<Keyframe> keys = List.of(
                new Keyframe(1, Pose.at(new Vec3(0, 0, -0.5))),
                new Keyframe(2, Pose.at(new Vec3(0.5, 0, 0))),
                new Keyframe(3, new Pose(new Vec3(0.5, 0, 0), Quat.aboutAxis(Vec3.Y, 0.3))));
        World level = World.builder()
                .add(Solid.builder("Platform", new Box(new Vec3(20, 20, 1)))
                        .motion(Motion.keyframes(keys, false))
                        .build())
                .build();
        Random random = new Random(6);
        List<Launch> drops = IntStream.range(0, 12)
                .mapToObj(i -> Launch.of(
                        GRENADE.toBuilder().speed(0.5).build(),
                        new Vec3(random.nextDouble(), 0, 0.2 + random.nextDouble()),
                        Vec3.X))
                .toList();
        assertThat(LabShots.median(Arrays.stream(SeededThrows.errors(level, new PhysxEngine(level, GRENADE), drops))))
                .isLessThan(0.02);
    }

    @Test
    void weWarnOfTunnellingWherePhysxTunnels() {
        World level = World.builder()
                .add(Solid.builder("Fence", new Box(new Vec3(0.1, 40, 40)))
                        .pose(Pose.at(new Vec3(5, 0, 0)))
                        .build())
                .build();
        ProjectileClass fast =
                GRENADE.toBuilder().continuous(false).speed(20).lifetime(1).build();
        List<Launch> launches = IntStream.range(0, 40)
                .mapToObj(i -> Launch.of(fast, new Vec3(0.0101 * i, 0, 0), Vec3.X))
                .toList();
        List<Boolean> through = new PhysxEngine(level, fast)
                .fly(launches).stream()
                        .map(path -> path.get(path.size() - 1).x() > 5)
                        .toList();
        assertThat(through).contains(true, false);
        assertThat(launches.stream()
                        .map(launch -> Shot.predict(level, launch).warning() != null)
                        .toList())
                .isEqualTo(through);
    }
}
