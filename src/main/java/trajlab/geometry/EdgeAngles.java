package trajlab.geometry;

import java.util.Arrays;

/**
 * The order of the faces around an edge. Angles rise anticlockwise about the direction from its lower vertex to its
 * higher, so a face whose side runs that way has its back toward the lower angles.
 */
final class EdgeAngles {
    /** Faces nearer than this about an edge, in radians, lie on each other. */
    private static final double SAME_ANGLE = 1e-3;

    private EdgeAngles() {}

    /** For each of the edge's sides, the rank of its face's angle. Faces that lie on each other share a rank. */
    static int[] ranks(FaceList faces, int edge) {
        EdgeTable edges = faces.edges();
        int first = edges.side(edge, 0);
        Vec3 origin = faces.position(faces.from(first));
        Vec3 axis = faces.position(faces.to(first)).minus(origin).normalized().times(faces.direction(first));
        Vec3 right = axis.perpendicular();
        Vec3 up = axis.cross(right);
        double[] angle = new double[edges.degree(edge)];
        for (int i = 0; i < angle.length; i++) {
            Vec3 arm = faces.position(faces.apex(edges.side(edge, i))).minus(origin);
            angle[i] = StrictMath.atan2(arm.dot(up), arm.dot(right));
        }
        double[] sorted = angle.clone();
        Arrays.sort(sorted);
        int[] rankAt = new int[sorted.length];
        for (int at = 1, rank = 0; at < sorted.length; at++) {
            rank += sorted[at] - sorted[at - 1] > SAME_ANGLE ? 1 : 0;
            rankAt[at] = sorted[0] + 2 * Math.PI - sorted[at] <= SAME_ANGLE ? 0 : rank;
        }
        int[] ranks = new int[angle.length];
        for (int i = 0; i < ranks.length; i++) {
            ranks[i] = rankAt[Arrays.binarySearch(sorted, angle[i])];
        }
        return ranks;
    }
}
