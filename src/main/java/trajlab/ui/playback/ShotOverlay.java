package trajlab.ui.playback;

import java.util.List;
import java.util.Objects;
import javafx.scene.paint.Color;
import trajlab.audit.Cause;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;
import trajlab.audit.SampledPath;
import trajlab.audit.StaleActor;
import trajlab.geometry.Vec3;
import trajlab.playback.ShownShot;
import trajlab.playback.StagedShot;
import trajlab.rewind.HitTest;
import trajlab.rewind.Hitbox;
import trajlab.rewind.HitboxTimeline;
import trajlab.ui.controls.Marker;
import trajlab.ui.display.HitboxBodies;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Draws an explained shot: the hitboxes as each side had them, both paths, and the miss as a measured line. */
public final class ShotOverlay {
    /** A path is drawn to this multiple of the age at which it passes its target. */
    private static final double BEYOND = 1.3;

    /** Labels stand this many pixels off, so that they leave the hitboxes in sight. */
    private static final double LEADER = 34;

    private static final double FAINT = 0.35;

    private ShotOverlay() {}

    /** Draws both sides at the age on show, and names their colours in the legend. */
    public static void draw(Painter painter, ShotInspection shown, StagedShot replay, ViewLegend legend) {
        Finding finding = replay.finding();
        boolean tried = shown.tried.get().isPresent();
        boolean brief = painter.view().isLow();
        if (replay.client().isPresent()) {
            String delay = Double.isNaN(finding.offset()) ? "" : ShotWords.millis(finding.delay()) + " back";
            legend.add(ShotWords.CLIENT, brief ? "Drawn" : "As the client drew it", delay);
        }
        shown.server().ifPresent(take -> {
            boolean known = finding.shot().hasRewindTime() || tried;
            String rewind = known ? ShotWords.millis(finding.evidence().time() - shown.rewindTo()) : "rewind unknown";
            String shortTitle = known ? "Rewound" : "Server";
            legend.add(ShotWords.SERVER, brief ? shortTitle : serverTitle(finding, tried), rewind);
            take(painter, replay, take, shown.age.get(), painter.theme().colour(ShotWords.SERVER), 1);
        });
        drawClient(painter, replay, shown.age.get());
    }

    /** Draws the shooter's side alone. */
    public static void drawClient(Painter painter, StagedShot replay, double age) {
        Color colour = painter.theme().colour(ShotWords.CLIENT);
        replay.client().ifPresent(take -> take(painter, replay, take, age, colour, -1));
    }

    /** Draws the shots in the air. While one is in focus, the others are faint. */
    public static void tracers(Painter painter, List<ShownShot> tracers, String focus, Color bright) {
        for (ShownShot tracer : tracers) {
            Color colour = focus.isEmpty() || focus.equals(tracer.shot()) ? bright : bright.deriveColor(0, 1, 1, FAINT);
            painter.polyline(tracer.line(), colour, 2, LineDepth.GHOSTED);
            tracer.projectile().ifPresent(position -> {
                painter.dot(position, painter.theme().colour("halo"), 5.5);
                painter.dot(position, colour, 4);
            });
            tracer.hits().forEach(hit -> painter.marker(hit, Marker.DISC, 3.5));
            tracer.blasts().forEach(blast -> {
                painter.marker(blast.centre(), Marker.STAR, 5);
                painter.circle(blast.centre(), Vec3.Z, blast.radius(), colour, 1.2, LineDepth.ON_TOP);
            });
        }
    }

    private static String serverTitle(Finding finding, boolean tried) {
        StaleActor stale = finding.stale();
        String rewound = "As the server rewound it" + (stale != null && stale.inferred() ? " (inferred)" : "");
        return tried ? "Had the server rewound" : finding.shot().hasRewindTime() ? rewound : "As the server had it";
    }

    /** Who the label says hits or misses. Where our replay is not what the machine recorded, the label says so. */
    private static String subject(Finding finding, StagedShot.Take take, boolean server) {
        if (server && finding.cause() == Cause.REJECTED) {
            return "Server refused it; its replay";
        }
        String machine = server ? "Server" : "Client";
        return take.matches(server ? finding.serverVerdict() : finding.clientVerdict())
                ? machine
                : machine + "'s replay";
    }

