package trajlab.table;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.TextFile;

/** The forms that a table can be exported in. */
public enum ExportFormat {
    /** CSV or JSON, by the file's name, as the Unreal editor writes it. */
    UNREAL,
    /** JSON for Unity and Godot. */
    PLAIN,
    /** A C++ header with the row struct. */
    STRUCT;

    /** Returns how the names of its files may end, without the dot. */
    public List<String> extensions() {
        return this == UNREAL ? List.of("csv", "json") : List.of(this == PLAIN ? "json" : "h");
    }

    public void write(DataTable table, Path file) {
        write(table, Map.of(), file);
    }

    /** The same, with an example value for each column whose type is known better than its cells can show. */
    public void write(DataTable table, Map<String, CellValue> examples, Path file) {
        if (!AtomicFile.isStream(file)
                && extensions().stream()
                        .noneMatch(ending -> DataTable.fold(file.toString()).endsWith("." + ending))) {
            throw new BadInputException(file, "", "its name must end in ." + String.join(" or .", extensions()));
        }
        String name = String.valueOf(file.getFileName());
        String text = switch (this) {
            case UNREAL -> TableExport.forUnreal(table, DataTable.Format.of(name));
            case PLAIN -> TableExport.plainJson(table);
            case STRUCT -> RowStruct.header(table, name.replaceFirst("\\.[^.]*$", ""), examples);
        };
        AtomicFile.write(file, TextFile.utf8(text).bytes());
    }
}
