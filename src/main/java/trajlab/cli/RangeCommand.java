package trajlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.RangeCard;
import trajlab.analysis.ResultTable;
import trajlab.analysis.balance.LineUp;
import trajlab.analysis.plot.PngWriter;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;

@Command(
        name = "range",
        description = "Print a range card: drop, drift, speed, energy, damage and time, or shots to kill.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class RangeCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Option(
            names = "--class",
            paramLabel = "NAME",
            description = "A class to list; may be repeated. Default: all classes.")
    List<String> classNames = new ArrayList<>();

    @Option(names = "--distance", paramLabel = "M", description = "The longest range of the card. Default: 100.")
    double distance = 100;

    @Option(
            names = "--step",
            paramLabel = "M",
            description = "The distance between rows. Default: a tenth of --distance.")
    @Nullable
    Double step;

    @Option(
            names = "--zero",
            paramLabel = "M",
            description = "The range at which the path crosses the line of sight. Default: the shot is fired level.")
    double zero;

    @Option(
            names = "--sight-height",
            paramLabel = "M",
            description = "The height of the line of sight above the muzzle. Default: 0.")
    double sightHeight;

    @Option(names = "--kill", description = "Show shots and time to kill by hit zone, in place of the card.")
    boolean kill;

    @Option(names = "--health", paramLabel = "POINTS", description = "The target's health, for --kill. Default: 100.")
    double health = 100;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the table for a spreadsheet.")
    @Nullable
    Path csv;

    @Option(names = "--png", paramLabel = "FILE", description = "Also write a plot.")
    @Nullable
    Path png;

    @Option(
            names = "--plot",
            paramLabel = "VALUE",
            description = "What --png plots: drop, drift, speed, energy, damage or time.")
    RangeCard.Value plot = RangeCard.Value.DROP;

    @Mixin
    Output output;

    private record Result(ResultTable card, ResultTable kills) {}

    @Override
    public Integer call() {
        OptionChecks.between("--distance", distance, 0.01, 100_000);
        double spacing = step == null
                ? distance / 10
                : OptionChecks.between("--step", step, distance / RangeCard.MAX_ROWS, 100_000);
        OptionChecks.between("--health", health, 0.001, 1e9);
        RangeCard.Setup setup = new RangeCard.Setup(
                Vec3.ZERO,
                Vec3.X,
                distance,
                OptionChecks.between("--zero", zero, 0, 100_000),
                OptionChecks.between("--sight-height", sightHeight, -100, 100));
        Project project = argument.open(output);
        ProjectPhysics physics = ProjectPhysics.of(project);
        List<ProjectileClass> classes = (classNames.isEmpty()
                        ? project.classes().names()
                        : classNames)
                .stream()
                        .map(name -> LabShots.type(project, physics, name, "--class"))
                        .distinct()
                        .toList();
        if (classes.isEmpty()) {
            throw new BadInputException(argument.path, "", "the project has no classes");
        }
        RangeCard card = new RangeCard(project, classes, setup);
        card.warnings(DisplayUnits.METRES).forEach(output::warn);
        ResultTable shown = kill ? LineUp.byZone(card, spacing, health) : card.card(spacing);
        if (csv != null) {
            shown.writeCsv(csv, DisplayUnits.METRES);
        }
        if (png != null) {
            PngWriter.write(png, card.chart(plot, DisplayUnits.METRES));
        }
        if (output.json) {
            output.print(new Result(card.card(spacing), LineUp.byZone(card, spacing, health)));
        } else {
            output.table(shown);
        }
        return Cli.DONE;
    }
}
