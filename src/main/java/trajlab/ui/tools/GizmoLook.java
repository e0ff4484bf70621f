package trajlab.ui.tools;

import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import trajlab.geometry.Vec3;
import trajlab.ui.viewport.Painter;

/** Draws a gizmo on the overlay. Arrows, rings and blocks tell the three kinds apart. */
final class GizmoLook {
    private GizmoLook() {}

    static void draw(Painter painter, Gizmo gizmo, Optional<Gizmo.Handle> lit) {
        for (Gizmo.Handle handle : gizmo.handles()) {
            boolean hot = lit.equals(Optional.of(handle));
            Color colour = hot ? painter.theme().colour("handle") : painter.axisColour(handle.axis());
            List<Vec3> shape = gizmo.shape(handle);
            switch (handle.grip()) {
                case CENTRE -> {
                    painter.dot(gizmo.pivot(), painter.theme().colour("halo"), 6);
                    painter.dot(gizmo.pivot(), hot ? colour : painter.theme().colour("text"), 4.5);
                }
                case PLANE -> {
                    painter.fill(shape, colour.deriveColor(0, 1, 1, 0.45));
                    for (int i = 0; i < 4; i++) {
                        painter.stroke(shape.get(i), shape.get((i + 1) % 4), colour, 1);
                    }
                }
                case AXIS -> {
                    for (int i = 1; i < shape.size(); i++) {
                        painter.stroke(shape.get(i - 1), shape.get(i), colour, hot ? 3.5 : 2.5);
                    }
                    if (gizmo.type() != Gizmo.Type.ROTATE) {
                        tip(painter, gizmo, shape, colour);
                    }
                }
            }
        }
    }

    private static void tip(Painter painter, Gizmo gizmo, List<Vec3> shaft, Color colour) {
        Vec3 end = painter.view().project(shaft.get(1));
        Vec3 way = end.minus(painter.view().project(shaft.get(0))).with(2, 0).normalized();
        GraphicsContext g = painter.canvas();
        g.setFill(colour);
        if (gizmo.type() == Gizmo.Type.SCALE) {
            g.fillRoundRect(end.x() - 5.5, end.y() - 5.5, 11, 11, 3, 3);
            return;
        }
        Vec3 point = end.plus(way, 7);
        Vec3 base = end.plus(way, -9);
        g.fillPolygon(
                new double[] {point.x(), base.x() - 5.5 * way.y(), base.x() + 5.5 * way.y()},
                new double[] {point.y(), base.y() + 5.5 * way.x(), base.y() - 5.5 * way.x()},
                3);
    }
}
