package trajlab.ui.tools;

import java.util.List;
import java.util.Optional;
import javafx.scene.paint.Color;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.ui.viewport.Model;
import trajlab.ui.viewport.Painter;

/** Draws a gizmo on the overlay. Arrows, rings and blocks tell the three kinds apart. */
final class GizmoLook {
    private static final double BLOCK_PIXELS = 10;
    private static final double CONE_LENGTH_PIXELS = 19;
    private static final double CONE_RADIUS_PIXELS = 6.5;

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
                    double width = hot ? 3.5 : 2.5;
                    if (gizmo.type() == Gizmo.Type.ROTATE) {
                        for (int i = 1; i < shape.size(); i++) {
                            painter.stroke(shape.get(i - 1), shape.get(i), colour, width);
                        }
                    } else {
                        arrow(painter, gizmo, handle, colour, width);
                    }
                }
            }
        }
    }

    /** The tip is a solid, whose base shows when the axis points away from the eye. */
    private static void arrow(Painter painter, Gizmo gizmo, Gizmo.Handle handle, Color colour, double width) {
        List<Vec3> shaft = gizmo.shape(handle);
        double pixel = gizmo.size() / Gizmo.PIXELS;
        boolean block = gizmo.type() == Gizmo.Type.SCALE;
        Vec3 along = gizmo.outward(handle.axis()).times(pixel * (block ? BLOCK_PIXELS : CONE_LENGTH_PIXELS));
        Vec3 side = gizmo.axis(handle.axis() + 1).times(pixel * (block ? BLOCK_PIXELS : CONE_RADIUS_PIXELS));
        Transform place = new Transform(side, along.normalized().cross(side), along, shaft.get(1));
        Vec3 base = shaft.get(1).plus(along, -0.5);
        boolean pointsAway = along.dot(painter.view().eyeFor(base).minus(base)) < 0;
        if (!pointsAway) {
            painter.stroke(shaft.get(0), base, colour, width);
        }
        painter.solid(block ? Model.BOX : Model.CONE, place, colour);
        if (pointsAway) {
            painter.stroke(shaft.get(0), base, colour, width);
        }
    }
}
