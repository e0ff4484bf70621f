package trajlab.ui.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.playback.ShownActor;
import trajlab.playback.StagedShot;
import trajlab.rewind.HitTest;
import trajlab.session.MachineLog;
import trajlab.session.ShotRecord;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.View;
import trajlab.ui.viewport.Viewport;

/** Frames the camera on an explained shot, on a correction, or on actors. */
public final class MatchFraming {
    /** Seen along the line of fire, a miss has its true width; a little aside, the two paths can be told apart. */
    private static final double ASIDE = 14;

    /** So much of a hitscan shot that passes nobody is shown, in m. */
    private static final double REACH = 15;

    /** A close view has the target's present place too, unless that is further than this, in m. */
    private static final double PRESENT = 3;

    private MatchFraming() {}

    /** Shows actors, without turning the camera. */
    public static void actors(Viewport viewport, Stream<ShownActor> actors, double margin) {
        List<Vec3> points = actors.flatMap(
                        actor -> Camera.corners(actor.bounds().grown(margin)).stream())
                .toList();
        if (!points.isEmpty()) {
            viewport.frame(points);
        }
    }

    public static void correction(Viewport viewport, ShownMatch.OpenCorrection open) {
        Stream<List<ShownActor>> frames =
                open.trail().stream().flatMap(step -> Stream.of(step.predicted(), step.corrected()));
        actors(viewport, frames.flatMap(List::stream), 0.5);
    }

    /** Shows where a shot meets or passes its target, along the line of fire. */
    public static void close(Viewport viewport, StagedShot shown) {
        List<Vec3> points = new ArrayList<>();
        encounters(shown).forEach(near -> {
            around(points, near.centre(), 0.55);
            around(points, near.surface(), 0.55);
            presentPlace(shown, near)
                    .map(place -> place.with(2, near.surface().z()))
                    .filter(place -> place.distance(near.surface()) < PRESENT)
                    .ifPresent(place -> around(points, place, 0.45));
        });
        look(viewport, shown, ASIDE, -8, points);
    }

    /** Shows a whole character, as it was tested and as it is now. From beyond, its cover does not hide it. */
    public static void victim(Viewport viewport, StagedShot shown) {
        List<Vec3> points = new ArrayList<>();
        // The legend takes the room above the head.
        victimPlaces(shown)
                .forEach(feet -> Stream.of(1.0, 2.0).forEach(height -> around(points, feet.plus(Vec3.Z, height), 1.1)));
        if (!points.isEmpty()) {
            look(viewport, shown, 168, -16, points);
        }
    }

    /** Whether the victim's head is in view at both of those places. */
    public static boolean showsVictim(Viewport viewport, StagedShot shown) {
        View view = viewport.view();
        return victimPlaces(shown)
                .map(feet -> view.project(feet.plus(Vec3.Z, 1.6)))
                .allMatch(pixel -> pixel.z() > 0 && pixel.x() > 0 && pixel.x() < view.width());
    }

    private static Stream<Vec3> victimPlaces(StagedShot shown) {
        return encounters(shown)
                .filter(near -> near.figure().rig().size() > 1)
                .flatMap(near -> Stream.concat(
                        Stream.of(near.figure().rootAt(near.age()).position()), presentPlace(shown, near).stream()));
    }

    private static Stream<HitTest.Encounter> encounters(StagedShot shown) {
        return Stream.concat(shown.client().stream(), shown.server().stream())
                .filter(any -> !shown.isThrow())
                .flatMap(take -> take.nearest().stream());
    }

    private static Optional<Vec3> presentPlace(StagedShot shown, HitTest.Encounter near) {
        MachineLog present = shown.finding().evidence().recording().logs().get(0);
        return Optional.ofNullable(present.actor(near.figure().id()))
                .map(actor -> actor.rootAt(shown.timeAt(shown.age())).position());
    }

    /** Shows the path from the side, up to an age. */
    public static void flight(Viewport viewport, StagedShot shown, double age) {
        ShotRecord shot = shown.finding().shot();
        List<Vec3> points = new ArrayList<>();
        around(points, shot.origin(), 1.5);
        if (shown.flies()) {
            shown.main().orElseThrow().path().between(0, age).forEach(point -> around(points, point, 1.2));
        } else {
            around(
                    points,
                    shot.origin().plus(shot.direction(), shot.blast() ? 0 : REACH),
                    shot.blast() ? shot.radius() : 1);
        }
        look(viewport, shown, 60, -30, points);
    }

    /** Looks at points from an angle to the line of fire. Without points, it shows the whole flight. */
    private static void look(Viewport viewport, StagedShot shown, double aside, double pitch, List<Vec3> points) {
        if (points.isEmpty()) {
            flight(viewport, shown, Double.POSITIVE_INFINITY);
            return;
        }
        Vec3 way = shown.finding().shot().direction();
        viewport.camera()
                .set(Camera.HOME.facing(Math.atan2(way.y(), way.x()) + Math.toRadians(aside), Math.toRadians(pitch)));
        viewport.frame(points);
    }

    private static void around(List<Vec3> points, Vec3 centre, double reach) {
        points.addAll(Camera.corners(Aabb.around(centre, Vec3.ONE.times(reach))));
    }
}
