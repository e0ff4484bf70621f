package trajlab.netsim.replica;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import trajlab.project.NetworkFields;
import trajlab.project.ReplicationFields;

/** Plays a set-up in every mode, at update rates from the usual down to one a second. */
public final class RateSweep {
    static final List<Double> RATES = List.of(30.0, 10.0, 5.0, 2.0, 1.0);

    /** One run, with the figures of each client in the order of the players. */
    public record Point(Mode mode, double rate, List<Figures> clients) {}

    private RateSweep() {}

    public static int size() {
        return RATES.size() * Mode.values().length;
    }

    public static void run(Setup setup, Consumer<Point> found, BooleanSupplier cancelled) {
        for (double rate : RATES) {
            for (Mode mode : Mode.values()) {
                BodyRun run = BodyRun.play(
                        setup.withSettings(settings -> settings.with(ReplicationFields.MODE, NetworkFields.choice(mode))
                                .with(ReplicationFields.UPDATE_RATE, rate)),
                        cancelled);
                if (!run.isOver()) {
                    return;
                }
                found.accept(new Point(
                        mode,
                        rate,
                        run.clients().stream()
                                .map(client -> Figures.of(run, client))
                                .toList()));
            }
        }
    }
}
