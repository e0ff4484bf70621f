package trajlab.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Surface;
import trajlab.files.Json;
import trajlab.table.DataTable;

/** Each physical material's bounciness and friction, from the columns of the toughness table that the project maps. */
public final class SurfaceTable {
    /** Our names for the columns. A table may have such a column for another purpose, so it must be mapped to count. */
    public static final List<String> COLUMNS = List.of("Bounciness", "Friction");

    private SurfaceTable() {}

    /** Finds a mapped column in a table, or returns -1. */
    public static int column(Project project, DataTable table, String ours) {
        return Names.lookUp(project.settings().get(ProjectFields.COLUMNS), ours)
                .map(table::findColumn)
                .orElse(-1);
    }

    /** Maps one of {@link #COLUMNS} to the game's column, or to none if that is empty. */
    public static Project map(Project project, String ours, String theirs) {
        Map<String, String> columns = new LinkedHashMap<>(project.settings().get(ProjectFields.COLUMNS));
        columns.keySet().removeIf(key -> Names.same(key, ours));
        if (!theirs.isEmpty()) {
            columns.put(ours, theirs);
        }
        return project.withSettings(settings -> settings.with(ProjectFields.COLUMNS, columns));
    }

    /** Adds one of {@link #COLUMNS} to the project's toughness table if it is not there, and maps it. */
    public static Project add(Project project, String ours) {
        Project extended = project.editTable(
                TableRole.TOUGHNESS.path(project),
                table -> table.findColumn(ours) < 0 ? table.edit(editor -> editor.addColumn(ours)) : table);
        return map(extended, ours, ours);
    }

    /** Gives a material one of {@link #COLUMNS}, or takes it away. The table gets the row and the column if need be. */
    public static Project with(Project project, String material, String ours, OptionalDouble value) {
        String path = TableRole.TOUGHNESS.path(project);
        boolean listed = project.table(path)
                .filter(table -> table.findRow(material) >= 0)
                .isPresent();
        Project rowed = listed
                ? project
                : Materials.withToughness(
                        project, material, ToughnessTable.of(project, path).of(material));
        String own = TableRole.TOUGHNESS.path(rowed);
        Project ready = rowed.table(own)
                        .filter(table -> column(rowed, table, ours) >= 0)
                        .isPresent()
                ? rowed
                : add(rowed, ours);
        return ready.editTable(own, table -> {
            int row = table.findRow(material);
            if (row < 0) {
                throw new IllegalArgumentException("Give " + material + " a row in the toughness table first.");
            }
            return value.isPresent()
                    ? table.withNumber(row, column(ready, table, ours), value.getAsDouble())
                    : table.withCell(row, column(ready, table, ours), "");
        });
    }

    /** Looks a material up. An empty cell leaves the class's value alone. */
    public static Surface of(Project project, String material) {
        return project.table(TableRole.TOUGHNESS.path(project))
                .map(table -> new Surface(
                        value(project, table, material, COLUMNS.get(0)),
                        value(project, table, material, COLUMNS.get(1))))
                .orElse(Surface.NONE);
    }

    /** Reports a mapped column that is missing, and each cell of one that holds no usable number. */
    static void check(Project project, String path, DataTable table, List<Problem> found) {
        for (String ours : COLUMNS) {
            int column = column(project, table, ours);
            Optional<String> theirs = Names.lookUp(project.settings().get(ProjectFields.COLUMNS), ours);
            if (column < 0 && theirs.isPresent()) {
                String cause = "there is no column " + Json.quote(theirs.get()) + ", which " + ProjectFiles.SETTINGS
                        + " names for " + ours;
                found.add(Problem.error(path, "the headers", cause + Names.hint(theirs.get(), table.columns()), ""));
            }
            for (int row = 0; column >= 0 && row < table.rowCount(); row++) {
                String cell = table.cell(row, column);
                if (!cell.isBlank() && !(table.numbers().parseOrNaN(cell) >= 0)) {
                    String place =
                            TableChecks.place(table.name(row), table.columns().get(column));
                    found.add(Problem.error(path, place, TableChecks.whyNoNumber(table, cell), table.name(row)));
                }
            }
        }
    }

    private static @Nullable Double value(Project project, DataTable table, String material, String ours) {
        int column = column(project, table, ours);
        int row = column < 0 ? -1 : table.findRow(material);
        double value = row < 0 ? Double.NaN : table.numbers().parseOrNaN(table.cell(row, column));
        return value >= 0 && Double.isFinite(value) ? value : null;
    }
}
