package trajlab.bench;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The median times, in microseconds an operation, of the JMH methods of one run. */
final class Scores {
    private final Map<String, Double> micros = new HashMap<>();

    private Scores() {}

    /** Each method gets a JVM of its own, one thread, and seven timed rounds. A whole throw needs all of the 7 s of warm-up. */
    static ChainedOptionsBuilder options(Class<?> benchmark, String methods) {
        return new OptionsBuilder()
                .include(benchmark.getName() + "\\.(" + methods + ")$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .forks(1)
                .jvmArgs("-Xms2g", "-Xmx2g", "-XX:+UseParallelGC")
                .warmupIterations(14)
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(7)
                .measurementTime(TimeValue.milliseconds(200))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    static Scores run(ChainedOptionsBuilder options) throws RunnerException {
        Scores scores = new Scores();
        for (RunResult result : new Runner(options.build()).run()) {
            String name = result.getParams().getBenchmark();
            scores.micros.put(
                    name.substring(name.lastIndexOf('.') + 1),
                    result.getPrimaryResult().getStatistics().getPercentile(50));
        }
        return scores;
    }

    /** Takes in a time that was measured outside JMH. */
    void add(String method, double time) {
        micros.put(method, time);
    }

    double of(String method) {
        return micros.get(method);
    }

    /** Prints two times, and how many times faster ours is. */
    void compare(String what, String ours, String rival, String theirs) {
        System.out.printf(
                Locale.ROOT,
                "  %-28s %10.2f us   %-8s %10.2f us   %6.2fx%n",
                what,
                of(ours),
                rival,
                of(theirs),
                of(theirs) / of(ours));
    }
}
