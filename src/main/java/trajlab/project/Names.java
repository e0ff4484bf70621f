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
        return NameIndex.of(known).nearest(name);
    }

    /** Returns {@code ; did you mean "X"?}, or nothing. */
    public static String hint(String name, Collection<String> known) {
        return nearest(name, known).map(Names::suggest).orElse("");
    }

    static String suggest(String name) {
        return "; did you mean " + Json.quote(name) + "?";
    }
}
