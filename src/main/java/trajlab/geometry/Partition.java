package trajlab.geometry;

import java.util.Arrays;

/** Assigns each number from 0 to one numbered set, or to none. */
final class Partition {
    static final int NONE = -1;

    final int[] setOf;
    final int count;

    Partition(int[] setOf, int count) {
        this.setOf = setOf;
        this.count = count;
    }

    /** Each set's members, in rising order. */
    int[][] members() {
        int[] sizes = new int[count];
        for (int set : setOf) {
            if (set != NONE) {
                sizes[set]++;
            }
        }
        int[][] members = new int[count][];
        int[] none = {};
        Arrays.setAll(members, set -> sizes[set] == 0 ? none : new int[sizes[set]]);
        for (int member = setOf.length - 1; member >= 0; member--) {
            if (setOf[member] != NONE) {
                members[setOf[member]][--sizes[setOf[member]]] = member;
            }
        }
        return members;
    }
}
