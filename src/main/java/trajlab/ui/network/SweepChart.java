package trajlab.ui.network;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import trajlab.analysis.plot.Chart;
import trajlab.netsim.HitPolicy;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PingSweep;
import trajlab.project.NetworkFields;
import trajlab.ui.controls.Plot;

/** Charts each policy against ping. It sweeps in the background while it is on show, and fills in as points arrive. */
final class SweepChart extends SweepPanel<PingSweep.Point> {
    private static final List<HitPolicy> POLICIES = List.of(HitPolicy.values());

    SweepChart(ShownRun runs) {
        super(
                runs,
                "When the scene has a shooter, this chart compares the policies at each ping.",
                "sweep-counted",
                "sweep-behind-cover");
        setId("sweep");
    }

    @Override
    void update() {
        Optional<MatchScenario> scenario =
                runs.scenario().map(shown -> shown.withPing(0).withPolicy(HitPolicy.NONE));
        sweep(scenario.map(runs::inputsOf), (add, stopped) -> PingSweep.run(scenario.orElseThrow(), add, stopped));
    }

    @Override
    int pointCount() {
        return PingSweep.PINGS.size() * POLICIES.size();
    }

    @Override
    void draw() {
        show(plots.get(0), "Shots on target that count (%)", MatchRun.Score::confirmedShare);
        show(plots.get(1), "Hits taken behind cover (%)", MatchRun.Score::behindCoverShare);
    }

    private void show(Plot plot, String title, ToDoubleFunction<MatchRun.Score> share) {
        Optional<HitPolicy> inUse = runs.scenario().map(MatchScenario::policy);
        Function<PingSweep.Point, Chart.Point> place =
                point -> new Chart.Point(1000 * point.ping(), 100 * share.applyAsDouble(point.score()));
        List<Chart.Series> series = new ArrayList<>();
        for (HitPolicy policy : POLICIES) {
            String name = NetworkFields.choice(policy) + (inUse.equals(Optional.of(policy)) ? " (in use)" : "");
            series.add(line(name, point -> point.policy() == policy, place));
        }
        plot.show(new Chart("Ping (ms)", title, series, false));
        // The cursor reads every policy at the shooter's ping, also where their lines coincide.
        runs.shooter().ifPresent(player -> plot.cursor().set(OptionalDouble.of(1000 * player.ping())));
    }
}
