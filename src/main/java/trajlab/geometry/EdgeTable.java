package trajlab.geometry;

import java.util.Arrays;
import java.util.BitSet;

/** The edges of a {@link FaceList}, each with the sides of faces that lie on it, in the faces' order. */
final class EdgeTable {
    private static final int SMALL_BUCKET = 64;

    private final FaceList faces;
    private final int[] sides;
    private final int[] starts;
    private final int count;
    private final BitSet branching = new BitSet();
    private boolean hasRim;

    // Sides are bucketed by their lower vertex, and each small bucket is sorted by the upper one.
    EdgeTable(FaceList faces) {
        this.faces = faces;
        int sideCount = 3 * faces.count();
        int[] bucketEnd = new int[faces.vertexCount() + 1];
        for (int side = 0; side < sideCount; side += 3) {
            countSides(side, bucketEnd);
        }
        for (int vertex = 1; vertex < bucketEnd.length; vertex++) {
            bucketEnd[vertex] += bucketEnd[vertex - 1];
        }
        long[] upperAndSide = new long[sideCount];
        for (int side = 0; side < sideCount; side += 3) {
            bucketSides(side, bucketEnd, upperAndSide);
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

    private void countSides(int first, int[] bucketEnd) {
        int a = faces.from(first);
        int b = faces.from(first + 1);
        int c = faces.from(first + 2);
        bucketEnd[Math.min(a, b) + 1]++;
        bucketEnd[Math.min(b, c) + 1]++;
        bucketEnd[Math.min(c, a) + 1]++;
    }

    private void bucketSides(int first, int[] bucketEnd, long[] upperAndSide) {
        int a = faces.from(first);
        int b = faces.from(first + 1);
        int c = faces.from(first + 2);
        upperAndSide[bucketEnd[Math.min(a, b)]++] = ((long) Math.max(a, b) << 32) | first;
        upperAndSide[bucketEnd[Math.min(b, c)]++] = ((long) Math.max(b, c) << 32) | (first + 1);
        upperAndSide[bucketEnd[Math.min(c, a)]++] = ((long) Math.max(c, a) << 32) | (first + 2);
    }

    private int addBucket(long[] upperAndSide, int from, int to, int edgesBefore) {
        sort(upperAndSide, from, to);
        int edges = edgesBefore;
        for (int at = from; at < to; ) {
            int first = at;
            starts[edges++] = first;
            for (; at < to && upperAndSide[at] >>> 32 == upperAndSide[first] >>> 32; at++) {
                sides[at] = (int) upperAndSide[at];
            }
            if (at - first > 2) {
                branching.set(edges - 1);
            }
            hasRim |= at - first == 1;
        }
        return edges;
    }

    /** Nearly all buckets are so small that the library's sort would spend longer choosing a method. */
    private static void sort(long[] values, int from, int to) {
        if (to - from > SMALL_BUCKET) {
            Arrays.sort(values, from, to);
            return;
        }
        for (int next = from + 1; next < to; next++) {
            long value = values[next];
            int at = next;
            for (; at > from && values[at - 1] > value; at--) {
                values[at] = values[at - 1];
            }
            values[at] = value;
        }
    }

    int count() {
        return count;
    }

    /** Whether any edge has more than two faces. */
    boolean branches() {
        return !branching.isEmpty();
    }

    /** The first edge from this one on that has more than two faces, or -1. */
    int nextBranching(int edge) {
        return branching.nextSetBit(edge);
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
            joinFaces(edge, sets);
        }
        return sets.partition();
    }

    /** Puts all of the edge's faces into one set. */
    void joinFaces(int edge, DisjointSets sets) {
        for (int at = starts[edge] + 1; at < starts[edge + 1]; at++) {
            sets.join(sides[starts[edge]] / 3, sides[at] / 3);
        }
    }
}
