package trajlab.bench;

import com.github.stephengold.joltjni.RShapeCast;
import java.io.IOException;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Arc;
import trajlab.geometry.Shape;
import trajlab.geometry.ShapeHit;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/**
 * Sweeps, rays, tree builds and whole shots against Jolt, Bullet and Embree. Arguments are more levels, as {@code FILE} or
 * {@code FILE@SCALE}.
 */
public class ShotBenchmark {
    /** So many that they reach all over the level, and not only what a cache holds. */
    private static final int SWEEPS = 50_000;

    private static final int SHOTS = 1000;
    private static final double TICK = 1.0 / 60;

    private static final ProjectileClass THROWN = ProjectileClass.builder()
            .speed(25)
            .radius(Level.SPHERE_RADIUS)
            .terminalSpeed(40.0)
            .penetration(0)
            .lifetime(6)
            .build();

    /** A level, with sweeps and throws in it. */
    @State(Scope.Benchmark)
    public static class Ours {
        @Param(Level.TERRAIN)
        public String name;

        Level level;
        TriangleMesh mesh;
        List<Level.Sweep> sweeps;
        List<Launch> launches;
        World bouncy;
        World sticky;

        @Setup
        public void setUp() {
            level = Level.named(name);
            mesh = level.mesh();
            sweeps = Level.sweeps(mesh, SWEEPS);
            Random random = new Random(3);
            launches = Level.muzzles(mesh, SHOTS, random).stream()
                    .map(muzzle -> Launch.of(THROWN, muzzle, Level.heading(random, 10, 60)))
                    .toList();
            bouncy = World.builder().add(Solid.builder("Level", mesh).build()).build();
            // A hitbox ends a shot where it first touches.
            sticky = World.builder()
                    .add(Solid.builder("Level", mesh).hitbox(true).build())
                    .build();
        }

        double sweep(Level.Sweep sweep) {
            ShapeHit touch = mesh.sweep(Arc.line(sweep.start(), sweep.span()), Level.SPHERE_RADIUS, 0, 1, Shape.ALL);
            return touch == null ? 2 : touch.at();
        }

        double ray(Level.Sweep ray) {
            double length = ray.span().length();
            ShapeHit hit = mesh.raycast(ray.start(), ray.span().times(1 / length), length, Shape.ALL);
            return hit == null ? 2 : hit.at() / length;
        }
    }

    /** The same in Jolt, where a shot is one sweep for each tick of its life. */
    @State(Scope.Benchmark)
    public static class InJolt {
        JoltWorld world;
        List<RShapeCast> sweeps;
        List<RShapeCast> arcTicks;
        List<RShapeCast> lifeTicks;

        @Setup
        public void setUp(Ours ours) {
            world = new JoltWorld(ours.level);
            sweeps = ours.sweeps.stream().map(world::prepare).toList();
            arcTicks = ticks(Shot.predictAll(ours.sticky, ours.launches));
            lifeTicks = ticks(Shot.predictAll(ours.bouncy, ours.launches));
        }

        private List<RShapeCast> ticks(List<Shot> shots) {
            List<RShapeCast> casts = new ArrayList<>();
            for (Shot shot : shots) {
                for (int tick = 0; tick * TICK < shot.age(); tick++) {
                    Vec3 start = shot.stateAt(tick * TICK).position();
                    Vec3 end = shot.stateAt((tick + 1) * TICK).position();
                    casts.add(world.prepare(new Level.Sweep(start, end.minus(start))));
                }
            }
            return casts;
        }

        double run(List<RShapeCast> casts) {
            double sum = 0;
            for (RShapeCast cast : casts) {
                sum += world.sweep(cast);
            }
            return sum;
        }
    }

    /** The same in Bullet. */
    @State(Scope.Benchmark)
    public static class InBullet {
        BulletWorld world;

        @Setup
        public void setUp(Ours ours) {
            world = new BulletWorld(ours.level.positions, ours.level.indices);
        }
    }

    @Benchmark
    @OperationsPerInvocation(SWEEPS)
    public double sweep(Ours ours) {
        double sum = 0;
        for (Level.Sweep sweep : ours.sweeps) {
            sum += ours.sweep(sweep);
        }
        return sum;
    }

    @Benchmark
    @OperationsPerInvocation(SWEEPS)
    public double sweepJolt(InJolt jolt) {
        return jolt.run(jolt.sweeps);
    }

    @Benchmark
    @OperationsPerInvocation(SWEEPS / 5)
    public double sweepBullet(Ours ours, InBullet bullet) {
        double sum = 0;
        for (Level.Sweep sweep : ours.sweeps.subList(0, SWEEPS / 5)) {
            sum += bullet.world.sweep(sweep.start(), sweep.span());
        }
        return sum;
    }

    @Benchmark
    @OperationsPerInvocation(SWEEPS)
    public double ray(Ours ours) {
        double sum = 0;
        for (Level.Sweep ray : ours.sweeps) {
            sum += ours.ray(ray);
        }
        return sum;
    }

    @Benchmark
    public Object build(Ours ours) {
        return ours.level.mesh();
    }

    @Benchmark
    public Object buildJolt(InJolt jolt) {
        return jolt.world.build();
    }

