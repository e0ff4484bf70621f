package trajlab.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
        if (a.numbers().parseOrNaN(first) == b.numbers().parseOrNaN(second)) {
            return !ColumnType.isCode(first) && !ColumnType.isCode(second);
        }
        // JSON hides whether a name was quoted, and Unreal's form whether empty brackets are a struct or an array.
        CellValue other = CellValue.of(b, rowB, columnB);
        return CellValue.of(a, rowA, columnA) instanceof CellValue.Group group
                && (group.toJson().equals(other.toJson()) || group.toUnreal().equals(other.toUnreal()));
    }

    public boolean isEmpty() {
        return columnsAdded.isEmpty()
                && columnsRemoved.isEmpty()
                && rowsAdded.isEmpty()
                && rowsRemoved.isEmpty()
                && cells.isEmpty();
    }
}
