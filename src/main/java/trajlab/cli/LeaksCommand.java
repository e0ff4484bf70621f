package trajlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ProjectVersions;
import trajlab.analysis.ResultTable;
import trajlab.analysis.level.LeakFixes;
import trajlab.analysis.level.LeakSearch;
import trajlab.analysis.map.Zone;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.SceneSolver;
import trajlab.project.SolvedScene;

@Command(name = "leaks", description = "List the walls and props that let damage through, the worst first.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class LeaksCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Mixin
    SceneArgument scene;

    @Mixin
    Output output;

    @Option(
            names = "--class",
            paramLabel = "NAME",
            description = "A class to fire; may be repeated. Default: all fast classes that can penetrate.")
    List<String> classNames = new ArrayList<>();

    @Option(
            names = "--from",
            paramLabel = "ZONE",
            description = "The zone where the shooter stands. Default: anywhere.")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "ZONE", description = "The zone where the target stands. Default: anywhere.")
    @Nullable
    String to;

    @Option(
            names = "--shots",
            paramLabel = "N",
            description = "The maximum number of shots for each class. Default: 200000.")
    int shots = LeakSearch.USUAL_SHOTS;

    @Option(
            names = "--versus",
            paramLabel = "OLD",
            description = "Say which leaks opened and closed since this version of the project or of a table.")
    @Nullable
    Path versus;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the list for a spreadsheet.")
    @Nullable
    Path csv;

    private record Result(
            List<Map<String, Object>> leaks,
            long shots,
            long possibleShots,
            double spacing,
            double mostDamage,
            List<String> changes) {}

    @Override
    public Integer call() {
        OptionChecks.between("--shots", shots, 1, LeakSearch.MAX_SHOTS);
        SolvedScene solved = scene.solve(argument, output);
        LeakSearch.Ranking ranking = search(solved);
        List<String> changes = List.of();
        if (versus != null) {
            Project old = ProjectFiles.isProject(versus)
                    ? ProjectFiles.load(versus)
                    : ProjectVersions.of(solved.project(), versus);
            changes = ranking.changesSince(search(new SceneSolver(argument.meshes)
                    .place(old, argument.scene(old, solved.scene().name(), output))));
        }
        ResultTable figures = new LeakFixes(solved, classes(solved)).figures(ranking.leaks());
        if (csv != null) {
            figures.writeCsv(csv, DisplayUnits.METRES);
        }
        if (output.json) {
            List<Map<String, Object>> leaks = figures.json();
            leaks.forEach(leak -> leak.putIfAbsent("node", Json.NULL));
            output.print(new Result(
                    leaks, ranking.shots(), ranking.pairs(), ranking.spacing(), ranking.mostDamage(), changes));
        } else {
            output.line(ranking.summary());
            if (!ranking.leaks().isEmpty()) {
                output.table(figures);
            }
            changes.forEach(output::line);
            output.line(ranking.sampling(DisplayUnits.METRES));
        }
        return Cli.DONE;
    }

    private List<ProjectileClass> classes(SolvedScene solved) {
        List<ProjectileClass> classes = classNames.isEmpty()
                ? LeakSearch.piercing(solved)
                : classNames.stream()
                        .map(name -> LabShots.type(solved.project(), solved.physics(), name, "--class"))
                        .toList();
        if (classes.isEmpty()) {
            throw new BadInputException(argument.path, "", "the project has no class that can pierce a wall");
        }
        return classes;
    }

    private LeakSearch.Ranking search(SolvedScene solved) {
        try (ProgressLine progress = new ProgressLine(output, "Searching for leaks")) {
            return new LeakSearch(
                            solved,
                            classes(solved),
                            Optional.ofNullable(from).map(name -> Zone.named(solved.scene(), name, "--from")),
                            Optional.ofNullable(to).map(name -> Zone.named(solved.scene(), name, "--to")),
                            progress)
                    .run(shots, progress, soFar -> {});
        }
    }
}
