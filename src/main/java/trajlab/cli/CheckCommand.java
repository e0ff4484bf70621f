package trajlab.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;
import trajlab.analysis.pins.JUnitReport;
import trajlab.analysis.pins.PinResult;
import trajlab.analysis.pins.Pins;
import trajlab.files.AtomicFile;
import trajlab.files.TextFile;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;

@Command(name = "check", description = "Check the project's pins, and exit with 1 if any fails.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Option(
            names = "--scene",
            paramLabel = "NAME",
            description = "Check only this scene's pins. Default: the pins of all scenes and classes.")
    @Nullable
    String sceneName;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write JUnit XML.")
    @Nullable
    Path junit;

    @Mixin
    Output output;

    private record Result(ResultTable pins, long passed, long failed) {}

    @Override
    public Integer call() {
        Project project = ProjectFiles.load(argument.path);
        List<Scene> scenes = sceneName == null
                ? argument.pinned(project, output)
                : List.of(argument.scene(project, sceneName, output));
        List<PinResult> verdicts = sceneName == null
                ? new Pins(argument.meshes).checkWithClasses(project, scenes, DisplayUnits.METRES)
                : new Pins(argument.meshes).check(project, scenes, DisplayUnits.METRES);
        if (junit != null) {
            AtomicFile.write(
                    junit,
                    TextFile.utf8(JUnitReport.of(project.name(), verdicts)).bytes());
        }
        long passed = verdicts.stream()
                .filter(verdict -> verdict.status() == PinResult.Status.PASS)
                .count();
        if (output.json) {
            output.print(new Result(PinResult.figures(verdicts), passed, verdicts.size() - passed));
        } else {
            verdicts.forEach(one -> output.line(String.format(
                    Locale.ROOT, "%-6s  %s: %s: %s", one.status(), one.group(), one.title(), one.found())));
            output.line(PinResult.summary(verdicts));
        }
        return passed == verdicts.size() ? Cli.DONE : Cli.CHECK_FAILED;
    }
}
