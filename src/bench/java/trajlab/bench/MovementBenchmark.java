package trajlab.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.apache.commons.io.FileUtils;
import trajlab.analysis.LabShots;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.engines.RealEngine;
import trajlab.engines.SeededThrows;

/** Each rigid movement beside its running engine: the distance between their paths, and the time of a throw to rest. */
public final class MovementBenchmark {
    private static final int SEEDS = 12;
    private static final int THROWS = 40;

    private MovementBenchmark() {}

    /** With the argument {@code speed} or {@code errors}, it measures only that. */
    public static void main(String[] args) throws IOException {
        Map<String, Function<Random, World>> levels =
                new TreeMap<>(Map.of("room", SeededThrows::room, "terrain", SeededThrows::terrain));
        Path folder = Files.createTempDirectory("trajlab-godot");
        if (!List.of(args).contains("speed")) {
            System.out.println(
                    "| Movement | Level | Median | 90% within | The engine from itself, median |\n|---|---|---|---|---|");
            for (Movement movement : List.of(Movement.PHYSX, Movement.JOLT, Movement.GODOT_BULLET)) {
                levels.forEach((name, level) -> errors(movement, name, level, folder));
            }
        }
        if (!List.of(args).contains("errors")) {
            System.out.println("| Movement | Level | Our throw | The engine's | Ratio |\n|---|---|---|---|---|");
            for (Movement movement : List.of(Movement.PHYSX, Movement.JOLT)) {
                levels.forEach((name, level) -> speed(movement, name, level, folder));
            }
        }
        FileUtils.deleteDirectory(folder.toFile());
    }

    private static void errors(Movement movement, String name, Function<Random, World> levels, Path folder) {
        DoubleStream.Builder ours = DoubleStream.builder();
        DoubleStream.Builder own = DoubleStream.builder();
        for (int seed = 100; seed < 100 + SEEDS; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            World level = levels.apply(random);
            ProjectileClass type = SeededThrows.type(random, movement);
            List<Launch> launches = SeededThrows.launches(random, type, THROWS);
            Arrays.stream(SeededThrows.errors(level, SeededThrows.engine(level, type, folder), launches))
                    .forEach(ours);
            Arrays.stream(SeededThrows.selfErrors(level, turned -> SeededThrows.engine(turned, type, folder), launches))
                    .forEach(own);
        }
        double[] errors = ours.build().sorted().toArray();
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.2f mm | %.1f mm | %.2f mm |%n",
                movement.key(),
                name,
                1000 * LabShots.quantile(errors, 0.5),
                1000 * LabShots.quantile(errors, 0.9),
                1000 * LabShots.median(own.build()));
    }

    /** The best of several rounds of the same throws, in CPU time. The engine steps on this thread. */
    private static void speed(Movement movement, String name, Function<Random, World> levels, Path folder) {
        Random random = new Random(1);
        World level = levels.apply(random);
        ProjectileClass type = movement.builder()
                .mass(0.5)
                .radius(0.05)
                .penetration(0)
                .lifetime(10)
                .tickRate(50)
                .continuous(true)
                .bounciness(0.4)
                .slideFriction(0.6)
                .angularDrag(3)
                .maxSpin(1000)
                .build();
        List<Launch> launches = SeededThrows.launches(random, type, 200);
        RealEngine engine = SeededThrows.engine(level, type, folder);
        double ours = Double.POSITIVE_INFINITY;
        double theirs = Double.POSITIVE_INFINITY;
        for (int round = 0; round < 60; round++) {
            ours = Math.min(ours, milliseconds(() -> launches.forEach(launch -> Shot.predict(level, launch))));
            theirs = round % 12 == 0 ? Math.min(theirs, milliseconds(() -> engine.fly(launches))) : theirs;
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.3f ms | %.2f ms | %.1f× |%n",
                movement.key(),
                name,
                ours / launches.size(),
                theirs / launches.size(),
                theirs / ours);
    }

    private static double milliseconds(Runnable work) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.run();
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
    }
}
