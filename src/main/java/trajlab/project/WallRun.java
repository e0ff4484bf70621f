package trajlab.project;

import java.util.ArrayList;
import java.util.List;
import trajlab.geometry.Vec3;

/**
 * The centre line of a wall, in the wall's own frame.
 *
 * @param corners without repeats; a closed run ends with its first
 */
public record WallRun(List<Vec3> corners, boolean closed) {
    /** Limits the mitre of a very sharp corner to about six times the offset. */
    private static final double SHARPEST = 0.05;

    public static WallRun of(Entry wall) {
        List<Vec3> corners = new ArrayList<>();
        for (Vec3 corner : wall.get(ObjectFields.CORNERS)) {
            if (corners.isEmpty() || corner.with(2, 0).distance(corners.get(corners.size() - 1)) > 1e-4) {
                corners.add(corner.with(2, 0));
            }
        }
        boolean meets = corners.size() > 3 && corners.get(0).distance(corners.get(corners.size() - 1)) <= 1e-4;
        if (meets) {
            corners.remove(corners.size() - 1);
        }
        boolean closed = meets || (wall.get(ObjectFields.CLOSED) && corners.size() > 2);
        if (closed) {
            corners.add(corners.get(0));
        }
        return new WallRun(List.copyOf(corners), closed);
    }

    public int sides() {
        return Math.max(0, corners.size() - 1);
    }

    public Vec3 direction(int side) {
        return corners.get(side + 1).minus(corners.get(side)).normalized();
    }

    /** The distance along the run to a corner. */
    public double start(int corner) {
        double sum = 0;
        for (int i = 0; i < corner; i++) {
            sum += corners.get(i).distance(corners.get(i + 1));
        }
        return sum;
    }

    /** The side on which a distance along the run lies. */
    public int sideAt(double along) {
        double end = 0;
        for (int side = 0; side < sides(); side++) {
            end += corners.get(side).distance(corners.get(side + 1));
            if (along < end) {
                return side;
            }
        }
        return sides() - 1;
    }

    public Vec3 point(int side, double along) {
        return corners.get(side).plus(direction(side), along - start(side));
    }

    Vec3 left(int side) {
        return Vec3.Z.cross(direction(side));
    }

    /** Where a corner goes for each metre that the run is offset to its left. */
    Vec3 mitre(int corner) {
        Vec3 before = left(corner > 0 ? corner - 1 : closed ? sides() - 1 : 0);
        Vec3 after = left(corner < sides() ? corner : closed ? 0 : sides() - 1);
        return before.plus(after).times(1 / Math.max(SHARPEST, 1 + before.dot(after)));
    }
}
