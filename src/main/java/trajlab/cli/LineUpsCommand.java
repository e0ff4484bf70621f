package trajlab.cli;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.LabShots;
import trajlab.analysis.ResultTable;
import trajlab.analysis.level.GrenadeLineUp;
import trajlab.analysis.level.LineUpSearch;
import trajlab.analysis.map.Zone;
import trajlab.geometry.Axes;
import trajlab.project.SolvedScene;

@Command(
        name = "lineups",
        description = "Find the places from which a grenade reaches a zone, the most repeatable first.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class LineUpsCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Mixin
    SceneArgument scene;

    @Mixin
    Output output;

    @Option(names = "--class", required = true, paramLabel = "NAME", description = "The thrown class.")
    String className;

    @Option(names = "--to", required = true, paramLabel = "ZONE", description = "The zone where the throw must end.")
    String to;

    @Option(
            names = "--from",
            paramLabel = "ZONE",
            description = "The zone where the thrower stands. Default: anywhere outside --to.")
    @Nullable
    String from;

    @Option(
            names = "--places",
            paramLabel = "N",
            description = "The maximum number of places to throw from. Default: 200.")
    int places = LineUpSearch.USUAL_PLACES;

    @Option(
            names = "--axes",
            paramLabel = "AXES",
            description = "Give yaw and pitch as this engine counts them. Default: trajlab.")
    Axes axes = Axes.TRAJLAB;

    private record Result(ResultTable lineUps, int tried, int places) {}

    @Override
    public Integer call() {
        OptionChecks.between("--places", places, 1, 100_000);
        SolvedScene solved = scene.solve(argument, output);
        LineUpSearch.Found found;
        try (ProgressLine progress = new ProgressLine(output, "Searching for line-ups")) {
            found = new LineUpSearch(
                            solved,
                            LabShots.type(solved.project(), solved.physics(), className, "--class"),
                            Optional.ofNullable(from).map(name -> Zone.named(solved.scene(), name, "--from")),
                            Zone.named(solved.scene(), to, "--to"),
                            progress)
                    .run(places, progress, soFar -> {});
        }
        ResultTable figures = GrenadeLineUp.figures(found.lineUps(), axes);
        if (output.json) {
            output.print(new Result(figures, found.tried(), found.places()));
        } else {
            output.line(found.summary());
            if (!found.lineUps().isEmpty()) {
                output.table(figures);
            }
            output.line(found.sampling());
        }
        return found.lineUps().isEmpty() ? Cli.CHECK_FAILED : Cli.DONE;
    }
}
