package trajlab.table;

import java.util.Optional;
import trajlab.files.Json;

/** What nearly all of a column's cells are, so that one that is not stands out. */
public enum ColumnRule {
    ANYTHING,
    NUMBERS,
    BOOLEANS;

    private static final int JUDGED_ROWS = 200;

    /** Judges by the first rows. Two thirds of the filled cells make a rule, and so do all but one. */
    public static ColumnRule of(DataTable table, int column) {
        for (ColumnRule rule : new ColumnRule[] {BOOLEANS, NUMBERS}) {
            int typical = 0;
            int odd = 0;
            for (int row = 0; row < Math.min(JUDGED_ROWS, table.rowCount()); row++) {
                String cell = table.cell(row, column).strip();
                // In JSON, a number in quotes is meant as text.
                boolean quoted = table.format() == DataTable.Format.JSON && !table.isJsonValue(row, column);
                typical += !quoted && rule.isTypical(table, cell) ? 1 : 0;
                odd += rule.allows(table, cell) ? 0 : 1;
            }
            if (typical > 0 && (odd == 1 || typical >= 2 * odd)) {
                return rule;
            }
        }
        return ANYTHING;
    }

    private boolean isTypical(DataTable table, String cell) {
        return this == BOOLEANS ? ColumnType.isBoolean(cell) : isNumber(table, cell) && !ColumnType.isCode(cell);
    }

    private boolean allows(DataTable table, String cell) {
        if (this == ANYTHING || cell.isEmpty() || (cell.equals("null") && table.format() == DataTable.Format.JSON)) {
            return true;
        }
        return this == NUMBERS
                ? isNumber(table, cell)
                : ColumnType.isBoolean(cell) || cell.equals("0") || cell.equals("1");
    }

    private static boolean isNumber(DataTable table, String cell) {
        // Plain numbers pass without the cost of parsing, as every cell of a long table comes here.
        int digits = 0;
        for (int i = 0; i < cell.length(); i++) {
            digits += cell.charAt(i) >= '0' && cell.charAt(i) <= '9' ? 1 : 0;
        }
        boolean plain = digits > 0 && digits == cell.length() - (cell.indexOf('.') < 0 ? 0 : 1);
        return plain
                || (cell.indexOf(',') < 0 && NumberStyle.looksLike(cell))
                || !Double.isNaN(table.numbers().unlessText(cell));
    }

    /** Says why a cell breaks the rule, if it does. */
    public Optional<String> breach(DataTable table, int row, int column) {
        String cell = this == ANYTHING ? "" : table.cell(row, column).strip();
        return allows(table, cell)
                ? Optional.empty()
                : Optional.of(Json.quote(cell) + (this == NUMBERS ? " is not a number" : " is not true or false")
                        + ", unlike the rest of its column");
    }
}
