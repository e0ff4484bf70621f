package trajlab.project;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds which items of a list an edit replaced, by identity, so that a drag among thousands of objects is cheap. */
public final class ListChanges {
    private ListChanges() {}

    /** The items of an array that are there, in order. */
    public static <T> List<T> present(@Nullable T[] items) {
        @Nullable T[] kept = items.clone();
        int count = 0;
        for (int from = 0, to = 0; to <= items.length; to++) {
            if (to == items.length || items[to] == null) {
                System.arraycopy(items, from, kept, count, to - from);
                count += to - from;
                from = to + 1;
            }
        }
        return Collections.unmodifiableList(Arrays.asList(Arrays.copyOf(kept, count)));
    }

    /** The places in the later list, in order, at which the earlier one has another instance or none. */
    @SuppressWarnings("ReferenceEquality") // An edit replaces only what it touches.
    public static int[] places(List<?> earlier, List<?> later) {
        if (earlier == later) {
            return new int[0];
        }
        Object[] before = earlier.toArray();
        Object[] after = later.toArray();
        int[] places = new int[4];
        int count = 0;
        for (int i = 0; i < after.length; i++) {
            if (i >= before.length || before[i] != after[i]) {
                places = count < places.length ? places : Arrays.copyOf(places, 2 * count);
                places[count++] = i;
            }
        }
        return Arrays.copyOf(places, count);
    }
}
