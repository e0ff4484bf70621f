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

    public record Point(Policy policy, double ping, Run.Score score) {}

    /** Reports each point as it is done, by rising ping, and stops early once it is cancelled. */
    public static void run(Scenario scenario, Consumer<Point> results, BooleanSupplier cancelled) {
        Cast cast = new Cast(scenario);
        for (double ping : PINGS) {
            for (Policy policy : Policy.values()) {
                if (cancelled.getAsBoolean()) {
                    return;
                }
                results.accept(new Point(
                        policy, ping, new Run(scenario.withPolicy(policy).withPing(ping), cast).score()));
            }
        }
    }
}
