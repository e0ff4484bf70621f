package trajlab.ui.app;

import java.util.ArrayList;
import java.util.List;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Medium;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotState;
import trajlab.geometry.Vec3;
import trajlab.project.SolvedScene;

/** One projectile's whole flight, with the points at which to draw it. */
public record ShotTrace(SolvedScene.Volley volley, int pellet, Shot shot, List<ShotState> path) {
    /** How far the drawn line may stray: this much near the muzzle, and this share of the distance far from it. */
    private static final double TOLERANCE = 0.004;

    private static final double FAR_TOLERANCE = 0.001;
    private static final int MAX_HALVINGS = 12;

    static List<ShotState> pathOf(Shot shot) {
        boolean jumps = shot.launch().type().hitscan()
                || shot.events().stream().anyMatch(event -> event.type() == EventType.EJECT);
        return jumps ? shot.path(TOLERANCE) : sparsePath(shot);
    }

    /** Between events a flight is one smooth curve, which needs far fewer points than it has drag steps. */
    private static List<ShotState> sparsePath(Shot shot) {
        ShotState from = shot.stateAt(0);
        List<ShotState> path = new ArrayList<>(List.of(from));
        for (ShotEvent event : shot.events()) {
            if (event.time() > from.time() && from.medium() != Medium.REST) {
                ShotState to = new ShotState(
                        event.time(), event.position(), event.velocityBefore(), event.distance(), from.medium());
                subdivide(shot, from, to, MAX_HALVINGS, path);
                from = shot.stateAt(event.time());
                path.add(from);
            }
            // A slide turns corners and lifts off without any event.
            if (event.type() == EventType.SLIDE) {
                path.addAll(shot.pathFrom(event.time(), TOLERANCE));
                break;
            }
        }
        return path;
    }

    private static void subdivide(Shot shot, ShotState from, ShotState to, int halvings, List<ShotState> path) {
        ShotState middle = shot.stateAt((from.time() + to.time()) / 2);
        Vec3 chord = to.position().minus(from.position());
        Vec3 offset = middle.position().minus(from.position());
        // A throw straight up comes back along its own line.
        boolean strays =
                offset.across(chord.normalized()).length() > Math.max(TOLERANCE, FAR_TOLERANCE * from.distance())
                        || from.velocity().dot(to.velocity()) < 0;
        boolean fades =
                Math.abs(from.speed() - to.speed()) > 0.2 * shot.launch().type().speed() && chord.length() > 0.1;
        if (halvings > 0 && (strays || fades)) {
            subdivide(shot, from, middle, halvings - 1, path);
            subdivide(shot, middle, to, halvings - 1, path);
        } else {
            path.add(to);
        }
    }

    /** The id of its launcher. */
    public String id() {
        return volley.launcher().id();
    }

    public double fireTime() {
        return volley.launch().time();
    }

    public Selected.Moment moment(int event) {
        return new Selected.Moment(id(), pellet, event);
    }
}
