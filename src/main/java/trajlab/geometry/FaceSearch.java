package trajlab.geometry;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first face of a mesh that a path hits. It first projects faces along the path's chord, and skips those
 * that cannot overlap the path.
 */
final class FaceSearch extends Bvh.Search {
    private final double[] corners;
    private final SweptPath path;
    private final double radius;
    private final boolean isRay;
    private final IntPredicate wanted;
    private double originX;
    private double originY;
    private double originZ;
    private double sideX;
    private double sideY;
    private double upX;
    private double upY;
    private double upZ;
    private double halfWidth;
    private double halfHeight;
    private int found = -1;

    /** A ray hits a face that it only touches; a sphere must be about to sink in. */
    FaceSearch(double[] corners, SweptPath path, double radius, boolean isRay, double limit, IntPredicate wanted) {
        super(limit);
        this.corners = corners;
        this.path = path;
        this.radius = radius;
        this.isRay = isRay;
        this.wanted = wanted;
    }

    @Nullable
    ShapeHit run(Bvh tree, double from) {
        tree.along(path, radius, from, this);
        return found < 0 ? null : new ShapeHit(limit, found);
    }

    @Override
    protected void begin(PathChord chord) {
        Vec3 origin = chord.start();
        originX = origin.x();
        originY = origin.y();
        originZ = origin.z();
        // The two axes need not have length 1, as long as the patch is measured in the same way.
        Vec3 span = chord.span();
        boolean upright = Math.abs(span.x()) + Math.abs(span.y()) < 1e-30;
        Vec3 sideways = new Vec3(upright ? 0 : -span.y(), upright ? 1 : span.x(), 0);
        Vec3 upward = span.cross(sideways);
        sideX = sideways.x();
        sideY = sideways.y();
        upX = upward.x();
        upY = upward.y();
        upZ = upward.z();
        double reach = radius + 16 * Tolerance.touchAt(origin);
        halfWidth = reach * sideways.length() + sideways.abs().dot(chord.slack());
        halfHeight = reach * upward.length() + upward.abs().dot(chord.slack());
    }

    @Override
    protected void visit(int face, double from, double to) {
        if (mayCover(9 * face) && wanted.test(face)) {
            double time = timeOf(Triangle.of(corners, 9 * face), from, to);
            if (time < limit || (time == limit && found < 0)) {
                limit = time;
                found = face;
            }
        }
    }

    private double timeOf(Triangle triangle, double from, double to) {
        if (isRay) {
            return Sweeps.arrival(triangle, path, 0, from, to);
        }
        double atPlane = from + triangle.timeToPlane(path, from, radius);
        return atPlane <= to ? Sweeps.collision(triangle, path, radius, atPlane, to) : Sweeps.NEVER;
    }

    // Separating axes in the plane across the chord: the patch's two, then the three of the triangle's edges.
    private boolean mayCover(int at) {
        double ax = sideways(at);
        double bx = sideways(at + 3);
        double cx = sideways(at + 6);
        double ay = upward(at);
        double by = upward(at + 3);
        double cy = upward(at + 6);
        if ((beyond(ax, bx, cx, halfWidth) | beyond(ay, by, cy, halfHeight)) < 0) {
            return false;
        }
        double ab = ax * by - ay * bx;
        double bc = bx * cy - by * cx;
        double ca = cx * ay - cy * ax;
        double area = ab + bc + ca;
        return (beyondEdge(ab, area, bx - ax, by - ay)
                        | beyondEdge(bc, area, cx - bx, cy - by)
                        | beyondEdge(ca, area, ax - cx, ay - cy))
                >= 0;
    }

    private double sideways(int at) {
        return (corners[at] - originX) * sideX + (corners[at + 1] - originY) * sideY;
    }

    private double upward(int at) {
        return (corners[at] - originX) * upX + (corners[at + 1] - originY) * upY + (corners[at + 2] - originZ) * upZ;
    }

    /** Negative if all three are above {@code half}, or all below its opposite. Sign bits need no branches. */
    static long beyond(double a, double b, double c, double half) {
        return (sign(half - a) & sign(half - b) & sign(half - c)) | (sign(half + a) & sign(half + b) & sign(half + c));
    }

    private static long sign(double value) {
        return Double.doubleToRawLongBits(value);
    }

    // Along an edge's normal the triangle reaches from the edge's own value to that value less the area.
    private long beyondEdge(double edge, double area, double dx, double dy) {
        return beyond(edge, edge, edge - area, Math.abs(dy) * halfWidth + Math.abs(dx) * halfHeight);
    }
}
