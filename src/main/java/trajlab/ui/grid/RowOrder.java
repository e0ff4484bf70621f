package trajlab.ui.grid;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import trajlab.ui.controls.RowFilter;

/**
 * How rows are sorted and filtered. Only the view changes: the file keeps its order.
 *
 * @param column the column to sort by, or -1
 */
record RowOrder(int column, boolean descending, String filter) {
    static final RowOrder NATURAL = new RowOrder(-1, false, "");

    /** Goes from rising to falling to unsorted. */
    RowOrder clicked(int header) {
        return header != column
                ? new RowOrder(header, false, filter)
                : new RowOrder(descending ? -1 : column, !descending, filter);
    }

    RowOrder filtered(String text) {
        return new RowOrder(column, descending, text.strip().toLowerCase(Locale.ROOT));
    }

    /** Whether it shows every row, in the sheet's own order. */
    boolean isNatural() {
        return column < 0 && filter.isEmpty();
    }

    /** The rows on show as they are numbered in a later sheet, without the deleted ones, and then the added ones. */
    static int[] carriedOver(int[] shown, Sheet before, Sheet after) {
        BitSet known = new BitSet();
        IntStream.range(0, before.rowCount()).forEach(row -> known.set(before.rowId(row)));
        int[] rowOfId = new int[known.length()];
        Arrays.fill(rowOfId, -1);
        IntStream.Builder added = IntStream.builder();
        for (int row = 0; row < after.rowCount(); row++) {
            if (known.get(after.rowId(row))) {
                rowOfId[after.rowId(row)] = row;
            } else {
                added.add(row);
            }
        }
        IntStream kept =
                Arrays.stream(shown).map(row -> rowOfId[before.rowId(row)]).filter(row -> row >= 0);
        return IntStream.concat(kept, added.build()).toArray();
    }

    int[] rows(Sheet sheet) {
        Predicate<Integer> matches = RowFilter.of(
                filter, sheet.columns().stream().map(Sheet.Column::title).toList(), sheet::text, sheet::number);
        int[] rows = IntStream.range(0, sheet.rowCount()).filter(matches::test).toArray();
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
}
