package trajlab.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import trajlab.files.BadInputException;
import trajlab.files.Json;

/** Writes a table afresh, without the habits of the program that saved it. */
public final class TableExport {
    private final DataTable table;
    private final List<ColumnType> types;
    private final Map<Integer, ColumnRule> rules = new HashMap<>();
    private final Map<Integer, ColumnShape> shapes = new HashMap<>();

    private TableExport(DataTable table) {
        this.table = table;
        types = IntStream.range(0, table.columnCount())
                .mapToObj(column -> ColumnType.of(table, column))
                .toList();
        for (TableWarning warning : table.warnings()) {
            boolean present = warning.shifted()
                    && IntStream.range(0, table.rowCount()).anyMatch(row -> table.rowId(row) == warning.rowId());
            if (present) {
                throw new BadInputException(table.fileName(), warning.place(), warning.cause());
            }
        }
    }

    /** Writes the form that the Unreal editor writes: commas, decimal points, no title or blank rows. */
    static String forUnreal(DataTable table, DataTable.Format format) {
        TableExport export = new TableExport(table);
        return format == DataTable.Format.CSV ? export.csv() : export.json(false, "\r\n");
    }

    /** Writes JSON with structs and arrays taken apart, in the {@code {"rows": […]}} that Unity's reader needs. */
    static String plainJson(DataTable table) {
        return "{\n\t\"rows\": " + new TableExport(table).json(true, "\n\t") + "\n}\n";
    }

    private String csv() {
        StringBuilder out = new StringBuilder("---");
        table.columns().forEach(column -> out.append(',').append(CsvRecords.spell(column, ',', false)));
        for (int row = 0; row < table.rowCount(); row++) {
            out.append("\r\n").append(CsvRecords.spell(table.name(row), ',', false));
            for (int column = 0; column < table.columnCount(); column++) {
                String cell =
                        table.isJsonValue(row, column) ? value(row, column).toUnreal() : withPoint(row, column);
                // Unreal cannot import None as a number or a boolean.
                boolean blank = cell.equals("None")
                        && table.isJsonValue(row, column)
                        && rules.computeIfAbsent(column, own -> ColumnRule.of(table, own)) != ColumnRule.ANYTHING;
                out.append(',').append(CsvRecords.spell(blank ? "" : cell, ',', true));
            }
        }
        return out.append("\r\n").toString();
    }

    private CellValue value(int row, int column) {
        CellValue value = CellValue.of(table, row, column);
        return value instanceof CellValue.Group
                ? shapes.computeIfAbsent(column, own -> ColumnShape.of(table, own))
                        .applyTo(value)
                : value;
    }

    private String withPoint(int row, int column) {
        return withPoint(table, row, column, types.get(column));
    }

    /** Returns a cell with its number, if it holds one, spelt as Unreal reads it. */
    static String withPoint(DataTable table, int row, int column, ColumnType type) {
        String cell = table.cell(row, column);
        if (table.format() == DataTable.Format.JSON || cell.isBlank()) {
            return cell;
        }
        if (type.isNumber()) {
            return NumberStyle.looksLike(cell)
                    ? cell.strip().replace(',', '.')
                    : Json.number(table.numbers().parse(cell));
        }
        boolean decimalComma = table.numbers() == NumberStyle.DECIMAL_COMMA && NumberStyle.looksLike(cell);
        return decimalComma ? cell.replace(',', '.') : cell;
    }

    private String json(boolean plain, String lineEnd) {
        List<String> folded = new ArrayList<>();
        HashSet<String> seen = new HashSet<>();
        for (String column : table.columns()) {
            if (!seen.add(column)) {
                String cause = "two columns are called " + Json.quote(column) + ", which JSON cannot hold; rename one";
                throw new BadInputException(table.fileName(), "the headers", cause);
            }
            folded.add(DataTable.fold(column));
        }
        String key = folded.contains("name") ? JsonSource.OTHER_KEY : "Name";
        String lead = lineEnd + "\t\t";
        StringJoiner rows = new StringJoiner(",", "[", lineEnd + "]");
        for (int row = 0; row < table.rowCount(); row++) {
            StringJoiner object = new StringJoiner("," + lead, lineEnd + "\t{" + lead, lineEnd + "\t}");
            object.add(JsonLayout.member(key, Json.quote(table.name(row)), lead));
            for (int column = 0; column < table.columnCount(); column++) {
                if (types.get(column) == ColumnType.TEXT
                        || !table.cell(row, column).isBlank()) {
                    object.add(JsonLayout.member(table.columns().get(column), jsonValue(row, column, plain), lead));
                }
            }
            rows.add(object.toString());
        }
        return rows.toString();
    }

    private String jsonValue(int row, int column, boolean plain) {
        String cell = withPoint(row, column);
        if (table.isJsonValue(row, column)) {
            return cell;
        }
        boolean typed = table.format() == DataTable.Format.CSV;
        if (typed && types.get(column).isNumber()) {
            return JsonLayout.isBare(cell) ? cell : Json.number(Double.parseDouble(cell));
        }
        if (typed && types.get(column) == ColumnType.BOOLEAN) {
            return DataTable.fold(cell);
        }
        return value(row, column) instanceof CellValue.Group group && (plain || typed) && isNested(group)
                ? group.toJson()
                : Json.quote(cell);
    }

    /** Tells a struct or an array from a remark in brackets, such as {@code (not used)}. */
    private static boolean isNested(CellValue.Group group) {
        return group.hasKeys()
                || group.parts().stream()
                        .noneMatch(part -> part.value() instanceof CellValue.Leaf leaf
                                && !leaf.quoted()
                                && leaf.text().matches("[^(\"']* .*"));
    }
}
