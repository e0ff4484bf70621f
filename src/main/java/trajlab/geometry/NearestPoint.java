package trajlab.geometry;

/**
 * The signed distance from a convex piece to a point, with the surface normal there.
 *
 * @param distance to the surface; negative inside a solid
 * @param normal the unit direction in which the distance grows fastest
 * @param feature what kind of surface is nearest
 */
public record NearestPoint(double distance, Vec3 normal, Feature feature) {
    /** The kind of surface on which the nearest point lies. */
    public enum Feature {
        /** A flat face. */
        FLAT,
        /** A curved surface. */
        ROUND,
        /** An edge, a rim or a vertex. */
        EDGE
    }

    /** For an offset from the nearest point of a core that the surface surrounds at the given radius. */
    static NearestPoint around(Vec3 offset, double radius, Feature feature) {
        double length = offset.length();
        return new NearestPoint(length - radius, length > 0 ? offset.times(1 / length) : Vec3.X, feature);
    }
}
