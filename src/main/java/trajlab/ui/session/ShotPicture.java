package trajlab.ui.session;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import trajlab.audit.Cause;
import trajlab.audit.Finding;
import trajlab.audit.Flown;
import trajlab.audit.Target;
import trajlab.geometry.Vec3;
import trajlab.rewind.Figure;
import trajlab.rewind.Hitbox;
import trajlab.ui.controls.Marker;
import trajlab.ui.controls.Theme;
import trajlab.ui.display.HitboxBodies;
import trajlab.ui.timeline.Clock;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Depth;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;

/** Draws the chosen shot: the hitboxes as each side had them, both paths, and the miss as a measured line. */
final class ShotPicture implements Layer {
    /** The hitboxes are shown while the cursor is within this of the shot, in s. */
    private static final double NEAR = 1;

    private static final double BEYOND = 1.3;

    /** Labels stand this many pixels off, so that they leave the hitboxes in sight. */
    private static final double LEADER = 34;

    private final Match match;
    private final Focus focus;
    private final Prediction prediction;
    private final Clock clock;
    private final ObservableValue<Viewpoint> viewpoint;

    ShotPicture(Match match, Focus focus, Prediction prediction, Clock clock, ObservableValue<Viewpoint> viewpoint) {
        this.viewpoint = viewpoint;
        this.match = match;
        this.focus = focus;
        this.prediction = prediction;
        this.clock = clock;
    }

    @Override
    public void draw(Painter painter) {
        focus.replay().get().ifPresent(replay -> match.attempt(() -> draw(painter, replay)));
    }

    private boolean draw(Painter painter, Replay replay) {
        double now = clock.time().get();
        double end = replay.flies() ? replay.main().orElseThrow().path().duration() : 0;
        if (now < replay.instant() - NEAR || now > replay.timeAt(end) + NEAR) {
            return false;
        }
        Theme theme = painter.theme();
        prediction.result().get().filter(result -> result.gap() > 1e-3).ifPresent(result -> {
            Flown path = result.path();
            line(painter, path.between(0, result.until()), theme.colour("ghost"), 1.5);
            painter.dot(path.at(focus.age().get()), theme.colour("ghost"), 4);
            painter.label(path.at(result.until() / 2), "Predicted: " + result.className(), theme.colour("ghost"), 1);
        });
        focus.server().ifPresent(take -> take(painter, replay, take, theme.colour(Words.SERVER), 1));
        replay.client().ifPresent(take -> take(painter, replay, take, theme.colour(Words.CLIENT), -1));
        legend(painter, replay);
        if (viewpoint.getValue() == Viewpoint.SHOOTER
                && replay.main().flatMap(Replay.Take::nearest).isPresent()) {
            Map<String, Replay.Take> takes = new LinkedHashMap<>();
            focus.server().ifPresent(take -> takes.put(Words.SERVER, take));
            replay.client().ifPresent(take -> takes.put(Words.CLIENT, take));
            Scope.draw(painter, replay, takes);
        }
        return true;
    }

