package trajlab.geometry;

import java.util.Arrays;

/** Triangles whose equal positions share a vertex, with collapsed faces and duplicates of either winding dropped. */
final class WeldedMesh {
    final double[] positions;
    /** Three vertex numbers a face. */
    final int[] corners;
    /** For each face, its number in the input. */
    final int[] source;

    final int faceCount;

    WeldedMesh(double[] positions, int[] indices) {
        this.positions = positions;
        int[] first = firstAtSamePosition(positions);
        corners = new int[indices.length];
        source = new int[indices.length / 3];
        int[] table = emptyTable(source.length);
        int mask = table.length - 1;
        int count = 0;
        for (int face = 0; face < source.length; face++) {
            int a = first[indices[3 * face]];
            int b = first[indices[3 * face + 1]];
            int c = first[indices[3 * face + 2]];
            if (a == b || b == c || c == a) {
                continue;
            }
            int slot = (int) (scramble(a) + scramble(b) + scramble(c)) & mask;
            while (table[slot] >= 0 && !(has(table[slot], a) && has(table[slot], b) && has(table[slot], c))) {
                slot = (slot + 1) & mask;
            }
            if (table[slot] < 0) {
                table[slot] = count;
                corners[3 * count] = a;
                corners[3 * count + 1] = b;
                corners[3 * count + 2] = c;
                source[count++] = face;
            }
        }
        faceCount = count;
    }

    Vec3 corner(int face, int index) {
        return Vec3.of(positions, 3 * corners[3 * face + index]);
    }

    private boolean has(int face, int vertex) {
        return corners[3 * face] == vertex || corners[3 * face + 1] == vertex || corners[3 * face + 2] == vertex;
    }

    private static int[] firstAtSamePosition(double[] xyz) {
        int[] first = new int[xyz.length / 3];
        int[] table = emptyTable(first.length);
        int mask = table.length - 1;
        for (int vertex = 0; vertex < first.length; vertex++) {
            long hash = 0;
            for (int axis = 0; axis < 3; axis++) {
                // Adding zero makes -0.0 and 0.0 one position.
                hash = scramble(hash + Double.doubleToRawLongBits(xyz[3 * vertex + axis] + 0.0));
            }
            int slot = (int) hash & mask;
            while (table[slot] >= 0 && !samePosition(xyz, 3 * table[slot], 3 * vertex)) {
                slot = (slot + 1) & mask;
            }
            if (table[slot] < 0) {
                table[slot] = vertex;
            }
            first[vertex] = table[slot];
        }
        return first;
    }

    private static boolean samePosition(double[] xyz, int a, int b) {
        return xyz[a] == xyz[b] && xyz[a + 1] == xyz[b + 1] && xyz[a + 2] == xyz[b + 2];
    }

    private static int[] emptyTable(int entries) {
        int[] table = new int[Integer.highestOneBit(entries + entries / 2 + 1) * 2];
        Arrays.fill(table, -1);
        return table;
    }

    private static long scramble(long value) {
        long mixed = (value ^ (value >>> 32)) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 32);
    }
}
