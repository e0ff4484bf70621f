package trajlab.project;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import trajlab.files.Json;
import trajlab.table.DataTable;

/** Names as Unreal treats them: case does not count. */
public final class Names {
    private Names() {}

    public static boolean same(String a, String b) {
        return DataTable.fold(a).equals(DataTable.fold(b));
    }

    /** Looks a name up exactly, or else ignoring case. */
    public static <V> Optional<V> lookUp(Map<String, V> map, String name) {
        return Optional.ofNullable(map.get(name))
                .or(() -> map.entrySet().stream()
                        .filter(pair -> same(pair.getKey(), name))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    /** Returns the name if it is free, or else the first free one with a number at its end. */
    public static String free(String wanted, Collection<String> taken) {
        Set<String> folded = taken.stream().map(DataTable::fold).collect(Collectors.toSet());
        String stem = wanted.replaceFirst(" \\d+$", "");
        String name = wanted;
        for (int number = 2; folded.contains(DataTable.fold(name)); number++) {
            name = stem + " " + number;
        }
        return name;
    }

    /** Finds the known name that this one is most likely a slip for. */
    public static Optional<String> nearest(String name, Collection<String> known) {
        String wanted = bare(name);
        int best = wanted.length() < 4 ? 1 : wanted.length() < 8 ? 2 : 3;
        String nearest = null;
        for (String candidate : known) {
            String other = bare(candidate);
            int distance = Math.abs(other.length() - wanted.length()) < best ? distance(wanted, other) : best;
            if (distance < best) {
                best = distance;
                nearest = candidate;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** Returns {@code ; did you mean "X"?}, or nothing. */
    public static String hint(String name, Collection<String> known) {
        return nearest(name, known)
                .map(near -> "; did you mean " + Json.quote(near) + "?")
                .orElse("");
    }

    private static String bare(String name) {
        String bare =
                DataTable.fold(name).replaceFirst("^(pm|physmat|m|mi)_", "").replaceAll("[\\s_-]", "");
        return bare.substring(0, Math.min(bare.length(), 100));
    }

    /** Counts the letters to add, drop, change or swap with a neighbour. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
