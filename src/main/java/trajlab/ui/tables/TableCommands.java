package trajlab.ui.tables;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.Presets;
import trajlab.table.ExportFormat;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.Commands;
import trajlab.ui.grid.SheetGrid;

/** The Table menu. */
record TableCommands(Workbench bench, Commands commands, TablesWorkspace workspace) {
    void register() {
        cells();
        rows();
        classes();
        files();
    }

    private void cells() {
        SheetGrid grid = workspace.grid();
        ObservableValue<Boolean> any = Bindings.createBooleanBinding(
                () -> grid.isVisible() && grid.active().getValue().isPresent(), grid.visibleProperty(), grid.active());
        command("cell-copy", "Copy cells", grid::copy)
                .in("Table", 0)
                .icon(Feather.COPY)
                .keys("Shortcut+C")
                .when(any);
        command("cell-paste", "Paste cells", grid::paste)
                .in("Table", 0)
                .icon(Feather.CLIPBOARD)
                .keys("Shortcut+V")
                .when(grid.visibleProperty());
        command("cell-clear", "Clear, or reset to inherited", grid::clear)
                .in("Table", 0)
                .icon(Feather.ROTATE_CCW)
                .when(any);
        command("cell-fill", "Fill down", grid::fillDown)
                .in("Table", 0)
                .icon(Feather.CHEVRONS_DOWN)
                .keys("Shortcut+D")
                .when(any);
        command("cell-open", "Open the cell", grid::open)
                .in("Table", 0)
                .icon(Feather.MAXIMIZE_2)
                .keys("Alt+Enter")
                .when(any);
        command(
                        "table-sort",
                        "Sort by this column",
                        () -> grid.active().getValue().ifPresent(spot -> grid.sortBy(spot.column())))
                .in("Table", 1)
                .keys("Alt+Down")
                .when(any);
        command("cell-choose", "Choose a value", () -> {
                    if (!grid.showChoices()) {
                        bench.say("This column has no short list of values.");
                    }
                })
                .in("Table", 0)
                .icon(Feather.LIST)
                .keys("Alt+Up")
                .when(any);
        command(
                        "table-replace",
                        "Find and replace…",
                        () -> workspace.panel().findBar().open())
                .in("Table", 1)
                .icon(Feather.SEARCH)
                .keys("Shortcut+R")
                .when(any);
        command("column-hide", "Hide columns", () -> {
                    grid.hideColumns();
                    workspace.panel().recount();
                })
                .in("Table", 1)
                .icon(Feather.EYE_OFF)
                .when(any);
        command("column-show", "Show hidden columns", () -> {
                    grid.showAllColumns();
                    workspace.panel().recount();
                })
                .in("Table", 1)
                .icon(Feather.EYE)
                .when(any);
        command("column-freeze", "Freeze or unfreeze up to this column", grid::freezeColumns)
                .in("Table", 1)
                .icon(Feather.LOCK)
                .when(any);
        command("table-filter", "Filter rows", workspace::focusFilter)
                .in("Table", 1)
                .icon(Feather.FILTER)
                .keys("Shortcut+F")
                .when(grid.visibleProperty());
    }

    private void rows() {
        ObservableValue<Boolean> any = workspace.grid().active().map(Optional::isPresent);
        onTable("row-add", "Add a row", RowEdits::addRow).icon(Feather.PLUS).keys("Shortcut+Shift+A");
        onTable("row-duplicate", "Duplicate rows", RowEdits::duplicateRows)
                .icon(Feather.COPY)
                .keys("Shortcut+Shift+D")
                .when(any);
        onTable("row-rename", "Rename the row", RowEdits::renameRow)
                .icon(Feather.EDIT_3)
                .when(any);
        onTable("row-delete", "Delete rows", RowEdits::deleteRows)
                .icon(Feather.TRASH_2)
                .keys("Shortcut+Minus")
                .when(any);
        onTable("column-add", "Add a column…", RowEdits::addColumn).icon(Feather.COLUMNS);
        onTable(
                        "column-derive",
                        "Add or edit a derived column…",
                        edits -> FormulaColumns.ask(
                                bench,
                                edits.sheet(),
                                workspace
                                        .grid()
                                        .active()
                                        .getValue()
                                        .map(SheetGrid.Spot::column)
                                        .orElse(0)))
                .icon(Feather.PERCENT);
    }