    @Benchmark
    @OperationsPerInvocation(SHOTS)
    public Object arc(Ours ours) {
        return oneByOne(ours.sticky, ours.launches);
    }

    @Benchmark
    @OperationsPerInvocation(SHOTS)
    public double arcJolt(InJolt jolt) {
        return jolt.run(jolt.arcTicks);
    }

    @Benchmark
    @OperationsPerInvocation(SHOTS)
    public Object life(Ours ours) {
        return oneByOne(ours.bouncy, ours.launches);
    }

    @Benchmark
    @OperationsPerInvocation(SHOTS)
    public double lifeJolt(InJolt jolt) {
        return jolt.run(jolt.lifeTicks);
    }

    @Benchmark
    @OperationsPerInvocation(SHOTS)
    public Object batch(Ours ours) {
        return Shot.predictAll(ours.bouncy, ours.launches);
    }

    private static List<Shot> oneByOne(World world, List<Launch> launches) {
        return launches.stream().map(launch -> Shot.predict(world, launch)).toList();
    }

    public static void main(String[] args) throws RunnerException, IOException, InterruptedException {
        for (String name :
                Stream.concat(Stream.of(Level.TERRAIN), Stream.of(args)).toList()) {
            Ours ours = new Ours();
            ours.name = name;
            ours.setUp();
            checkAgreement(ours);
            Scores scores = Scores.run(Scores.options(ShotBenchmark.class, "(sweep|ray|build|arc|life|batch).*")
                    .param("name", name));
            scores.add("rayEmbree", timeEmbree(ours));
            scores.compare("straight sweep", "sweep", "Jolt", "sweepJolt");
            scores.compare("straight sweep", "sweep", "Bullet", "sweepBullet");
            scores.compare("ray", "ray", "Embree", "rayEmbree");
            scores.compare("tree build", "build", "Jolt", "buildJolt");
            scores.compare("throw, to its first contact", "arc", "Jolt", "arcJolt");
            scores.compare("throw, until it rests", "life", "Jolt", "lifeJolt");
            scores.compare("batch on all cores", "batch", "one core", "life");
            if (name.equals(Level.TERRAIN)) {
                Scores large =
                        Scores.run(Scores.options(ShotBenchmark.class, "sweep").param("name", Level.LARGE_TERRAIN));
                System.out.printf(
                        Locale.ROOT,
                        "  at 2 million triangles: %.0f bytes a triangle; a sweep takes %.2f us, %.2fx as long%n",
                        bytesPerTriangle(),
                        large.of("sweep"),
                        large.of("sweep") / scores.of("sweep"));
            }
        }
    }

    private static double timeEmbree(Ours ours) throws IOException, InterruptedException {
        EmbreeRays embree = new EmbreeRays(ours.level, ours.sweeps);
        long agreed = IntStream.range(0, SWEEPS)
                .filter(i -> agree(ours.ray(ours.sweeps.get(i)), embree.share(i)))
                .count();
        System.out.printf(Locale.ROOT, "  As rays, Embree agrees on %d.%n", agreed);
        if (agreed < 0.99 * SWEEPS) {
            throw new IllegalStateException("Embree does not report the same hits");
        }
        return embree.micros();
    }

    private static void checkAgreement(Ours ours) {
        JoltWorld jolt = new JoltWorld(ours.level);
        BulletWorld bullet = new BulletWorld(ours.level.positions, ours.level.indices);
        int hits = 0;
        int joltAgrees = 0;
        int bulletAgrees = 0;
        for (Level.Sweep sweep : ours.sweeps) {
            double share = ours.sweep(sweep);
            hits += share <= 1 ? 1 : 0;
            joltAgrees += agree(share, jolt.sweep(jolt.prepare(sweep))) ? 1 : 0;
            bulletAgrees += agree(share, bullet.sweep(sweep.start(), sweep.span())) ? 1 : 0;
        }
        List<Shot> single = oneByOne(ours.bouncy, ours.launches);
        List<Shot> batch = Shot.predictAll(ours.bouncy, ours.launches);
        if (!IntStream.range(0, SHOTS)
                .allMatch(i -> single.get(i).path(1).equals(batch.get(i).path(1)))) {
            throw new IllegalStateException("a batch differs from the same shots one by one");
        }
        System.out.printf(
                Locale.ROOT,
                "%s: %d triangles. %d of %d sweeps hit; within 1 cm, Jolt agrees on %d and Bullet on %d.%n",
                ours.name,
                ours.mesh.faceCount(),
                hits,
                SWEEPS,
                joltAgrees,
                bulletAgrees);
        if (Math.min(joltAgrees, bulletAgrees) < 0.99 * SWEEPS) {
            throw new IllegalStateException("the engines do not report the same contacts");
        }
    }

    private static boolean agree(double ours, double theirs) {
        return Math.abs(ours - theirs) * Level.SWEEP_LENGTH < 0.01;
    }

    private static double bytesPerTriangle() {
        Level level = Level.named(Level.LARGE_TERRAIN);
        long before = usedHeap();
        try {
            TriangleMesh mesh = level.mesh();
            return (usedHeap() - before) / (double) mesh.faceCount();
        } finally {
            Reference.reachabilityFence(level);
        }
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
