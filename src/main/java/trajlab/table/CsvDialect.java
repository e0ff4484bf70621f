package trajlab.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trajlab.files.BadInputException;
import trajlab.files.Limits;

/** Works out how a CSV file was saved: its separator, and how many title rows stand above its header. */
final class CsvDialect {
    private static final int SAMPLE = 30;
    private static final Pattern EXCEL_HINT = Pattern.compile("\"?sep=(.)\"?[,;\\t]*(?=[\\r\\n])");

    private CsvDialect() {}

    static CsvRecords split(String source, String text) {
        Matcher hint = EXCEL_HINT.matcher(text);
        int limit = Limits.TABLE_ROWS + SAMPLE + 2;
        return hint.lookingAt()
                ? new CsvRecords(source, text, hint.end(), hint.group(1).charAt(0), limit)
                : new CsvRecords(source, text, 0, separator(text), limit);
    }

    /** Takes the separator that cuts the most records alike. Decimal commas can tie, so the comma comes last. */
    private static char separator(String text) {
        char best = ',';
        int bestScore = 0;
        for (char candidate : new char[] {'\t', ';', ',', '|'}) {
            int score = score(text, candidate, SAMPLE);
            if (score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        return best;
    }

    private static int score(String text, char separator, int sample) {
        try {
            CsvRecords records = new CsvRecords("", text, 0, separator, sample);
            Map<Integer, Integer> widths = new HashMap<>();
            int score = 0;
            for (int record = 0; record < records.size(); record++) {
                if (records.cellCount(record) > 1) {
                    if (isUnrealHeader(records, record)) {
                        return Integer.MAX_VALUE;
                    }
                    score = Math.max(score, widths.merge(records.cellCount(record), 1, Integer::sum));
                }
            }
            return score;
        } catch (BadInputException unclosedQuote) {
            // The first line alone must then decide, so that the fault is reported where it really is.
            return sample > 1 ? score(text, separator, 1) : 0;
        }
    }

    static int header(CsvRecords records) {
        int last = Math.min(records.size(), SAMPLE) - 1;
        int header = 0;
        while (header < last && isTitle(records, header)) {
            header++;
        }
        for (int record = 0; record <= Math.min(last, header + 3); record++) {
            if (isUnrealHeader(records, record)) {
                return record;
            }
        }
        return header > 0 && records.usedCount(header) < 2 ? 0 : header;
    }

    private static boolean isUnrealHeader(CsvRecords records, int record) {
        return records.cell(record, 0).strip().equals("---")
                && !records.cell(record, 1).strip().equals("---");
    }

    private static boolean isTitle(CsvRecords records, int record) {
        int width = records.usedCount(record);
        if (width <= 1) {
            return true;
        }
        List<String> next = records.cells(record + 1);
        boolean nextCouldBeHeader =
                next.stream().skip(1).noneMatch(cell -> cell.isBlank() || NumberStyle.looksLike(cell));
        boolean setApart = records.line(record + 1) > records.line(record) + 1;
        return nextCouldBeHeader && next.size() > width && (setApart || next.size() >= 2 * width);
    }
}
