package trajlab.geometry;

import java.util.Arrays;

/** The edges of a {@link FaceList}, each with the sides of faces that lie on it, in the faces' order. */
final class EdgeTable {
    private final FaceList faces;
    private final int[] sides;
    private final int[] starts;
    private final int count;
    private boolean branches;
    private boolean hasRim;

    // Sides are bucketed by their lower vertex, and each small bucket is sorted by the upper one.
    EdgeTable(FaceList faces) {
        this.faces = faces;
        int sideCount = 3 * faces.count();
        int[] bucketEnd = new int[faces.vertexCount() + 1];
        for (int side = 0; side < sideCount; side++) {
            bucketEnd[Math.min(faces.from(side), faces.to(side)) + 1]++;
        }
        for (int vertex = 1; vertex < bucketEnd.length; vertex++) {
            bucketEnd[vertex] += bucketEnd[vertex - 1];
        }
        long[] upperAndSide = new long[sideCount];
        for (int side = 0; side < sideCount; side++) {
            int a = faces.from(side);
            int b = faces.to(side);
            upperAndSide[bucketEnd[Math.min(a, b)]++] = ((long) Math.max(a, b) << 32) | side;
        }
        sides = new int[sideCount];
        starts = new int[sideCount + 1];
        int edges = 0;
        int at = 0;
        for (int end : bucketEnd) {
            if (end > at) {
                edges = addBucket(upperAndSide, at, end, edges);
                at = end;
            }
        }
        count = edges;
        starts[count] = sideCount;
    }

    private int addBucket(long[] upperAndSide, int from, int to, int edgesBefore) {
        Arrays.sort(upperAndSide, from, to);
        int edges = edgesBefore;
        for (int at = from; at < to; ) {
            int first = at;
            starts[edges++] = first;
            for (; at < to && upperAndSide[at] >>> 32 == upperAndSide[first] >>> 32; at++) {
                sides[at] = (int) upperAndSide[at];
            }
            branches |= at - first > 2;
            hasRim |= at - first == 1;
        }
        return edges;
    }

    int count() {
        return count;
    }

    /** Whether any edge has more than two faces. */
    boolean branches() {
        return branches;
    }

    /** Whether any edge has only one face. */
    boolean hasRim() {
        return hasRim;
    }

    /** How many faces meet at the edge. */
    int degree(int edge) {
        return starts[edge + 1] - starts[edge];
    }

    int side(int edge, int index) {
        return sides[starts[edge] + index];
    }

    int face(int edge, int index) {
        return side(edge, index) / 3;
    }

    /** The sum of its sides' directions. It is 0 at every edge of a closed surface that winds one way. */
    int balance(int edge) {
        int sum = 0;
        for (int at = starts[edge]; at < starts[edge + 1]; at++) {
            sum += faces.direction(sides[at]);
        }
        return sum;
    }

    /** For each side, its edge. */
    int[] edgeOfSide() {
        int[] edgeOf = new int[sides.length];
        for (int edge = 0; edge < count; edge++) {
            for (int at = starts[edge]; at < starts[edge + 1]; at++) {
                edgeOf[sides[at]] = edge;
            }
        }
        return edgeOf;
    }

    /** The sets of faces that hang together by edges. */
    Partition components() {
        DisjointSets sets = new DisjointSets(faces.count());
        for (int edge = 0; edge < count; edge++) {
            for (int i = 1; i < degree(edge); i++) {
                sets.join(face(edge, 0), face(edge, i));
            }
        }
        return sets.partition();
    }
}
