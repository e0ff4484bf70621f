package trajlab.table;

import java.util.List;
import trajlab.files.TextFile;

/** A table's file as it was read: its text and where each cell lies in it. Column -1 holds the row's name. */
sealed interface TableSource permits CsvSource, JsonSource {
    TextFile file();

    String nameHeader();

    List<String> columns();

    int rowCount();

    /** Returns the cell's text, or an empty one where the row lacks it. */
    String cell(int row, int column);

    List<TableWarning> warnings();

    /** Writes the edited table, keeping the text of all that is unchanged. */
    String write(DataTable table);
}
