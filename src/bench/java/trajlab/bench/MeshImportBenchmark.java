package trajlab.bench;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import trajlab.ballistics.World;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;

/**
 * Times reading a level into a world, and sweeping through it, beside another build of the product. Its arguments are
 * that build's jar and then mesh files. The two builds take turns, each in a class loader of its own.
 */
public final class MeshImportBenchmark {
    private static final int ROUNDS = 25;
    private static final int SWEEPS = 50_000;

    private MeshImportBenchmark() {}

    public static void main(String[] args) throws Exception {
        List<Function<String, long[]>> builds = List.of(build(List.of(args[0])), build(List.of()));
        for (String file : Arrays.copyOfRange(args, 1, args.length)) {
            long[][] best = {{Long.MAX_VALUE, Long.MAX_VALUE}, {Long.MAX_VALUE, Long.MAX_VALUE}};
            for (int round = 0; round < 2 * ROUNDS; round++) {
                long[] own = best[round % 2];
                long[] times = builds.get(round % 2).apply(file);
                Arrays.setAll(own, i -> Math.min(own[i], times[i]));
            }
            System.out.printf(
                    Locale.ROOT,
                    "%s: import %.1f ms, %.2fx the other build's time; sweeps %.1f ms, %.2fx%n",
                    Path.of(file).getFileName(),
                    best[1][0] / 1e6,
                    (double) best[1][0] / best[0][0],
                    best[1][1] / 1e6,
                    (double) best[1][1] / best[0][1]);
        }
    }

    @SuppressWarnings({"unchecked", "BanClassLoader"}) // Two versions of the same classes must be loaded.
    private static Function<String, long[]> build(List<String> first) throws Exception {
        List<String> paths = new ArrayList<>(first);
        paths.addAll(List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)));
        URL[] urls = new URL[paths.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = Path.of(paths.get(i)).toUri().toURL();
        }
        ClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
        return (Function<String, long[]>)
                loader.loadClass(Job.class.getName()).getConstructor().newInstance();
    }

    /** Returns the thread's processor time for the import and for the sweeps, in nanoseconds. */
    public static final class Job implements Function<String, long[]> {
        @Override
        public long[] apply(String file) {
            long start = now();
            World world = trajlab.session.RecordedLevel.load(Path.of(file)).world();
            long loaded = now();
            Aabb box = world.solids().get(0).bounds();
            Random random = new Random(1);
            long hits = 0;
            for (int i = 0; i < SWEEPS; i++) {
                Vec3 from = box.min()
                        .plus(box.size()
                                .times(new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble())));
                Vec3 way = new Vec3(random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5);
                hits += world.sphereCast(from, way, 0.01, 1e4, 0, (solid, piece) -> true) == null ? 0 : 1;
            }
            return new long[] {loaded - start, now() - loaded, hits};
        }

        private static long now() {
            return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        }
    }
}
