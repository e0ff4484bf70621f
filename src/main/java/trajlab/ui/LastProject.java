package trajlab.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import trajlab.files.Json;
import trajlab.geometry.Vec3;
import trajlab.ui.app.Settings;
import trajlab.ui.app.Workbench;
import trajlab.ui.scene.SceneWorkspace;
import trajlab.ui.shell.Shell;
import trajlab.ui.viewport.Camera;

/** The project that was open when the window closed, with its workspace and the scene's camera. */
final class LastProject {
    private static final String VIEW_OF = "lastViewOf";
    private static final String WORKSPACE = "lastWorkspace";
    private static final String SCENE = "lastScene";
    private static final String CAMERA = "lastCamera";

    private LastProject() {}

    /** Empty if it was a sample or never saved, or is gone. */
    static Optional<Path> folder(Settings settings) {
        return settings.recent().stream()
                .filter(folder -> folder.toString().equals(settings.text(Settings.LAST_PROJECT)))
                .findFirst();
    }

    private static SceneWorkspace scene(Shell shell) {
        return (SceneWorkspace) shell.workspace(SceneWorkspace.NAME);
    }

    static void remember(Shell shell) {
        Workbench bench = shell.bench();
        Camera camera = scene(shell).viewport().camera().get();
        Vec3 at = camera.target();
        String folder =
                bench.project().isUntitled() ? "" : bench.project().folder().toString();
        bench.settings().setText(Settings.LAST_PROJECT, folder);
        bench.settings().setText(VIEW_OF, folder);
        bench.settings().setText(WORKSPACE, bench.workspace().get());
        bench.settings().setText(SCENE, bench.scene().name());
        bench.settings()
                .setText(
                        CAMERA,
                        List.of(at.x(), at.y(), at.z(), camera.yaw(), camera.pitch(), camera.distance())
                                .toString());
    }

    /** Does nothing unless that project is the one that is open. */
    static void restore(Shell shell, List<String> workspaces) {
        Workbench bench = shell.bench();
        Settings settings = bench.settings();
        if (bench.project().isUntitled()
                || !settings.text(VIEW_OF).equals(bench.project().folder().toString())) {
            return;
        }
        bench.project()
                .scene(settings.text(SCENE))
                .ifPresent(scene -> bench.document().showScene(scene.name()));
        double[] view = Json.items(Json.tryParse(settings.text(CAMERA)).orElse(null)).stream()
                .filter(Double.class::isInstance)
                .mapToDouble(Double.class::cast)
                .filter(Double::isFinite)
                .toArray();
        if (view.length == 6 && view[5] > 0) {
            scene(shell).restore(new Camera(Vec3.of(view, 0), view[3], view[4], view[5]));
        }
        if (workspaces.contains(settings.text(WORKSPACE))
                && !settings.text(WORKSPACE).equals(bench.workspace().get())) {
            shell.complete();
            bench.workspace().set(settings.text(WORKSPACE));
        }
    }
}
