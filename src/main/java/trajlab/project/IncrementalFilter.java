package trajlab.project;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * Filters one version after another of a list of entries, and tests only those that an edit has replaced. So a drag
 * does not read the fields of thousands of objects that stand still. For one thread at a time.
 */
public final class IncrementalFilter {
    private final Predicate<Entry> test;
    private final BitSet passes = new BitSet();
    private List<Entry> last = List.of();

    /** The test must depend on the entry alone. */
    public IncrementalFilter(Predicate<Entry> test) {
        this.test = test;
    }

    /** Returns those that pass, in order. The list must never change. */
    public List<Entry> of(List<Entry> entries) {
        for (int place : ListChanges.places(last, entries)) {
            passes.set(place, test.test(entries.get(place)));
        }
        last = entries;
        List<Entry> passed = new ArrayList<>();
        for (int i = passes.nextSetBit(0); i >= 0 && i < entries.size(); i = passes.nextSetBit(i + 1)) {
            passed.add(entries.get(i));
        }
        return passed;
    }
}
