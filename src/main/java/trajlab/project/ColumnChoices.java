package trajlab.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import trajlab.files.Json;
import trajlab.table.DataTable;
import trajlab.table.NumberStyle;

/**
 * The values of a text column that has only a few, such as a weapon's type.
 *
 * @param values in the order of their first use, without the near misses; empty for any other column
 * @param nearMisses for each value that one cell has and that is nearly a common one, that common value
 */
public record ColumnChoices(List<String> values, Map<String, String> nearMisses) {
    public static final ColumnChoices NONE = new ColumnChoices(List.of(), Map.of());

    private static final int MAX_VALUES = 16;
    private static final int MAX_LENGTH = 48;

    public static ColumnChoices of(DataTable table, int column) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        int filled = 0;
        for (int row = 0; row < table.rowCount(); row++) {
            String cell = table.cell(row, column).strip();
            if (!cell.isEmpty()) {
                filled++;
                boolean fresh = counts.merge(cell, 1, Integer::sum) == 1;
                if (fresh
                        && (counts.size() > MAX_VALUES
                                || cell.length() > MAX_LENGTH
                                || "([{".indexOf(cell.charAt(0)) >= 0
                                || NumberStyle.looksLike(cell))) {
                    return NONE;
                }
            }
        }
        // Where hardly any value repeats, they are names or sentences.
        if (4 * counts.size() > 3 * filled) {
            return NONE;
        }
        List<String> common = counts.keySet().stream()
                .filter(value -> counts.getOrDefault(value, 0) > 1)
                .toList();
        Map<String, String> misses = new LinkedHashMap<>();
        counts.keySet().stream()
                .filter(value -> !common.contains(value))
                .forEach(value -> Names.nearest(value, common)
                        .filter(near -> isSlip(value, near))
                        .ifPresent(near -> misses.put(value, near)));
        return new ColumnChoices(
                counts.keySet().stream()
                        .filter(value -> !misses.containsKey(value))
                        .toList(),
                misses);
    }

    /** Tier1 and Tier2, or TeamA and TeamB, are meant to differ; and Unreal ignores case. */
    private static boolean isSlip(String value, String common) {
        String variant = "(?<=[a-z_ .:-])[A-Z]{1,2}$|(?<=[_ .:-])[a-z]$";
        return value.replaceAll("\\D", "").equals(common.replaceAll("\\D", ""))
                && !Names.same(value.replaceAll(variant, ""), common.replaceAll(variant, ""));
    }

    /** Says why a cell looks misspelt, if it does. */
    public Optional<String> doubt(String cell) {
        return Optional.ofNullable(nearMisses.get(cell.strip()))
                .map(near -> "no other row has " + Json.quote(cell.strip()) + Names.suggest(near));
    }
}
