package trajlab.ui.lab;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.aim.LandingCloud;
import trajlab.analysis.pins.Pins;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.LabFields;
import trajlab.project.SolvedScene;
import trajlab.ui.controls.Plot;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Repeats the launcher's throw over tick phase, tick rates and an error of aim, and draws where it ends. */
final class LandingsLabTool extends LabTool {
    private final Button pin;
    private List<Double> tickRates = List.of();
    private double aimError = LandingCloud.USUAL_AIM_ERROR;
    private double radius = 1;
    private double share = 0.9;
    private Optional<LandingCloud> result = Optional.empty();

    LandingsLabTool(LabContext lab) {
        super(lab, "Landings", Feather.REPEAT);
        options.tickRates(() -> tickRates, chosen -> tickRates = chosen);
        options.number(
                "Aim error",
                "The half-angle of the cone of aim.",
                Measure.ANGLE,
                0,
                90,
                () -> aimError,
                v -> aimError = v);
        options.number(
                "Radius",
                "How near to the original throw a repeat must land.",
                Measure.LENGTH,
                0.01,
                1000,
                () -> radius,
                v -> radius = v);
        options.number(
                "Required share",
                "The share of repeats that must land within the radius, at each tick rate.",
                Measure.PERCENT,
                0.001,
                1,
                () -> share,
                v -> share = v);
        options.hint(
                "A player cannot time a throw within a tick, so each repeat starts at a different point of the tick.");
        pin = Ui.styled(options.button("Pin this landing", this::pin), "primary");
        controls.getChildren().add(pin);
    }

    @Override
    void reset() {
        take(Optional.empty());
    }

    private void take(Optional<LandingCloud> found) {
        result = found;
        pin.setDisable(found.isEmpty());
    }

    @Override
    String summary() {
        return "Checks that a repeated throw lands in the same place.";
    }

    @Override
    void solve() {
        Launch launch = lab.volley().map(SolvedScene.Volley::launch).orElse(null);
        if (launch == null) {
            reset();
            show(LabResult.of(NO_LAUNCHER));
            return;
        }
        World world = lab.solved().world();
        LandingCloud.Setup setup = new LandingCloud.Setup(tickRates, aimError, LandingCloud.USUAL_THROWS);
        DisplayUnits scale = bench.scale();
        double within = radius;
        double wanted = share;
        run(
                "Throwing",
                progress -> {
                    LandingCloud cloud = LandingCloud.of(world, launch, setup, progress);
                    List<String> warnings = launch.type().movement() == Movement.EXACT
                            ? List.of(launch.type().name()
                                    + " has no ticks, so only its aim varies. Choose its engine under Moves like.")
                            : cloud.warnings();
                    Vec3 spot = spot(cloud);
                    LabResult shown = new LabResult(
                            verdict(cloud, spot, within, wanted)
                                    + cloud.summary(spot, within, scale)
                                    + advice(launch.type(), cloud.leastShare(spot, within) < wanted),
                            warnings,
                            cloud.chart(spot, within, scale),
                            cloud.figures(spot, within),
                            scale);
                    return () -> {
                        take(Optional.of(cloud));
                        show(shown);
                    };
                },
                this::reset);
    }

    private static String verdict(LandingCloud cloud, Vec3 spot, double radius, double wanted) {
        return (cloud.leastShare(spot, radius) >= wanted ? "It works: " : "It does not work: fewer than ")
                + DisplayUnits.digits(100 * wanted, 3) + (cloud.leastShare(spot, radius) >= wanted ? "% or more" : "%")
                + " land there.\n";
    }

    private static String advice(ProjectileClass type, boolean scatters) {
        return !scatters || !type.movement().isRigid()
                ? ""
                : "\nThe bounce and the spin depend on when in a tick the projectile hits, and a long roll magnifies the difference. More angular drag or less bounciness brings the landings closer together.";
    }

    private static Vec3 spot(LandingCloud cloud) {
        return Units.rounded(cloud.nominal());
    }

    private void pin() {
        result.ifPresent(cloud -> lab.volley().ifPresent(volley -> {
            Entry added = Pins.pin("lands")
                    .override(LabFields.POSITION, spot(cloud))
                    .override(LabFields.RADIUS, radius)
                    .with(LabFields.REPEAT_SHARE, share)
                    .with(LabFields.TICK_RATES, tickRates)
                    .with(LabFields.AIM_ERROR, aimError);
            bench.document()
                    .edit(
                            "Pin " + volley.launcher().name(),
                            project -> Pins.add(
                                    project,
                                    bench.scene().name(),
                                    volley.launcher().id(),
                                    added));
            bench.say("Pinned: " + volley.launcher().name() + " " + Pins.describe(bench.scene(), added, bench.scale())
                    + (cloud.leastShare(spot(cloud), radius) >= share
                            ? "."
                            : ". It does not hold now, so a check will fail."));
        }));
    }

    @Override
    public void draw(Painter painter) {
        result.ifPresent(cloud -> {
            for (int i = 0; i < cloud.rates().size(); i++) {
                Color colour = Plot.colour(painter.theme(), i);
                cloud.rates().get(i).ends().forEach(end -> painter.dot(end, colour, 1.6));
            }
            painter.circle(
                    cloud.nominal(),
                    Vec3.Z,
                    radius,
                    Plot.colour(painter.theme(), cloud.rates().size()),
                    1.5,
                    LineDepth.ON_TOP);
        });
    }
}
