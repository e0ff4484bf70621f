package trajlab.ui.grid;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import trajlab.table.NumberStyle;
import trajlab.ui.grid.Sheet.Edit;
import trajlab.ui.units.Units;

/** The selected cells of a sheet, and the edits that a spreadsheet's gestures make of them. It needs no window. */
final class CellSelection {
    private static final Pattern ARITHMETIC = Pattern.compile("([*/]=?|[+-]=)\\s*(.+)");

    /** A larger selection is only counted, as it is summed at every step of a drag. */
    private static final int MAX_SUMMED = 200_000;

    private final Sheet sheet;
    private final int[] shown;
    private final Range range;

    /** The cells between the active one and the far corner. A line is a place among the rows that are shown. */
    record Range(int line, int column, int farLine, int farColumn) {
        static Range at(int line, int column) {
            return new Range(line, column, line, column);
        }

        Range reaching(int toLine, int toColumn) {
            return new Range(line, column, toLine, toColumn);
        }

        Range within(int lines, int columns) {
            return new Range(
                    clamp(line, lines), clamp(column, columns), clamp(farLine, lines), clamp(farColumn, columns));
        }

        private static int clamp(int value, int count) {
            return Math.max(0, Math.min(count - 1, value));
        }

        int top() {
            return Math.min(line, farLine);
        }

        int bottom() {
            return Math.max(line, farLine);
        }

        int left() {
            return Math.min(column, farColumn);
        }

        int right() {
            return Math.max(column, farColumn);
        }

        boolean contains(int atLine, int atColumn) {
            return atLine >= top() && atLine <= bottom() && atColumn >= left() && atColumn <= right();
        }
    }

    private interface Filling {
        String text(int row, int column);
    }

    CellSelection(Sheet sheet, int[] shown, Range range) {
        this.sheet = sheet;
        this.shown = shown;
        this.range = range;
    }

    List<Integer> rows() {
        return IntStream.rangeClosed(range.top(), Math.min(range.bottom(), shown.length - 1))
                .mapToObj(line -> shown[line])
                .toList();
    }

    List<List<String>> copy() {
        return rows().stream()
                .map(row -> IntStream.rangeClosed(range.left(), range.right())
                        .mapToObj(column -> sheet.text(row, column))
                        .toList())
                .toList();
    }

    /** Says whether the text works on the selected numbers, as {@code *1.1} does, instead of replacing them. */
    static boolean isArithmetic(String typed) {
        Matcher matcher = ARITHMETIC.matcher(typed.strip());
        return matcher.matches() && NumberStyle.looksLike(matcher.group(2));
    }

    /**
     * What arithmetic gives.
     *
     * @param rounded how many of the results were rounded, as their column holds whole numbers
     */
    record Calculation(List<Edit> edits, int rounded) {}

    Calculation calculate(String typed) {
        String text = typed.strip();
        double operand = Double.parseDouble(text.replaceFirst("^.=?", "").replace(',', '.'));
        List<Edit> edits = new ArrayList<>();
        Map<Integer, Boolean> whole = new HashMap<>();
        int rounded = 0;
        for (Edit cell : fill((row, column) -> "")) {
            double before = sheet.number(cell.row(), cell.column());
            double after = switch (text.charAt(0)) {
                case '*' -> before * operand;
                case '/' -> before / operand;
                case '+' -> before + operand;
                default -> before - operand;
            };
            if (Double.isFinite(after)) {
                if (whole.computeIfAbsent(cell.column(), sheet::isWhole)) {
                    // To twelve digits first, as 110.00000000000001 needs no rounding.
                    BigDecimal exact = new BigDecimal(after, new MathContext(12));
                    BigDecimal nearest = exact.setScale(0, RoundingMode.HALF_UP);
                    rounded += nearest.compareTo(exact) == 0 ? 0 : 1;
                    after = nearest.doubleValue();
                }
                edits.add(new Edit(cell.row(), cell.column(), sheet.spell(cell.row(), cell.column(), after)));
            }
        }
        return new Calculation(edits, rounded);
    }