    private static void take(
            Painter painter, StagedShot replay, StagedShot.Take take, double age, Color colour, int side) {
        HitTarget target = Objects.requireNonNullElse(replay.finding().target(), new HitTarget("", ""));
        for (HitboxTimeline figure : take.trial().figures()) {
            if (!replay.actors().contains(figure.id())) {
                continue;
            }
            for (int i = 0; i < figure.rig().size(); i++) {
                Hitbox hitbox = figure.rig().hitboxes().get(i);
                boolean wanted = new HitTarget(figure.id(), hitbox.name()).is(target);
                Color ink = wanted ? colour : colour.deriveColor(0, 1, 1, 0.45);
                HitboxBodies.ghost(painter, hitbox.shape(), figure.hitboxInWorld(i, age), ink, wanted ? 2 : 1);
            }
        }
        SampledPath path = take.path();
        if (take.trial().blast()) {
            Vec3 centre = replay.finding().shot().origin();
            for (Vec3 axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
                painter.circle(centre, axis, take.trial().test().radius(), colour, 1.2, LineDepth.GHOSTED);
            }
        } else if (!path.path().isEmpty()) {
            // What it does long after it has passed the target would only be in the way.
            double past = take.nearest()
                    .map(near -> Math.max(age, BEYOND * near.age()))
                    .orElse(take.end());
            double end = Math.min(take.end(), past);
            // The client's is the thinner, so that it shows within the server's where they agree.
            LineDepth depth = side > 0 ? LineDepth.GHOSTED : LineDepth.ON_TOP;
            painter.polyline(path.between(0, end), colour, side > 0 ? 3.2 : 1.4, depth);
            if (replay.flies()) {
                painter.dot(path.at(Math.min(age, end)), colour, side > 0 ? 6 : 4);
            }
        }
        take.nearest()
                .filter(near -> !replay.flies() || Math.abs(near.age() - age) < 0.02)
                .ifPresent(
                        near -> outcome(painter, subject(replay.finding(), take, side > 0), take, near, colour, side));
    }

    private static void outcome(
            Painter painter, String who, StagedShot.Take take, HitTest.Encounter near, Color colour, int side) {
        List<HitTarget> hits = take.verdict();
        String hitbox = near.hitboxName();
        if (take.gap() == 0) {
            // The line meets the target, but another hitbox may have stopped the shot first.
            boolean counted = hits.stream().anyMatch(new HitTarget(near.figure().id(), hitbox)::is);
            String other = hits.isEmpty() ? " passes through " + hitbox : " hits " + hits.get(0) + " first";
            painter.marker(near.surface(), Marker.DISC, 3.5);
            tag(painter, near.surface(), who + (counted ? " hits " + hitbox : other), colour, side);
            return;
        }
        Color miss = painter.theme().colour("error");
        painter.stroke(near.centre(), near.surface(), painter.theme().colour("halo"), 4.5);
        painter.stroke(near.centre(), near.surface(), miss, 2.2);
        painter.dot(near.centre(), miss, 3);
        painter.dot(near.surface(), miss, 3);
        String gap = ShotWords.gap(take.gap(), painter.units());
        String result =
                hits.isEmpty() ? " misses by " + gap : " hits " + hits.get(0).hitbox() + ", " + gap + " from " + hitbox;
        tag(painter, near.centre().lerp(near.surface(), 0.5), who + result, miss, side);
    }

    /** The server's goes up to the right, and the client's down to the right. */
    private static void tag(Painter painter, Vec3 point, String text, Color colour, int side) {
        Camera camera = painter.view().camera();
        double reach = LEADER * painter.view().metresPerPixel(point);
        Vec3 end = point.plus(camera.right(), 1.4 * reach).plus(camera.up(), side * reach);
        painter.stroke(point, end, colour, 0.8);
        painter.label(end.plus(camera.right(), -reach / 5), text, colour, 1);
    }
}
