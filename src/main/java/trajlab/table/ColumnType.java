package trajlab.table;

import java.util.regex.Pattern;

/** What a column's cells have in common. The file holds no types, so this is judged from their text. */
public enum ColumnType {
    BOOLEAN,
    INTEGER,
    DECIMAL,
    TEXT;

    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,9}");
    /** Codes such as 007, and ids too long for a double, would not survive as numbers. */
    private static final Pattern CODE = Pattern.compile("0\\d++|\\d{16,}+");

    public static ColumnType of(DataTable table, int column) {
        return of(table, column, table.rowCount());
    }

    /** Judges by the first rows only. */
    public static ColumnType of(DataTable table, int column, int rows) {
        boolean any = false;
        boolean booleans = true;
        boolean numbers = true;
        boolean whole = true;
        for (int row = 0; row < Math.min(rows, table.rowCount()) && (booleans || numbers); row++) {
            String cell = table.cell(row, column).strip();
            if (!cell.isEmpty()) {
                any = true;
                booleans &= isBoolean(cell);
                numbers &= !Double.isNaN(table.numbers().unlessText(cell)) && !isCode(cell);
                whole &= WHOLE.matcher(cell).matches();
            }
        }
        return !any ? TEXT : booleans ? BOOLEAN : !numbers ? TEXT : whole ? INTEGER : DECIMAL;
    }

    public boolean isNumber() {
        return this == INTEGER || this == DECIMAL;
    }

    static boolean isCode(String text) {
        return CODE.matcher(text.strip()).matches();
    }

    static boolean isBoolean(String text) {
        return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false");
    }
}
