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
import trajlab.analysis.GitRevisions;
import trajlab.analysis.ProjectVersions;
import trajlab.analysis.ResultTable;
import trajlab.analysis.Snapshots;
import trajlab.analysis.balance.KillChanges;
import trajlab.analysis.pins.ProjectComparison;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.TextFile;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;

@Command(
        name = "compare",
        description = "Say what a change of tables or classes does to kills, the penetration matrix and the pins.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class CompareCommand implements Callable<Integer> {
    @Parameters(
            index = "0",
            paramLabel = "OLD",
            description = "A project, or one of its tables. With --revision or --snapshot, the project as it is now.")
    Path before;

    @Parameters(index = "1", arity = "0..1", paramLabel = "NEW", description = "The project or table after the change.")
    @Nullable
    Path changed;

    @Option(
            names = "--revision",
            paramLabel = "REV",
            description = "Compare the project with itself in a git revision.")
    @Nullable
    String revision;

    @Option(names = "--snapshot", paramLabel = "NAME", description = "Compare the project with one of its snapshots.")
    @Nullable
    String snapshot;

    @Option(names = "--distance", paramLabel = "M", description = "Compare kills up to this range. Default: 100.")
    double distance = 100;

    @Option(names = "--markdown", paramLabel = "FILE", description = "Also write the changes for a pull request.")
    @Nullable
    Path markdown;

    @Option(
            names = "--project",
            paramLabel = "PROJECT",
            description = "The project in which to compare two tables. Default: the project that contains one of them.")
    @Nullable
    Path home;

    @Option(
            names = "--range",
            paramLabel = "M",
            description = "The distance to the wall in the penetration matrix. Default: 10.")
    double range = 10;

    @Mixin
    Output output;

    private record Result(ResultTable changes, int brokenPins, String summary) {}

    @Override
    public Integer call() {
        OptionChecks.between("--range", range, 0, 100_000);
        OptionChecks.between("--distance", distance, 0.01, 100_000);
        if (Stream.of(changed, revision, snapshot).filter(Objects::nonNull).count() != 1) {
            throw new BadInputException("compare", "", "give one of NEW, --revision and --snapshot");
        }
        Path after = Objects.requireNonNullElse(changed, before);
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
                .orElseThrow(() -> new BadInputException(
                        after, "", "this is not a project, and is not inside one; give --project"));
        Project base = ProjectFiles.load(argument.path);
        List<Project> versions = new ArrayList<>();
        for (Path path : List.of(before, after)) {
            boolean stored = versions.isEmpty() && changed == null;
            versions.add(
                    !stored
                            ? ProjectVersions.of(base, path)
                            : revision != null
                                    ? GitRevisions.open(base, revision)
                                    : Snapshots.open(base, Objects.requireNonNull(snapshot)));
            argument.path = ProjectFiles.isProject(path) ? path : base.folder();
            argument.pinned(versions.get(versions.size() - 1), output);
        }
        ProjectComparison comparison = ProjectComparison.of(
                versions.get(0),
                versions.get(1),
                argument.meshes,
                range,
                KillChanges.of(versions.get(0), versions.get(1), distance, DisplayUnits.METRES),
                DisplayUnits.METRES);
        if (markdown != null) {
            AtomicFile.write(markdown, TextFile.utf8(comparison.markdown()).bytes());
        }
        if (output.json) {
            output.print(new Result(comparison.figures(), comparison.broken(), comparison.summary()));
        } else {
            output.line(comparison.summary());
            comparison.changes().forEach(change -> output.line("  " + change.words()));
        }
        return comparison.broken() > 0 ? Cli.CHECK_FAILED : Cli.DONE;
    }
}
