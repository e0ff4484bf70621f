package trajlab.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.session.ShotRecord;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** Points the free camera at what matters about a shot, or at everyone. */
final class Framing {
    /** Seen along the line of fire, a miss has its true width; a little aside, the two paths can be told apart. */
    private static final double ASIDE = Math.toRadians(14);

    private Framing() {}

    static void frame(Viewport viewport, Snapshot now, Optional<Replay> replay, double time) {
        List<Vec3> points = new ArrayList<>();
        Camera camera = Camera.HOME;
        if (replay.isPresent()) {
            Replay shown = replay.get();
            ShotRecord shot = shown.finding().shot();
            double yaw = Math.atan2(shot.direction().y(), shot.direction().x());
            Stream.concat(shown.client().stream(), shown.server().stream())
                    .flatMap(take -> take.nearest().stream())
                    .forEach(near -> {
                        around(points, near.centre(), 0.55);
                        around(points, near.surface(), 0.55);
                    });
            camera = camera.facing(yaw + ASIDE, Math.toRadians(-8));
            if (points.isEmpty()) {
                camera = camera.facing(yaw + Math.toRadians(50), Math.toRadians(-25));
                around(points, shot.origin(), 2);
                shown.main()
                        .filter(take -> !take.path().path().isEmpty())
                        .ifPresent(take -> take.path()
                                .between(
                                        0,
                                        shown.flies()
                                                ? take.path().duration()
                                                : take.path().duration()
                                                        * 15
                                                        / Math.max(
                                                                15,
                                                                take.path()
                                                                        .at(1e9)
                                                                        .distance(shot.origin())))
                                .forEach(point -> around(points, point, 1)));
            }
        } else {
            now.recording().figures(now.first(), time).stream()
                    .filter(figure -> figure.isAliveAt(time))
                    .forEach(figure ->
                            around(points, figure.rootAt(time).position().plus(Vec3.Z), 2));
        }
        viewport.camera().set(camera);
        viewport.frame(points);
    }

    private static void around(List<Vec3> points, Vec3 centre, double reach) {
        points.addAll(Camera.corners(Aabb.around(centre, Vec3.ONE.times(reach))));
    }
}
