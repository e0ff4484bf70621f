package trajlab.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trajlab.files.Json;

/** How one table spells its numbers, judged from the cells that leave no doubt. */
public enum NumberStyle {
    DECIMAL_POINT,
    DECIMAL_COMMA;

    private static final Pattern PLAIN = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
    private static final Pattern GROUPED = Pattern.compile(
            "([+-]?[1-9]\\d{0,2}([,. '\u2019\u00A0\u202F])\\d{3}(?:\\2\\d{3})*+)(?:(?!\\2)[.,](\\d++))?");
    private static final Pattern DOUBTFUL = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern FIXED = Pattern.compile("[+-]?\\d++[.,](\\d*0)");
    private static final int SAMPLE_ROWS = 500;

    static NumberStyle of(TableSource source) {
        if (!(source instanceof CsvSource csv)) {
            return DECIMAL_POINT;
        }
        int commas = 0;
        int points = 0;
        for (int row = 0; row < Math.min(source.rowCount(), SAMPLE_ROWS); row++) {
            for (int column = 0; column < source.columns().size(); column++) {
                String cell = source.cell(row, column).strip();
                if (looksLike(cell) && !DOUBTFUL.matcher(cell).matches()) {
                    commas += cell.contains(",") ? 1 : 0;
                    points += cell.contains(".") ? 1 : 0;
                }
            }
        }
        // Where commas also part the cells, one decimal point shows that "1,2" is a list.
        boolean comma = csv.separator() == ',' ? commas > 0 && points == 0 : commas > points;
        return comma || (points == 0 && csv.separator() == ';') ? DECIMAL_COMMA : DECIMAL_POINT;
    }

    /** Says whether the text is digits with at most one decimal mark. */
    public static boolean looksLike(String text) {
        return PLAIN.matcher(text.strip().replace(',', '.')).matches();
    }

    /**
     * Reads a cell. Either decimal mark is taken, unless it could also be a separator of thousands.
     *
     * @throws NumberFormatException with the cause in the user's words
     */
    public double parse(String cell) {
        if (this == DECIMAL_POINT && isShortDecimal(cell)) {
            return Double.parseDouble(cell);
        }
        String text = cell.replace('\u00A0', ' ').strip().replace('\u2212', '-');
        Matcher grouped = GROUPED.matcher(text);
        if (DOUBTFUL.matcher(text).matches()) {
            if (text.contains(",") != (this == DECIMAL_COMMA)) {
                String whole = text.replaceAll("[.,]", "");
                String part = text.replaceAll("[.,]", this == DECIMAL_COMMA ? "," : ".");
                throw new NumberFormatException(
                        Json.quote(text) + " could mean " + whole + " or " + part + "; write one of these");
            }
        } else if (grouped.matches()) {
            text = grouped.group(1).replace(grouped.group(2), "")
                    + (grouped.group(3) == null ? "" : "." + grouped.group(3));
        }
        double value = looksLike(text) ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw new NumberFormatException(
                    cell.isBlank() ? "the cell is empty" : Json.quote(cell) + " is not a number");
        }
        return value;
    }

    /** Most cells are of this kind, and need no pattern. */
    private static boolean isShortDecimal(String cell) {
        int digits = 0;
        int points = 0;
        for (int i = cell.startsWith("-") ? 1 : 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (c == '.') {
                points++;
            } else if (c >= '0' && c <= '9') {
                digits++;
            } else {
                return false;
            }
        }
        return digits > 0 && digits < 30 && points < 2;
    }

    /** Reads a cell, or gives NaN where it holds no number. */
    public double parseOrNaN(String cell) {
        // Most cells of text are turned away here, without the cost of an exception.
        if (cell.isEmpty() || Character.isLetter(cell.charAt(0))) {
            return Double.NaN;
        }
        try {
            return parse(cell);
        } catch (NumberFormatException noNumber) {
            return Double.NaN;
        }
    }

    /** Reads a cell that may as well be text. Among decimal points, {@code 1,2} is text, and gives NaN. */
    public double unlessText(String cell) {
        return this == DECIMAL_POINT && cell.indexOf(',') >= 0 && looksLike(cell) ? Double.NaN : parseOrNaN(cell);
    }

    /** Spells a number to twelve digits, padded with zeros as a cell such as {@code 54.000000} is. */
    public String format(double value, String like) {
        BigDecimal number = new BigDecimal(value, new MathContext(12)).stripTrailingZeros();
        Matcher fixed = FIXED.matcher(like.strip());
        int decimals = fixed.matches() ? fixed.group(1).length() : 0;
        String text = number.setScale(Math.max(number.scale(), decimals)).toPlainString();
        return this == DECIMAL_COMMA ? text.replace('.', ',') : text;
    }
}
