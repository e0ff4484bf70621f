package trajlab.table;

import java.util.List;
import java.util.stream.Collectors;

/** Rows of text for a spreadsheet. Unlike a game's table, a report is changed so that no cell runs as a formula. */
public final class CsvReport {
    private CsvReport() {}

    /** Writes CSV that Excel opens as UTF-8. */
    public static String csv(List<List<String>> rows) {
        return rows.stream()
                .map(row -> row.stream()
                        .map(cell -> CsvRecords.spell(inert(cell), ',', cell.contains(";") || cell.contains("\t")))
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining("\r\n", "\uFEFF", "\r\n"));
    }

    /** Puts an apostrophe, which spreadsheets hide, before text that they would take for a formula. */
    static String inert(String cell) {
        String text = cell.stripLeading();
        return !text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0 && !NumberStyle.looksLike(text)
                ? "'" + cell
                : cell;
    }
}
