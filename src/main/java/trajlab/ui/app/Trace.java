package trajlab.ui.app;

import java.util.List;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotState;
import trajlab.project.SolvedScene;

/** One projectile's whole flight, with the points at which to draw it. */
public record Trace(SolvedScene.Volley volley, int pellet, Shot shot, List<ShotState> path) {
    private static final double TOLERANCE = 0.005;

    public static Trace of(SolvedScene.Volley volley, int pellet, Shot shot) {
        return new Trace(volley, pellet, shot, shot.path(TOLERANCE));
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
