package trajlab.ui.controls;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.table.NumberStyle;

/** Reads a table's filter: text that some cell holds, or a comparison such as {@code Toughness > 100}. */
public final class RowFilter {
    public static final String HELP =
            "Text that any cell holds, or a column's name and a comparison, as in Damage > 30.";
    private static final Pattern COMPARISON = Pattern.compile("(.+?)\\s*(<=|>=|<|>|=)\\s*(.+)");

    private RowFilter() {}

    /** Returns the test of a row, given how to read a row's cell in a column. A title's unit may be left out. */
    public static <R> Predicate<R> of(
            String filter,
            List<String> titles,
            BiFunction<R, Integer, String> text,
            ToDoubleBiFunction<R, Integer> number) {
        String wanted = filter.strip().toLowerCase(Locale.ROOT);
        Matcher comparison = COMPARISON.matcher(wanted);
        for (int i = 0; comparison.matches() && i < titles.size(); i++) {
            int column = i;
            if (Stream.of(titles.get(i), titles.get(i).replaceFirst(" \\(.*", ""))
                    .anyMatch(comparison.group(1)::equalsIgnoreCase)) {
                String sign = comparison.group(2);
                String operand = comparison.group(3);
                double limit = NumberStyle.DECIMAL_POINT.parseOrNaN(operand);
                return Double.isNaN(limit)
                        ? row -> sign.equals("=") && text.apply(row, column).equalsIgnoreCase(operand)
                        : row -> compares(number.applyAsDouble(row, column), sign, limit);
            }
        }
        return row -> wanted.isEmpty()
                || IntStream.range(0, titles.size())
                        .anyMatch(column ->
                                text.apply(row, column).toLowerCase(Locale.ROOT).contains(wanted));
    }

    private static boolean compares(double value, String sign, double limit) {
        return (sign.contains("<") && value < limit)
                || (sign.contains(">") && value > limit)
                || (sign.contains("=") && value == limit);
    }
}
