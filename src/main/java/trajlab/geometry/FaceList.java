package trajlab.geometry;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Triangles over numbered vertices, each with the input face that it came from. Face f has the <i>sides</i> 3f, 3f + 1
 * and 3f + 2, and side s runs from corner s to the face's next corner. Add all faces before asking for the edges.
 */
final class FaceList {
    private final double[] positions;
    /** For each vertex, the first of the input's vertices at its position. */
    private final int[] welded;

    private int[] corners;
    private int[] sources;
    private int count;
    private @Nullable EdgeTable edges;

    FaceList(double[] positions, int[] welded, int capacity) {
        this.positions = positions;
        this.welded = welded;
        corners = new int[3 * capacity];
        sources = new int[capacity];
    }

    /** An empty list over the same vertices. */
    FaceList emptied(int capacity) {
        return new FaceList(positions, welded, capacity);
    }

    /** Adds a face, unless two of its corners are at one position. */
    void add(int a, int b, int c, int source) {
        if (welded[a] == welded[b] || welded[b] == welded[c] || welded[c] == welded[a]) {
            return;
        }
        append(a, b, c, source);
    }

    /** Adds a face of the input, over the first vertices at its corners' positions. */
    void addWelded(int[] indices, int source) {
        add(welded[indices[3 * source]], welded[indices[3 * source + 1]], welded[indices[3 * source + 2]], source);
    }

    /** Adds the face of another list over the same vertices. */
    void add(FaceList other, int face) {
        int[] from = other.corners;
        append(from[3 * face], from[3 * face + 1], from[3 * face + 2], other.sources[face]);
    }

    private void append(int a, int b, int c, int source) {
        if (count == sources.length) {
            sources = Arrays.copyOf(sources, count + count / 2 + 4);
            corners = Arrays.copyOf(corners, 3 * sources.length);
        }
        corners[3 * count] = a;
        corners[3 * count + 1] = b;
        corners[3 * count + 2] = c;
        sources[count++] = source;
    }

    /** The faces that pass, in order; this list itself if all do. */
    FaceList filtered(IntPredicate kept) {
        int first = 0;
        while (first < count && kept.test(first)) {
            first++;
        }
        if (first == count) {
            return this;
        }
        FaceList some = emptied(count - 1);
        for (int face = 0; face < count; face++) {
            if (face < first || (face > first && kept.test(face))) {
                some.add(this, face);
            }
        }
        return some;
    }

    int count() {
        return count;
    }

    int vertexCount() {
        return welded.length;
    }

    int source(int face) {
        return sources[face];
    }

    int from(int side) {
        return corners[side];
    }

    int to(int side) {
        return corners[following(side)];
    }

    /** The corner of the side's face that is not on it. */
    int apex(int side) {
        return corners[side % 3 == 0 ? side + 2 : side - 1];
    }

    /** 1 if the side runs from its lower vertex to its higher one, else -1. */
    int direction(int side) {
        return from(side) < to(side) ? 1 : -1;
    }

    /** The input's number for the position at which a side starts. */
    int weldedAt(int side) {
        return welded[corners[side]];
    }

    Vec3 position(int vertex) {
        return Vec3.of(positions, 3 * welded[vertex]);
    }

    Vec3 corner(int face, int index) {
        return position(corners[3 * face + index]);
    }

    /** Makes the face the builder's item of the same number. */
    void putInto(BvhBuilder builder, int face) {
        builder.setTriangle(
                face, positions, 3 * weldedAt(3 * face), 3 * weldedAt(3 * face + 1), 3 * weldedAt(3 * face + 2));
    }

    /** The box around all faces. */
    Aabb bounds() {
        double[] min = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
        double[] max = {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY};
        boolean[] seen = new boolean[welded.length];
        for (int face = 0; face < count; face++) {
            grow(min, max, seen, face);
        }
        return new Aabb(Vec3.of(min, 0), Vec3.of(max, 0));
    }

    private void grow(double[] min, double[] max, boolean[] seen, int face) {
        for (int side = 3 * face; side < 3 * face + 3; side++) {
            for (int axis = 0; axis < 3 && !seen[corners[side]]; axis++) {
                double value = positions[3 * weldedAt(side) + axis];
                min[axis] = value < min[axis] ? value : min[axis];
                max[axis] = value > max[axis] ? value : max[axis];
            }
            seen[corners[side]] = true;
        }
    }

    /** Writes the nine numbers of a face's corners. */
    void copyCorners(int face, double[] to, int at) {
        for (int i = 0; i < 3; i++) {
            int from = 3 * welded[corners[3 * face + i]];
            to[at + 3 * i] = positions[from];
            to[at + 3 * i + 1] = positions[from + 1];
            to[at + 3 * i + 2] = positions[from + 2];
        }
    }

    /** The face's normal, as long as twice its area. */
    Vec3 areaVector(int face) {
        Vec3 a = corner(face, 0);
        return corner(face, 1).minus(a).cross(corner(face, 2).minus(a));
    }

    EdgeTable edges() {
        if (edges == null) {
            edges = new EdgeTable(this);
        }
        return edges;
    }

    static int following(int side) {
        return side % 3 == 2 ? side - 2 : side + 1;
    }
}
