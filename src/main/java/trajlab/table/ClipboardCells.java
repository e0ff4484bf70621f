package trajlab.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A block of cells as spreadsheets put it on the clipboard: tabs between cells, and quotes only where needed. */
public final class ClipboardCells {
    private ClipboardCells() {}

    public static String write(List<List<String>> rows) {
        return rows.stream()
                .map(row -> row.stream().map(ClipboardCells::spell).collect(Collectors.joining("\t")))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private static String spell(String cell) {
        String text = CsvReport.inert(cell);
        boolean quoted = text.startsWith("\"") || text.chars().anyMatch(c -> c == '\t' || c == '\n' || c == '\r');
        return quoted ? CsvRecords.spell(text, '\t', true) : text;
    }

    /** Reads a block. Unlike in a file, empty rows count, and a quote that is not closed is text. */
    public static List<List<String>> read(String clipboard) {
        String text = clipboard.replaceFirst("(\r\n|\n|\r)\\z", "") + "\n";
        List<List<String>> rows = new ArrayList<>();
        List<String> row = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            int closed = endOfQuoted(text, at);
            int end = Math.max(at, closed);
            while (!endsCell(text.charAt(end))) {
                end++;
            }
            String cell = closed < 0
                    ? text.substring(at, end)
                    : text.substring(at + 1, end - 1).replace("\"\"", "\"");
            row.add(cell.startsWith("'") && CsvReport.inert(cell.substring(1)).equals(cell) ? cell.substring(1) : cell);
            if (text.charAt(end) != '\t') {
                rows.add(List.copyOf(row));
                row.clear();
            }
            at = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        return rows;
    }

    private static boolean endsCell(char c) {
        return c == '\t' || c == '\n' || c == '\r';
    }

    /** Returns the place after a quoted cell, or -1 if none starts here. */
    private static int endOfQuoted(String text, int start) {
        int at = text.charAt(start) == '"' ? text.indexOf('"', start + 1) : -1;
        while (at >= 0 && text.charAt(at + 1) == '"') {
            at = text.indexOf('"', at + 2);
        }
        return at >= 0 && endsCell(text.charAt(at + 1)) ? at + 1 : -1;
    }
}
