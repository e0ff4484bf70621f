package trajlab.ui.tables;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.TextFile;
import trajlab.project.ClassExport;
import trajlab.project.ClassMapping;
import trajlab.project.Project;
import trajlab.project.TableRole;
import trajlab.project.Tables;
import trajlab.table.CellValue;
import trajlab.table.CsvReport;
import trajlab.table.DataTable;
import trajlab.table.ExportFormat;
import trajlab.ui.app.Dialogs.Answer;
import trajlab.ui.app.Workbench;
import trajlab.ui.importing.ToughnessImport;

/** Brings tables into the workspace and writes them out of it. */
public record TableFiles(Workbench bench, ObjectProperty<TablePage> page) {
    static final List<String> EXTENSIONS = List.of("csv", "json", "tsv", "txt");

    /** Asks for the game's weapon table, and makes its rows the project's classes. */
    public static void openWeaponTable(Workbench bench) {
        TableFiles files = new TableFiles(bench, new SimpleObjectProperty<>());
        files.pick().ifPresent(files::useAsWeaponTable);
    }

    /** The same in a new project, and stays in the workspace. The open project stays if no table is chosen or read. */
    public static void startFromWeaponTable(Workbench bench) {
        TableFiles files = new TableFiles(bench, new SimpleObjectProperty<>());
        String workspace = bench.workspace().get();
        files.pick()
                .ifPresent(file -> bench.storage().whenSafe(() -> {
                    Project fresh = Project.untitled();
                    bench.storage().show(fresh.withTable(fresh.pathTo(file), DataTable.read(file)), false);
                    bench.workspace().set(workspace);
                    files.useAsWeaponTable(file);
                }));
    }

    private void useAsWeaponTable(Path file) {
        use(TableRole.CLASSES, open(file));
        bench.say("The columns and their units were guessed. Check them under Weapon table in the Tables workspace.");
    }

    Optional<Path> pick() {
        return bench.files().open("Open a DataTable", EXTENSIONS);
    }

    /** Shows a table, and returns its path in the project. Opening is no edit, so there is nothing to undo or save. */
    String open(Path file) {
        String path = bench.project().pathTo(file);
        if (bench.project().table(path).isEmpty()) {
            DataTable table = DataTable.read(file);
            bench.document()
                    .adopt(project -> project.table(path).isPresent() ? project : project.withTable(path, table));
        }
        TablePage.of(bench.project(), path).ifPresent(page::set);
        return path;
    }

    void close(String path) {
        if (!bench.project().table(path).equals(bench.document().saved().get().table(path))) {
            bench.dialogs()
                    .tell(
                            "It has unsaved changes",
                            "Save or undo the changes to " + TablePage.fileName(path) + " before closing it.");
        } else {
            bench.document()
                    .adopt(project -> project.namedTables().contains(path) ? project : project.withoutTable(path));
        }
    }

    void create() {
        bench.files().create("New table", "DT_New.csv").ifPresent(chosen -> {
            Path file = DataTable.isTable(chosen) ? chosen : chosen.resolveSibling(chosen.getFileName() + ".csv");
            if (Files.exists(file)) {
                throw new BadInputException(file, "", "it exists already; open it, or choose another name");
            }
            AtomicFile.write(
                    file,
                    DataTable.create(file.toString(), List.of("Value"))
                            .withRow("NewRow", "0")
                            .bytes());
            open(file);
        });
    }

    /** Gives an open table a role. Toughness first offers to map the game's scale; other columns are guessed. */
    void use(TableRole role, String path) {
        if (role == TableRole.TOUGHNESS) {
            ToughnessImport.start(bench, bench.project().resolve(path));
            return;
        }
        bench.document()
                .edit(
                        "Use " + TablePage.fileName(path),
                        project -> role == TableRole.CLASSES
                                ? ClassMapping.guess(Tables.use(project, role, path))
                                : Tables.guessColumns(Tables.use(project, role, path), role));
        page.set(new TablePage.Role(role));
    }

    void export(DataTable table, ExportFormat format, String extension) {
        export(table, Map.of(), format, extension);
    }

    private void export(ClassExport classes, ExportFormat format, String extension) {
        export(classes.table(), classes.examples(), format, extension);
    }

    private void export(DataTable table, Map<String, CellValue> examples, ExportFormat format, String extension) {
        String stem = TablePage.fileName(table.fileName().replace('\\', '/')).replaceFirst("\\.[^.]*$", "");
        bench.files()
                .create("Export", stem + (format == ExportFormat.STRUCT ? "Row." : "-export.") + extension)
                .ifPresent(file -> {
                    format.write(table, examples, file);
                    bench.say("Wrote " + file);
                });
    }

    void exportClasses(ExportFormat format, String extension) {
        ClassExport export = ClassExport.of(bench.project());
        if (export.lacking().isEmpty()) {
            export(export, format, extension);
            return;
        }
        bench.dialogs()
                .ask(
                        "The game's table lacks some fields",
                        "Your classes set these, and the weapon table has no column for them: "
                                + String.join(", ", export.lacking()) + ".",
                        new Answer("Export without them", () -> export(export, format, extension)),
                        new Answer(
                                "Export all fields",
                                () -> export(ClassExport.complete(bench.project()), format, extension)),
                        Answer.CANCEL);
    }

    void exportReport(String name, List<List<String>> rows) {
        bench.files().create("Export for a spreadsheet", name).ifPresent(file -> {
            AtomicFile.write(file, TextFile.utf8(CsvReport.csv(rows)).bytes());
            bench.say("Wrote " + file);
        });
    }
}
