package trajlab.table;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.Limits;
import trajlab.files.TextFile;

/**
 * An immutable table of named rows: the file as it was read, under an overlay of edits. {@link #bytes} differs from
 * the file only where it was edited. Every cell is text.
 */
public final class DataTable {
    /** The column that holds a row's name. It is not among {@link #columns}. */
    public static final int NAME = -1;

    /** The two forms that Unreal imports. */
    public enum Format {
        CSV,
        JSON;

        public static Format of(String fileName) {
            return fold(fileName).endsWith(".json") ? JSON : CSV;
        }
    }

    private final String fileName;
    private final TableSource source;
    private final NumberStyle numbers;
    private final List<String> columns;
    /** The id of each row. Rows of the file keep their place in it as their id; added ones count on from there. */
    private final int[] order;

    private final int nextId;
    private final Map<Integer, Map<Integer, String>> edits;
    private volatile @Nullable Map<String, Integer> rowsByName;

    private DataTable(String fileName, TableSource source) {
        checkRowLimit(fileName, source.rowCount());
        this.fileName = fileName;
        this.source = source;
        numbers = NumberStyle.of(source);
        columns = source.columns();
        order = IntStream.range(0, source.rowCount()).toArray();
        nextId = order.length;
        edits = Map.of();
    }

    private DataTable(DataTable base, Editor editor) {
        fileName = base.fileName;
        source = base.source;
        numbers = base.numbers;
        columns = List.copyOf(editor.columns);
        order = editor.order;
        nextId = editor.nextId;
        edits = editor.edits;
        rowsByName = editor.namesChanged ? null : base.rowsByName;
    }

    /** Says whether the file's name is that of a table. */
    public static boolean isTable(Path file) {
        return fold(file.toString()).matches("(?s).*\\.(csv|tsv|txt|json)");
    }

    public static DataTable read(Path file) {
        return parse(file.toString(), TextFile.read(file));
    }

    /** Reads a table; the name tells CSV from JSON, and stands in messages. */
    public static DataTable parse(String fileName, TextFile file) {
        boolean json = Format.of(fileName) == Format.JSON;
        return new DataTable(fileName, json ? new JsonSource(fileName, file) : new CsvSource(fileName, file));
    }

    /** Makes a table without rows, which is written as the Unreal editor writes its own. */
    public static DataTable create(String fileName, List<String> columns) {
        String text = Format.of(fileName) == Format.JSON ? "[]" : "---\r\n";
        return parse(fileName, TextFile.utf8(text)).edit(editor -> columns.forEach(editor::addColumn));
    }

    static void checkRowLimit(String fileName, int rows) {
        if (rows > Limits.TABLE_ROWS) {
            throw new BadInputException(fileName, "", "it has more than the limit of 1 million rows");
        }
    }

    /** Returns what two names share if Unreal takes them for one. An accent may be composed or not. */
    public static String fold(String name) {
        String lower = name.strip().toLowerCase(Locale.ROOT);
        for (int i = 0; i < lower.length(); i++) {
            // Nothing below the combining accents changes, and most names end here.
            if (lower.charAt(i) >= 0x300) {
                return Normalizer.normalize(lower, Normalizer.Form.NFC);
            }
        }
        return lower;
    }

    public String fileName() {
        return fileName;
    }

    public Format format() {
        return source instanceof JsonSource ? Format.JSON : Format.CSV;
    }

    /** Describes how the file is saved, such as {@code CSV, semicolons, UTF-16LE with BOM}. */
    public String dialect() {
        String separator = source instanceof CsvSource csv
                ? Map.of(',', "", ';', ", semicolons", '\t', ", tabs").getOrDefault(csv.separator(), ", bars")
                : "";
        return format()
                + separator
                + (numbers == NumberStyle.DECIMAL_COMMA ? ", decimal commas, " : ", ")
                + source.file().charset().name()
                + (source.file().byteOrderMark() ? " with BOM" : "");
    }

    public NumberStyle numbers() {
        return numbers;
    }

    /** Whether its decimal commas could as well be lists, since commas also part its cells. */
    public boolean hasDoubtfulCommas() {
        return numbers == NumberStyle.DECIMAL_COMMA && source instanceof CsvSource csv && csv.separator() == ',';
    }

    public List<TableWarning> warnings() {
        return source.warnings();
    }

    public String nameHeader() {
        return source.nameHeader();
    }

    public List<String> columns() {
        return columns;
    }

    /** Returns the headers made unique: a second {@code Damage} is {@code Damage (2)}. */
    public List<String> labels() {
        Map<String, Integer> seen = new HashMap<>();
        List<String> labels = new ArrayList<>();
        for (String column : columns) {
            int count = seen.merge(column, 1, Integer::sum);
            labels.add(count == 1 ? column : column + " (" + count + ")");
        }
        return labels;
    }

    public int columnCount() {
        return columns.size();
    }

    /** Finds a column by its label, exactly or else ignoring case. Returns -1 if there is none. */
    public int findColumn(String label) {
        List<String> labels = labels();
        int exact = labels.indexOf(label);
        return exact >= 0
                ? exact
                : labels.stream().map(DataTable::fold).toList().indexOf(fold(label));
    }

    public int rowCount() {
        return order.length;
    }

    /** Returns a number that stays with the row through every edit. */
    public int rowId(int row) {
        return order[row];
    }

    /** Returns the row that has the id now, or -1. */
    public int rowOf(int id) {
        return IntStream.range(0, order.length)
                .filter(row -> order[row] == id)
                .findFirst()
                .orElse(-1);
    }

