package trajlab.ui.tables;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import trajlab.table.CellValue;
import trajlab.table.DataTable;
import trajlab.ui.app.Dialogs.Answer;
import trajlab.ui.app.Workbench;
import trajlab.ui.grid.Sheet;
import trajlab.ui.grid.SheetGrid;

/** The table edits that add, remove or restructure rows and columns. */
record RowEdits(Workbench bench, SheetGrid grid, TableSheet sheet) {
    private DataTable table() {
        return sheet.table();
    }

    private void edit(String name, Consumer<DataTable.Editor> changes) {
        bench.document().edit(name, project -> project.editTable(sheet.path(), table -> table.edit(changes)));
    }

    /** Adds a row at the end, and starts to edit its name. */
    void addRow() {
        edit("Add a row", editor -> editor.insertRows(table().rowCount(), freeNames(List.of("NewRow"))));
        grid.goTo(table().rowCount(), 0);
        grid.startEditing();
    }

    /** Puts copies below the last of the selected rows. */
    void duplicateRows() {
        List<Integer> rows = grid.selectedRows();
        int below = rows.stream().mapToInt(row -> row + 1).max().orElse(0);
        edit(
                rows.size() == 1 ? "Duplicate " + table().name(rows.get(0)) : "Duplicate " + rows.size() + " rows",
                editor -> {
                    editor.insertRows(
                            below, freeNames(rows.stream().map(table()::name).toList()));
                    for (int i = 0; i < rows.size(); i++) {
                        for (int column = 0; column < table().columnCount(); column++) {
                            editor.set(below + i, column, table().cell(rows.get(i), column));
                        }
                    }
                });
        grid.goTo(below, -1);
    }

    /** Numbers names as Unreal does, with an underscore, as its names are safest without spaces. */
    private List<String> freeNames(List<String> wanted) {
        Set<String> taken = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String name : wanted) {
            String free = name.isEmpty() ? "NewRow" : name;
            for (int number = 2; table().findRow(free) >= 0 || !taken.add(DataTable.fold(free)); number++) {
                free = name + "_" + number;
            }
            names.add(free);
        }
        return names;
    }

    void deleteRows() {
        BitSet rows = new BitSet();
        grid.selectedRows().forEach(rows::set);
        edit(
                rows.cardinality() == 1
                        ? "Delete " + table().name(rows.nextSetBit(0))
                        : "Delete " + rows.cardinality() + " rows",
                editor -> editor.deleteRows(rows));
    }

    void renameRow() {
        grid.goTo(-1, 0);
        grid.startEditing();
    }

    void addColumn() {
        bench.dialogs()
                .askText("Add a column", "Unreal imports it into the row struct's member of this name.", "", header -> {
                    edit("Add the column " + header, editor -> editor.addColumn(header));
                    grid.goTo(-1, table().columnCount() + 1);
                });
    }

    /** Returns the struct or array in a cell, if it holds one. */
    Optional<CellValue.Group> nested(SheetGrid.Spot spot) {
        boolean own = spot.column() > 0 && spot.column() <= table().columnCount();
        return own && CellValue.of(table(), spot.row(), spot.column() - 1) instanceof CellValue.Group group
                ? Optional.of(group)
                : Optional.empty();
    }

    /** Opens a struct or an array in its own editor. Returns false if the cell holds neither. */
    boolean openNested(SheetGrid.Spot spot) {
        Optional<CellValue.Group> value = nested(spot);
        value.ifPresent(group -> {
            NestedEditor editor = new NestedEditor(group);
            Runnable apply = () -> {
                boolean json = table().isJsonValue(spot.row(), spot.column() - 1);
                String text = json ? editor.draft().toJson() : editor.draft().toUnreal();
                grid.apply(
                        "Edit",
                        editor.draft().equals(group)
                                ? List.of()
                                : List.of(new Sheet.Edit(spot.row(), spot.column(), text)));
            };
            bench.dialogs()
                    .show(
                            table().name(spot.row()) + " › "
                                    + sheet.columns().get(spot.column()).title(),
                            editor,
                            new Answer("OK", apply),
                            Answer.CANCEL);
        });
        return value.isPresent();
    }
}
