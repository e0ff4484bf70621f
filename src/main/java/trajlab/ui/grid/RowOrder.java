package trajlab.ui.grid;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import trajlab.table.NumberStyle;

/**
 * How rows are sorted and filtered. Only the view changes: the file keeps its order.
 *
 * @param column the column to sort by, or -1
 */
record RowOrder(int column, boolean descending, String filter) {
    static final RowOrder NATURAL = new RowOrder(-1, false, "");

    private static final Pattern COMPARISON = Pattern.compile("(.+?)\\s*(<=|>=|<|>|=)\\s*(.+)");

    /** Goes from rising to falling to unsorted. */
    RowOrder clicked(int header) {
        return header != column
                ? new RowOrder(header, false, filter)
                : new RowOrder(descending ? -1 : column, !descending, filter);
    }

    RowOrder filtered(String text) {
        return new RowOrder(column, descending, text.strip().toLowerCase(Locale.ROOT));
    }

    int[] rows(Sheet sheet) {
        int[] rows = IntStream.range(0, sheet.rowCount()).filter(matches(sheet)).toArray();
        if (column < 0 || column >= sheet.columns().size()) {
            return rows;
        }
        record Key(int row, double number, String text) {}
        Comparator<Key> rising =
                Comparator.comparingDouble(Key::number).thenComparing(Key::text, String.CASE_INSENSITIVE_ORDER);
        return Arrays.stream(rows)
                .mapToObj(row -> new Key(row, sheet.number(row, column), sheet.text(row, column)))
                .sorted(Comparator.comparing((Key key) -> key.text.isBlank())
                        .thenComparing(descending ? rising.reversed() : rising))
                .mapToInt(Key::row)
                .toArray();
    }

    /** A filter is text that some cell holds, or a comparison such as {@code Toughness > 100}. */
    private IntPredicate matches(Sheet sheet) {
        if (filter.isEmpty()) {
            return row -> true;
        }
        int count = sheet.columns().size();
        Matcher comparison = COMPARISON.matcher(filter);
        for (int tested = 0; comparison.matches() && tested < count; tested++) {
            if (sheet.columns().get(tested).title().equalsIgnoreCase(comparison.group(1))) {
                return compare(sheet, tested, comparison.group(2), comparison.group(3));
            }
        }
        return row -> IntStream.range(0, count)
                .anyMatch(each -> sheet.text(row, each).toLowerCase(Locale.ROOT).contains(filter));
    }

    private static IntPredicate compare(Sheet sheet, int tested, String sign, String wanted) {
        double limit = NumberStyle.DECIMAL_POINT.parseOrNaN(wanted);
        if (Double.isNaN(limit)) {
            return row -> sign.equals("=") && sheet.text(row, tested).equalsIgnoreCase(wanted);
        }
        return row -> {
            double value = sheet.number(row, tested);
            return (sign.contains("<") && value < limit)
                    || (sign.contains(">") && value > limit)
                    || (sign.contains("=") && value == limit);
        };
    }
}
