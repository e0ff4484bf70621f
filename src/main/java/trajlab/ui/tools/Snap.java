package trajlab.ui.tools;

import trajlab.geometry.Vec3;
import trajlab.ui.units.Units;

/** The steps to which drags round: metres, degrees and scale factors. A step of 0 does not round. */
public record Snap(double length, double degrees, double factor) {
    public static final Snap OFF = new Snap(0, 0, 0);

    static double round(double value, double step) {
        return step > 0 ? Units.tidy(Math.rint(value / step) * step) : value;
    }

    /** Rounds the length and the heading of a level line. */
    Vec3 run(Vec3 line) {
        double heading = Math.toRadians(round(Math.toDegrees(Math.atan2(line.y(), line.x())), degrees));
        return new Vec3(Math.cos(heading), Math.sin(heading), 0).times(round(line.length(), length));
    }

    /** Rounds a point on a surface along the axes that lie in the surface. */
    Vec3 along(Vec3 point, Vec3 normal) {
        Vec3 snapped = point;
        for (int axis = 0; axis < 3; axis++) {
            if (Math.abs(normal.get(axis)) < 1e-4) {
                snapped = snapped.with(axis, round(point.get(axis), length));
            }
        }
        return Units.rounded(snapped);
    }
}
