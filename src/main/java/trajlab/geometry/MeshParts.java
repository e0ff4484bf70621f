package trajlab.geometry;

import java.util.Arrays;

/** Sorts the faces of a mesh into parts that hang together by edges, and tells which of them enclose a volume. */
final class MeshParts {
    /** A part flatter than this share of its size encloses nothing but rounding. */
    private static final double FLAT = 1e-10;

    final int[] partOfFace;
    /** Per part: 1 if it is closed and faces outward, -1 if it is closed and faces inward, 0 if it is open. */
    final byte[] winding;

    MeshParts(WeldedMesh mesh) {
        int[] group = new int[mesh.faceCount];
        Arrays.setAll(group, face -> face);
        boolean[] onOddEdge = joinAtEdges(mesh, group);
        partOfFace = new int[mesh.faceCount];
        int count = 0;
        for (int face = 0; face < mesh.faceCount; face++) {
            int root = rootOf(group, face);
            partOfFace[face] = root == face ? count++ : partOfFace[root];
        }
        boolean[] open = new boolean[count];
        for (int face = 0; face < mesh.faceCount; face++) {
            open[partOfFace[face]] |= onOddEdge[face];
        }
        winding = windings(mesh, open);
    }

    // Edges are bucketed by their lower vertex, and each small bucket is sorted by the upper one.
    private static boolean[] joinAtEdges(WeldedMesh mesh, int[] group) {
        int[] corners = mesh.corners;
        int edgeCount = 3 * mesh.faceCount;
        int[] bucketEnd = new int[mesh.positions.length / 3 + 1];
        for (int edge = 0; edge < edgeCount; edge++) {
            bucketEnd[Math.min(corners[edge], corners[following(edge)]) + 1]++;
        }
        for (int vertex = 1; vertex < bucketEnd.length; vertex++) {
            bucketEnd[vertex] += bucketEnd[vertex - 1];
        }
        long[] upperAndFace = new long[edgeCount];
        for (int edge = 0; edge < edgeCount; edge++) {
            int a = corners[edge];
            int b = corners[following(edge)];
            upperAndFace[bucketEnd[Math.min(a, b)]++] = ((long) Math.max(a, b) << 32) | (edge / 3);
        }
        boolean[] onOddEdge = new boolean[mesh.faceCount];
        int at = 0;
        for (int end : bucketEnd) {
            Arrays.sort(upperAndFace, at, end);
            while (at < end) {
                int first = at++;
                int face = (int) upperAndFace[first];
                for (; at < end && upperAndFace[at] >>> 32 == upperAndFace[first] >>> 32; at++) {
                    int a = rootOf(group, face);
                    int b = rootOf(group, (int) upperAndFace[at]);
                    group[Math.max(a, b)] = Math.min(a, b);
                }
                onOddEdge[face] |= (at - first) % 2 == 1;
            }
        }
        return onOddEdge;
    }

    private static int following(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    private static int rootOf(int[] group, int face) {
        int at = face;
        while (group[at] != at) {
            group[at] = group[group[at]];
            at = group[at];
        }
        return at;
    }

    // The volume is taken about an uneven mean of the corners. That point lies in a flat part's plane, and at no
    // centre of symmetry, about which faces of mixed winding would cancel.
    private byte[] windings(WeldedMesh mesh, boolean[] open) {
        Vec3[] pivot = new Vec3[open.length];
        int[] seen = new int[open.length];
        for (int face = 0; face < mesh.faceCount; face++) {
            int part = partOfFace[face];
            if (!open[part]) {
                Vec3 corner = mesh.corner(face, face % 3);
                pivot[part] = seen[part] == 0 ? corner : pivot[part].lerp(corner, 1 / (seen[part] + Math.E));
                seen[part]++;
            }
        }
        double[] volume = new double[open.length];
        double[] scale = new double[open.length];
        for (int face = 0; face < mesh.faceCount; face++) {
            int part = partOfFace[face];
            if (!open[part]) {
                Vec3 a = mesh.corner(face, 0);
                Vec3 area =
                        mesh.corner(face, 1).minus(a).cross(mesh.corner(face, 2).minus(a));
                Vec3 arm = a.minus(pivot[part]);
                volume[part] += area.dot(arm);
                scale[part] += area.length() * (FLAT * arm.length() + Tolerance.touchAt(a));
            }
        }
        byte[] result = new byte[open.length];
        for (int part = 0; part < open.length; part++) {
            result[part] = (byte) (Math.abs(volume[part]) > scale[part] ? Math.signum(volume[part]) : 0);
        }
        return result;
    }
}