    /** Finds the first row of that name, ignoring case. Returns -1 if there is none. */
    public int findRow(String name) {
        Map<String, Integer> index = rowsByName;
        if (index == null) {
            index = new HashMap<>();
            for (int row = 0; row < order.length; row++) {
                index.putIfAbsent(fold(name(row)), row);
            }
            rowsByName = index;
        }
        return index.getOrDefault(fold(name), -1);
    }

    public String name(int row) {
        return cell(row, NAME);
    }

    public String cell(int row, int column) {
        Map<Integer, String> edited = edits.get(order[row]);
        String value = edited == null ? null : edited.get(column);
        return value != null ? value : original(row, column);
    }

    /** Returns the cell as the file had it. */
    String original(int row, int column) {
        return originalOf(order[row], column);
    }

    private String originalOf(int id, int column) {
        return id < source.rowCount() ? source.cell(id, column) : "";
    }

    /** Says whether the cell of a JSON table is a number, a boolean, an object or an array rather than a string. */
    public boolean isJsonValue(int row, int column) {
        return source instanceof JsonSource json
                && !json.isString(order[row], column)
                && JsonLayout.isBare(cell(row, column));
    }

    boolean isChanged(int row, int column) {
        return edits.getOrDefault(order[row], Map.of()).containsKey(column);
    }

    boolean isRowChanged(int row) {
        return edits.containsKey(order[row]);
    }

    /** Says whether it differs from the file as that was read. */
    public boolean isEdited() {
        return !edits.isEmpty() || order.length != source.rowCount() || !columns.equals(source.columns());
    }

    /** Returns the file's bytes with the edits in place. */
    public byte[] bytes() {
        return (isEdited() ? source.file().withText(source.write(this)) : source.file()).bytes();
    }

    public DataTable withCell(int row, int column, String value) {
        return edit(editor -> editor.set(row, column, value));
    }

    /** Sets a number, spelt like the one that it replaces or else like the first in its column. */
    public DataTable withNumber(int row, int column, double value) {
        return withCell(
                row, column, numbers.format(value, cell(cell(row, column).isBlank() ? 0 : row, column)));
    }

    /** Adds a row at the end. */
    public DataTable withRow(String name, String... cells) {
        return edit(editor -> {
            editor.insertRows(rowCount(), List.of(name));
            for (int column = 0; column < cells.length; column++) {
                editor.set(rowCount(), column, cells[column]);
            }
        });
    }

    /** Deletes a row; -1 deletes none. */
    public DataTable withoutRow(int row) {
        BitSet rows = new BitSet();
        rows.set(Math.max(row, 0), row >= 0);
        return edit(editor -> editor.deleteRows(rows));
    }

    /** Makes any number of changes for the cost of one. Returns this table if they come to nothing. */
    public DataTable edit(Consumer<Editor> changes) {
        Editor editor = new Editor();
        changes.accept(editor);
        boolean same = !editor.namesChanged && editor.columns.equals(columns) && editor.edits.equals(edits);
        return same ? this : new DataTable(this, editor);
    }

    /** The changes of one {@link #edit}. Row numbers count the rows as they stand at each call. */
    public final class Editor {
        private final List<String> columns = new ArrayList<>(DataTable.this.columns);
        private final Map<Integer, Map<Integer, String>> edits = new HashMap<>(DataTable.this.edits);
        private int[] order = DataTable.this.order;
        private int nextId = DataTable.this.nextId;
        private boolean namesChanged;

        private Editor() {}

        public void set(int row, int column, String typed) {
            if (column == NAME && typed.isBlank()) {
                throw new BadInputException(fileName, "", "a row needs a name");
            }
            checkEncoding(typed);
            int id = order[row];
            String value = column != NAME && source instanceof JsonSource json ? json.asType(id, column, typed) : typed;
            Map<Integer, String> cells = new HashMap<>(edits.getOrDefault(id, Map.of()));
            if (value.equals(originalOf(id, column))) {
                cells.remove(column);
            } else {
                cells.put(column, value);
            }
            if (cells.isEmpty()) {
                edits.remove(id);
            } else {
                edits.put(id, Map.copyOf(cells));
            }
            namesChanged |= column == NAME;
        }

        /** Inserts empty rows before the given one. */
        public void insertRows(int before, List<String> names) {
            checkRowLimit(fileName, order.length + names.size());
            int[] longer = new int[order.length + names.size()];
            System.arraycopy(order, 0, longer, 0, before);
            System.arraycopy(order, before, longer, before + names.size(), order.length - before);
            order = longer;
            for (int i = 0; i < names.size(); i++) {
                order[before + i] = nextId++;
                set(before + i, NAME, names.get(i));
            }
        }

        public void deleteRows(BitSet rows) {
            int[] before = order;
            rows.stream().forEach(row -> edits.remove(before[row]));
            order = IntStream.range(0, before.length)
                    .filter(row -> !rows.get(row))
                    .map(row -> before[row])
                    .toArray();
            namesChanged |= !rows.isEmpty();
        }

        /** Adds an empty column at the right, and returns its number. */
        public int addColumn(String header) {
            boolean taken = columns.stream().anyMatch(column -> fold(column).equals(fold(header)))
                    || (format() == Format.JSON && fold(header).equals(fold(nameHeader())));
            if (header.isBlank() || taken) {
                throw new BadInputException(
                        fileName,
                        "",
                        taken ? "it already has a column " + Json.quote(header) : "a column needs a name");
            }
            checkEncoding(header);
            columns.add(header.strip());
            return columns.size() - 1;
        }

        private void checkEncoding(String value) {
            if (!source.file().canHold(value)) {
                throw new BadInputException(
                        fileName,
                        "",
                        "the file is in Windows-1252, which cannot hold " + Json.quote(value)
                                + "; export it for Unreal to get UTF-8");
            }
        }
    }
}
