package trajlab.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times 'shoot' on the first sample against a Java that prints one line with Jackson. The argument is the program. */
public final class CommandStartup {
    private static final int ROUNDS = 11;

    private CommandStartup() {}

    /** The rival. */
    public static final class Bare {
        private Bare() {}

        public static void main(String[] args) throws IOException {
            System.out.println(new ObjectMapper().writeValueAsString(Map.of("a", 1)));
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        String classes = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> entry.matches(".*(jackson-(core|databind|annotations).*|test-classes)"))
                .collect(Collectors.joining(File.pathSeparator));
        List<List<String>> jobs = List.of(
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classes,
                        Bare.class.getName()),
                List.of(args.length > 0 ? args[0] : "./trajlab", "shoot", "sample-projects/firing-range"));
        double[][] seconds = new double[jobs.size()][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int job = 0; job < jobs.size(); job++) {
                long start = System.nanoTime();
                Process process = new ProcessBuilder(jobs.get(job))
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
                if (process.waitFor() != 0) {
                    throw new IllegalStateException(jobs.get(job) + " failed");
                }
                seconds[job][round] = (System.nanoTime() - start) / 1e9;
            }
        }
        Arrays.stream(seconds).forEach(Arrays::sort);
        double bare = seconds[0][ROUNDS / 2];
        double ours = seconds[1][ROUNDS / 2];
        System.out.printf(Locale.ROOT, "bare %.3f s, shoot %.3f s, %.2fx%n", bare, ours, ours / bare);
    }
}
