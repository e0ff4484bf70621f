package trajlab.geometry;

import java.util.Arrays;

/** Union-find over the numbers from 0. A set's root is its lowest member. */
final class DisjointSets {
    private final int[] parent;

    DisjointSets(int size) {
        parent = new int[size];
        Arrays.setAll(parent, member -> member);
    }

    int rootOf(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    void join(int one, int other) {
        int a = rootOf(one);
        int b = rootOf(other);
        parent[Math.max(a, b)] = Math.min(a, b);
    }

    /** Numbers the sets in the order of their lowest members. */
    Partition partition() {
        int[] setOf = new int[parent.length];
        int count = 0;
        for (int member = 0; member < parent.length; member++) {
            setOf[member] = parent[member] == member ? count++ : setOf[parent[member]];
        }
        return new Partition(setOf, count);
    }
}
