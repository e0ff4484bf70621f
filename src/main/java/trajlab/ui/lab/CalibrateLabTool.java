package trajlab.ui.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.fit.Calibration;
import trajlab.analysis.fit.DragFit;
import trajlab.analysis.fit.ImpactFit;
import trajlab.analysis.fit.ImpactFit.Part;
import trajlab.analysis.fit.PathFit;
import trajlab.analysis.fit.RecordedPath;
import trajlab.analysis.fit.WallFit;
import trajlab.analysis.fit.WallMeasurement;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.DragModel;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.AtomicFile;
import trajlab.files.TextFile;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.Materials;
import trajlab.project.Project;
import trajlab.table.CsvReport;
import trajlab.table.DataTable;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;

/**
 * Fits values to a target, to measurements, to recorded paths or to a real bullet, and applies them as one undo step.
 */
final class CalibrateLabTool extends LabTool {
    static final List<String> RECORDINGS = List.of("jsonl", "gz", "csv");
    private static final String OPEN_PATHS = "Open a recording, or a table of t, x, y and z";
    private static final String AS_RECORDED = "As recorded";

    private enum Source {
        WISH("A wall thickness"),
        MEASUREMENTS("Measurements"),
        PATHS("Recorded paths"),
        BULLET("A real bullet");

        final String title;

        Source(String title) {
            this.title = title;
        }
    }

    private record Freedom(String title, Set<Part> parts) {}

    private static final List<Freedom> FREEDOMS = List.of(
            new Freedom("Rows and classes", Set.of()),
            new Freedom("Classes only", Set.of(Part.PENETRATION, Part.RICOCHET)),
            new Freedom("Rows, ricochet", Set.of(Part.ROWS, Part.RICOCHET)),
            new Freedom("Scale, ricochet", Set.of(Part.SCALE, Part.RICOCHET)),
            new Freedom("Curve, ricochet", Set.of(Part.CURVE, Part.RICOCHET)));

    private final Button apply;
    private Source source = Source.WISH;
    private String className = "";
    private String pathClass = AS_RECORDED;
    private String material = "";
    private double thickness = 0.2;
    private double range = 10;
    private double angle;
    private boolean ofClass;
    private Optional<Path> measurements = Optional.empty();
    private Freedom freedom = FREEDOMS.get(0);
    private Optional<Path> paths = Optional.empty();
    private Axes axes = Axes.TRAJLAB;
    private DragModel standard = DragModel.G7;
    private double coefficient = 0.2;
    private double bulletRange = 300;
    private Optional<Calibration> fit = Optional.empty();

