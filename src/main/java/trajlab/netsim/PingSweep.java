package trajlab.netsim;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Plays a scenario under every policy at a range of pings, which all who shoot are given. */
public final class PingSweep {
    /** From 0 to 400 ms. */
    public static final List<Double> PINGS =
            IntStream.rangeClosed(0, 10).mapToObj(i -> i * 40 / 1000.0).toList();

    private PingSweep() {}

    public record Point(HitPolicy policy, double ping, MatchRun.Score score) {}

    /** Reports each point as it is done, by rising ping, and stops early once it is cancelled. */
    public static void run(MatchScenario scenario, Consumer<Point> results, BooleanSupplier cancelled) {
        for (double ping : PINGS) {
            for (HitPolicy policy : HitPolicy.values()) {
                MatchRun run = MatchRun.play(scenario.withPolicy(policy).withPing(ping), cancelled);
                if (!run.isOver()) {
                    return;
                }
                results.accept(new Point(policy, ping, run.score()));
            }
        }
    }
}
