package trajlab.geometry;

/** Union-find over the numbers from 0. A set's root is its lowest member. */
final class DisjointSets {
    /** How much lower each member's parent is. It is 0 for a root, so a new array needs no filling. */
    private final int[] toParent;

    DisjointSets(int size) {
        toParent = new int[size];
    }

    int rootOf(int member) {
        int at = member;
        while (toParent[at] != 0) {
            toParent[at] += toParent[at - toParent[at]];
            at -= toParent[at];
        }
        return at;
    }

    void join(int one, int other) {
        int a = rootOf(one);
        int b = rootOf(other);
        toParent[Math.max(a, b)] = Math.abs(a - b);
    }

    /** Numbers the sets in the order of their lowest members. */
    Partition partition() {
        int[] setOf = new int[toParent.length];
        int count = 0;
        for (int member = 0; member < setOf.length; member++) {
            setOf[member] = toParent[member] == 0 ? count++ : setOf[member - toParent[member]];
        }
        return new Partition(setOf, count);
    }
}
