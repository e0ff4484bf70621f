package trajlab.ui.effects;

import java.util.ArrayList;
import java.util.List;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotState;
import trajlab.geometry.Vec3;

/** The streak behind a projectile. It lies along the path that was flown, so it never reaches back past the muzzle. */
final class Tracer {
    private static final double TOLERANCE = 0.01;

    private Tracer() {}

    /** Returns its points from tail to head; none before the shot or after its end. */
    static List<Vec3> points(Shot shot, double age, double length) {
        boolean hitscan = shot.launch().type().hitscan();
        if (age <= 0 || length <= 0 || (!hitscan && age >= shot.age())) {
            return List.of();
        }
        // Hitscan has no flight, so its tracer travels at the class's speed, as games draw it.
        double head =
                hitscan ? age * shot.launch().type().speed() : shot.stateAt(age).distance();
        double tail = Math.max(0, head - length);
        List<ShotState> path = shot.path(TOLERANCE);
        List<Vec3> points = new ArrayList<>();
        for (int i = 1; i < path.size(); i++) {
            ShotState from = path.get(i - 1);
            ShotState to = path.get(i);
            if (to.distance() > Math.max(tail, from.distance()) && from.distance() < head) {
                if (points.isEmpty()) {
                    points.add(at(from, to, tail));
                }
                points.add(at(from, to, Math.min(head, to.distance())));
            }
        }
        return points;
    }

    private static Vec3 at(ShotState from, ShotState to, double distance) {
        return from.position().lerp(to.position(), (distance - from.distance()) / (to.distance() - from.distance()));
    }
}
