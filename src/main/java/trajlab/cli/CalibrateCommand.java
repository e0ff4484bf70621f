package trajlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.ResultTable;
import trajlab.analysis.fit.Calibration;
import trajlab.analysis.fit.DragFit;
import trajlab.analysis.fit.ImpactFit;
import trajlab.analysis.fit.PathFit;
import trajlab.analysis.fit.RecordedPath;
import trajlab.analysis.fit.WallFit;
import trajlab.analysis.plot.PngWriter;
import trajlab.ballistics.DragModel;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Axes;
import trajlab.project.Materials;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.ProjectPhysics;

@Command(
        name = "calibrate",
        description =
                "Fit classes and toughness to a wall thickness, measurements, recorded paths or a real" + " bullet.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class CalibrateCommand implements Callable<Integer> {
    /** More residuals than this are summed up in the text. JSON has them all. */
    private static final int MAX_LISTED = 12;

    @Mixin
    ProjectArgument argument;

    @Option(names = "--class", paramLabel = "NAME", description = "The class to fit.")
    String className = "";

    @Option(
            names = "--passes",
            paramLabel = "M",
            description = "Find the toughness at which the class just passes this thickness of --material.")
    @Nullable
    Double passes;

    @Option(names = "--material", paramLabel = "NAME", description = "For --passes: the wall's material.")
    String material = "";

    @Option(
            names = "--angle",
            paramLabel = "DEG",
            description = "For --passes: the shot's angle from the wall's normal. Default: 0.")
    double angle;

    @Option(
            names = "--range",
            paramLabel = "M",
            description = "For --passes: the distance to the wall (default 10). For --g1 and --g7: the range over"
                    + " which to match the bullet (default 300).")
    @Nullable
    Double range;

    @Option(
            names = "--measurements",
            paramLabel = "FILE",
            description = "Fit to a table of depths, exit speeds and bounces.")
    @Nullable
    Path measurements;

    @Option(
            names = "--fit",
            split = ",",
            paramLabel = "PART",
            description = "What --measurements may change: penetration, ricochet, and one of scale, curve and rows."
                    + " For --passes, give penetration to change the class instead of the material.")
    List<ImpactFit.Part> parts = new ArrayList<>();

    @Option(
            names = "--paths",
            paramLabel = "FILE",
            description =
                    "Fit speed, gravity, drag and bounce to a recording, or to a table of t,x,y,z. With the recording's level, also find the engine.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--axes",
            paramLabel = "AXES",
            description = "The units and axes of a table's numbers: trajlab, unreal, source, unity, godot or gltf.")
    Axes axes = Axes.TRAJLAB;

    @Option(
            names = "--g1",
            paramLabel = "BC",
            description = "Fit terminalSpeed to a G1 bullet with this ballistic coefficient.")
    @Nullable
    Double g1;

    @Option(
            names = "--g7",
            paramLabel = "BC",
            description = "Fit terminalSpeed to a G7 bullet with this ballistic coefficient.")
    @Nullable
    Double g7;

    @Option(names = "--apply", description = "Save the fitted values in the project.")
    boolean apply;

    @Option(names = "--png", paramLabel = "FILE", description = "Write a plot of the residuals.")
    @Nullable
    Path png;

    @Mixin
    Output output;

    private DisplayUnits scale = DisplayUnits.METRES;

    @Override
    public Integer call() {
        if (Stream.of(passes, measurements, paths.isEmpty() ? null : paths, g1, g7)
                        .filter(Objects::nonNull)
                        .count()
                != 1) {
            throw new BadInputException(
                    "calibrate", "", "give just one of --passes, --measurements, --paths, --g1 and --g7");
        }
        Project project = argument.open(output);
        scale = DisplayUnits.of(axes);
        Calibration fit = fit(project);
        if (png != null) {
            PngWriter.write(png, fit.chart(scale));
        }
        boolean applied = apply && !fit.contradictory();
        if (applied) {
            ProjectFiles.save(fit.edit().apply(project), project);
        }
        fit.warnings().forEach(output::warn);
        if (output.json) {
            output.print(Result.of(fit, applied));
        } else {
            fit.verdicts(scale).forEach(output::line);
            if (!fit.ranking().isEmpty()) {
                output.line("");
                output.table(fit.rankingFigures().text(scale));
                output.line("");
            }
            output.table(fit.valueFigures(scale));
            output.line("");
            output.table(fit.residuals().size() > MAX_LISTED ? fit.residualSummary(scale) : fit.residualFigures(scale));
            output.line("");
            output.line(
                    fit.contradictory()
                            ? "Nothing is saved, as the measurements contradict each other."
                            : applied ? "Saved." : "Nothing is saved; --apply saves it.");
        }
        return fit.contradictory() ? Cli.CHECK_FAILED : Cli.DONE;
    }

    record Result(
            ResultTable values,
            ResultTable residuals,
            ResultTable movements,
            List<String> warnings,
            boolean contradictory,
            boolean applied) {
        static Result of(Calibration fit, boolean applied) {
            return new Result(
                    fit.valueFigures(DisplayUnits.METRES),
                    fit.residualFigures(DisplayUnits.METRES),
                    fit.rankingFigures(),
                    fit.warnings(),
                    fit.contradictory(),
                    applied);
        }
    }

    private Calibration fit(Project project) {
        if (measurements != null) {
            return ImpactFit.of(project, measurements, axes, Set.copyOf(parts));
        }
        if (!paths.isEmpty()) {
            try (ProgressLine progress = new ProgressLine(output, "Fitting")) {
                RecordedPath.Data data = RecordedPath.read(paths, axes, ParallelBatch.part(progress, 0, 0.3));
                scale = DisplayUnits.of(data.axes());
                return PathFit.of(project, data, className, scale, ParallelBatch.part(progress, 0.3, 1));
            }
        }
        if (className.isEmpty() || (passes != null && material.isBlank())) {
            throw new BadInputException(
                    "calibrate", "", className.isEmpty() ? "this needs --class" : "--passes needs --material");
        }
        ProjectileClass type = LabShots.type(project, ProjectPhysics.of(project), className, "--class");
        if (passes != null) {
            List<String> known = Materials.all(project);
            if (known.stream().noneMatch(name -> Names.same(name, material))) {
                output.warn(
                        "the project has no material " + Json.quote(material) + " yet" + Names.hint(material, known));
            }
            return WallFit.justPasses(
                    project,
                    type,
                    known.stream()
                            .filter(name -> Names.same(name, material))
                            .findFirst()
                            .orElse(material),
                    OptionChecks.between("--passes", passes, 1e-6, 1000),
                    range == null ? 10 : OptionChecks.between("--range", range, 0, 100_000),
                    OptionChecks.between("--angle", angle, 0, 89.9),
                    parts.contains(ImpactFit.Part.PENETRATION));
        }
        double coefficient = OptionChecks.between(
                g1 != null ? "--g1" : "--g7", g1 != null ? g1 : Objects.requireNonNull(g7), 0.001, 100);
        return DragFit.of(
                project,
                type,
                g1 != null ? DragModel.G1 : DragModel.G7,
                coefficient,
                range == null ? 300 : OptionChecks.between("--range", range, 1, 100_000),
                scale);
    }
}
