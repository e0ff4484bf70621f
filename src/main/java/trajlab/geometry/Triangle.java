package trajlab.geometry;

import trajlab.geometry.NearestPoint.Feature;

/** A triangle, which has two sides and no inside. Its front, where its corners run anticlockwise, includes its plane. */
public record Triangle(Vec3 a, Vec3 b, Vec3 c) implements Convex {
    /** Below this squared sine between two edges the normal is mostly rounding, and only the edges count. */
    private static final double SLIVER = 1e-22;

    /** Above this one, the plane is exact enough to stand in for the triangle. */
    private static final double WELL_SHAPED = 1e-6;

    /** The unit normal of the front; zero if the corners lie in a line. */
    public Vec3 normal() {
        return b.minus(a).cross(c.minus(a)).normalized();
    }

    /** How long a sphere stays clear of its plane. A sweep that starts there most often needs one step. */
    double timeToPlane(SweptPath path, double t, double radius) {
        Vec3 ab = b.minus(a);
        Vec3 ac = c.minus(a);
        Vec3 n = ab.cross(ac);
        double areaSquared = n.lengthSquared();
        if (areaSquared <= WELL_SHAPED * ab.lengthSquared() * ac.lengthSquared()) {
            return 0;
        }
        double inverse = 1 / Math.sqrt(areaSquared);
        double height = path.positionAt(t).minus(a).dot(n) * inverse;
        double gap = Math.abs(height) - radius;
        return gap > Tolerance.SAME_FACE ? path.timeToPlane(t, n.times(Math.copySign(inverse, height)), gap) : 0;
    }

    @Override
    public NearestPoint nearest(Vec3 p) {
        Vec3 ab = b.minus(a);
        Vec3 bc = c.minus(b);
        Vec3 ca = a.minus(c);
        Vec3 fromA = p.minus(a);
        Vec3 fromB = p.minus(b);
        Vec3 fromC = p.minus(c);
        Vec3 n = ca.cross(ab);
        double areaSquared = n.lengthSquared();
        if (areaSquared > SLIVER * ab.lengthSquared() * ca.lengthSquared()
                && ab.cross(fromA).dot(n) >= 0
                && bc.cross(fromB).dot(n) >= 0
                && ca.cross(fromC).dot(n) >= 0) {
            double inverse = 1 / Math.sqrt(areaSquared);
            double height = fromA.dot(n) * inverse;
            return new NearestPoint(
                    Math.abs(height), n.times(height < -Tolerance.TOUCH ? -inverse : inverse), Feature.FLAT);
        }
        Vec3 offAb = offset(fromA, ab);
        Vec3 offBc = offset(fromB, bc);
        Vec3 offCa = offset(fromC, ca);
        double toAb = offAb.lengthSquared();
        double toBc = offBc.lengthSquared();
        double toCa = offCa.lengthSquared();
        if (toAb <= toBc && toAb <= toCa) {
            return offEdge(offAb, n);
        }
        return toBc <= toCa ? offEdge(offBc, n) : offEdge(offCa, n);
    }

    private static Vec3 offset(Vec3 fromStart, Vec3 edge) {
        double along = fromStart.dot(edge);
        double lengthSquared = edge.lengthSquared();
        return fromStart.plus(edge, along <= 0 ? 0 : along >= lengthSquared ? -1 : -along / lengthSquared);
    }

    // Straight above an edge the surface is still flat: it may be the diagonal of a wall.
    private static NearestPoint offEdge(Vec3 offset, Vec3 n) {
        double distance = offset.length();
        double areaSquared = n.lengthSquared();
        if (areaSquared > 0 && offset.cross(n).lengthSquared() <= 1e-20 * areaSquared) {
            double inverse = 1 / Math.sqrt(areaSquared);
            double height = offset.dot(n) * inverse;
            if (distance < Tolerance.TOUCH || Math.abs(height) > distance / 2) {
                return new NearestPoint(
                        distance, n.times(height < -Tolerance.TOUCH ? -inverse : inverse), Feature.FLAT);
            }
        }
        return NearestPoint.around(offset, 0, Feature.EDGE);
    }
}
