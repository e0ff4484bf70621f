package trajlab.ui.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.Dispersion;
import trajlab.analysis.DisplayUnits;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;
import trajlab.project.SolvedScene;
import trajlab.ui.controls.Plot;
import trajlab.ui.units.Measure;
import trajlab.ui.viewport.Painter;

/** Fires the launcher with thousands of seeds, and draws the pattern on its target. */
final class DispersionLabTool extends LabTool {
    private static final int MAX_DRAWN = 1500;

    private double shots = 5000;
    private double spread = Double.NaN;
    private double distance = Double.NaN;
    private Optional<Dispersion> result = Optional.empty();
    private List<List<Vec3>> rings = List.of();

    DispersionLabTool(LabContext lab) {
        super(lab, "Dispersion", Feather.TARGET);
        options.number(
                "Shots",
                "How many shots to fire. Each uses the next seed.",
                Measure.NUMBER,
                1,
                Dispersion.MAX_PROJECTILES,
                () -> shots,
                v -> shots = Math.rint(v));
        options.optional(
                options.number(
                        "Spread",
                        "The half-angle of the cone. Leave it empty to use the class's.",
                        Measure.ANGLE,
                        0,
                        180,
                        () -> spread,
                        v -> spread = v),
                "the class's",
                v -> spread = v);
        options.optional(
                options.number(
                        "Target at",
                        "The distance at which the pattern is measured.",
                        Measure.LENGTH,
                        0.01,
                        100_000,
                        () -> distance,
                        v -> distance = v),
                "what it hits",
                v -> distance = v);
        options.hint(
                "For the chance to hit each zone, aim the launcher at a character or at objects that are hitboxes.");
    }

    @Override
    void reset() {
        result = Optional.empty();
    }

    @Override
    String summary() {
        return "Shows the pattern of the spread, and the chance to hit.";
    }

    @Override
    void solve() {
        Launch launch = lab.volley().map(SolvedScene.Volley::launch).orElse(null);
        if (launch == null) {
            reset();
            show(LabResult.of(NO_LAUNCHER));
            return;
        }
        ProjectileClass type = launch.type();
        boolean certain = Double.isNaN(spread) && type.spread() == 0 && type.scatter() == 0 && type.randomness() == 0;
        List<String> warnings = certain ? List.of(type.name() + " has no spread, so 1° is tried.") : List.of();
        Dispersion.Setup setup = new Dispersion.Setup((int) shots, given(certain ? 1 : spread), given(distance));
        SolvedScene solved = lab.solved();
        DisplayUnits scale = bench.scale();
        Function<Dispersion, Runnable> showing = made -> {
            LabResult shown = new LabResult(made.summary(scale), warnings, made.chart(scale), made.chances(), scale);
            List<List<Vec3>> circles = Stream.of(0.5, 0.95)
                    .map(share ->
                            made.ring(share).stream().map(made.plane()::at).toList())
                    .toList();
            return () -> {
                result = Optional.of(made);
                rings = circles;
                show(shown);
            };
        };
        run(
                "Firing",
                progress -> showing.apply(
                        Dispersion.of(solved, launch, setup, progress, soFar -> meanwhile(showing.apply(soFar)))),
                this::reset);
    }

    private static OptionalDouble given(double value) {
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    @Override
    void writeCsv(Path file) {
        result.ifPresent(made -> made.pattern().writeCsv(file, bench.scale()));
    }

    @Override
    public void draw(Painter painter) {
        result.ifPresent(made -> {
            made.points().stream()
                    .limit(MAX_DRAWN)
                    .forEach(point -> painter.dot(made.plane().at(point), Plot.colour(painter.theme(), 0), 0.9));
            for (int ring = 0; ring < rings.size(); ring++) {
                List<Vec3> points = rings.get(ring);
                for (int i = 1; i < points.size(); i++) {
                    painter.stroke(points.get(i - 1), points.get(i), Plot.colour(painter.theme(), ring + 1), 1.5);
                }
            }
        });
    }
}
