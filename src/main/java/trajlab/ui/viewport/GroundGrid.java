package trajlab.ui.viewport;

import java.util.Comparator;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import trajlab.geometry.Vec3;

/** The ground grid, which coarsens as the camera backs away, and the compass in the corner. */
final class GroundGrid {
    private static final int REACH = 40;
    private static final int PIECES = 10;

    private GroundGrid() {}

    static void draw(Painter painter) {
        Camera camera = painter.view().camera();
        double away = Math.max(
                camera.distance(),
                camera.isParallel() ? 0 : Math.abs(camera.eye().z()));
        double base = painter.units().gridStep();
        double step = base * Math.pow(10, Math.floor(Math.log10(away / base / 5)));
        // A parallel view from the side would see the ground on edge, so there the grid stands up.
        Vec3 look = camera.forward().abs();
        boolean upright = camera.isParallel() && Math.max(look.x(), look.y()) > 1 - 1e-9;
        int first = upright && look.x() > look.y() ? 1 : 0;
        int second = upright ? 2 : 1;
        for (int i = -REACH; i <= REACH; i++) {
            line(painter, first, second, i, step);
            line(painter, second, first, i, step);
        }
    }

    /** Draws one line along an axis, so many steps from the target along the other, in pieces that fade to the rim. */
    private static void line(Painter painter, int axis, int other, int offset, double step) {
        Vec3 target = painter.view().camera().target();
        long middle = Math.round(target.get(axis) / step);
        long index = Math.round(target.get(other) / step) + offset;
        Color colour = index == 0 ? painter.axisColour(axis) : painter.theme().colour("grid");
        double strength = index == 0 ? 0.7 : index % 10 == 0 ? 0.36 : 0.16;
        Vec3 across = Vec3.ZERO.with(other, (double) index * step);
        double length = 2.0 * REACH / PIECES;
        for (int piece = 0; piece < PIECES; piece++) {
            double from = piece * length - REACH;
            double fade = Math.min(1, 1.6 * (1 - Math.hypot(from + length / 2, offset) / REACH));
            double opacity = index == 0 ? strength : Math.rint(strength * fade * 25) / 25;
            if (opacity > 0) {
                painter.line(
                        across.with(axis, ((double) middle + from) * step),
                        across.with(axis, ((double) middle + from + length) * step),
                        colour.deriveColor(0, 1, 1, opacity),
                        index == 0 ? 1.3 : 1,
                        LineDepth.HIDDEN);
            }
        }
    }

    static void compass(Painter painter) {
        Camera camera = painter.view().camera();
        GraphicsContext g = painter.canvas();
        double x = 42;
        double y = painter.view().height() - 42;
        painter.reserve(new Rectangle2D(x - 34, y - 34, 68, 68));
        IntFunction<Vec3> direction = axis -> painter.units().axes().directionToInternal(Vec3.ZERO.with(axis, 1));
        Stream.of(0, 1, 2)
                .sorted(Comparator.comparing(axis -> -direction.apply(axis).dot(camera.forward())))
                .forEach(axis -> {
                    String name = "XYZ".substring(axis, axis + 1);
                    Color colour = painter.theme().colour(name.toLowerCase(Locale.ROOT));
                    double tipX = x + 25 * direction.apply(axis).dot(camera.right());
                    double tipY = y - 25 * direction.apply(axis).dot(camera.up());
                    g.setStroke(colour);
                    g.setLineWidth(2);
                    g.strokeLine(x, y, tipX, tipY);
                    g.setFill(colour);
                    g.fillOval(tipX - 8, tipY - 8, 16, 16);
                    painter.text(name, tipX - 3.7, tipY, painter.theme().colour("panel"));
                });
    }
}
