package trajlab.ui.grid;

import static trajlab.ui.grid.GridLayout.ROW;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import trajlab.ui.controls.Theme;
import trajlab.ui.grid.CellSelection.Range;
import trajlab.ui.grid.Sheet.Cell;
import trajlab.ui.grid.Sheet.Column;
import trajlab.ui.grid.Sheet.Style;

/** Draws the cells that are in view, and no others. */
final class GridPainter {
    /** The width of the button that opens a cell's choices. */
    static final double ARROW = 18;

    private static final double PAD = 7;
    private static final int MEASURED_ROWS = 60;

    private final Face plain = new Face(Font.font("Inter", 12));
    private final Face bold = new Face(Font.font("Inter", FontWeight.BOLD, 12));
    private final Face small = new Face(Font.font("Inter", 10.5));
    private final GraphicsContext g;
    private final GridLayout layout;
    private Theme theme = Theme.DARK;

    /** A font that remembers the width of each character, as laying out every cell's text would be slow. */
    private record Face(Font font, Map<Character, Double> widths) {
        Face(Font font) {
            this(font, new HashMap<>());
        }

        double width(char c) {
            return widths.computeIfAbsent(c, unseen -> {
                Text ruler = new Text(String.valueOf(c));
                ruler.setFont(font);
                return ruler.getLayoutBounds().getWidth();
            });
        }

        double width(String text) {
            return text.chars().limit(200).mapToDouble(c -> width((char) c)).sum();
        }

        private String tail(String text, double room) {
            int start = text.length();
            for (double used = 0; start > 0 && used + width(text.charAt(start - 1)) <= room; start--) {
                used += width(text.charAt(start - 1));
            }
            // A cut at a folder or a dot leaves whole words.
            int slash = text.indexOf('/', start);
            int dot = text.indexOf('.', start);
            return text.substring(slash >= 0 ? slash : dot >= 0 ? dot + 1 : start);
        }

        String fitted(String text, double room) {
            double used = 0;
            int end = 0;
            while (end < text.length() && used + width(text.charAt(end)) <= room + 1) {
                used += width(text.charAt(end++));
            }
            int kept = Math.max(0, end - 2);
            // Asset paths differ at their ends.
            String cut = text.startsWith("/") || text.contains("'/")
                    ? "…" + tail(text, room - width('…'))
                    : text.substring(0, kept) + "…";
            String shown = end == text.length() ? text : cut;
            return shown.replace("\r", "").replace('\n', '¶');
        }
    }

    GridPainter(GraphicsContext g, GridLayout layout) {
        this.g = g;
        this.layout = layout;
    }

    /** Measures the headers and the first rows. */
    List<Double> fittingWidths(Sheet sheet) {
        List<Double> widths = new ArrayList<>();
        for (Column column : sheet.columns()) {
            double text = 0;
            double note = 0;
            for (int row = 0; row < Math.min(sheet.rowCount(), MEASURED_ROWS); row++) {
                Cell cell = sheet.cell(row, widths.size());
                text = Math.max(
                        text,
                        bold.width(cell.text())
                                + (sheet.choices(row, widths.size()).isEmpty() ? 0 : ARROW - PAD));
                note = Math.max(note, noteWidth(cell));
            }
            double widest =
                    Math.max(text + note, Math.max(bold.width(column.title()) + 14, small.width(column.note())));
            widths.add(Math.ceil(Math.min(220, Math.max(widths.isEmpty() ? 72 : 48, widest)) + 2 * PAD + 2));
        }
        return widths;
    }

    private double noteWidth(Cell cell) {
        return cell.note().isEmpty() ? 0 : small.width(cell.note()) + 8;
    }

    void draw(Theme current, Sheet sheet, int[] rows, Range range, RowOrder order, boolean focused) {
        theme = current;
        double width = g.getCanvas().getWidth();
        double height = g.getCanvas().getHeight();
        int first = Math.max(0, layout.lineAt(layout.header()));
        int last = Math.min(rows.length - 1, layout.lineAt(height));
        g.clearRect(0, 0, width, height);
        g.setTextBaseline(VPos.BASELINE);
        fill(theme.colour("field"), 0, 0, width, height);
        // The frozen columns are drawn last, over those that have scrolled beneath them.
        for (int column = layout.columnAt(width); column >= 0; column--) {
            if (!layout.isHidden(column)
                    && (column < layout.frozenColumns() || layout.x(column) + layout.width(column) > layout.frozen())) {
                fill(theme.colour("field"), layout.x(column), 0, layout.width(column), height);
                drawColumn(sheet, rows, column, first, last, range, focused);
                drawHeader(sheet.columns().get(column), column, range, order);
            }
        }
        double end = layout.x(layout.columns() - 1) + layout.width(layout.columns() - 1);
        fill(theme.colour("panel"), end, 0, Math.max(0, width - end), layout.header());
        fill(theme.colour("panel"), 0, 0, layout.gutter(), height);
        for (int line = first; line <= last; line++) {
            boolean chosen = line >= range.top() && line <= range.bottom();
            text(
                    Integer.toString(rows[line] + 1),
                    small,
                    theme.colour(chosen ? "accent" : "muted"),
                    layout.gutter() - PAD,
                    layout.y(line) + ROW / 2,
                    true);
        }
        fill(theme.colour("panel"), 0, 0, layout.gutter(), layout.header());
        fill(theme.colour("line"), layout.gutter() - 1, 0, 1, height);
        fill(theme.colour("track"), 0, layout.header() - 1, width, 1);
        if (layout.frozenColumns() > 1) {
            fill(theme.colour("track"), layout.frozen() - 1, 0, 1, height);
        }
        if (layout.down.isVisible()) {
            fill(theme.colour("panel"), width - GridLayout.BAR, layout.header(), GridLayout.BAR, height);
        }
        if (layout.across.isVisible()) {
            fill(theme.colour("panel"), 0, height - GridLayout.BAR, width, GridLayout.BAR);
        }
    }

