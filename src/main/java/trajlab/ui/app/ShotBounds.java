package trajlab.ui.app;

import java.util.List;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotState;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;

/** The space around a shot's path and blasts. Only a solid within it can change the shot. */
final class ShotBounds {
    /** A stretch is its start, its run and its margin, packed so that a drag reads little memory. */
    private static final int STRIDE = 7;

    private final double[] stretches;
    private int size;

    ShotBounds(Shot shot, List<ShotState> path) {
        ProjectileClass type = shot.launch().type();
        List<ShotEvent> blasts =
                shot.events().stream().filter(event -> event.blast() != null).toList();
        stretches = new double[STRIDE * (path.size() + blasts.size())];
        // A blast reaches past the path, also from where a moving solid has carried the shot.
        blasts.forEach(event -> add(event.position(), event.position(), type.blastRadius()));
        for (int i = 0; i < path.size(); i++) {
            // Far more than the drawn path strays from the true one.
            double margin = 2 * type.radius() + 0.1 + 0.005 * path.get(i).distance();
            add(path.get(Math.max(0, i - 1)).position(), path.get(i).position(), margin);
        }
    }

    private void add(Vec3 from, Vec3 to, double margin) {
        for (int axis = 0; axis < 3; axis++) {
            stretches[size + axis] = from.get(axis);
            stretches[size + 3 + axis] = to.get(axis) - from.get(axis);
        }
        stretches[size + 6] = margin;
        size += STRIDE;
    }

    boolean meetsAny(List<Aabb> boxes) {
        for (Aabb box : boxes) {
            double[] low = {box.min().x(), box.min().y(), box.min().z()};
            double[] high = {box.max().x(), box.max().y(), box.max().z()};
            for (int at = 0; at < size; at += STRIDE) {
                if (meets(at, low, high)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean meets(int at, double[] low, double[] high) {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3 && enter <= leave; axis++) {
            double near = low[axis] - stretches[at + 6] - stretches[at + axis];
            double far = high[axis] + stretches[at + 6] - stretches[at + axis];
            double run = stretches[at + 3 + axis];
            if (run != 0) {
                enter = Math.max(enter, (run > 0 ? near : far) / run);
                leave = Math.min(leave, (run > 0 ? far : near) / run);
            } else if (near > 0 || far < 0) {
                return false;
            }
        }
        return enter <= leave;
    }
}