    CalibrateLabTool(LabContext lab) {
        super(lab, "Calibrate", Feather.SLIDERS);
        options.choice(
                "Fit to",
                "What the values should match.",
                () -> List.of(Source.values()),
                one -> one.title,
                () -> source,
                one -> source = one);
        options.when(() -> source == Source.WISH || source == Source.BULLET);
        options.choice(
                "Class",
                "The projectile class to fit.",
                lab::classNames,
                name -> name,
                () -> lab.type(className).map(ProjectileClass::name).orElse(""),
                name -> className = name);
        options.when(() -> source == Source.WISH);
        options.number(
                "Thickness",
                "The thickest wall that the projectile should get through.",
                Measure.LENGTH,
                1e-6,
                1000,
                () -> thickness,
                v -> thickness = v);
        options.choice(
                "Material",
                "The wall's material.",
                () -> Materials.all(bench.project()),
                name -> name,
                this::material,
                name -> material = name);
        options.number(
                "Distance",
                "The distance from the muzzle to the wall.",
                Measure.LENGTH,
                0,
                100_000,
                () -> range,
                v -> range = v);
        options.number(
                "Angle",
                "The angle from the wall's normal; 0 is head-on.",
                Measure.ANGLE,
                0,
                89.9,
                () -> angle,
                v -> angle = v);
        options.choice(
                "Change",
                "Either the material's toughness, which affects every class, or the class's penetration, which affects every material.",
                () -> List.of(false, true),
                on -> on ? "The class" : "The material",
                () -> ofClass,
                on -> ofClass = on);
        options.when(() -> source == Source.MEASUREMENTS);
        options.file(
                "Table",
                "Open a table of measurements",
                List.of("csv", "json"),
                () -> measurements,
                file -> measurements = Optional.of(file));
        options.choice(
                "May change",
                "The values that the fit may change. Toughness is fitted for each row of the table, as one scale, or as a curve.",
                () -> FREEDOMS,
                Freedom::title,
                () -> freedom,
                one -> freedom = one);
        options.when(() -> source == Source.PATHS);
        options.file("Paths", OPEN_PATHS, RECORDINGS, () -> paths, file -> paths = Optional.of(file));
        options.choice(
                "For class",
                "The class that gets the values.",
                () -> Stream.concat(Stream.of(AS_RECORDED), lab.classNames().stream())
                        .toList(),
                name -> name,
                () -> pathClass,
                name -> pathClass = name);
        options.when(() -> source == Source.MEASUREMENTS
                || (source == Source.PATHS && paths.filter(DataTable::isTable).isPresent()));
        options.axes("The units and axes of the table's numbers.", () -> axes, one -> axes = one);
        options.when(() -> source == Source.MEASUREMENTS);
        options.add(options.button("Write a table to fill in…", this::writeTemplate));
        options.when(() -> source == Source.BULLET);
        options.choice(
                "Drag model",
                "G1 for flat-based bullets, G7 for boat-tailed ones.",
                () -> List.of(DragModel.G1, DragModel.G7),
                DragModel::name,
                () -> standard,
                one -> standard = one);
        options.number(
                "Coefficient",
                "The ballistic coefficient, as its maker gives it.",
                Measure.NUMBER,
                0.001,
                100,
                () -> coefficient,
                v -> coefficient = v);
        options.number(
                "Max range",
                "The range over which times of flight should match.",
                Measure.LENGTH,
                1,
                100_000,
                () -> bulletRange,
                v -> bulletRange = v);
        options.when(() -> true);
        options.hint("A fit changes classes and the project's toughness mapping, never the game's toughness table.");
        apply = Ui.styled(
                options.button(
                        "Apply",
                        () -> fit.ifPresent(found -> {
                            bench.document().edit("Calibrate", found.edit());
                            bench.say("Applied as one undo step. Use Verify to check it against a recording.");
                        })),
                "primary");
        controls.getChildren().add(apply);
    }

    /** Turns to recorded paths, and asks for their file. */
    void fitPaths() {
        source = Source.PATHS;
        changed();
        bench.files().open(OPEN_PATHS, RECORDINGS).ifPresent(file -> {
            paths = Optional.of(file);
            changed();
        });
    }

    private String material() {
        List<String> all = Materials.all(bench.project());
        return all.contains(material)
                ? material
                : all.contains("Pine") ? "Pine" : all.stream().findFirst().orElse("");
    }

    private void writeTemplate() {
        bench.files()
                .create("Write a table of measurements", "measurements.csv")
                .ifPresent(file -> {
                    String type = lab.type(className).map(ProjectileClass::name).orElse("Pistol");
                    AtomicFile.write(
                            file,
                            TextFile.utf8(CsvReport.csv(List.of(
                                            List.of(WallMeasurement.HEADER.split(",", -1)),
                                            List.of(type, material(), "10", "0", "", "", "", ""))))
                                    .bytes());
                    bench.say("Wrote " + file.getFileName()
                            + ". Give each shot a row with its depth, exit speed or outcome.");
                });
    }

    @Override
    void reset() {
        source = Source.WISH;
        ofClass = false;
        className = "";
        pathClass = AS_RECORDED;
        measurements = Optional.empty();
        paths = Optional.empty();
    }

