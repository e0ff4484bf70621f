package trajlab.geometry;

/**
 * The signed distance from a convex piece to a point, with the surface normal there.
 *
 * @param distance to the surface; negative inside a solid
 * @param feature what kind of surface is nearest
 */
public record NearestPoint(double distance, double normalX, double normalY, double normalZ, Feature feature) {
    /** The kind of surface on which the nearest point lies. */
    public enum Feature {
        /** A flat face. */
        FLAT,
        /** A curved surface. */
        ROUND,
        /** An edge, a rim or a vertex. */
        EDGE
    }

    /** The normal is kept by component, since a sweep makes many of these. */
    public NearestPoint(double distance, Vec3 normal, Feature feature) {
        this(distance, normal.x(), normal.y(), normal.z(), feature);
    }

    /** The unit direction in which the distance grows fastest. */
    public Vec3 normal() {
        return new Vec3(normalX, normalY, normalZ);
    }

    /** For an offset from the nearest point of a core that the surface surrounds at the given radius. */
    static NearestPoint around(Vec3 offset, double radius, Feature feature) {
        double length = offset.length();
        return length > 0
                ? new NearestPoint(length - radius, offset.times(1 / length), feature)
                : new NearestPoint(length - radius, Vec3.X, feature);
    }
}
