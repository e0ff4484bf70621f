package trajlab.session;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** The offsets of records in a file, sorted by time and then by file order. Each entry takes 24 bytes. */
final class OffsetIndex {
    private double[] times = new double[16];
    private long[] offsets = new long[16];
    private int[] lengths = new int[16];
    private int[] notes = new int[16];
    private int size;
    /** Entries from this index on arrived out of order, and are merged in at the next query. */
    private int sorted;

    /** The note is any number that the caller wants to keep with the entry. */
    void add(double time, long offset, int length, int note) {
        if (size == times.length) {
            int room = size + size / 2;
            times = Arrays.copyOf(times, room);
            offsets = Arrays.copyOf(offsets, room);
            lengths = Arrays.copyOf(lengths, room);
            notes = Arrays.copyOf(notes, room);
        }
        if (sorted == size && (size == 0 || times[size - 1] <= time)) {
            sorted++;
        }
        set(size++, time, offset, length, note);
    }

    /** The same as {@link #size}, without sorting the entries. */
    int count() {
        return size;
    }

    int size() {
        settle();
        return size;
    }

    /** How many lie at or before a time. Indices hold until the next {@link #add}. */
    int countUpTo(double time) {
        int low = 0;
        int high = size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (times[middle] <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    double time(int index) {
        return times[index];
    }

    long offset(int index) {
        return offsets[index];
    }

    int length(int index) {
        return lengths[index];
    }

    int note(int index) {
        return notes[index];
    }

    private void set(int index, double time, long offset, int length, int note) {
        times[index] = time;
        offsets[index] = offset;
        lengths[index] = length;
        notes[index] = note;
    }

    private void settle() {
        if (sorted == size) {
            return;
        }
        OffsetIndex late = new OffsetIndex();
        IntStream.range(sorted, size)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> times[i] + 0.0))
                .forEach(i -> late.add(times[i], offsets[i], lengths[i], notes[i]));
        int early = sorted - 1;
        for (int to = size - 1, next = late.size - 1; next >= 0; to--) {
            boolean keep = early >= 0 && times[early] > late.times[next];
            OffsetIndex from = keep ? this : late;
            int i = keep ? early-- : next--;
            set(to, from.times[i], from.offsets[i], from.lengths[i], from.notes[i]);
        }
        sorted = size;
    }
}
