package trajlab.ui.network;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import javafx.scene.paint.Color;
import trajlab.analysis.DisplayUnits;
import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyLayout;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodySpec;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.ShotImpacts;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.ui.controls.Theme;
import trajlab.ui.display.HitboxBodies;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/**
 * Draws overlays on physics objects: the server's ghosts, a correction's predicted and resimulated paths, and names.
 */
final class BodyMarks {
    /** More would hide the scene, and slow the drawing. */
    private static final int MAX_GHOSTS = 150;

    /** A break is named for this long, in s. */
    private static final double BREAK_SHOWN = 2;

    private final Painter painter;
    private final MatchRun run;
    private final BodyLayout layout;

    BodyMarks(Painter painter, MatchRun run) {
        this.painter = painter;
        this.run = run;
        layout = run.scenario().layout();
    }

    /** The server's bodies that move, or that the client has elsewhere or not at all. */
    void ghosts(List<BodyState> server, List<BodyState> client, Color colour) {
        for (int i = 0, drawn = 0; i < server.size() && drawn < MAX_GHOSTS; i++) {
            BodyState truth = server.get(i);
            BodyState mine = client.get(i);
            if (truth.phase().isPresent()
                    && (truth.phase() == BodyPhase.AWAKE
                            || !mine.phase().isPresent()
                            || truth.distance(mine) > 0.005
                            || truth.angle(mine) > 0.02)) {
                ghost(i, truth, colour, 1.2);
                drawn++;
            }
        }
    }

    private void ghost(int body, BodyState state, Color colour, double pixels) {
        // The light theme's lines are dark, as floors are in either theme.
        if (painter.theme() == Theme.LIGHT) {
            outline(body, state, painter.theme().colour("halo"), pixels + 1.8);
        }
        outline(body, state, colour, pixels);
    }

    private void outline(int body, BodyState state, Color colour, double pixels) {
        Primitive shape = layout.body(body).shapeAt(state.scale());
        Pose pose = state.pose();
        if (shape instanceof Cylinder cylinder) {
            Vec3 axis = pose.rotation().rotate(Vec3.Z);
            Vec3 top = pose.position().plus(axis, cylinder.length() / 2);
            Vec3 bottom = pose.position().plus(axis, -cylinder.length() / 2);
            painter.circle(top, axis, cylinder.radius(), colour, pixels, LineDepth.ON_TOP);
            painter.circle(bottom, axis, cylinder.radius(), colour, pixels, LineDepth.ON_TOP);
            painter.line(top, bottom, colour, pixels, LineDepth.ON_TOP);
        } else {
            HitboxBodies.ghost(painter, shape, pose, colour, pixels);
        }
    }

    /** One frame of a correction: the replaced bodies, and both of the paths through all of its frames. */
    void correction(BodyCorrection correction, int step, Color replaced, Units units) {
        BodyCorrection.Step shown = correction.steps().get(step);
        int worst = CorrectionList.mostMoved(shown);
        for (int i = 0; i < correction.bodies().size(); i++) {
            BodyState was = shown.replaced().get(i);
            BodyState is = shown.resimulated().get(i);
            if (was.phase().isPresent() && !was.equals(is) && is.phase() != BodyPhase.FIXED) {
                ghost(correction.bodies().get(i), was, replaced, 2.2);
            }
            for (int k = 1; k < correction.steps().size(); k++) {
                BodyCorrection.Step from = correction.steps().get(k - 1);
                BodyCorrection.Step to = correction.steps().get(k);
                trail(from.replaced().get(i), to.replaced().get(i), replaced);
                trail(
                        from.resimulated().get(i),
                        to.resimulated().get(i),
                        painter.theme().colour("text"));
            }
            if (i == worst && shown.shift(i) > 0) {
                painter.stroke(was.position(), is.position(), replaced, 1);
                painter.label(
                        is.position(),
                        CorrectionList.rounded(shown.shift(i), units) + " apart",
                        painter.theme().colour("text"),
                        1);
            }
        }
    }

    private void trail(BodyState from, BodyState to, Color colour) {
        if (from.phase().isPresent() && to.phase().isPresent() && from.distance(to) > 0.001) {
            painter.stroke(from.position(), to.position(), painter.theme().colour("halo"), 3.4);
            painter.stroke(from.position(), to.position(), colour, 1.4);
            painter.dot(to.position(), colour, 1.8);
        }
    }

    /** Rings that show a ball's turning, the selection, and names where something is special. */
    void details(List<BodyState> states, Set<String> selected) {
        for (int i = 0, rings = 0; i < states.size(); i++) {
            BodySpec spec = layout.body(i);
            BodyState state = states.get(i);
            if (!state.phase().isPresent()) {
                continue;
            }
            if (spec.shape() instanceof Sphere sphere && rings++ < MAX_GHOSTS) {
                for (Vec3 axis : List.of(Vec3.X, Vec3.Z)) {
                    painter.circle(
                            state.position(),
                            state.pose().rotation().rotate(axis),
                            1.005 * sphere.radius() * state.scale(),
                            Color.gray(0.25),
                            1.5,
                            LineDepth.HIDDEN);
                }
            }
            boolean chosen = selected.contains(spec.objectId());
            if (chosen) {
                ghost(i, state, painter.theme().colour("outline"), 1);
            }
            BodyAttachment to = state.attachment();
            String note = to != null
                    ? (to.welded() ? ", welded to " : ", attached to ")
                            + layout.attachments().name(to.parent())
                    : state.traits().claimed() ? ", its thrower's" : "";
            if (spec.isDriven() || !note.isEmpty() || (chosen && spec.origin() == null)) {
                painter.label(
                        state.position().plus(Vec3.Z, spec.reach() * state.scale()),
                        spec.name() + note,
                        painter.theme().colour("text"));
            }
        }
    }

    /** Says how much each destructible object has taken by a frame, or how much of it has come loose. */
    void damage(int frame, List<BodyState> states) {
        Map<Integer, ShotImpacts.Wear> latest = new TreeMap<>();
        run.wear().stream().filter(wear -> wear.frame() <= frame).forEach(wear -> latest.put(wear.whole(), wear));
        latest.forEach((whole, wear) -> {
            BodySpec spec = layout.body(whole);
            BodyState state = states.get(whole);
            boolean fresh = run.timeOf(frame - wear.frame()) < BREAK_SHOWN;
            if (wear.loose() == 0 ? state.phase().isPresent() : state.phase() == BodyPhase.BROKEN && fresh) {
                double top = spec.shapeAt(state.scale()).bounds().size().z() / 2;
                painter.label(
                        state.position().plus(Vec3.Z, top),
                        words(layout, wear),
                        painter.theme().colour("warning"));
            }
        });
    }

    static String words(BodyLayout layout, ShotImpacts.Wear wear) {
        BodySpec spec = layout.body(wear.whole());
        return wear.loose() > 0
                ? spec.name() + " is broken: " + DisplayUnits.count(wear.loose(), "piece") + " loose"
                : spec.name() + " took " + DisplayUnits.digits(wear.most(), 3) + " of "
                        + DisplayUnits.digits(
                                Objects.requireNonNull(spec.definition().breakage())
                                        .strength(),
                                3);
    }
}
