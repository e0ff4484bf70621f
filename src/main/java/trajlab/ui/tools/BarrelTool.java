package trajlab.ui.tools;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.scene.canvas.GraphicsContext;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.ui.app.Workbench;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Ray;
import trajlab.ui.viewport.Tool;
import trajlab.ui.viewport.View;

/** Looks down a launcher's barrel. A click fires it from the eye through the pointer, and plays the shot. */
public final class BarrelTool implements Tool, Layer {
    private final SceneEditor editor;
    private final ObjectProperty<Camera> camera;
    private Optional<Camera> outside = Optional.empty();

    public BarrelTool(SceneEditor editor, ObjectProperty<Camera> camera) {
        this.editor = editor;
        this.camera = camera;
        editor.mode().subscribe((before, after) -> {
            if (after == SceneEditor.Mode.BARREL) {
                enter();
            } else {
                outside.ifPresent(camera::set);
                outside = Optional.empty();
            }
        });
    }

    private void enter() {
        editor.aimable().stream().findFirst().ifPresent(launcher -> {
            outside = Optional.of(camera.get());
            camera.set(Camera.at(launcher.get(LauncherFields.POSITION), launcher.get(LauncherFields.DIRECTION), 10));
        });
    }

    @Override
    public Drag press(Pointer pointer) {
        Workbench bench = editor.bench();
        editor.aimable().stream().findFirst().ifPresent(launcher -> {
            // A parallel view has no one eye to fire from.
            camera.set(camera.get().with(Camera.Lens.PERSPECTIVE));
            Ray ray = new View(
                            camera.get(), pointer.view().width(), pointer.view().height())
                    .ray(pointer.x(), pointer.y());
            Entry moved = GizmoChange.moving(ray.origin().minus(launcher.get(LauncherFields.POSITION)))
                    .launcher(launcher);
            bench.document()
                    .edit(
                            "Fire " + launcher.name(),
                            project -> project.edit(launcher.id(), before -> AimTool.aimed(moved, ray.at(1000))));
            bench.clock().pause();
            bench.clock().seek(launcher.get(LauncherFields.FIRE_TIME));
            bench.clock().toggle(1);
        });
        return Drag.NONE;
    }

    @Override
    public void draw(Painter painter) {
        GraphicsContext g = painter.canvas();
        double x = Math.rint(painter.view().width() / 2) + 0.5;
        double y = Math.rint(painter.view().height() / 2) + 0.5;
        g.setStroke(painter.theme().colour("outline"));
        g.setLineWidth(1);
        for (int side = -1; side <= 1; side += 2) {
            g.strokeLine(x + 8 * side, y, x + 22 * side, y);
            g.strokeLine(x, y + 8 * side, x, y + 22 * side);
        }
    }
}