    private void take(Painter painter, Replay replay, Replay.Take take, Color colour, int side) {
        double age = focus.age().get();
        for (Figure figure : take.trial().figures()) {
            if (replay.actors().contains(figure.id())) {
                for (int i = 0; i < figure.rig().size(); i++) {
                    Hitbox hitbox = figure.rig().hitboxes().get(i);
                    boolean wanted = new Target(figure.id(), hitbox.name())
                            .is(Objects.requireNonNullElse(replay.finding().target(), new Target("", "")));
                    HitboxBodies.ghost(
                            painter,
                            hitbox.shape(),
                            figure.hitboxInWorld(i, age),
                            wanted ? colour : colour.deriveColor(0, 1, 1, 0.45),
                            wanted ? 2 : 1);
                }
            }
        }
        Flown path = take.path();
        if (take.trial().blast()) {
            Vec3 centre = replay.finding().shot().origin();
            Stream.of(Vec3.X, Vec3.Y, Vec3.Z)
                    .forEach(axis ->
                            painter.circle(centre, axis, take.trial().test().radius(), colour, 1.2, Depth.GHOSTED));
        } else if (!path.path().isEmpty()) {
            // What it does long after it has passed the target would only be in the way.
            double end = Math.min(
                    take.end(),
                    take.nearest()
                            .map(near -> Math.max(age, BEYOND * near.age()))
                            .orElse(take.end()));
            // The client's is the thinner, so that it shows within the server's where they agree.
            line(painter, path.between(0, end), colour, side > 0 ? 3.2 : 1.4);
            if (replay.flies()) {
                painter.dot(path.at(Math.min(age, end)), colour, side > 0 ? 6 : 4);
            }
        }
        take.nearest()
                .filter(near -> !replay.flies() || Math.abs(near.age() - age) < 0.02)
                .ifPresent(near -> {
                    boolean refused = side > 0 && replay.finding().cause() == Cause.REJECTED;
                    String who = refused ? "Server refused it; it" : side > 0 ? "Server" : "Client";
                    if (take.gap() == 0) {
                        painter.marker(near.surface(), Marker.DISC, 3.5);
                        tag(painter, near.surface(), who + " hits " + near.hitboxName(), colour, side);
                        return;
                    }
                    Color miss = painter.theme().colour("error");
                    painter.stroke(
                            near.centre(), near.surface(), painter.theme().colour("halo"), 4.5);
                    painter.stroke(near.centre(), near.surface(), miss, 2.2);
                    painter.dot(near.centre(), miss, 3);
                    painter.dot(near.surface(), miss, 3);
                    tag(
                            painter,
                            near.centre().lerp(near.surface(), 0.5),
                            take.verdict().isEmpty()
                                    ? who + " misses by " + Words.gap(take.gap(), painter.units())
                                    : who + " hits " + take.verdict().get(0).hitbox() + ", "
                                            + Words.gap(take.gap(), painter.units()) + " from " + near.hitboxName(),
                            miss,
                            side);
                });
    }

    /** The server's goes up to the right, and the client's down to the right. */
    private static void tag(Painter painter, Vec3 point, String text, Color colour, int side) {
        Camera camera = painter.view().camera();
        double reach = LEADER * painter.view().metresPerPixel(point);
        Vec3 end = point.plus(camera.right(), 1.4 * reach).plus(camera.up(), side * reach);
        painter.stroke(point, end, colour, 0.8);
        painter.label(end.plus(camera.right(), -reach / 5), text, colour, 1);
    }

    static void line(Painter painter, List<Vec3> points, Color colour, double pixels) {
        for (int i = 1; i < points.size(); i++) {
            painter.line(points.get(i - 1), points.get(i), colour, pixels, pixels < 3 ? Depth.ON_TOP : Depth.GHOSTED);
        }
    }

    private void legend(Painter painter, Replay replay) {
        Map<String, String> rows = new LinkedHashMap<>();
        Finding finding = replay.finding();
        double arrived = finding.evidence().time();
        replay.client()
                .ifPresent(any -> rows.put(
                        "As the client drew it"
                                + (Double.isNaN(finding.offset())
                                        ? ""
                                        : ", " + Words.millis(finding.delay()) + " back"),
                        Words.CLIENT));
        focus.server()
                .ifPresent(any -> rows.put(
                        (focus.tried().get().isPresent() ? "Had the server rewound " : "As the server rewound it, ")
                                + Words.millis(arrived - focus.rewindTo()),
                        Words.SERVER));
        match.machine().get().ifPresent(log -> rows.put("Solid: " + Snapshot.title(log) + " at present", "muted"));
        double width = 34
                + rows.keySet().stream().mapToDouble(Painter::textWidth).max().orElse(0);
        GraphicsContext g = painter.canvas();
        g.setFill(painter.theme().colour("tag"));
        g.fillRoundRect(8, 8, width, 18 * rows.size() + 8, 8, 8);
        painter.reserve(new Rectangle2D(8, 8, width, 18 * rows.size() + 8));
        double y = 21;
        for (Map.Entry<String, String> row : rows.entrySet()) {
            g.setFill(painter.theme().colour(row.getValue()));
            g.fillOval(16, y - 4, 8, 8);
            painter.text(row.getKey(), 30, y, painter.theme().colour("text"));
            y += 18;
        }
    }
}
