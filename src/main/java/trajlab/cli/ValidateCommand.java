package trajlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trajlab.audit.ReplayChecks;
import trajlab.mesh.Progress;
import trajlab.project.MeshCache;
import trajlab.project.Problem;
import trajlab.project.Problems;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.TableChecks;
import trajlab.project.UnknownFields;
import trajlab.session.RecorderChecks;
import trajlab.session.Recording;
import trajlab.session.Session;
import trajlab.table.DataTable;

@Command(
        name = "validate",
        description =
                "List the problems of a project, a table or a recording. Exit status 1 means that there are some.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ValidateCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A project, a table, or the files or folder of a recording.")
    List<Path> paths;

    @Option(names = "--allow-warnings", description = "Fail only on errors.")
    boolean allowWarnings;

    @Mixin
    ToleranceOption tolerance;

    @Mixin
    Output output;

    /** What is worth knowing but is no fault. */
    private final List<Problem> notes = new ArrayList<>();

    private record Line(
            @Nullable String severity,
            String file,
            String place,
            String cause,
            @Nullable List<String> fixes) {}

    private record Result(List<Line> problems, List<Line> notes) {}

    @Override
    public Integer call() {
        List<Problem> problems = problems();
        if (output.json) {
            output.print(new Result(
                    problems.stream()
                            .map(problem -> new Line(
                                    severity(problem),
                                    problem.file(),
                                    problem.place(),
                                    problem.cause(),
                                    problem.fixes().stream()
                                            .map(Problem.Fix::label)
                                            .toList()))
                            .toList(),
                    notes.stream()
                            .map(note -> new Line(null, note.file(), note.place(), note.cause(), null))
                            .toList()));
        } else {
            notes.forEach(note -> output.line("note: " + note.message()));
            problems.forEach(problem -> output.line(severity(problem) + ": " + problem.message()));
            output.line(
                    problems.isEmpty()
                            ? "No problems."
                            : problems.size() + (problems.size() == 1 ? " problem." : " problems."));
        }
        return problems.stream().anyMatch(problem -> problem.isError() || !allowWarnings) ? Cli.CHECK_FAILED : Cli.DONE;
    }

    private List<Problem> problems() {
        Map<Boolean, List<Path>> sorted = paths.stream()
                .collect(Collectors.groupingBy(path -> !ProjectFiles.isProject(path) && Session.holdsRecordings(path)));
        List<Problem> problems = new ArrayList<>();
        sorted.getOrDefault(false, List.of()).forEach(path -> problems.addAll(problemsOf(path)));
        try (Session session = Session.read(sorted.getOrDefault(true, List.of()))) {
            session.passedOver().forEach(file -> notes.add(file.asProblem()));
            RecorderChecks.of(session).forEach(warning -> problems.add(warning.asProblem()));
            for (Recording recording : session.recordings()) {
                ReplayChecks.of(tolerance.audit(recording)).forEach(warning -> problems.add(warning.asProblem()));
            }
        }
        return problems;
    }

    private List<Problem> problemsOf(Path path) {
        if (DataTable.isTable(path) && !ProjectFiles.isProject(path)) {
            return TableChecks.of(path.toString(), DataTable.read(path));
        }
        if (Session.holdsRecordings(path)) {
            notes.add(Problem.warning(
                    path.toString(), "", "it is checked as a project; to check its recordings, name their files", ""));
        }
        Project project = ProjectFiles.load(path);
        MeshCache meshes = new MeshCache();
        project.scenes().forEach(scene -> meshes.load(project, scene, Progress.NONE));
        List<Problem> problems = Problems.of(project, meshes);
        UnknownFields.Result unknown = UnknownFields.of(project, problems);
        notes.addAll(unknown.notes());
        return Stream.concat(problems.stream(), unknown.misspelt().stream()).toList();
    }

    private static String severity(Problem problem) {
        return problem.isError() ? "error" : "warning";
    }
}
