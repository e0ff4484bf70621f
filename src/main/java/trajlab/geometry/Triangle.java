package trajlab.geometry;

import trajlab.geometry.NearestPoint.Feature;

/**
 * A triangle, which has two sides and no inside. Its front, where its corners run anticlockwise, includes its plane.
 *
 * <p>Every exact test of a mesh ends here, so its arithmetic is written out by component: vectors would be allocated.
 */
public record Triangle(
        double ax, double ay, double az, double bx, double by, double bz, double cx, double cy, double cz)
        implements Convex {
    /** Below this squared sine between two edges the normal is mostly rounding, and only the edges count. */
    private static final double SLIVER = 1e-22;

    /** Above this one, the plane is exact enough to stand in for the triangle. */
    private static final double WELL_SHAPED = 1e-6;

    /** Makes a triangle from its corners. */
    public Triangle(Vec3 a, Vec3 b, Vec3 c) {
        this(a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z());
    }

    /** Reads the nine numbers that start at an offset. */
    static Triangle of(double[] corners, int at) {
        // Read from the last, so that one range check covers all nine.
        double cz = corners[at + 8];
        double ax = corners[at];
        return new Triangle(
                ax,
                corners[at + 1],
                corners[at + 2],
                corners[at + 3],
                corners[at + 4],
                corners[at + 5],
                corners[at + 6],
                corners[at + 7],
                cz);
    }

    /** The first corner. */
    public Vec3 a() {
        return new Vec3(ax, ay, az);
    }

    /** The second corner. */
    public Vec3 b() {
        return new Vec3(bx, by, bz);
    }

    /** The third corner. */
    public Vec3 c() {
        return new Vec3(cx, cy, cz);
    }

    /** The unit normal of the front; zero if the corners lie in a line. */
    public Vec3 normal() {
        return b().minus(a()).cross(c().minus(a())).normalized();
    }

    /** How long a sphere stays clear of its plane. A sweep that starts there most often needs one step. */
    double timeToPlane(SweptPath path, double t, double radius) {
        Vec3 ab = b().minus(a());
        Vec3 ac = c().minus(a());
        Vec3 n = ab.cross(ac);
        double areaSquared = n.lengthSquared();
        if (areaSquared <= WELL_SHAPED * ab.lengthSquared() * ac.lengthSquared()) {
            return 0;
        }
        double inverse = 1 / Math.sqrt(areaSquared);
        double height = path.positionAt(t).minus(a()).dot(n) * inverse;
        double gap = Math.abs(height) - radius;
        return gap > Tolerance.SAME_FACE ? path.timeToPlane(t, n.times(Math.copySign(inverse, height)), gap) : 0;
    }

    @Override
    public NearestPoint nearest(Vec3 p) {
        return nearest(p.x(), p.y(), p.z());
    }

    private NearestPoint nearest(double x, double y, double z) {
        double abX = bx - ax;
        double abY = by - ay;
        double abZ = bz - az;
        double bcX = cx - bx;
        double bcY = cy - by;
        double bcZ = cz - bz;
        double caX = ax - cx;
        double caY = ay - cy;
        double caZ = az - cz;
        double nx = caY * abZ - caZ * abY;
        double ny = caZ * abX - caX * abZ;
        double nz = caX * abY - caY * abX;
        double areaSquared = nx * nx + ny * ny + nz * nz;
        if (areaSquared > SLIVER * (abX * abX + abY * abY + abZ * abZ) * (caX * caX + caY * caY + caZ * caZ)
                && triple(abX, abY, abZ, x - ax, y - ay, z - az, nx, ny, nz) >= 0
                && triple(bcX, bcY, bcZ, x - bx, y - by, z - bz, nx, ny, nz) >= 0
                && triple(caX, caY, caZ, x - cx, y - cy, z - cz, nx, ny, nz) >= 0) {
            double inverse = 1 / Math.sqrt(areaSquared);
            double height = ((x - ax) * nx + (y - ay) * ny + (z - az) * nz) * inverse;
            double scale = height < -Tolerance.TOUCH ? -inverse : inverse;
            return new NearestPoint(Math.abs(height), nx * scale, ny * scale, nz * scale, Feature.FLAT);
        }
        Vec3 offAb = offset(x - ax, y - ay, z - az, abX, abY, abZ);
        Vec3 offBc = offset(x - bx, y - by, z - bz, bcX, bcY, bcZ);
        Vec3 offCa = offset(x - cx, y - cy, z - cz, caX, caY, caZ);
        double toAb = offAb.lengthSquared();
        double toBc = offBc.lengthSquared();
        double toCa = offCa.lengthSquared();
        if (toAb <= toBc && toAb <= toCa) {
            return offEdge(offAb.x(), offAb.y(), offAb.z(), nx, ny, nz);
        }
        return toBc <= toCa
                ? offEdge(offBc.x(), offBc.y(), offBc.z(), nx, ny, nz)
                : offEdge(offCa.x(), offCa.y(), offCa.z(), nx, ny, nz);
    }

    /** Returns (u × v) · n. */
    private static double triple(
            double ux, double uy, double uz, double vx, double vy, double vz, double nx, double ny, double nz) {
        return (uy * vz - uz * vy) * nx + (uz * vx - ux * vz) * ny + (ux * vy - uy * vx) * nz;
    }

    /** From the nearest point of an edge to a point, which is given from the edge's start. */
    private static Vec3 offset(double x, double y, double z, double edgeX, double edgeY, double edgeZ) {
        double along = x * edgeX + y * edgeY + z * edgeZ;
        double lengthSquared = edgeX * edgeX + edgeY * edgeY + edgeZ * edgeZ;
        double back = along <= 0 ? 0 : along >= lengthSquared ? -1 : -along / lengthSquared;
        return new Vec3(x + edgeX * back, y + edgeY * back, z + edgeZ * back);
    }

    // Straight above an edge the surface is still flat: it may be the diagonal of a wall.
    private static NearestPoint offEdge(double x, double y, double z, double nx, double ny, double nz) {
        Vec3 offset = new Vec3(x, y, z);
        Vec3 n = new Vec3(nx, ny, nz);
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