    private Command onTable(String id, String title, Consumer<RowEdits> action) {
        Runnable run = () -> {
            // A row that is added must not be hidden by the filter.
            if (id.equals("row-add")) {
                workspace.clearFilter();
            }
            workspace.rowEdits().ifPresent(action);
        };
        return command(id, title, run).in("Table", 2).when(workspace.showsTable());
    }

    private void classes() {
        command("class-add", "Add a class", () -> add(Entry.named("Class")))
                .in("Table/Classes", 3)
                .icon(Feather.PLUS);
        onClass(
                        "class-child",
                        "Add a child class",
                        parent -> add(Entry.named(parent.name()).override(ClassFields.PARENT, parent.name())))
                .icon(Feather.CORNER_DOWN_RIGHT);
        onClass("class-duplicate", "Duplicate the class", entry -> add(entry.copy(entry.name())))
                .icon(Feather.COPY);
        onClass(
                        "class-delete",
                        "Delete the class",
                        entry -> bench.document()
                                .edit("Delete class " + entry.name(), project -> project.remove(List.of(entry.id()))))
                .icon(Feather.TRASH_2);
        List<Entry> presets = Presets.all();
        for (Entry preset : presets) {
            command("class-preset-" + presets.indexOf(preset), preset.name(), () -> add(preset.copy(preset.name())))
                    .in("Table/Class from a preset", 3);
        }
    }

    private Command onClass(String id, String title, Consumer<Entry> action) {
        ObservableValue<List<String>> chosen = workspace.chosenClasses();
        return command(
                        id,
                        title,
                        () -> bench.project()
                                .classes()
                                .byId(chosen.getValue().get(0))
                                .ifPresent(action))
                .in("Table/Classes", 3)
                .when(chosen.map(ids -> !ids.isEmpty()));
    }

    private void add(Entry entry) {
        bench.document().edit("Add a class", project -> project.addClass(entry));
        workspace.showClass(entry.id());
    }

    private void files() {
        TableFiles files = workspace.files();
        command("table-open", "Open a table…", () -> files.pick().ifPresent(files::open))
                .in("Table", 4)
                .icon(Feather.FOLDER);
        command("table-new", "New table…", files::create).in("Table", 4).icon(Feather.FILE_PLUS);
        command(
                        "table-close",
                        "Close the table",
                        () -> files.close(files.page().get().path(bench.project())))
                .in("Table", 4)
                .when(files.page()
                        .map(page -> page instanceof TablePage.Other other
                                && !bench.project().namedTables().contains(other.file())));
        BiConsumer<ExportFormat, String> export = (format, extension) -> workspace
                .rowEdits()
                .ifPresentOrElse(
                        edits -> files.export(edits.sheet().table(), format, extension),
                        () -> files.exportClasses(format, extension));
        export("export-csv", "For Unreal, as CSV…", () -> export.accept(ExportFormat.UNREAL, "csv"));
        export("export-json", "For Unreal, as JSON…", () -> export.accept(ExportFormat.UNREAL, "json"));
        export("export-struct", "C++ row struct…", () -> export.accept(ExportFormat.STRUCT, "h"));
        export("export-plain", "Plain JSON for Unity and Godot…", () -> export.accept(ExportFormat.PLAIN, "json"));
        command(
                        "export-matrix",
                        "Penetration matrix for a spreadsheet…",
                        () -> files.exportReport("penetration.csv", workspace.matrixReport()))
                .in("Table/Export", 5);
    }

    private void export(String id, String title, Runnable action) {
        command(id, title, action).in("Table/Export", 5).when(workspace.grid().visibleProperty());
    }

    private Command command(String id, String title, Runnable action) {
        return commands.add(id, title, () -> {
            if (workspace.grid().finishEditing()) {
                action.run();
            }
        });
    }
}