    private void take(Optional<Calibration> found) {
        fit = found;
        Project project = bench.project();
        apply.setDisable(found.filter(one ->
                        !one.contradictory() && !one.edit().apply(project).equals(project))
                .isEmpty());
    }

    @Override
    String summary() {
        return "Fits values to a goal, to measurements or to recorded paths.";
    }

    @Override
    void solve() {
        take(Optional.empty());
        DisplayUnits scale = bench.scale();
        Optional<Function<Progress, Calibration>> work = work(lab.solved().project(), scale);
        if (work.isEmpty()) {
            show(LabResult.of(
                    switch (source) {
                        case MEASUREMENTS ->
                            "Choose a table with a row for each shot at a wall in your game: its class and material, and a depth, an exitSpeed with the thickness, or an outcome (passes, embeds or bounces).";
                        case PATHS ->
                            "Choose a recording whose shots have paths, or a table with the columns t, x, y and z. Speed, gravity, drag and bounce are fitted to them. If the recording names its level, each engine is tried too.";
                        default -> "This needs a class and a material. Add them in the Tables workspace.";
                    }));
            return;
        }
        if (source == Source.PATHS) {
            show(LabResult.of("Fitting…"));
        }
        run(
                "Fitting",
                progress -> {
                    Calibration found = work.get().apply(progress);
                    Chart chart = found.residuals().size() > 1 ? found.chart(scale) : Chart.EMPTY;
                    return () -> {
                        take(Optional.of(found));
                        show(new LabResult(
                                words(found, scale),
                                found.warnings(),
                                chart,
                                found.ranking().isEmpty() ? found.residualFigures(scale) : found.rankingFigures(),
                                found.ranking().isEmpty() ? DisplayUnits.METRES : scale));
                    };
                },
                () -> {});
    }

    static String words(Calibration found, DisplayUnits scale) {
        return found.verdicts(scale).stream().map(line -> line + "\n\n").collect(Collectors.joining())
                + found.values().stream()
                        .filter(value -> found.ranking().isEmpty() || value.before() != value.after())
                        .map(value -> value.subject() + " " + value.field()
                                + (Double.isNaN(value.after())
                                        ? ""
                                        : ": "
                                                + (Double.isNaN(value.before())
                                                        ? ""
                                                        : DisplayUnits.digits(
                                                                        scale.value(value.unit(), value.before()), 4)
                                                                + " → ")
                                                + scale.text(value.after(), value.unit()))
                                + (Double.isFinite(value.error())
                                        ? " ± " + DisplayUnits.digits(scale.value(value.unit(), value.error()), 2)
                                        : "")
                                + (value.settled() ? "" : " (unsettled)"))
                        .collect(Collectors.joining("\n"));
    }

    /** Takes the options as they are now, for another thread. */
    private Optional<Function<Progress, Calibration>> work(Project project, DisplayUnits scale) {
        Optional<ProjectileClass> type = lab.type(className);
        Axes given = axes;
        return switch (source) {
            case WISH -> {
                String wall = material();
                boolean own = ofClass;
                Vec3 test = new Vec3(thickness, range, angle);
                yield type.filter(one -> !wall.isEmpty())
                        .map(one ->
                                progress -> WallFit.justPasses(project, one, wall, test.x(), test.y(), test.z(), own));
            }
            case MEASUREMENTS -> {
                Set<Part> parts = freedom.parts();
                yield measurements.map(file -> progress -> ImpactFit.of(project, file, given, parts));
            }
            case PATHS -> {
                String name = pathClass.equals(AS_RECORDED) ? "" : pathClass;
                yield paths.map(file -> progress -> PathFit.of(
                        project,
                        RecordedPath.read(List.of(file), given, ParallelBatch.part(progress, 0, 0.3)),
                        name,
                        scale,
                        ParallelBatch.part(progress, 0.3, 1)));
            }
            case BULLET -> {
                DragModel model = standard;
                double bc = coefficient;
                double far = bulletRange;
                yield type.map(one -> progress -> DragFit.of(project, one, model, bc, far, scale));
            }
        };
    }
}
