package trajlab.ui.playback;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.paint.Color;
import trajlab.geometry.Pose;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.playback.Correction;
import trajlab.playback.MachineFrame;
import trajlab.playback.ShownActor;
import trajlab.ui.display.HitboxBodies;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Draws over a machine's actors: ghosts, the selection, and the trails of a correction. */
public final class ActorOverlay {
    /** More would hide the scene, and slow the drawing. */
    private static final int MAX_GHOSTS = 150;

    private static final String CORRECTED = "mark-slide";

    private ActorOverlay() {}

    /** Draws actors as outlines. */
    public static void ghosts(Painter painter, List<ShownActor> actors, Color colour, double pixels) {
        actors.stream().limit(MAX_GHOSTS).forEach(actor -> outline(painter, actor, colour, pixels));
    }

    private static void outline(Painter painter, ShownActor actor, Color colour, double pixels) {
        for (int i = 0; i < actor.shapes().size(); i++) {
            HitboxBodies.ghost(
                    painter, actor.shapes().get(i), actor.posed().hitboxes().get(i), colour, pixels);
        }
    }

    /** A followed character is outlined too, so that it shows behind cover. */
    static void highlight(Painter painter, ShownActor actor, boolean followed) {
        Color colour = painter.theme().colour("outline");
        if (actor.shapes().size() > 1) {
            painter.circle(actor.position().plus(Vec3.Z, 0.01), Vec3.Z, 0.5, colour, 2, LineDepth.GHOSTED);
        }
        if (followed || actor.shapes().size() <= 1) {
            outline(painter, actor, colour, 1);
        }
    }

    /** Two rings show how a ball turns. */
    static void ballRings(Painter painter, List<ShownActor> actors) {
        int drawn = 0;
        for (ShownActor actor : actors) {
            boolean single = actor.posed().scenery() && actor.shapes().size() == 1;
            if (single && actor.shapes().get(0) instanceof Sphere ball && drawn++ < MAX_GHOSTS) {
                rings(painter, actor.posed().hitboxes().get(0), 1.005 * ball.radius());
            }
        }
    }

    private static void rings(Painter painter, Pose pose, double radius) {
        for (Vec3 axis : List.of(Vec3.X, Vec3.Z)) {
            painter.circle(
                    pose.position(), pose.rotation().rotate(axis), radius, Color.gray(0.25), 1.5, LineDepth.HIDDEN);
        }
    }

    /** One frame of a correction: the corrected bodies, the widest gap, and both trails through all of its frames. */
    static void correction(Painter painter, ShownMatch.OpenCorrection open, MachineFrame frame, ViewLegend legend) {
        Color colour = painter.theme().colour(CORRECTED);
        Color text = painter.theme().colour("text");
        legend.add(CORRECTED, "Corrected", open.shown().origin());
        ghosts(painter, ShownActor.differing(open.shown().corrected(), frame.actors()), colour, 2.2);
        trails(painter, open.trail().stream().map(Correction.Step::predicted).toList(), text);
        trails(painter, open.trail().stream().map(Correction.Step::corrected).toList(), colour);
        open.shown().widestGap().ifPresent(ends -> {
            double gap = ends.get(0).distance(ends.get(1));
            if (gap > 0) {
                painter.stroke(ends.get(0), ends.get(1), colour, 1);
                painter.label(ends.get(1), ShotWords.gap(gap, painter.units()) + " apart", text, 1);
            }
        });
    }

    private static void trails(Painter painter, List<List<ShownActor>> frames, Color colour) {
        Map<String, Vec3> last = new HashMap<>();
        frames.stream().flatMap(List::stream).forEach(body -> {
            Vec3 from = last.put(body.id(), body.position());
            if (from != null && from.distance(body.position()) > 0.001) {
                painter.stroke(from, body.position(), painter.theme().colour("halo"), 3.4);
                painter.stroke(from, body.position(), colour, 1.4);
                painter.dot(body.position(), colour, 1.8);
            }
        });
    }
}
