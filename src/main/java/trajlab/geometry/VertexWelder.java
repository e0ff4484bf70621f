package trajlab.geometry;

/** Finds the vertices that have exactly the same position. */
final class VertexWelder {
    private VertexWelder() {}

    /** For each vertex, the first one at its position. */
    static int[] firstAtSamePosition(double[] xyz) {
        int[] first = new int[xyz.length / 3];
        // A slot holds a vertex number plus one, or 0 if it is free.
        int[] table = new int[Integer.highestOneBit(first.length + first.length / 2 + 1) * 2];
        for (int vertex = 0; vertex < first.length; vertex++) {
            first[vertex] = findOrAdd(table, xyz, vertex);
        }
        return first;
    }

    private static int findOrAdd(int[] table, double[] xyz, int vertex) {
        // Adding zero makes -0.0 and 0.0 one position.
        long hash = scramble(Double.doubleToRawLongBits(xyz[3 * vertex] + 0.0)
                + Long.rotateLeft(Double.doubleToRawLongBits(xyz[3 * vertex + 1] + 0.0), 21) * 0xD6E8FEB86659FD93L
                + Long.rotateLeft(Double.doubleToRawLongBits(xyz[3 * vertex + 2] + 0.0), 42) * 0x9E3779B97F4A7C15L);
        int mask = table.length - 1;
        int slot = (int) hash & mask;
        while (table[slot] != 0 && !samePosition(xyz, 3 * (table[slot] - 1), 3 * vertex)) {
            slot = (slot + 1) & mask;
        }
        if (table[slot] == 0) {
            table[slot] = vertex + 1;
        }
        return table[slot] - 1;
    }

    private static boolean samePosition(double[] xyz, int a, int b) {
        return xyz[a] == xyz[b] && xyz[a + 1] == xyz[b + 1] && xyz[a + 2] == xyz[b + 2];
    }

    /** Spreads a value's bits, so that sums of such hashes tell sets apart. */
    static long scramble(long value) {
        long mixed = (value ^ (value >>> 32)) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 32);
    }
}
