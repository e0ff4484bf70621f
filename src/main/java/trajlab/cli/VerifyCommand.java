package trajlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.ResultTable;
import trajlab.analysis.fit.RecordedPath;
import trajlab.analysis.fit.Verification;
import trajlab.analysis.plot.PngWriter;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.geometry.Axes;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;
import trajlab.project.SceneSolver;
import trajlab.session.RecordedLevel;

@Command(
        name = "verify",
        description = "Calibrate on half of a recording's shots, and report how well the rest are predicted.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class VerifyCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "The project, and the recording's files or folder. Without a project, the recording's"
                    + " level is used.")
    List<Path> paths;

    @Option(
            names = "--scene",
            paramLabel = "NAME",
            description = "The project's scene that the shots were flown in, in place of the recording's level.")
    @Nullable
    String sceneName;

    @Option(
            names = "--axes",
            paramLabel = "AXES",
            description = "The units and axes of a table of shot,t,x,y,z that is given instead of a recording.")
    Axes axes = Axes.TRAJLAB;

    @Option(
            names = "--within",
            paramLabel = "M",
            description = "Exit with 1 unless 95%% of each class's shots are predicted within this distance.")
    double within = 1e9;

    @Option(names = "--apply", description = "Save the fitted values and the figures in the project.")
    boolean apply;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw recorded against predicted paths, from above.")
    @Nullable
    Path png;

    @Mixin
    Output output;

    private record Result(ResultTable scores, CalibrateCommand.Result calibration) {}

    @Override
    public Integer call() {
        OptionChecks.between("--within", within, 0, 1e9);
        Optional<Path> folder = paths.stream().filter(ProjectFiles::isProject).findFirst();
        List<Path> files = new ArrayList<>(paths);
        folder.ifPresent(files::remove);
        if (files.isEmpty()) {
            throw new BadInputException("verify", "", "give a recording as well as the project");
        }
        Verification result;
        Project project;
        DisplayUnits scale;
        try (ProgressLine progress = new ProgressLine(output, "Verifying")) {
            RecordedPath.Data data = RecordedPath.read(files, axes, ParallelBatch.part(progress, 0, 0.3));
            scale = DisplayUnits.of(data.axes());
            ProjectArgument argument = new ProjectArgument();
            Optional<Path> home = folder.or(() -> data.level()
                    .map(RecordedLevel::project)
                    .filter(level -> !level.isUntitled())
                    .map(Project::folder));
            if (home.isEmpty() && (apply || sceneName != null)) {
                throw new BadInputException(
                        apply ? "--apply" : "--scene",
                        "",
                        "it needs a project, and the recording names none; give its folder too");
            }
            home.ifPresent(path -> argument.path = path);
            project = home.isPresent() ? argument.open(output) : Project.untitled();
            Optional<World> level = sceneName == null ? data.level().map(RecordedLevel::world) : Optional.empty();
            Scene main = project.mainScene();
            if (sceneName != null || (level.isEmpty() && Verification.fits(data, main))) {
                level = Optional.of(new SceneSolver(argument.meshes)
                        .solve(project, argument.scene(project, sceneName == null ? main.name() : sceneName, output))
                        .level());
            }
            result = Verification.of(project, data, level, scale, ParallelBatch.part(progress, 0.3, 1));
        }
        if (png != null) {
            PngWriter.write(png, result.pathChart(scale));
        }
        if (apply) {
            ProjectFiles.save(result.calibration().edit().apply(project), project);
        }
        result.calibration().warnings().forEach(output::warn);
        if (output.json) {
            output.print(new Result(result.figures(), CalibrateCommand.Result.of(result.calibration(), apply)));
        } else {
            result.calibration().verdicts(scale).forEach(output::line);
            output.table(result.calibration().valueFigures(scale));
            output.line("");
            output.table(result.figures().text(scale));
            output.line("");
            output.line(apply ? "Saved." : "Nothing is saved; --apply saves the values and the figures.");
        }
        return result.scores().stream()
                        .anyMatch(score -> score.material().equals(Verification.ALL) && score.worst() > within)
                ? Cli.CHECK_FAILED
                : Cli.DONE;
    }
}
