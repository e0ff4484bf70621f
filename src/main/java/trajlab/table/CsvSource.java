package trajlab.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import trajlab.files.BadInputException;
import trajlab.files.TextFile;

/** A CSV table. Each row owns the line end and the blank lines before it, so adding or deleting one moves no other. */
final class CsvSource implements TableSource {
    private final TextFile file;
    private final CsvRecords records;
    private final int header;
    private final List<String> columns;
    private final List<TableWarning> warnings = new ArrayList<>();

    /** Whether a space follows each separator of the headers. In the rows it is then no part of the cell either. */
    private final boolean padded;

    CsvSource(String source, TextFile file) {
        this.file = file;
        records = CsvDialect.split(source, file.text());
        if (records.size() == 0) {
            throw new BadInputException(source, "", "the file is empty; a table starts with a row of headers");
        }
        header = CsvDialect.header(records);
        columns = records.cells(header).stream()
                .limit(records.usedCount(header))
                .skip(1)
                .map(String::strip)
                .toList();
        padded = IntStream.rangeClosed(1, columns.size())
                .allMatch(cell -> records.raw(header, cell).startsWith(" "));
        if (file.doubtfulOffset() >= 0) {
            String cause =
                    "this is not UTF-8, and reads badly as Windows-1252; its bytes are kept, but save it as UTF-8 to see its text";
            warnings.add(
                    new TableWarning(-1, "line " + TextFile.lineAt(file.text(), file.doubtfulOffset()), cause, false));
        }
        if (header > 0) {
            String cause = "the text above these headers is taken for a title; Unreal cannot import it";
            warnings.add(new TableWarning(-1, "line " + records.line(header), cause, false));
        }
        for (int record = header + 1; record < records.size(); record++) {
            checkWidth(record);
        }
        for (int record : records.withStrayQuote()) {
            warn(record, "a quote inside a quoted cell is not doubled; it is read as text", false);
        }
    }

    private void checkWidth(int record) {
        int wanted = columns.size() + 1;
        int count = records.cellCount(record);
        if (count != wanted && (count < wanted || records.usedCount(record) > wanted)) {
            String advice = count < wanted
                    ? "the missing ones are read as empty"
                    : "put quotes around a cell that holds a '" + records.separator()
                            + "', or check the headers on line " + records.line(header);
            warn(record, "the row has " + count + " cells for " + wanted + " headers; " + advice, count > wanted);
        }
    }

    private void warn(int record, String cause, boolean shifted) {
        warnings.add(
                new TableWarning(Math.max(-1, record - header - 1), "line " + records.line(record), cause, shifted));
    }

    int headerLine() {
        return records.line(header);
    }

    char separator() {
        return records.separator();
    }

    @Override
    public TextFile file() {
        return file;
    }

    @Override
    public String nameHeader() {
        return records.cell(header, 0).strip();
    }

    @Override
    public List<String> columns() {
        return columns;
    }

    @Override
    public int rowCount() {
        return records.size() - header - 1;
    }

    @Override
    public String cell(int row, int column) {
        if (column >= columns.size()) {
            return "";
        }
        String cell = records.cell(header + 1 + row, column + 1);
        boolean spaced =
                padded && cell.startsWith(" ") && !CsvRecords.isQuoted(records.raw(header + 1 + row, column + 1));
        return column == DataTable.NAME ? cell.strip() : spaced ? cell.substring(1) : cell;
    }

    @Override
    public List<TableWarning> warnings() {
        return warnings;
    }

    @Override
    public String write(DataTable table) {
        String text = file.text();
        String lineEnd = file.lineEnd("\r\n");
        List<String> added = table.columns().subList(columns.size(), table.columnCount());
        StringBuilder out = new StringBuilder(text.length() + 256).append(text, 0, records.start(header));
        List<String> headers = rawCells(header, added.isEmpty() ? 0 : columns.size() + 1);
        boolean quotedHeaders = CsvRecords.isQuoted(records.raw(header, columns.size()));
        headers.addAll(
                columns.size() + 1,
                added.stream().map(name -> spell(name, quotedHeaders)).toList());
        out.append(join(headers));
        for (int row = 0; row < table.rowCount(); row++) {
            int id = table.rowId(row);
            int record = header + 1 + id;
            if (id >= rowCount()) {
                out.append(lineEnd).append(newRow(table, row));
            } else if (table.isRowChanged(row) || !added.isEmpty()) {
                int gapStart = records.end(record - 1);
                int gapEnd = records.start(record);
                out.append(text, gapStart, gapEnd).append(editedRow(table, row, record));
            } else {
                out.append(text, records.end(record - 1), records.end(record));
            }
        }
        return out.append(text, records.end(records.size() - 1), text.length()).toString();
    }

    private String newRow(DataTable table, int row) {
        List<String> cells = new ArrayList<>();
        for (int column = DataTable.NAME; column < table.columnCount(); column++) {
            cells.add(spell(table.cell(row, column), usuallyQuoted(column)));
        }
        return join(cells);
    }

    private String editedRow(DataTable table, int row, int record) {
        boolean widened = table.columnCount() > columns.size();
        List<String> cells = rawCells(record, widened ? columns.size() + 1 : 0);
        for (int column = DataTable.NAME; column < table.columnCount(); column++) {
            if (column >= columns.size()) {
                cells.add(column + 1, spell(table.cell(row, column), usuallyQuoted(column)));
            } else if (table.isChanged(row, column)) {
                while (cells.size() <= column + 1) {
                    cells.add("");
                }
                cells.set(column + 1, respell(cells.get(column + 1), table.cell(row, column)));
            }
        }
        return join(cells);
    }

    private List<String> rawCells(int record, int atLeast) {
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < Math.max(atLeast, records.cellCount(record)); cell++) {
            cells.add(records.raw(record, cell));
        }
        return cells;
    }

    /** Keeps the cell's quotes, and the spaces outside them. */
    private String respell(String raw, String value) {
        return CsvRecords.isQuoted(raw)
                ? raw.substring(0, raw.indexOf('"')) + spell(value, true) + raw.substring(raw.lastIndexOf('"') + 1)
                : spell(value, false);
    }

    /** Follows the last row or, where there is none, the Unreal editor. */
    private boolean usuallyQuoted(int column) {
        boolean noExample = rowCount() == 0 || (columns.isEmpty() && column != DataTable.NAME);
        return noExample
                ? column != DataTable.NAME
                : CsvRecords.isQuoted(records.raw(records.size() - 1, Math.min(column + 1, columns.size())));
    }

    private String spell(String value, boolean quoted) {
        return CsvRecords.spell(value, separator(), quoted);
    }

    private String join(List<String> cells) {
        return String.join(String.valueOf(separator()), cells);
    }
}
