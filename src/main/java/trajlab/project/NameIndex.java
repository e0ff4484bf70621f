package trajlab.project;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trajlab.table.DataTable;

/**
 * A list of names in which a name, or the one nearest to a misspelt name, is found without a scan. Make one and pass
 * it to {@link Names} wherever many names are looked up in one list.
 */
public final class NameIndex extends AbstractList<String> {
    private static final Pattern NOISE = Pattern.compile("^(pm|physmat|m|mi)_|[\\s_-]");
    private static final int MAX_COMPARED_LENGTH = 100;

    private final List<String> names;
    private volatile @Nullable Map<String, List<Integer>> byFoldedName;
    private volatile @Nullable NavigableMap<String, Integer> bySpelling;

    private NameIndex(Collection<String> names) {
        this.names = List.copyOf(names);
    }

    /** Returns an index as it is, and indexes any other collection. */
    public static NameIndex of(Collection<String> names) {
        return names instanceof NameIndex index ? index : new NameIndex(names);
    }

    @Override
    public String get(int place) {
        return names.get(place);
    }

    @Override
    public int size() {
        return names.size();
    }

    /** Returns where the name stands, in any case, in rising order. */
    public List<Integer> placesOf(String name) {
        Map<String, List<Integer>> places = byFoldedName;
        if (places == null) {
            places = new HashMap<>();
            for (int place = 0; place < size(); place++) {
                places.computeIfAbsent(DataTable.fold(get(place)), key -> new ArrayList<>())
                        .add(place);
            }
            byFoldedName = places;
        }
        return places.getOrDefault(DataTable.fold(name), List.of());
    }

    /** Returns the first of the names that are the fewest edits away: none for a short name, and two at most. */
    Optional<String> nearest(String name) {
        String wanted = spelling(name);
        int maxEdits = wanted.length() < 4 ? 0 : wanted.length() < 8 ? 1 : 2;
        for (int edits = 0; edits <= maxEdits; edits++) {
            int place = firstWithin(wanted, edits);
            if (place < size()) {
                return Optional.of(get(place));
            }
        }
        return Optional.empty();
    }

    /** Walks the sorted spellings as a trie: once a prefix needs too many edits, all that share it are skipped. */
    private int firstWithin(String wanted, int edits) {
        NavigableMap<String, Integer> sorted = spellings();
        int[][] cost = new int[wanted.length() + edits + 2][wanted.length() + 1];
        for (int j = 0; j <= wanted.length(); j++) {
            cost[0][j] = j;
        }
        int first = size();
        String prefix = "";
        for (Map.Entry<String, Integer> next = sorted.firstEntry(); next != null; ) {
            String other = next.getKey();
            int length = 0;
            while (length < Math.min(prefix.length(), other.length())
                    && prefix.charAt(length) == other.charAt(length)) {
                length++;
            }
            boolean near = true;
            while (near && length < other.length()) {
                near = fillRow(cost, ++length, other, wanted) <= edits;
            }
            if (near && cost[length][wanted.length()] <= edits) {
                first = Math.min(first, next.getValue());
            }
            prefix = other.substring(0, near ? length : length - 1);
            next = sorted.higherEntry(near ? other : other.substring(0, length) + Character.MAX_VALUE);
            // A name that itself holds the highest character could otherwise be found again.
            if (next != null && next.getKey().compareTo(other) <= 0) {
                next = sorted.higherEntry(other);
            }
        }
        return first;
    }

    /** Fills row i of the optimal string alignment distance (add, drop, change, swap), and returns its least value. */
    private static int fillRow(int[][] cost, int i, String a, String b) {
        cost[i][0] = i;
        int least = i;
        for (int j = 1; j <= b.length(); j++) {
            int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
            cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
            least = Math.min(least, cost[i][j]);
        }
        return least;
    }

    private NavigableMap<String, Integer> spellings() {
        NavigableMap<String, Integer> sorted = bySpelling;
        if (sorted == null) {
            sorted = new TreeMap<>();
            for (int place = 0; place < size(); place++) {
                sorted.putIfAbsent(spelling(get(place)), place);
            }
            bySpelling = sorted;
        }
        return sorted;
    }

    /** Leaves out case, separators and the usual prefixes of material assets. */
    private static String spelling(String name) {
        String bare = NOISE.matcher(DataTable.fold(name)).replaceAll("");
        return bare.substring(0, Math.min(bare.length(), MAX_COMPARED_LENGTH));
    }
}
