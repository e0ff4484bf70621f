package trajlab.netsim.replica;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.project.NetworkFields;
import trajlab.project.ReplicationFields;

/** Plays a scenario in every mode, at update rates from the usual down to one a second. */
public final class RateSweep {
    static final List<Double> RATES = List.of(30.0, 10.0, 5.0, 2.0, 1.0);

    /** One run, with the figures of each client in the order of the players. */
    public record Point(ReplicationMode mode, double rate, List<ClientStats> clients) {}

    private RateSweep() {}

    public static int size() {
        return RATES.size() * ReplicationMode.values().length;
    }

    public static void run(MatchScenario scenario, Consumer<Point> found, BooleanSupplier cancelled) {
        for (double rate : RATES) {
            for (ReplicationMode mode : ReplicationMode.values()) {
                MatchScenario changed = scenario.withSettings(
                        settings -> settings.with(ReplicationFields.MODE, NetworkFields.choice(mode))
                                .with(ReplicationFields.UPDATE_RATE, rate));
                MatchRun run = MatchRun.play(changed, cancelled);
                if (!run.isOver()) {
                    return;
                }
                Stream<ClientStats> clients = run.clients().stream().map(client -> ClientStats.of(run, client));
                found.accept(new Point(mode, rate, clients.toList()));
            }
        }
    }
}
