package trajlab.ui.effects;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Shot;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.HitEffects;
import trajlab.project.LauncherFields;
import trajlab.project.Project;
import trajlab.project.SolvedScene;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.Commands;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Viewport;

/** Shows tracers, particles and decals as they are at the time cursor, and plays the hits that it runs over. */
public final class EffectsLayer implements Layer {
    /** More bursts than this at once would cost frames and show nothing new. */
    private static final int MAX_BURSTS = 150;

    private static final int MAX_DECALS = 2000;
    private static final double MIN_TRACER_PIXELS = 6;
    private static final Color HOLE = Color.web("#14110e");

    private final Workbench bench;
    private final BooleanProperty shown;
    private final BooleanProperty heard;
    private final SoundPlayer speaker = new SoundPlayer();
    private @Nullable SolvedScene hitsOf;
    private List<EffectHit> hits = List.of();

    public EffectsLayer(Workbench bench, Viewport viewport, Commands commands) {
        this.bench = bench;
        shown = bench.settings().flag("effects", true);
        heard = bench.settings().flag("sounds", true);
        commands.add(Command.toggle("effects", "Tracers and hit effects", shown))
                .in("View", 2);
        commands.add(Command.toggle("sounds", "Hit sounds", heard)).in("View", 2);
        viewport.addLayer(this, shown, bench.clock().time(), bench.shots().solution());
        bench.document().project().map(Project::settings).subscribe(settings -> prepare());
        bench.clock().direction().subscribe((before, way) -> prepare());
        bench.clock().time().subscribe((before, now) -> {
            if (heard.get() && bench.clock().direction().get() > 0) {
                EffectHit.soundsBetween(hits(), before.doubleValue(), now.doubleValue())
                        .forEach(file -> speaker.play(file, outcome -> {}));
            }
        });
    }

    private void prepare() {
        speaker.prepare(HitEffects.soundFiles(bench.project()));
    }

    /** They are worked out only once the cursor has moved, so a drag at time 0 does not pay for them. */
    @SuppressWarnings("ReferenceEquality") // Comparing solved scenes by value would walk every shot.
    private List<EffectHit> hits() {
        SolvedScene solved = bench.shots().solution().get().solved();
        if (solved != hitsOf) {
            hitsOf = solved;
            hits = EffectHit.all(solved);
        }
        return hits;
    }

    @Override
    public void draw(Painter painter) {
        double time = bench.clock().time().get();
        if (!shown.get() || time <= bench.clock().span().get().start()) {
            return;
        }
        bench.shots().solution().get().solved().volleys().forEach(volley -> tracers(painter, volley, time));
        int bursts = 0;
        int decals = 0;
        List<EffectHit> all = hits();
        for (int i = 0; i < all.size(); i++) {
            EffectHit hit = all.get(i);
            double age = time - hit.time();
            if (age < 0 || !painter.view().shows(painter.view().project(hit.point()))) {
                continue;
            }
            if (decals++ < MAX_DECALS) {
                decal(painter, hit.carriedTo(time));
            }
            if (age < Particles.LONGEST && bursts++ < MAX_BURSTS) {
                burst(painter, hit, i, time);
            }
        }
    }

    private void burst(Painter painter, EffectHit hit, long seed, double time) {
        List<Particles.Streak> streaks =
                Particles.burst(hit.effect().preset(), seed, hit.point(), hit.normal(), time - hit.time());
        if (streaks.isEmpty() || !streaks.get(0).isPuff()) {
            streaks.forEach(streak -> line(painter, streak.from(), streak.to(), streak.colour(), streak.width(), 1.5));
            return;
        }
        // Puffs are round only on the overlay, which no wall hides, so they are drawn only while they are in sight.
        Vec3 eye = painter.view().eyeFor(hit.point());
        Vec3 sight = hit.point().plus(hit.normal(), 0.1).minus(eye);
        if (bench.shots().solution().get().solved().world().raycast(eye, sight.normalized(), sight.length(), time)
                == null) {
            streaks.forEach(puff -> painter.dot(
                    puff.from(),
                    puff.colour(),
                    Math.min(60, puff.width() / 2 / painter.view().metresPerPixel(puff.from()))));
        }
    }

    private static void tracers(Painter painter, SolvedScene.Volley volley, double time) {
        String colour = volley.type().get(ClassFields.TRACER_COLOUR);
        double width = volley.type().get(ClassFields.TRACER_WIDTH);
        for (Shot shot : volley.launcher().get(LauncherFields.HIDDEN) ? List.<Shot>of() : volley.shots()) {
            List<Vec3> points = Tracer.points(
                    shot, time - shot.launch().time(), volley.type().get(ClassFields.TRACER_LENGTH));
            for (int i = 1; i < points.size(); i++) {
                line(
                        painter,
                        points.get(i - 1),
                        points.get(i),
                        Color.web(colour.isEmpty() ? ClassFields.TRACER_COLOUR.fallback() : colour),
                        width,
                        MIN_TRACER_PIXELS);
            }
        }
    }

    /** A dark star that lies on the surface. From afar it grows, up to a point, so that it shows around the marker. */
    private static void decal(Painter painter, EffectHit hit) {
        double radius =
                Math.max(2 * hit.radius(), Math.min(0.12, 11 * painter.view().metresPerPixel(hit.point())));
        Vec3 a = hit.normal().perpendicular().times(radius);
        Vec3 b = hit.normal().cross(a);
        Vec3 centre = hit.point().plus(hit.normal(), 0.002);
        for (int spoke = 0; spoke < 4; spoke++) {
            Vec3 arm = a.times(Math.cos(spoke * Math.PI / 4)).plus(b, Math.sin(spoke * Math.PI / 4));
            line(painter, centre.minus(arm), centre.plus(arm), HOLE, radius / 4, 1.5);
        }
    }

    /** Draws a line of a width in metres, widened with distance so that it never gets thinner than some pixels. */
    private static void line(Painter painter, Vec3 from, Vec3 to, Color colour, double metres, double leastPixels) {
        double pixels = metres / Math.max(1e-6, Math.abs(painter.view().metresPerPixel(to)));
        painter.line(from, to, colour, Math.min(24, Math.max(leastPixels, pixels)), LineDepth.HIDDEN);
    }
}