    /** Returns such as "Sum 12  Mean 4  Count 3", where the count is of the cells that are not empty. */
    String summary(IntPredicate hidden) {
        long cells = (range.bottom() - range.top() + 1L) * (range.right() - range.left() + 1);
        if (cells == 1 || cells > MAX_SUMMED) {
            return cells == 1 ? "" : cells + " cells";
        }
        DoubleSummaryStatistics numbers = new DoubleSummaryStatistics();
        int filled = 0;
        for (int row : rows()) {
            for (int column = range.left(); column <= range.right(); column++) {
                double number = hidden.test(column) ? Double.NaN : sheet.number(row, column);
                filled += Double.isFinite(number)
                                || (!hidden.test(column)
                                        && !sheet.text(row, column).isBlank())
                        ? 1
                        : 0;
                if (Double.isFinite(number)) {
                    numbers.accept(number);
                }
            }
        }
        return (numbers.getCount() == 0
                        ? ""
                        : "Sum " + Units.digits(numbers.getSum(), 8) + "   Mean "
                                + Units.digits(numbers.getAverage(), 6) + "   ")
                + "Count " + filled;
    }

    /** Replaces matches in the table's own cells. Names are left alone, as other tables and scenes may use them. */
    List<Edit> replace(Pattern pattern, String replacement) {
        return fill((row, column) -> sheet.isAside(column)
                        ? ""
                        : pattern.matcher(sheet.text(row, column)).replaceAll(Matcher.quoteReplacement(replacement)))
                .stream()
                .filter(edit ->
                        !sheet.isAside(edit.column()) && !edit.text().equals(sheet.text(edit.row(), edit.column())))
                .toList();
    }

    List<Edit> fillWith(String text) {
        return fill((row, column) -> text);
    }

    /** Copies the top line down or, where only one is selected, the line above it. */
    List<Edit> fillDown() {
        int from = range.top() == range.bottom() ? range.top() - 1 : range.top();
        return from < 0 || shown.length == 0
                ? List.of()
                : fill((row, column) -> sheet.text(shown[from], column)).stream()
                        .filter(edit -> edit.row() != shown[from])
                        .toList();
    }

    /** Names must differ from each other, so nothing fills them. */
    private List<Edit> fill(Filling filling) {
        List<Edit> edits = new ArrayList<>();
        for (int row : rows()) {
            for (int column = Math.max(1, range.left()); column <= range.right(); column++) {
                if (sheet.isEditable(row, column)) {
                    edits.add(new Edit(row, column, filling.text(row, column)));
                }
            }
        }
        return edits;
    }

    /** Returns where a block would land. One that fits the selection a whole number of times is repeated over it. */
    Range target(List<List<String>> block) {
        int height = block.size();
        int width = block.stream().mapToInt(List::size).max().orElse(1);
        boolean repeats =
                (range.bottom() - range.top() + 1) % height == 0 && (range.right() - range.left() + 1) % width == 0;
        return repeats
                ? range
                : Range.at(range.top(), range.left()).reaching(range.top() + height - 1, range.left() + width - 1);
    }

    /** Rows past the end are added if the block brings their names. */
    List<Edit> paste(List<List<String>> block) {
        Range target = target(block);
        int width = block.stream().mapToInt(List::size).max().orElse(1);
        int last = sheet.grows() && target.left() == 0 ? target.bottom() : Math.min(target.bottom(), shown.length - 1);
        List<Edit> edits = new ArrayList<>();
        for (int line = target.top(); line <= last; line++) {
            List<String> texts = block.get((line - target.top()) % block.size());
            int row = line < shown.length ? shown[line] : sheet.rowCount() + line - shown.length;
            for (int column = target.left();
                    column <= Math.min(target.right(), sheet.columns().size() - 1);
                    column++) {
                int index = (column - target.left()) % width;
                if (index < texts.size() && sheet.isEditable(row, column)) {
                    edits.add(new Edit(row, column, texts.get(index)));
                }
            }
        }
        return edits;
    }
}
