package trajlab.ui.network;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import trajlab.analysis.plot.Chart;
import trajlab.netsim.HitPolicy;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PingSweep;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Plot;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;

/** Charts each policy against ping. It sweeps in the background while it is on show, and fills in as points arrive. */
final class SweepChart extends StackPane {
    private static final List<HitPolicy> POLICIES = List.of(HitPolicy.values());

    private final Workbench bench;
    private final RunScheduler runs;
    private final Plot counted;
    private final Plot behindCover;
    private final Label progress = Ui.label("", "muted spaced");
    private final RepaintScheduler repaint = new RepaintScheduler(this::draw);
    private final SweepRunner<PingSweep.Point> sweep = new SweepRunner<>("sweep", repaint::request);
    private List<Object> sweptFrom = List.of();

    SweepChart(Workbench bench, RunScheduler runs) {
        this.bench = bench;
        this.runs = runs;
        setId("sweep");
        counted = BodyCharts.plot(bench, "sweep-counted");
        behindCover = BodyCharts.plot(bench, "sweep-behind-cover");
        getChildren().addAll(new HBox(counted, behindCover), progress);
        StackPane.setAlignment(progress, Pos.BOTTOM_LEFT);
        runs.outcome().subscribe(outcome -> sweep());
        sceneProperty().subscribe(scene -> sweep());
        repaint.follow(runs.outcome());
    }

    List<PingSweep.Point> points() {
        return List.copyOf(sweep.points());
    }

    private boolean isComplete() {
        return sweep.points().size() == PingSweep.PINGS.size() * POLICIES.size();
    }

    private void sweep() {
        Optional<MatchScenario> scenario =
                runs.run().map(run -> run.scenario().withPing(0).withPolicy(HitPolicy.NONE));
        List<Object> inputs = scenario.map(this::inputs).orElse(List.of());
        if (inputs.equals(sweptFrom) && (getScene() != null || isComplete())) {
            return;
        }
        sweptFrom = getScene() == null ? List.of() : inputs;
        scenario.filter(shown -> getScene() != null)
                .ifPresentOrElse(
                        shown -> sweep.start((add, stopped) -> PingSweep.run(shown, add, stopped)), sweep::clear);
    }

    /** All that a sweep depends on, so that moving the ping slider does not start it again. */
    private List<Object> inputs(MatchScenario scenario) {
        return List.of(
                scenario.settings(),
                scenario.solved().level().solids(),
                bench.project().tables(),
                scenario.players().stream().map(MatchScenario.Player::entry).toList(),
                scenario.weapons().stream()
                        .map(weapon -> List.of(weapon.entry(), weapon.type()))
                        .toList());
    }

    private void draw() {
        show(counted, "Shots on target that count (%)", MatchRun.Score::confirmedShare);
        show(behindCover, "Hits taken behind cover (%)", MatchRun.Score::behindCoverShare);
        progress.setText(
                runs.run().isEmpty()
                        ? "Once the scene plays, every policy is charted here against ping."
                        : isComplete()
                                ? ""
                                : "Sweeping… "
                                        + 100 * sweep.points().size() / (PingSweep.PINGS.size() * POLICIES.size())
                                        + "%");
    }

    private void show(Plot plot, String title, ToDoubleFunction<MatchRun.Score> share) {
        Optional<HitPolicy> inUse = runs.run().map(run -> run.scenario().policy());
        List<Chart.Series> series = POLICIES.stream()
                .map(policy -> new Chart.Series(
                        NetworkFields.choice(policy) + (inUse.equals(Optional.of(policy)) ? " (in use)" : ""),
                        true,
                        sweep.points().stream()
                                .filter(point -> point.policy() == policy)
                                .map(point ->
                                        new Chart.Point(1000 * point.ping(), 100 * share.applyAsDouble(point.score())))
                                .toList()))
                .toList();
        plot.show(new Chart("Ping (ms)", title, series, false));
        // The cursor reads every policy at the shooter's ping, also where their lines coincide.
        runs.shooter()
                .ifPresent(player -> plot.cursor()
                        .set(OptionalDouble.of(1000 * player.entry().get(NetworkFields.PING))));
    }
}
