package trajlab.cli;

import static trajlab.cli.Output.object;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trajlab.mesh.Progress;
import trajlab.project.MeshCache;
import trajlab.project.Problem;
import trajlab.project.Problems;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.TableChecks;
import trajlab.table.DataTable;

@Command(
        name = "validate",
        description = "List the problems of a project or a table. Exit status 1 means that there are some.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ValidateCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PATH")
    Path path;

    @Option(names = "--allow-warnings", description = "Fail only on errors.")
    boolean allowWarnings;

    @Mixin
    Output output;

    @Override
    public Integer call() {
        List<Problem> problems = problems();
        if (output.json) {
            output.print(object(
                    "problems",
                    problems.stream()
                            .map(problem -> object(
                                    "severity",
                                    severity(problem),
                                    "file",
                                    problem.file(),
                                    "place",
                                    problem.place(),
                                    "cause",
                                    problem.cause(),
                                    "fixes",
                                    problem.fixes().stream()
                                            .map(Problem.Fix::label)
                                            .toList()))
                            .toList()));
        } else {
            problems.forEach(problem -> output.line(severity(problem) + ": " + problem.message()));
            output.line(
                    problems.isEmpty()
                            ? "No problems."
                            : problems.size() + (problems.size() == 1 ? " problem." : " problems."));
        }
        return problems.stream().anyMatch(problem -> problem.isError() || !allowWarnings) ? Cli.CHECK_FAILED : Cli.DONE;
    }

    private List<Problem> problems() {
        if (DataTable.isTable(path) && !ProjectFiles.isProject(path)) {
            return TableChecks.of(path.toString(), DataTable.read(path));
        }
        Project project = ProjectFiles.load(path);
        MeshCache meshes = new MeshCache();
        project.scenes().forEach(scene -> meshes.load(project, scene, Progress.NONE));
        return Problems.of(project, meshes);
    }

    private static String severity(Problem problem) {
        return problem.isError() ? "error" : "warning";
    }
}
