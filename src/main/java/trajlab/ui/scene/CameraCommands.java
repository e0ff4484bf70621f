package trajlab.ui.scene;

import java.util.List;
import java.util.function.UnaryOperator;
import org.kordamp.ikonli.feather.Feather;
import trajlab.geometry.Vec3;
import trajlab.ui.command.Command;
import trajlab.ui.command.Commands;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** The keys that move the camera. The digits work on the number pad and, for laptops, on the top row. */
final class CameraCommands {
    private static final double ORBIT_PIXELS = Math.toRadians(15) / 0.005;

    private CameraCommands() {}

    static void register(Commands commands, SceneEditor editor, Viewport viewport) {
        commands.add("frame", "Frame the selection", () -> {
                    List<Vec3> points = editor.extent(false);
                    viewport.frame(points.isEmpty() ? editor.extent(true) : points);
                })
                .in("View", 0)
                .icon(Feather.MAXIMIZE)
                .keys("F");
        commands.add("frame-all", "Frame everything", () -> viewport.frame(editor.extent(true)))
                .in("View", 0)
                .keys("Shift+F");
        move(commands, viewport, "front", "From the front", 1, camera -> along(camera, Math.PI / 2, 0));
        move(commands, viewport, "side", "From the side", 3, camera -> along(camera, Math.PI, 0));
        move(commands, viewport, "top", "From the top", 7, camera -> along(camera, Math.PI / 2, -Math.PI / 2));
        move(
                commands,
                viewport,
                "opposite",
                "From the opposite side",
                9,
                camera -> Math.abs(camera.pitch()) == Math.PI / 2
                        ? camera.facing(camera.yaw(), -camera.pitch())
                        : camera.facing(camera.yaw() + Math.PI, camera.pitch()));
        move(
                        commands,
                        viewport,
                        "parallel",
                        "Orthographic",
                        5,
                        camera -> camera.with(camera.isParallel() ? Camera.Lens.PERSPECTIVE : Camera.Lens.PARALLEL))
                .checkedWhen(viewport.camera().map(Camera::isParallel));
        move(commands, viewport, "left", "Orbit left", 4, camera -> camera.orbited(ORBIT_PIXELS, 0));
        move(commands, viewport, "right", "Orbit right", 6, camera -> camera.orbited(-ORBIT_PIXELS, 0));
        move(commands, viewport, "up", "Orbit up", 8, camera -> camera.orbited(0, ORBIT_PIXELS));
        move(commands, viewport, "down", "Orbit down", 2, camera -> camera.orbited(0, -ORBIT_PIXELS));
        commands.add("zoom-in", "Zoom in", () -> zoom(viewport, 0.8))
                .in("View/Camera", 0)
                .keys("Add", "Equals");
        commands.add("zoom-out", "Zoom out", () -> zoom(viewport, 1.25))
                .in("View/Camera", 0)
                .keys("Subtract", "Minus");
    }

    private static Camera along(Camera camera, double yaw, double pitch) {
        return camera.facing(yaw, pitch).with(camera.isParallel() ? camera.lens() : Camera.Lens.PARALLEL_FOR_NOW);
    }

    private static Command move(
            Commands commands, Viewport viewport, String id, String title, int digit, UnaryOperator<Camera> move) {
        return commands.add(
                        "camera-" + id,
                        title,
                        () -> viewport.camera().set(move.apply(viewport.camera().get())))
                .in("View/Camera", 0)
                .keys("Numpad " + digit, Integer.toString(digit));
    }

    private static void zoom(Viewport viewport, double factor) {
        Camera camera = viewport.camera().get();
        viewport.camera().set(camera.zoomed(camera.target(), factor));
    }
}
