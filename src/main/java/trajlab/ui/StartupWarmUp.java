package trajlab.ui;

import java.nio.file.Path;
import trajlab.files.BadInputException;
import trajlab.project.MeshCache;
import trajlab.project.Problems;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.SceneSolver;
import trajlab.ui.app.Samples;

/** Reads and solves a sample while the toolkit starts, so that the window finds those classes loaded and linked. */
final class StartupWarmUp {
    private StartupWarmUp() {}

    static void start() {
        Thread thread = new Thread(
                () -> Samples.all().stream().findFirst().ifPresent(StartupWarmUp::play), "trajlab-rehearsal");
        thread.setDaemon(true);
        thread.start();
    }

    private static void play(Path sample) {
        try {
            Project project = ProjectFiles.load(sample);
            MeshCache meshes = new MeshCache();
            new SceneSolver(meshes).solve(project, project.mainScene());
            Problems.of(project, meshes);
        } catch (BadInputException ignored) {
            // The window says what is wrong with it, if it opens it.
        }
    }
}
