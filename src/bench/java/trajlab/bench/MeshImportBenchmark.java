package trajlab.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import trajlab.ballistics.World;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Scene;

/**
 * Times reading a level into a world, and sweeping through it, beside another build of the product. Its arguments are
 * that build's jar, and then levels as {@code FILE}, {@code FILE@SCALE} or {@code terrain:TRIANGLES}. The builds take
 * turns: warm in a class loader each, and cold in a new JVM for each import.
 */
public final class MeshImportBenchmark {
    private static final int WARM_ROUNDS = Integer.getInteger("warm", 21);
    private static final int COLD_ROUNDS = Integer.getInteger("cold", 7);
    private static final int SWEEPS = 50_000;

    private static final int IMPORT_CPU = 0;
    private static final int IMPORT_ELAPSED = 1;
    private static final int SWEEP_CPU = 2;

    private MeshImportBenchmark() {}

    public static void main(String[] args) throws Exception {
        String ours = System.getProperty("java.class.path");
        String theirs = args[0] + File.pathSeparator + ours;
        for (String name : Arrays.copyOfRange(args, 1, args.length)) {
            String level = name.startsWith("terrain:") ? asObj(Level.named(name)) : name;
            System.out.println(Path.of(name).getFileName());
            long[][][] warm = inTurn(loaded(ours), loaded(theirs), level, WARM_ROUNDS / 2, WARM_ROUNDS);
            print("warm import, CPU time", warm, IMPORT_CPU);
            print("sweeps, CPU time", warm, SWEEP_CPU);
            long[][][] cold = inTurn(forked(ours), forked(theirs), level, 0, COLD_ROUNDS);
            print("cold import, CPU time", cold, IMPORT_CPU);
            print("cold import, elapsed", cold, IMPORT_ELAPSED);
        }
    }

    /** For each round, our times and then theirs. */
    private static long[][][] inTurn(
            Function<String, long[]> ours, Function<String, long[]> theirs, String level, int untimed, int rounds) {
        return IntStream.range(0, untimed + rounds)
                .mapToObj(round -> new long[][] {ours.apply(level), theirs.apply(level)})
                .toList()
                .subList(untimed, untimed + rounds)
                .toArray(long[][][]::new);
    }

    private static void print(String job, long[][][] rounds, int time) {
        double[] millis = Arrays.stream(rounds)
                .mapToDouble(round -> round[0][time] / 1e6)
                .sorted()
                .toArray();
        double[] ratios = Arrays.stream(rounds)
                .mapToDouble(round -> (double) round[0][time] / round[1][time])
                .sorted()
                .toArray();
        if (rounds.length > 0) {
            System.out.printf(
                    Locale.ROOT,
                    "  %-22s %7.1f ms, %.2fx the other build's%n",
                    job,
                    millis[rounds.length / 2],
                    ratios[rounds.length / 2]);
        }
    }

    private static String asObj(Level level) throws IOException {
        StringBuilder text = new StringBuilder();
        double[] xyz = level.positions;
        for (int i = 0; i < xyz.length; i += 3) {
            text.append(String.format(Locale.ROOT, "v %.4f %.4f %.4f\n", xyz[i], xyz[i + 2], -xyz[i + 1]));
        }
        for (int i = 0; i < level.indices.length; i++) {
            text.append(i % 3 == 0 ? "f " : " ").append(level.indices[i] + 1).append(i % 3 == 2 ? "\n" : "");
        }
        Path file = Files.createTempFile("terrain", ".obj");
        file.toFile().deleteOnExit();
        return Files.writeString(file, text).toString();
    }

    @SuppressWarnings({"unchecked", "BanClassLoader"}) // Two versions of the same classes must be loaded.
    private static Function<String, long[]> loaded(String classPath) throws Exception {
        String[] paths = classPath.split(File.pathSeparator, -1);
        URL[] urls = new URL[paths.length];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = Path.of(paths[i]).toUri().toURL();
        }
        ClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
        return (Function<String, long[]>)
                loader.loadClass(Job.class.getName()).getConstructor().newInstance();
    }

    private static Function<String, long[]> forked(String classPath) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return level -> {
            try {
                Process child = new ProcessBuilder(java, "-cp", classPath, Job.class.getName(), level)
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
                return new String(child.getInputStream().readAllBytes(), UTF_8)
                        .lines()
                        .mapToLong(Long::parseLong)
                        .toArray();
            } catch (IOException failure) {
                throw new IllegalStateException(failure);
            }
        };
    }

    /** Gives times in nanoseconds. It may use only what both builds have. */
    public static final class Job implements Function<String, long[]> {
        private final Class<?> levelClass;

        /** Places a box, so that an import does not pay for the classes that any project needs. */
        public Job() throws ClassNotFoundException, IOException {
            // Listing them opens every jar, in both builds alike. Release 0.1 has the class under its old name.
            boolean old = !Collections.list(Job.class.getClassLoader().getResources("trajlab/session/Level.class"))
                    .isEmpty();
            levelClass = Class.forName(old ? "trajlab.session.Level" : "trajlab.session.RecordedLevel");
            placed(
                    Project.untitled(),
                    Entry.named("Box").with(ObjectFields.SHAPE, "box").with(ObjectFields.SIZE, Vec3.ONE));
        }

        public static void main(String[] args) throws Exception {
            Arrays.stream(new Job().run(args[0], 0)).forEach(System.out::println);
        }

        @Override
        public long[] apply(String level) {
            return run(level, SWEEPS);
        }

        private long[] run(String level, int sweeps) {
            long start = cpuTime();
            long started = System.nanoTime();
            World world = imported(level);
            long elapsed = System.nanoTime() - started;
            long loaded = cpuTime();
            Aabb box = world.solids().get(0).bounds();
            Random random = new Random(1);
            long hits = 0;
            for (int i = 0; i < sweeps; i++) {
                Vec3 from = box.min()
                        .plus(box.size()
                                .times(new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble())));
                Vec3 way = new Vec3(random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5);
                hits += world.sphereCast(from, way, 0.01, 1e4, 0, (solid, piece) -> true) == null ? 0 : 1;
            }
            return new long[] {loaded - start, elapsed, cpuTime() - loaded, hits};
        }

        private World imported(String level) {
            int at = level.lastIndexOf('@');
            Path file = Path.of(at < 0 ? level : level.substring(0, at));
            Project blank = Project.untitled();
            Entry mesh = Entry.named("Level")
                    .with(ObjectFields.SHAPE, "mesh")
                    .with(ObjectFields.FILE, blank.pathTo(file.toAbsolutePath().normalize()))
                    .with(ObjectFields.SCALE, Vec3.ONE.times(at < 0 ? 1 : Double.parseDouble(level.substring(at + 1))));
            return placed(blank, mesh);
        }

        private World placed(Project blank, Entry object) {
            Project project = blank.mapScenes(scene -> scene.withObjects(List.of(object)));
            try {
                Object level = levelClass
                        .getMethod("of", Project.class, Scene.class)
                        .invoke(null, project, project.mainScene());
                return (World) levelClass.getMethod("world").invoke(level);
            } catch (ReflectiveOperationException failure) {
                throw new LinkageError("this build cannot place the level", failure);
            }
        }

        private static long cpuTime() {
            return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        }
    }
}