    private void drawColumn(Sheet sheet, int[] rows, int column, int first, int last, Range range, boolean focused) {
        double x = layout.x(column);
        double width = layout.width(column);
        List<Cell> cells = IntStream.rangeClosed(first, last)
                .mapToObj(line -> sheet.cell(rows[line], column))
                .toList();
        double notes = cells.stream().mapToDouble(this::noteWidth).max().orElse(0);
        for (int line = first; line <= last; line++) {
            Cell cell = cells.get(line - first);
            double y = layout.y(line);
            if (column == 0 || cell.style() == Style.HEADING) {
                fill(theme.colour(cell.style() == Style.HEADING ? "raised" : "panel"), x, y, width, ROW);
            }
            if (cell.heat() != 0) {
                fill(
                        theme.colour(cell.heat() > 0 ? "mark-exit" : "error")
                                .deriveColor(0, 1, 1, 0.05 + 0.2 * Math.abs(cell.heat())),
                        x,
                        y,
                        width,
                        ROW);
            }
            if (cell.changed()) {
                fill(theme.colour("warning").deriveColor(0, 1, 1, 0.14), x, y, width, ROW);
                g.setFill(theme.colour("warning"));
                g.fillPolygon(new double[] {x, x + 8, x}, new double[] {y, y, y + 8}, 3);
            }
            if (range.contains(line, column)) {
                fill(theme.colour(focused ? "selection" : "hover"), x, y, width, ROW);
            }
            fill(theme.colour("line"), x, y + ROW - 1, width, 1);
            boolean arrow = line == range.line()
                    && column == range.column()
                    && !sheet.choices(rows[line], column).isEmpty();
            drawText(cell, sheet.columns().get(column).numeric(), x, y, width - (arrow ? ARROW - PAD : 0), notes);
        }
        fill(theme.colour("line"), x + width - 1, 0, 1, layout.y(last + 1));
        if (column == range.column() && rows.length > 0) {
            g.setStroke(theme.colour(focused ? "accent" : "track"));
            g.setLineWidth(2);
            g.strokeRect(x + 1, layout.y(range.line()) + 1, width - 3, ROW - 3);
            if (!sheet.choices(rows[range.line()], column).isEmpty()) {
                fill(theme.colour("raised"), x + width - ARROW, layout.y(range.line()) + 2, ARROW - 3, ROW - 5);
                text("▾", plain, theme.colour("text"), x + width - ARROW + 3, layout.y(range.line()) + ROW / 2, false);
            }
        }
    }

    private void drawText(Cell cell, boolean numeric, double x, double y, double width, double notes) {
        Color colour = switch (cell.style()) {
            case PLAIN, OVERRIDDEN -> theme.colour("text");
            case HEADING -> theme.colour("accent");
            case MUTED -> theme.colour("muted");
            case UNUSED -> theme.colour("track");
            case FAULTY -> theme.colour("error");
        };
        Face face = cell.style() == Style.OVERRIDDEN || cell.style() == Style.HEADING ? bold : plain;
        double taken = Math.min(width / 2, numeric ? notes : noteWidth(cell));
        String shown = face.fitted(cell.text(), width - 2 * PAD - taken);
        text(shown, face, colour, numeric ? x + width - PAD - taken : x + PAD, y + ROW / 2, numeric);
        text(
                small.fitted(cell.note(), taken),
                small,
                theme.colour(cell.heat() != 0 ? "text" : "muted"),
                x + width - PAD,
                y + ROW / 2 + 0.5,
                true);
        if (cell.style() == Style.FAULTY) {
            fill(colour, x + 2, y + ROW - 3, width - 5, 1);
        }
    }

    private void drawHeader(Column column, int index, Range range, RowOrder order) {
        double x = layout.x(index);
        double width = layout.width(index);
        double height = layout.header();
        boolean chosen = index >= range.left() && index <= range.right();
        String arrow = order.column() != index ? "" : order.descending() ? " ↓" : " ↑";
        double at = column.numeric() ? x + width - PAD : x + PAD;
        fill(theme.colour("panel"), x, 0, width, height);
        fill(theme.colour("line"), x + width - 1, 0, 1, height);
        if (layout.isHidden(index + 1)) {
            fill(theme.colour("accent"), x + width - 2, 0, 2, height);
        }
        String title = bold.fitted(column.title(), width - 2 * PAD - bold.width(arrow)) + arrow;
        text(title, bold, theme.colour(chosen ? "accent" : "text"), at, 13, column.numeric());
        text(small.fitted(column.note(), width - 2 * PAD), small, theme.colour("muted"), at, 28, column.numeric());
    }

    private void fill(Color colour, double x, double y, double width, double height) {
        g.setFill(colour);
        g.fillRect(x, y, width, height);
    }

    private void text(String text, Face face, Color colour, double x, double y, boolean fromRight) {
        if (!text.isEmpty()) {
            g.setFont(face.font);
            g.setFill(colour);
            g.setTextAlign(fromRight ? TextAlignment.RIGHT : TextAlignment.LEFT);
            // A baseline on a whole pixel keeps the cells of a row level.
            g.fillText(text, x, Math.floor(y) + 4);
        }
    }
}
