package trajlab.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import trajlab.files.AtomicFile;
import trajlab.files.TextFile;
import trajlab.geometry.Vec3;
import trajlab.table.CsvReport;

/** A result as a table, which the window shows, a command prints, and CSV and JSON hold. */
public final class ResultTable {
    /**
     * A column.
     *
     * @param key its field in JSON
     * @param unit that of its numbers; those in {@code %} are kept as shares of 1
     */
    record Column(String key, String title, String unit) {}

    private final List<Column> columns = new ArrayList<>();
    private final List<List<Object>> rows = new ArrayList<>();

    public ResultTable column(String key, String title, String unit) {
        columns.add(new Column(key, title, unit));
        return this;
    }

    public ResultTable column(String key, String title) {
        return column(key, title, "");
    }

    /** Adds text, numbers and vectors. NaN stands for no value. */
    public ResultTable row(Object... cells) {
        rows.add(List.of(cells));
        return this;
    }

    public List<List<Object>> rows() {
        return rows;
    }

    /** Returns the headers and then the rows, for people. */
    public List<List<String>> text(DisplayUnits scale) {
        return text(scale, 4);
    }

    private List<List<String>> text(DisplayUnits scale, int digits) {
        List<List<String>> text = new ArrayList<>();
        text.add(columns.stream()
                .map(column -> scale.title(column.title(), column.unit()))
                .toList());
        for (List<Object> row : rows) {
            text.add(IntStream.range(0, row.size())
                    .mapToObj(i -> cell(row.get(i), columns.get(i).unit(), scale, digits))
                    .toList());
        }
        return text;
    }

    private static String cell(Object value, String unit, DisplayUnits scale, int digits) {
        if (value instanceof Double number) {
            return unit.equals("%")
                    ? DisplayUnits.digits(100 * number, digits - 1)
                    : DisplayUnits.digits(scale.value(unit, number), digits);
        }
        if (value instanceof Boolean flag) {
            return flag ? "yes" : "no";
        }
        return value instanceof Vec3 vector ? scale.vector(vector) : value.toString();
    }

    /** Returns an object for each row, without the cells that have no value. */
    public List<Map<String, Object>> json() {
        List<Map<String, Object>> objects = new ArrayList<>();
        for (List<Object> row : rows) {
            Map<String, Object> object = new LinkedHashMap<>();
            for (int i = 0; i < row.size(); i++) {
                if (!(row.get(i) instanceof Double number && !Double.isFinite(number))
                        && !row.get(i).equals("")) {
                    object.put(columns.get(i).key(), row.get(i));
                }
            }
            objects.add(object);
        }
        return objects;
    }

    public void writeCsv(Path file, DisplayUnits scale) {
        List<List<String>> cells = text(scale, 7).stream()
                .map(row ->
                        row.stream().map(cell -> cell.equals("-") ? "" : cell).toList())
                .toList();
        AtomicFile.write(file, TextFile.utf8(CsvReport.csv(cells)).bytes());
    }
}
