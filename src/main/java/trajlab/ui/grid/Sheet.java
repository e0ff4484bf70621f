package trajlab.ui.grid;

import java.util.List;
import java.util.Optional;
import trajlab.files.Json;
import trajlab.project.Project;
import trajlab.ui.units.Units;

/** The model behind a grid, for one state of the project. Column 0 names the rows and is always frozen. Sorting and filtering call {@link #text} and {@link #number} off the UI thread. */
public interface Sheet {
    /** How a cell's text is set. */
    enum Style {
        PLAIN,
        /** Worked out, or inherited. */
        MUTED,
        OVERRIDDEN,
        /** It has no meaning for this row or column. */
        UNUSED,
        FAULTY,
        /** A row that names the group of rows below it. */
        HEADING
    }

    /** A column, with a second line for its header. */
    record Column(String title, String note, boolean numeric) {}

    /**
     * A cell as it is drawn.
     *
     * @param note smaller text at its right
     * @param changed whether it differs from what is saved
     * @param heat how strongly it is tinted: up to 1 in green, and down to -1 in red
     */
    record Cell(String text, String note, Style style, boolean changed, double heat) {
        public static Cell of(String text, Style style) {
            return new Cell(text, "", style, false, 0);
        }
    }

    /** New text for a cell. Rows past the end are added, where the sheet {@link #grows}. */
    record Edit(int row, int column, String text) {}

    List<Column> columns();

    int rowCount();

    /** Returns a small number that a row keeps while others are added and deleted. */
    default int rowId(int row) {
        return row;
    }

    Cell cell(int row, int column);

    /** Returns the text that is edited, copied and searched. */
    default String text(int row, int column) {
        return cell(row, column).text();
    }

    /** Returns the number to sort by and to calculate with, or NaN. */
    double number(int row, int column);

    /** Whether the column holds only whole numbers, so that the game may have no room for a fraction. */
    default boolean isWhole(int column) {
        return false;
    }

    /** Spells a number as it would be typed into the cell. */
    default String spell(int row, int column, double value) {
        return Json.number(Units.tidy(value));
    }

    /** Explains the cell, for the status bar. */
    default String explain(int row, int column) {
        return "";
    }

    default boolean isEditable(int row, int column) {
        return false;
    }

    /** Says whether the column stands beside the table's own, so that typing along a row must not spill into it. */
    default boolean isAside(int column) {
        return false;
    }

    /** Tells what edits did beyond their own cells, if anything. */
    default Optional<String> sideEffect(List<Edit> edits, Project before, Project after) {
        return Optional.empty();
    }

    /** Lists the values that a cell is likely to take, if there are only a few. */
    default List<String> choices(int row, int column) {
        return List.of();
    }

    default boolean grows() {
        return false;
    }

    /** Applies edits of editable cells. To refuse them all, it throws {@code BadInputException}. */
    default Project write(Project project, List<Edit> edits) {
        return project;
    }
}
