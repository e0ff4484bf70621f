package trajlab.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;
import trajlab.analysis.pins.Pins;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.project.MeshCache;
import trajlab.project.Problem;
import trajlab.project.Problems;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;

/** The project that a command works on. Unlike the workbench, a command stops at the first error. */
final class ProjectArgument {
    final MeshCache meshes = new MeshCache();

    @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's folder.")
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    Path path;

    /** Opens the project for a command that needs none of its scenes. */
    Project open(Output output) {
        Project project = ProjectFiles.load(path);
        check(project, List.of(), output);
        return project;
    }

    /** Picks the named scene, or main, or the only one; reads its meshes; and checks all that its shots rest on. */
    Scene scene(Project project, @Nullable String name, Output output) {
        List<String> names = project.scenes().stream().map(Scene::name).toList();
        List<Problem> unread = project.unreadFiles().stream()
                .filter(problem -> problem.file().startsWith("scenes"))
                .toList();
        boolean onlyOne = names.size() == 1 && unread.isEmpty();
        String wanted = name != null ? name : onlyOne ? names.get(0) : "main";
        for (Problem problem : unread) {
            if (problem.file().equals("scenes/" + wanted + ".json")
                    || (name == null && !project.mainScene().isOnDisk())) {
                throw refusal(problem);
            }
        }
        if (!project.mainScene().isOnDisk()) {
            check(project, List.of(), output);
            throw new BadInputException(
                    ProjectFiles.folderOf(path).resolve("scenes/" + wanted + ".json"), "", "no such file or folder");
        }
        Scene scene = project.scene(wanted)
                .orElseThrow(() -> new BadInputException(
                        path,
                        "",
                        "there is no scene " + Json.quote(wanted) + "; give --scene one of "
                                + String.join(", ", names)));
        load(project, scene, output);
        check(project, List.of(scene), output);
        return scene;
    }

    /** Checks a project that was opened another way. */
    Project checked(Project project, Output output) {
        check(project, List.of(), output);
        return project;
    }

    /** Returns the scenes with pins, read and checked. A scene that cannot be read may have some, so it is refused. */
    List<Scene> pinned(Project project, Output output) {
        for (Problem problem : project.unreadFiles()) {
            if (problem.file().startsWith("scenes")) {
                throw refusal(problem);
            }
        }
        List<Scene> scenes = project.scenes().stream().filter(Pins::hasPins).toList();
        scenes.forEach(scene -> load(project, scene, output));
        check(project, scenes, output);
        return scenes;
    }

    private void load(Project project, Scene scene, Output output) {
        try (ProgressLine progress = new ProgressLine(output, "Reading meshes")) {
            meshes.load(project, scene, progress);
        }
    }

    private void check(Project project, List<Scene> scenes, Output output) {
        List<Problem> problems = Problems.ofShots(project, scenes, meshes);
        if (!problems.isEmpty() && problems.get(0).isError()) {
            throw refusal(problems.get(0));
        }
        output.warn(problems);
    }

    private BadInputException refusal(Problem problem) {
        return new BadInputException(
                ProjectFiles.folderOf(path).resolve(problem.file()), problem.place(), problem.cause());
    }
}
