package trajlab.ui.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.netsim.PosedActor;
import trajlab.playback.StagedShot;
import trajlab.session.MachineLog;
import trajlab.session.ShotRecord;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** Frames the camera on an explained shot, or on all actors. */
public final class ShotFraming {
    /** Seen along the line of fire, a miss has its true width; a little aside, the two paths can be told apart. */
    private static final double ASIDE = 14;

    /** So much of a hitscan shot that passes nobody is shown, in m. */
    private static final double REACH = 15;

    /** The target's present place is shown too, unless it is further than this, in m. */
    private static final double PRESENT = 3;

    private ShotFraming() {}

    public static void frameActors(Viewport viewport, List<PosedActor> actors) {
        List<Vec3> points = new ArrayList<>();
        actors.forEach(actor -> around(points, actor.root().position().plus(Vec3.Z), 2));
        viewport.camera().set(Camera.HOME);
        viewport.frame(points);
    }

    /** Shows where a shot meets or passes its target, along the line of fire. */
    public static void frame(Viewport viewport, StagedShot shown) {
        List<Vec3> points = new ArrayList<>();
        MachineLog present = shown.finding().evidence().recording().logs().get(0);
        Stream.concat(shown.client().stream(), shown.server().stream())
                .flatMap(take -> take.nearest().stream())
                .forEach(near -> {
                    around(points, near.centre(), 0.55);
                    around(points, near.surface(), 0.55);
                    Optional.ofNullable(present.actor(near.figure().id()))
                            .map(actor -> actor.rootAt(shown.timeAt(shown.age()))
                                    .position()
                                    .with(2, near.surface().z()))
                            .filter(place -> place.distance(near.surface()) < PRESENT)
                            .ifPresent(place -> around(points, place, 0.45));
                });
        if (points.isEmpty() || shown.isThrow()) {
            frameFlight(viewport, shown, Double.POSITIVE_INFINITY);
        } else {
            look(viewport, shown, ASIDE, -8, points);
        }
    }

    /** Shows the path from the side, up to an age. */
    public static void frameFlight(Viewport viewport, StagedShot shown, double age) {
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
        look(viewport, shown, 60, -20, points);
    }

    private static void look(Viewport viewport, StagedShot shown, double aside, double pitch, List<Vec3> points) {
        Vec3 way = shown.finding().shot().direction();
        viewport.camera()
                .set(Camera.HOME.facing(Math.atan2(way.y(), way.x()) + Math.toRadians(aside), Math.toRadians(pitch)));
        viewport.frame(points);
    }

    private static void around(List<Vec3> points, Vec3 centre, double reach) {
        points.addAll(Camera.corners(Aabb.around(centre, Vec3.ONE.times(reach))));
    }
}
