package trajlab.ui.network;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import trajlab.netsim.HitPolicy;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PingSweep;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Marker;
import trajlab.ui.controls.Repaint;
import trajlab.ui.controls.Theme;
import trajlab.ui.viewport.Painter;

/** Charts each policy against ping. It sweeps in the background while it is on show, and fills in as points arrive. */
final class SweepChart extends Region {
    private static final double LEGEND = 160;
    private static final double LEFT = 56;
    private static final double TOP = 30;
    private static final double BOTTOM = 24;
    private static final double MOST_PING = PingSweep.PINGS.get(PingSweep.PINGS.size() - 1);
    private static final List<HitPolicy> POLICIES = List.of(HitPolicy.values());
    private static final List<Marker> MARKERS =
            List.of(Marker.CROSS, Marker.DISC, Marker.TRIANGLE, Marker.DIAMOND, Marker.RING);

    private final Workbench bench;
    private final Runs runs;
    private final Canvas canvas = new Canvas();
    private final Repaint repaint = new Repaint(this::draw);
    private final Sweep<PingSweep.Point> sweep = new Sweep<>("sweep", repaint::request);
    private List<Object> sweptFrom = List.of();

    SweepChart(Workbench bench, Runs runs) {
        this.bench = bench;
        this.runs = runs;
        setId("sweep");
        canvas.setManaged(false);
        canvas.widthProperty().bind(widthProperty());
        canvas.heightProperty().bind(heightProperty());
        getChildren().add(canvas);
        runs.outcome().subscribe(outcome -> sweep());
        sceneProperty().subscribe(scene -> sweep());
        repaint.follow(runs.outcome(), bench.theme(), widthProperty(), heightProperty(), sceneProperty());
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
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, getWidth(), getHeight());
        g.setFont(Font.font("Inter", 11));
        g.setTextBaseline(VPos.CENTER);
        if (runs.run().isEmpty()) {
            text(g, "muted", "Once the scene plays, every policy is charted here against ping.", 14, 20);
            return;
        }
        double width = (getWidth() - LEGEND) / 2;
        chart(g, 0, width, "Shots on target that count", MatchRun.Score::confirmedShare);
        chart(g, width, width, "Hits taken behind cover", MatchRun.Score::behindCoverShare);
        double x = getWidth() - LEGEND + 14;
        text(
                g,
                "muted",
                isComplete()
                        ? "Policy"
                        : "Sweeping… " + 100 * sweep.points().size() / (PingSweep.PINGS.size() * POLICIES.size()) + "%",
                x - 4,
                14);
        for (HitPolicy policy : POLICIES) {
            double y = TOP + 8 + 20 * POLICIES.indexOf(policy);
            MARKERS.get(POLICIES.indexOf(policy)).draw(g, bench.theme().get(), x, y, 3.6);
            boolean chosen = runs.run().get().scenario().policy() == policy;
            text(g, chosen ? "text" : "muted", NetworkFields.choice(policy) + (chosen ? " (in use)" : ""), x + 12, y);
        }
    }

    private void chart(
            GraphicsContext g, double start, double width, String title, ToDoubleFunction<MatchRun.Score> share) {
        Theme theme = bench.theme().get();
        double wide = width - LEFT - 26;
        double tall = getHeight() - TOP - BOTTOM;
        DoubleUnaryOperator x = ping -> start + LEFT + wide * ping / MOST_PING;
        DoubleUnaryOperator y = part -> TOP + tall * (1 - part);
        text(g, "text", title, start + LEFT, 14);
        for (int i = 0; i <= 4; i++) {
            g.setFill(theme.colour("line"));
            g.fillRect(start + LEFT, Math.rint(y.applyAsDouble(i / 4.0)), wide, 1);
            String percent = 25 * i + "%";
            text(g, "muted", percent, start + LEFT - 17 - Painter.textWidth(percent), y.applyAsDouble(i / 4.0));
            String ping = Stories.millis(MOST_PING * i / 4);
            text(g, "muted", ping, x.applyAsDouble(MOST_PING * i / 4) - Painter.textWidth(ping) / 2, TOP + tall + 14);
        }
        runs.shooter()
                .map(player -> player.entry().get(NetworkFields.PING))
                .filter(ping -> ping <= MOST_PING)
                .ifPresent(ping -> {
                    g.setFill(theme.colour("accent").deriveColor(0, 1, 1, 0.6));
                    g.fillRect(Math.rint(x.applyAsDouble(ping)), TOP - 4, 1, tall + 8);
                });
        for (HitPolicy policy : POLICIES) {
            Marker marker = MARKERS.get(POLICIES.indexOf(policy));
            // Policies often agree exactly, so their marks and lines stand a little apart.
            double above = 2.0 * (POLICIES.indexOf(policy) - 2);
            double aside = 5.0 * (POLICIES.indexOf(policy) - 2);
            List<PingSweep.Point> own = sweep.points().stream()
                    .filter(point -> point.policy() == policy && !Double.isNaN(share.applyAsDouble(point.score())))
                    .toList();
            double[] xs = own.stream()
                    .mapToDouble(point -> x.applyAsDouble(point.ping()))
                    .toArray();
            double[] ys = own.stream()
                    .mapToDouble(point -> y.applyAsDouble(share.applyAsDouble(point.score())) + above)
                    .toArray();
            g.setStroke(marker.colour(theme));
            g.setLineWidth(1.3);
            g.strokePolyline(xs, ys, xs.length);
            IntStream.range(0, xs.length).forEach(i -> marker.draw(g, theme, xs[i] + aside, ys[i], 2.8));
        }
    }

    private void text(GraphicsContext g, String colour, String text, double x, double y) {
        g.setFill(bench.theme().get().colour(colour));
        g.fillText(text, x, y);
    }
}
