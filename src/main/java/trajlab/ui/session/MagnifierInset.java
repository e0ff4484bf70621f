package trajlab.ui.session;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Vec3;
import trajlab.playback.StagedShot;
import trajlab.ui.controls.Theme;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Painter;

/** A magnified inset along the line of fire, since from the shooter's eye a head is a few pixels wide. */
final class MagnifierInset {
    private static final double RADIUS = 74;

    /** It shows at least this much to each side of the shot, in m. */
    private static final double REACH = 0.35;

    private MagnifierInset() {}

    static void draw(Painter painter, StagedShot replay, Map<String, StagedShot.Take> byColour) {
        Theme theme = painter.theme();
        double x = painter.view().width() - RADIUS - 10;
        double y = painter.view().height() - RADIUS - 10;
        double scale = RADIUS
                / Math.max(
                        REACH,
                        1.4
                                * byColour.values().stream()
                                        .mapToDouble(StagedShot.Take::gap)
                                        .max()
                                        .orElse(0));
        Camera along = Camera.at(Vec3.ZERO, replay.finding().shot().direction(), 1);
        GraphicsContext g = painter.canvas();
        painter.reserve(new Rectangle2D(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS));
        g.save();
        g.beginPath();
        g.arc(x, y, RADIUS, RADIUS, 0, 360);
        g.setFill(theme.colour("panel"));
        g.fill();
        g.clip();
        byColour.forEach((colour, take) -> take.nearest().ifPresent(near -> {
            // Each side's hitboxes stand as its own shot finds them.
            UnaryOperator<Vec3> place = point -> new Vec3(
                    x + scale * point.minus(near.centre()).dot(along.right()),
                    y - scale * point.minus(near.centre()).dot(along.up()),
                    0);
            for (int i = 0; i < near.figure().rig().size(); i++) {
                g.setStroke(theme.colour(colour).deriveColor(0, 1, 1, i == near.hitbox() ? 0.75 : 0.25));
                hitbox(
                        g,
                        near.figure().rig().hitboxes().get(i).shape(),
                        near.figure().hitboxInWorld(i, take.trial().test().timeAt(near.age())),
                        place,
                        scale);
            }
        }));
        g.restore();
        g.setStroke(theme.colour("text"));
        g.setLineWidth(1);
        g.strokeLine(x - 9, y, x + 9, y);
        g.strokeLine(x, y - 9, x, y + 9);
        g.strokeOval(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS);
    }

    private static void hitbox(GraphicsContext g, Primitive shape, Pose pose, UnaryOperator<Vec3> place, double scale) {
        BiConsumer<Vec3, Vec3> line = (from, to) -> {
            Vec3 a = place.apply(pose.toWorld(from));
            Vec3 b = place.apply(pose.toWorld(to));
            g.strokeLine(a.x(), a.y(), b.x() + 0.01, b.y());
        };
        if (shape instanceof Box) {
            g.setLineWidth(1.5);
            List<Vec3> corners = Camera.corners(shape.bounds());
            for (int i = 0; i < corners.size(); i++) {
                for (int bit = 1; bit <= i; bit *= 2) {
                    line.accept(corners.get(i), corners.get(i & ~bit));
                }
            }
        } else {
            // A line with round caps is the shadow of a capsule, or of a sphere.
            Vec3 half = Vec3.Z.times(shape instanceof Capsule capsule ? capsule.length() / 2 : 0);
            g.setLineWidth(2 * scale * shape.bounds().max().x());
            line.accept(half, half.negated());
        }
    }
}
