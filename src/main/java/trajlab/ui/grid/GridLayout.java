package trajlab.ui.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.ScrollBar;

/** Where a grid's cells are: the widths of its columns, and how far it is scrolled. */
final class GridLayout {
    static final double ROW = 24;
    static final double BAR = 10;
    static final double MIN_WIDTH = 40;

    final ScrollBar across = new ScrollBar();
    final ScrollBar down = new ScrollBar();
    /** The left edge of each column and the right edge of the last, before scrolling. */
    private final List<Double> edges = new ArrayList<>(List.of(0.0));

    /** The widths that hidden columns get back. */
    private final Map<Integer, Double> hidden = new HashMap<>();

    private int frozenColumns = 1;
    private double gutter;
    private double header;
    private double width;
    private double height;

    GridLayout() {
        down.setOrientation(Orientation.VERTICAL);
        down.setUnitIncrement(ROW);
        across.setUnitIncrement(ROW);
    }

    void setWidths(List<Double> widths) {
        edges.subList(1, edges.size()).clear();
        for (int column = 0; column < widths.size(); column++) {
            edges.add(edges.get(column) + (isHidden(column) ? 0 : widths.get(column)));
        }
    }

    /** Gives the columns after the first equal shares of a width, but none less than fits it. */
    void stretch(double room, List<Double> fitting) {
        double share = Math.floor((room - gutter - fitting.get(0) - BAR) / Math.max(1, fitting.size() - 1));
        setWidths(IntStream.range(0, fitting.size())
                .mapToObj(column -> column == 0 ? fitting.get(0) : Math.max(share, fitting.get(column)))
                .toList());
    }

    boolean isHidden(int column) {
        return hidden.containsKey(column);
    }

    int hiddenCount() {
        return hidden.size();
    }

    void hide(int column) {
        hidden.putIfAbsent(column, width(column));
        setWidths(widths());
    }

    void showAll() {
        List<Double> widths = widths();
        hidden.forEach(widths::set);
        hidden.clear();
        setWidths(widths);
    }

    /** Returns the nearest column on show, looking first in one direction. The names are never hidden. */
    int visible(int column, int way) {
        int found = Math.max(0, Math.min(columns() - 1, column));
        while (way > 0 && isHidden(found) && found < columns() - 1) {
            found++;
        }
        while (isHidden(found)) {
            found--;
        }
        return found;
    }

    /** Keeps so many columns in view at the left, if they leave room for the rest. Returns whether they do. */
    boolean freeze(int count) {
        boolean fits = count == 1 || gutter + edges.get(count) < width - 3 * MIN_WIDTH;
        frozenColumns = fits ? count : frozenColumns;
        return fits;
    }

    int frozenColumns() {
        return frozenColumns;
    }

    List<Double> widths() {
        List<Double> widths = new ArrayList<>();
        for (int column = 0; column < columns(); column++) {
            widths.add(width(column));
        }
        return widths;
    }

    void resize(int column, double toWidth) {
        List<Double> widths = widths();
        widths.set(column, Math.max(MIN_WIDTH, Math.rint(toWidth)));
        setWidths(widths);
    }

    /** Fits the scroll bars to the room and to what there is to show. */
    void fit(double roomWidth, double roomHeight, Sheet sheet, int lines) {
        width = roomWidth;
        height = roomHeight;
        gutter = 18 + 7 * Math.max(2, Integer.toString(sheet.rowCount()).length());
        header = sheet.columns().stream().allMatch(column -> column.note().isEmpty()) ? 28 : 40;
        fit(across, gutter + edges.get(columns()) + BAR, width);
        fit(down, lines * ROW + BAR, height - header);
    }

    private static void fit(ScrollBar bar, double content, double room) {
        double spare = Math.max(0, content - room);
        bar.setMax(spare);
        bar.setVisibleAmount(spare * room / content);
        bar.setBlockIncrement(room);
        bar.setVisible(spare > 0 && room > 0);
        scroll(bar, 0);
    }

    static void scroll(ScrollBar bar, double pixels) {
        bar.setValue(Math.max(0, Math.min(bar.getMax(), bar.getValue() + pixels)));
    }

    int columns() {
        return edges.size() - 1;
    }

    double gutter() {
        return gutter;
    }

    double header() {
        return header;
    }

    /** Returns where the part that scrolls sideways begins. */
    double frozen() {
        return gutter + edges.get(frozenColumns);
    }

    double width(int column) {
        return edges.get(column + 1) - edges.get(column);
    }

    double x(int column) {
        return gutter + edges.get(column) - (column < frozenColumns ? 0 : Math.rint(across.getValue()));
    }

    double y(int line) {
        return header + line * ROW - Math.rint(down.getValue());
    }

    Rectangle2D cell(int line, int column) {
        return new Rectangle2D(x(column), y(line), width(column), ROW);
    }

    int lineAt(double y) {
        return (int) Math.floor((y - y(0)) / ROW);
    }

    int columnAt(double x) {
        int column = 0;
        while (column < columns() - 1 && x >= x(column) + width(column)) {
            column++;
        }
        return visible(column, -1);
    }

    /** Returns the column whose right edge is at the pixel, or -1. */
    int edgeAt(double x) {
        int column = columnAt(x - 4);
        return Math.abs(x(column) + width(column) - x) <= 4 ? column : -1;
    }

    int linesPerPage() {
        return Math.max(1, (int) ((height - header) / ROW) - 1);
    }

    void reveal(int line, int column) {
        if (height > header + ROW) {
            scroll(down, Math.min(y(line) - header, Math.max(0, y(line) + ROW + BAR - height)));
            scroll(
                    across,
                    column < frozenColumns
                            ? 0
                            : Math.min(x(column) - frozen(), Math.max(0, x(column) + width(column) + BAR - width)));
        }
    }
}
