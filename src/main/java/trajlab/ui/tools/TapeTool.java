package trajlab.ui.tools;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.paint.Color;
import trajlab.geometry.Vec3;
import trajlab.project.LauncherFields;
import trajlab.ui.units.Measure;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;

/** Measures between two points on surfaces. The reading stays until the next one. */
public final class TapeTool implements Tool, Layer {
    private final SceneEditor editor;
    private List<Vec3> ends = List.of();

    public TapeTool(SceneEditor editor) {
        this.editor = editor;
        editor.bench().document().opened().subscribe(count -> ends = List.of());
    }

    /** The last reading, in metres. */
    public OptionalDouble length() {
        return ends.isEmpty()
                ? OptionalDouble.empty()
                : OptionalDouble.of(ends.get(0).distance(ends.get(1)));
    }

    private Optional<Vec3> point(Pointer pointer, Vec3 depth) {
        return editor.bench().scene().launchers().stream()
                .map(launcher -> launcher.get(LauncherFields.POSITION))
                .filter(muzzle -> pointer.distanceTo(muzzle) < 9)
                .findFirst()
                .or(() -> editor.solids()
                        .pickOrGround(pointer.ray(), id -> true)
                        .map(pick -> editor.snap(pointer).along(pick.point(), pick.normal())))
                .or(() -> pointer.levelWith(depth)
                        .map(point -> editor.snap(pointer)
                                .along(point, pointer.view().camera().forward())));
    }

    @Override
    public Drag press(Pointer start) {
        ends = List.of();
        Optional<Vec3> from = point(start, start.view().camera().target());
        return new Drag() {
            @Override
            public void move(Pointer pointer) {
                from.ifPresent(first -> point(pointer, first).ifPresent(last -> ends = List.of(first, last)));
            }

            @Override
            public void cancel() {
                ends = List.of();
            }
        };
    }

    @Override
    public void draw(Painter painter) {
        if (ends.isEmpty()) {
            return;
        }
        Color colour = painter.theme().colour("handle");
        Vec3 corner = ends.get(0);
        painter.line(corner, ends.get(1), colour, 2, LineDepth.ON_TOP);
        ends.forEach(end -> painter.dot(end, colour, 3.5));
        painter.label(
                corner.lerp(ends.get(1), 0.5), painter.units().format(Measure.LENGTH, length().orElseThrow()), colour);
        for (int axis = 0; axis < 3; axis++) {
            Vec3 next = corner.with(axis, ends.get(1).get(axis));
            if (next.distance(corner) > 1e-6) {
                painter.line(corner, next, painter.axisColour(axis), 1.2, LineDepth.GHOSTED);
                painter.label(
                        corner.lerp(next, 0.5),
                        painter.units().format(Measure.LENGTH, next.distance(corner)),
                        painter.axisColour(axis));
            }
            corner = next;
        }
    }
}
