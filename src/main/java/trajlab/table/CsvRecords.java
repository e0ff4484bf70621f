package trajlab.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import trajlab.files.BadInputException;
import trajlab.files.TextFile;

/** Splits CSV text into records and cells, keeping offsets only. Records without any text are passed over. */
final class CsvRecords {
    private final String source;
    private final String text;
    private final char separator;
    /** Where each cell starts; after a record's cells, one more entry as if another cell followed. */
    private final IntList starts = new IntList();

    private final IntList firstCells = new IntList();
    private final IntList lines = new IntList();
    private final List<Integer> withStrayQuote = new ArrayList<>();
    private int line;

    /** Reads at most {@code limit} records from {@code from} on. */
    CsvRecords(String source, String text, int from, char separator, int limit) {
        this.source = source;
        this.text = text;
        this.separator = separator;
        line = TextFile.lineAt(text, from);
        firstCells.add(0);
        int at = from;
        while (at < text.length() && size() < limit) {
            at = readRecord(at);
            at += text.startsWith("\r\n", at) ? 2 : 1;
            line++;
        }
    }

    private int readRecord(int from) {
        lines.add(line);
        int at = from - 1;
        do {
            starts.add(++at);
            at = skipSpaces(at);
            at = at < text.length() && text.charAt(at) == '"' ? endOfQuoted(at + 1) : endOfBare(at);
        } while (at < text.length() && text.charAt(at) == separator);
        starts.add(at + 1);
        firstCells.add(starts.size());
        int record = size() - 1;
        if (isBlank(from, at)) {
            starts.truncate(firstCells.get(record));
            firstCells.truncate(record + 1);
            lines.truncate(record);
        }
        return at;
    }

    private boolean isBlank(int from, int to) {
        for (int i = from; i < to; i++) {
            char c = text.charAt(i);
            if (c > ' ' && c != separator && c != '"') {
                return false;
            }
        }
        return true;
    }

    private int skipSpaces(int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at;
    }

    private boolean endsCell(int at) {
        if (at >= text.length()) {
            return true;
        }
        char c = text.charAt(at);
        return c == separator || c == '\n' || c == '\r';
    }

    private int endOfBare(int from) {
        int at = from;
        while (!endsCell(at)) {
            at++;
        }
        return at;
    }

    /** A lone quote within one line is taken as text. Across lines it would swallow rows, so it is refused. */
    private int endOfQuoted(int from) {
        int firstLine = line;
        boolean stray = false;
        for (int at = from; at < text.length() && !(stray && line > firstLine); at++) {
            char c = text.charAt(at);
            if (c == '"') {
                if (at + 1 < text.length() && text.charAt(at + 1) == '"') {
                    at++;
                } else if (endsCell(skipSpaces(at + 1))) {
                    if (stray) {
                        withStrayQuote.add(size() - 1);
                    }
                    return skipSpaces(at + 1);
                } else {
                    stray = true;
                }
            } else if (c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1))) {
                line++;
            }
        }
        throw new BadInputException(
                source,
                "line " + firstLine,
                "a quote opens a cell and is not closed at its end; inside a quoted cell, write a quote as two");
    }

    int size() {
        return lines.size();
    }

    char separator() {
        return separator;
    }

    List<Integer> withStrayQuote() {
        return withStrayQuote;
    }

    int line(int record) {
        return lines.get(record);
    }

    int cellCount(int record) {
        return firstCells.get(record + 1) - firstCells.get(record) - 1;
    }

    /** Counts the cells up to the last one that holds anything. */
    int usedCount(int record) {
        int count = cellCount(record);
        while (count > 0 && cell(record, count - 1).isBlank()) {
            count--;
        }
        return count;
    }

    int start(int record) {
        return starts.get(firstCells.get(record));
    }

    int end(int record) {
        return starts.get(firstCells.get(record + 1) - 1) - 1;
    }

    /** Returns the cell as the file spells it, with quotes and spaces. */
    String raw(int record, int cell) {
        int index = firstCells.get(record) + cell;
        return cell < cellCount(record) ? text.substring(starts.get(index), starts.get(index + 1) - 1) : "";
    }

    String cell(int record, int cell) {
        String raw = raw(record, cell);
        return isQuoted(raw)
                ? raw.substring(raw.indexOf('"') + 1, raw.lastIndexOf('"')).replace("\"\"", "\"")
                : raw;
    }

    List<String> cells(int record) {
        return IntStream.range(0, cellCount(record))
                .mapToObj(cell -> cell(record, cell))
                .toList();
    }

    static boolean isQuoted(String raw) {
        int at = 0;
        while (at < raw.length() && raw.charAt(at) == ' ') {
            at++;
        }
        return raw.startsWith("\"", at);
    }

    /** Spells a cell, in quotes if asked or needed. */
    static String spell(String value, char separator, boolean quoted) {
        boolean needed = !value.equals(value.strip())
                || value.chars().anyMatch(c -> c == separator || c == '"' || c == '\n' || c == '\r');
        return quoted || needed ? '"' + value.replace("\"", "\"\"") + '"' : value;
    }
}
