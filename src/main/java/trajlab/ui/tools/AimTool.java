package trajlab.ui.tools;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.ui.app.Document;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Pick;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Ray;
import trajlab.ui.viewport.Tool;

/** Points the selected launchers at the surface under the pointer, for as long as the button is down. */
public final class AimTool implements Tool {
    private final SceneEditor editor;

    public AimTool(SceneEditor editor) {
        this.editor = editor;
    }

    @Override
    public Drag press(Pointer start) {
        Document document = editor.bench().document();
        List<Entry> launchers = editor.aimable();
        Drag drag = new Drag() {
            @Override
            public void move(Pointer pointer) {
                Ray ray = pointer.ray();
                Optional<Vec3> hit =
                        editor.solids().pickOrGround(ray, id -> true).map(Pick::point);
                UnaryOperator<Entry> aim = launcher -> aimed(
                        launcher,
                        hit.or(() -> pointer.levelWith(launcher.get(LauncherFields.POSITION)))
                                .orElse(ray.at(1000)));
                document.edit(
                        "Aim " + SceneEditor.describe(launchers),
                        this,
                        project -> project.edit(SceneEdits.ids(launchers), aim));
            }

            @Override
            public void cancel() {
                document.cancel(this);
            }
        };
        drag.move(start);
        return drag;
    }

    static Entry aimed(Entry launcher, Vec3 target) {
        Vec3 direction = Units.rounded(
                target.minus(launcher.get(LauncherFields.POSITION)).normalized());
        return direction.equals(Vec3.ZERO) ? launcher : launcher.with(LauncherFields.DIRECTION, direction);
    }
}
