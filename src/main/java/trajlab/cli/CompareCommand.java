package trajlab.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ProjectVersions;
import trajlab.analysis.ResultTable;
import trajlab.analysis.pins.ProjectComparison;
import trajlab.files.BadInputException;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;

@Command(
        name = "compare",
        description = "Say what a change of tables or classes does to the penetration matrix and the pins.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class CompareCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "OLD", description = "A project, or one of its tables.")
    Path before;

    @Parameters(index = "1", paramLabel = "NEW", description = "The same after the change.")
    Path after;

    @Option(
            names = "--project",
            paramLabel = "PROJECT",
            description = "For two tables. By default the project that either lies in.")
    @Nullable
    Path home;

    @Option(names = "--range", paramLabel = "M", description = "The matrix's way to the wall (10).")
    double range = 10;

    @Mixin
    Output output;

    private record Result(ResultTable changes, int brokenPins, String summary) {}

    @Override
    public Integer call() {
        OptionChecks.between("--range", range, 0, 100_000);
        for (Path path : List.of(before, after)) {
            if (!Files.exists(path)) {
                throw new BadInputException(path, "", "no such file or folder");
            }
        }
        ProjectArgument argument = new ProjectArgument();
        argument.path = Optional.ofNullable(home)
                .or(() ->
                        Stream.of(after, before).filter(ProjectFiles::isProject).findFirst())
                .or(() -> Stream.of(after, before)
                        .flatMap(table ->
                                Stream.iterate(table.toAbsolutePath().getParent(), Objects::nonNull, Path::getParent))
                        .filter(ProjectFiles::isProject)
                        .findFirst())
                .orElseThrow(
                        () -> new BadInputException(after, "", "this is no project and lies in none; give --project"));
        Project base = ProjectFiles.load(argument.path);
        List<Project> versions = new ArrayList<>();
        for (Path path : List.of(before, after)) {
            versions.add(ProjectVersions.of(base, path));
            argument.path = ProjectFiles.isProject(path) ? path : base.folder();
            argument.pinned(versions.get(versions.size() - 1), output);
        }
        ProjectComparison comparison =
                ProjectComparison.of(versions.get(0), versions.get(1), argument.meshes, range, DisplayUnits.METRES);
        if (output.json) {
            output.print(new Result(comparison.figures(), comparison.broken(), comparison.summary()));
        } else {
            output.line(comparison.summary());
            comparison.changes().forEach(change -> output.line("  " + change.words()));
        }
        return comparison.broken() > 0 ? Cli.CHECK_FAILED : Cli.DONE;
    }
}
