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
        if (count == sources.length) {
            sources = Arrays.copyOf(sources, count + count / 2 + 4);
            corners = Arrays.copyOf(corners, 3 * sources.length);
        }
        corners[3 * count] = a;
        corners[3 * count + 1] = b;
        corners[3 * count + 2] = c;
        sources[count++] = source;
    }

    /** Adds the face of another list over the same vertices. */
    void add(FaceList other, int face) {
        add(other.from(3 * face), other.from(3 * face + 1), other.from(3 * face + 2), other.source(face));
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
        return corners[following(following(side))];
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

    /** Fills in the face's least x, y and z, then its greatest. */
    void boxOf(int face, double[] box) {
        for (int axis = 0; axis < 3; axis++) {
            double a = positions[3 * weldedAt(3 * face) + axis];
            double b = positions[3 * weldedAt(3 * face + 1) + axis];
            double c = positions[3 * weldedAt(3 * face + 2) + axis];
            box[axis] = Math.min(a, Math.min(b, c));
            box[axis + 3] = Math.max(a, Math.max(b, c));
        }
    }

    void copyCorner(int side, double[] to, int at) {
        System.arraycopy(positions, 3 * weldedAt(side), to, at, 3);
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
