package trajlab.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import trajlab.files.BadInputException;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.SceneSolver;
import trajlab.project.SolvedScene;
import trajlab.project.SolvedScene.Volley;

/** The scene that a command works in. */
final class SceneArgument {
    @Option(names = "--scene", paramLabel = "NAME", description = "The scene. Default: main, or the only scene.")
    @Nullable
    String name;

    SolvedScene solve(ProjectArgument argument, Output output) {
        Project project = ProjectFiles.load(argument.path);
        return new SceneSolver(argument.meshes).solve(project, argument.scene(project, name, output));
    }

    /** Finds the named launcher, or the only one. */
    static Volley launcher(SolvedScene solved, @Nullable String name) {
        List<String> names = solved.volleys().stream()
                .map(volley -> volley.launcher().name())
                .toList();
        return solved.volleys().stream()
                .filter(volley -> name == null
                        ? names.size() == 1
                        : Names.same(volley.launcher().name(), name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "--launcher",
                        "",
                        names.isEmpty() ? "the scene has no launchers" : "must be one of " + String.join(", ", names)));
    }
}
