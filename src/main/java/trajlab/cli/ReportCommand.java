package trajlab.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.ProjectVersions;
import trajlab.analysis.level.DesignReport;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.SolvedScene;

@Command(name = "report", description = "Write a level's design report as one HTML page.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ReportCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Mixin
    SceneArgument scene;

    @Mixin
    Output output;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The HTML file to write.")
    Path out;

    @Option(
            names = "--versus",
            paramLabel = "OLD",
            description = "Also say what changed since this version of the project or of a table.")
    @Nullable
    Path versus;

    private record Result(Path file) {}

    @Override
    public Integer call() {
        SolvedScene solved = scene.solve(argument, output);
        Optional<Project> before = Optional.ofNullable(versus)
                .map(old -> argument.checked(
                        ProjectFiles.isProject(old)
                                ? ProjectFiles.load(old)
                                : ProjectVersions.of(solved.project(), old),
                        output));
        try (ProgressLine progress = new ProgressLine(output, "Writing the report")) {
            DesignReport.write(out, solved, argument.meshes, before, progress);
        }
        if (output.json) {
            output.print(new Result(out));
        } else {
            output.line("Wrote " + out);
        }
        return Cli.DONE;
    }
}
