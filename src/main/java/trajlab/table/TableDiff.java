package trajlab.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What differs between two tables. Rows and columns pair by name; order, quoting and a number's spelling do not count. */
public record TableDiff(
        List<String> columnsAdded,
        List<String> columnsRemoved,
        List<String> rowsAdded,
        List<String> rowsRemoved,
        List<Change> cells) {

    /** One cell of a row that both tables have. */
    public record Change(String row, String column, String before, String after) {}

    public static TableDiff between(DataTable before, DataTable after) {
        List<String> labels = after.labels();
        int[] oldColumns = labels.stream().mapToInt(before::findColumn).toArray();
        Map<String, Integer> oldRows = rowsByKey(before);
        List<String> rowsAdded = new ArrayList<>();
        List<Change> cells = new ArrayList<>();
        rowsByKey(after).forEach((key, row) -> {
            Integer oldRow = oldRows.remove(key);
            if (oldRow == null) {
                rowsAdded.add(after.name(row));
                return;
            }
            for (int column = 0; column < oldColumns.length; column++) {
                if (oldColumns[column] >= 0 && !same(before, oldRow, oldColumns[column], after, row, column)) {
                    cells.add(new Change(
                            after.name(row),
                            labels.get(column),
                            before.cell(oldRow, oldColumns[column]),
                            after.cell(row, column)));
                }
            }
        });
        return new TableDiff(
                labels.stream().filter(label -> before.findColumn(label) < 0).toList(),
                before.labels().stream()
                        .filter(label -> after.findColumn(label) < 0)
                        .toList(),
                List.copyOf(rowsAdded),
                oldRows.values().stream().map(before::name).toList(),
                List.copyOf(cells));
    }

    /** A repeated name pairs with the same repeat in the other table. */
    private static Map<String, Integer> rowsByKey(DataTable table) {
        Map<String, Integer> repeats = new LinkedHashMap<>();
        Map<String, Integer> rows = new LinkedHashMap<>();
        for (int row = 0; row < table.rowCount(); row++) {
            String name = DataTable.fold(table.name(row));
            rows.put(repeats.merge(name, 1, Integer::sum) + " " + name, row);
        }
        return rows;
    }

    private static boolean same(DataTable a, int rowA, int columnA, DataTable b, int rowB, int columnB) {
        String first = a.cell(rowA, columnA);
        String second = b.cell(rowB, columnB);
        if (first.equals(second) || (ColumnType.isBoolean(first) && first.equalsIgnoreCase(second))) {
            return true;
        }
        if (isNull(a, rowA, columnA) || isNull(b, rowB, columnB)) {
            return (first + second).matches("null(None)?|Nonenull");
        }
        if (a.numbers().unlessText(first) == b.numbers().unlessText(second)) {
            return !ColumnType.isCode(first) && !ColumnType.isCode(second);
        }
        return CellValue.of(a, rowA, columnA) instanceof CellValue.Group group
                && same(group, CellValue.of(b, rowB, columnB));
    }

    /** In CSV, JSON's null is None or an empty cell. */
    private static boolean isNull(DataTable table, int row, int column) {
        return table.cell(row, column).equals("null") && table.isJsonValue(row, column);
    }

    /** JSON hides whether a name was quoted and whether an object is a map, and CSV what empty brackets are. */
    private static boolean same(CellValue a, CellValue b) {
        if (a instanceof CellValue.Leaf one && b instanceof CellValue.Leaf other) {
            return one.text().equals(other.text())
                    || one.toJson().equals(other.toJson())
                    || one.toUnreal().equals(other.toUnreal())
                    || (!one.quoted() && !other.quoted() && sameNumber(one.text(), other.text()));
        }
        if (!(a instanceof CellValue.Group one && b instanceof CellValue.Group other)) {
            return false;
        }
        List<CellValue.Part> these = byKey(one);
        List<CellValue.Part> those = byKey(other);
        return these.size() == those.size()
                && IntStream.range(0, these.size())
                        .allMatch(i -> these.get(i).key().equals(those.get(i).key())
                                && same(these.get(i).value(), those.get(i).value()));
    }

    private static boolean sameNumber(String a, String b) {
        return NumberStyle.DECIMAL_POINT.parseOrNaN(a) == NumberStyle.DECIMAL_POINT.parseOrNaN(b)
                && !ColumnType.isCode(a)
                && !ColumnType.isCode(b);
    }

    /** The sort is stable, so an array keeps its order. */
    private static List<CellValue.Part> byKey(CellValue.Group group) {
        return group.pairsAsMap().parts().stream()
                .sorted(Comparator.comparing(CellValue.Part::key))
                .toList();
    }

    public boolean isEmpty() {
        return columnsAdded.isEmpty()
                && columnsRemoved.isEmpty()
                && rowsAdded.isEmpty()
                && rowsRemoved.isEmpty()
                && cells.isEmpty();
    }
}
