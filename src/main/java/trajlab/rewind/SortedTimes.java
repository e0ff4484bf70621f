package trajlab.rewind;

import java.util.Arrays;

/** A sorted set of times, without boxing. Adding is quick near the end. */
public final class SortedTimes {
    private double[] values = new double[4];
    private int size;

    /** Adds a time, unless it is there. */
    public void add(double time) {
        int at = size > 0 && time > values[size - 1] ? size : countUpTo(time);
        if (at > 0 && values[at - 1] == time) {
            return;
        }
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        System.arraycopy(values, at, values, at + 1, size - at);
        values[at] = time;
        size++;
    }

    /** How many times it holds. */
    public int size() {
        return size;
    }

    /** A time by its place, from the earliest. */
    public double get(int index) {
        return values[index];
    }

    /** Minus infinity if there is none. */
    public double atOrBefore(double time) {
        int count = countUpTo(time);
        return count == 0 ? Double.NEGATIVE_INFINITY : values[count - 1];
    }

    /** Infinite if there is none. */
    public double after(double time) {
        int count = countUpTo(time);
        return count == size ? Double.POSITIVE_INFINITY : values[count];
    }

    /** Keeps the last time up to this one, and all later ones. */
    void dropBefore(double time) {
        int dropped = countUpTo(time) - 1;
        if (dropped > 0) {
            size -= dropped;
            System.arraycopy(values, dropped, values, 0, size);
        }
    }

    private int countUpTo(double time) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (values[middle] <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
