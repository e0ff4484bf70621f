package trajlab.ui.tables;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import trajlab.project.Project;
import trajlab.ui.grid.Sheet;
import trajlab.ui.units.Units;

/** A computed column beside a table's own. It is not written to the table's file. */
record DerivedColumn(
        Sheet.Column column,
        String help,
        IntFunction<Sheet.Cell> cell,
        IntToDoubleFunction number,
        Optional<Writer> writer) {
    /** A column of numbers that cannot be edited. */
    static DerivedColumn of(String title, String note, String help, IntToDoubleFunction value) {
        return new DerivedColumn(
                new Sheet.Column(title, note, true),
                help,
                row -> Sheet.Cell.of(Units.digits(value.applyAsDouble(row), 4), Sheet.Style.MUTED),
                value,
                Optional.empty());
    }

    /** Takes what was typed into the column, which goes to the project's settings. */
    interface Writer {
        Project write(Project project, int row, String text);
    }
}
