package trajlab.geometry;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first face of a mesh that a path hits. It first projects faces along the path's chord, and skips those
 * that cannot overlap the path.
 */
abstract class FaceSearch extends Bvh.Search {
    private final double[] corners;
    private final double radius;
    private final IntPredicate wanted;
    private Vec3 origin = Vec3.ZERO;
    private Vec3 sideways = Vec3.ZERO;
    private Vec3 upward = Vec3.ZERO;
    private double halfWidth;
    private double halfHeight;
    private int found = -1;

    FaceSearch(double[] corners, double radius, double limit, IntPredicate wanted) {
        super(limit);
        this.corners = corners;
        this.radius = radius;
        this.wanted = wanted;
    }

    /** The exact test: when the face is met between the two times, or {@link Sweeps#NEVER}. */
    abstract double timeOf(int face, double from, double to);

    final @Nullable ShapeHit run(Bvh tree, SweptPath path, double from) {
        tree.along(path, radius, from, this);
        return found < 0 ? null : new ShapeHit(limit, found);
    }

    @Override
    protected final void begin(PathChord chord) {
        origin = chord.start();
        // The two axes need not have length 1, as long as the patch is measured in the same way.
        Vec3 span = chord.span();
        sideways = Math.abs(span.x()) + Math.abs(span.y()) < 1e-30 ? Vec3.Y : new Vec3(-span.y(), span.x(), 0);
        upward = span.cross(sideways);
        double reach = radius + 16 * Tolerance.touchAt(origin);
        halfWidth = reach * sideways.length() + sideways.abs().dot(chord.slack());
        halfHeight = reach * upward.length() + upward.abs().dot(chord.slack());
    }

    @Override
    protected final void visit(int face, double from, double to) {
        if (mayCover(9 * face) && wanted.test(face)) {
            double time = timeOf(face, from, to);
            if (time < limit || (time == limit && found < 0)) {
                limit = time;
                found = face;
            }
        }
    }

    // Separating axes in the plane across the chord: the patch's two, then the three of the triangle's edges.
    private boolean mayCover(int at) {
        double ax = along(sideways, at);
        double bx = along(sideways, at + 3);
        double cx = along(sideways, at + 6);
        if (beyond(ax, bx, cx, halfWidth)) {
            return false;
        }
        double ay = along(upward, at);
        double by = along(upward, at + 3);
        double cy = along(upward, at + 6);
        if (beyond(ay, by, cy, halfHeight)) {
            return false;
        }
        double ab = ax * by - ay * bx;
        double bc = bx * cy - by * cx;
        double ca = cx * ay - cy * ax;
        double area = ab + bc + ca;
        return !(apart(ab, area, bx - ax, by - ay)
                || apart(bc, area, cx - bx, cy - by)
                || apart(ca, area, ax - cx, ay - cy));
    }

    private double along(Vec3 axis, int at) {
        return (corners[at] - origin.x()) * axis.x()
                + (corners[at + 1] - origin.y()) * axis.y()
                + (corners[at + 2] - origin.z()) * axis.z();
    }

    static boolean beyond(double a, double b, double c, double half) {
        return (a > half && b > half && c > half) || (a < -half && b < -half && c < -half);
    }

    // Along an edge's normal the triangle reaches from the edge's own value to that value less the area.
    private boolean apart(double edge, double area, double dx, double dy) {
        double half = Math.abs(dy) * halfWidth + Math.abs(dx) * halfHeight;
        return beyond(edge, edge, edge - area, half);
    }
}
