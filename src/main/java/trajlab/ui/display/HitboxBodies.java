package trajlab.ui.display;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import trajlab.ballistics.Solid;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Sphere;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitboxTimeline;
import trajlab.ui.controls.Theme;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Look;
import trajlab.ui.viewport.Model;
import trajlab.ui.viewport.Painter;

/** Turns the hitboxes of figures into bodies to draw, or into outlines. */
public final class HitboxBodies {
    private final Map<Float, Model> capsules = new HashMap<>();

    /** A body for each hitbox of a figure at a time, all with the same id. */
    public List<DrawnBody> of(String id, HitboxTimeline figure, double time, Look look, boolean mobile) {
        return IntStream.range(0, figure.rig().size())
                .mapToObj(i ->
                        of(id, figure.rig().hitboxes().get(i).shape(), figure.hitboxInWorld(i, time), look, mobile))
                .toList();
    }

    /** A rigid body, or a piece of one, at a time. It has the id of its object. */
    public DrawnBody of(Solid solid, double time) {
        String material = Objects.requireNonNullElse(solid.materialOf(0), "");
        Look look = solid.isHitbox() ? Look.ofHitbox(material) : Look.of(material);
        return of(solid.id(), (Primitive) solid.shape(), solid.motion().poseAt(time), look, true);
    }

    public DrawnBody of(String id, Primitive shape, Pose pose, Look look, boolean mobile) {
        Model model = shape instanceof Box ? Model.BOX : Model.SPHERE;
        Vec3 size = shape instanceof Box box ? box.size() : shape.bounds().max();
        if (shape instanceof Cylinder cylinder) {
            model = Model.CYLINDER;
            size = new Vec3(cylinder.radius(), cylinder.radius(), cylinder.length());
        } else if (shape instanceof Capsule capsule) {
            if (capsules.size() > 256) {
                capsules.clear();
            }
            model = capsules.computeIfAbsent((float) (capsule.length() / capsule.radius()), Model::capsule);
            size = Vec3.ONE.times(capsule.radius());
        }
        return new DrawnBody(id, model, Transform.of(pose.position(), pose.rotation(), size), List.of(look), mobile);
    }

    /** Draws a hitbox over the picture as a see-through shape with an edge. */
    public static void ghost(Painter painter, Primitive shape, Pose pose, Color ink, double pixels) {
        // The light theme's colours are dark, as floors and walls are in either theme.
        Color colour = painter.theme() == Theme.LIGHT ? ink.deriveColor(0, 0.72, 1.4, 1) : ink;
        if (shape instanceof Cylinder cylinder) {
            Vec3 axis = pose.rotation().rotate(Vec3.Z);
            Vec3 top = pose.position().plus(axis, cylinder.length() / 2);
            Vec3 bottom = pose.position().plus(axis, -cylinder.length() / 2);
            painter.circle(top, axis, cylinder.radius(), colour, pixels, LineDepth.ON_TOP);
            painter.circle(bottom, axis, cylinder.radius(), colour, pixels, LineDepth.ON_TOP);
            painter.line(top, bottom, colour, pixels, LineDepth.ON_TOP);
            return;
        }
        if (!(shape instanceof Sphere || shape instanceof Capsule)) {
            painter.box(shape.bounds(), pose.toTransform(), colour, pixels, LineDepth.ON_TOP);
            return;
        }
        double half = shape instanceof Capsule capsule ? capsule.length() / 2 : 0;
        Vec3 from = painter.view().project(pose.toWorld(Vec3.Z.times(-half)));
        Vec3 to = painter.view().project(pose.toWorld(Vec3.Z.times(half)));
        double radius = shape.bounds().max().x();
        if (Math.min(from.z(), to.z()) < 2 * radius) {
            return;
        }
        double r = radius / painter.view().metresPerPixel(pose.position());
        double degrees = -Math.toDegrees(Math.atan2(to.y() - from.y(), to.x() - from.x()));
        GraphicsContext g = painter.canvas();
        g.beginPath();
        g.arc(from.x(), from.y(), r, r, degrees + 90, 180);
        g.arc(to.x(), to.y(), r, r, degrees - 90, 180);
        g.closePath();
        g.setFill(colour.deriveColor(0, 1, 1, 0.16));
        g.fill();
        g.setStroke(colour);
        g.setLineWidth(pixels);
        g.stroke();
    }
}
