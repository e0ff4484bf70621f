package trajlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.EditLock;
import trajlab.files.Json;
import trajlab.project.Names;
import trajlab.project.TableChecks;
import trajlab.table.DataTable;
import trajlab.table.ExportFormat;
import trajlab.table.TableDiff;

@Command(name = "table", description = "Show, change, convert and compare Unreal DataTable files.")
final class TableCommand {
    private record Shown(List<String> columns, Iterable<RowJson> rows) {}

    private record RowJson(String name, Map<String, String> cells) {}

    private record Converted(Path file, int rows) {}

    private record Diff(
            List<String> columnsAdded,
            List<String> columnsRemoved,
            List<String> rowsAdded,
            List<String> rowsRemoved,
            List<TableDiff.Change> cells) {}

    static DataTable read(Path file, Output output) {
        DataTable table = DataTable.read(file);
        output.warn(TableChecks.of(file.toString(), table));
        return table;
    }

    @Command(description = "Print a table.")
    int show(@Parameters(paramLabel = "FILE", description = "A CSV or JSON table.") Path file, @Mixin Output output) {
        DataTable table = read(file, output);
        if (output.json) {
            List<String> labels = table.labels();
            Iterable<RowJson> rows = () -> IntStream.range(0, table.rowCount())
                    .mapToObj(row -> new RowJson(table.name(row), cells(table, labels, row)))
                    .iterator();
            output.print(new Shown(table.columns(), rows));
            return Cli.DONE;
        }
        List<List<String>> rows = new ArrayList<>();
        for (int row = -1; row < table.rowCount(); row++) {
            List<String> cells = new ArrayList<>(List.of(row < 0 ? "row" : table.name(row)));
            for (int column = 0; column < table.columnCount(); column++) {
                cells.add(row < 0 ? table.columns().get(column) : table.cell(row, column));
            }
            rows.add(cells);
        }
        output.table(rows);
        return Cli.DONE;
    }

    private static Map<String, String> cells(DataTable table, List<String> labels, int row) {
        Map<String, String> cells = new LinkedHashMap<>();
        for (int column = 0; column < labels.size(); column++) {
            cells.put(labels.get(column), table.cell(row, column));
        }
        return cells;
    }

    @Command(description = "Change one cell and no other byte.")
    int set(
            @Parameters(index = "0", paramLabel = "FILE", description = "A CSV or JSON table.") Path file,
            @Parameters(index = "1", paramLabel = "ROW", description = "The row's name.") String name,
            @Parameters(index = "2", paramLabel = "COLUMN", description = "The column's header.") String label,
            @Parameters(index = "3", paramLabel = "VALUE", description = "The cell's new text.") String value,
            @Mixin Output output) {
        TableDiff.Change change = EditLock.holding(file, () -> change(file, name, label, value, output));
        if (output.json) {
            output.print(change);
        } else {
            output.line(describe(change));
        }
        return Cli.DONE;
    }

    /** Lets {@code set} take a word such as {@code -heavy} as text, rather than as -h and more options. */
    static void allowDashedValues(CommandLine set) {
        set.getCommandSpec().preprocessor((rest, command, argument, info) -> {
            boolean complete =
                    rest.stream().filter(word -> !word.equals("--json")).count() >= 4;
            if (!complete || rest.contains("--")) {
                return false;
            }
            // Help after a file, a row and a column would exit with 0 and leave the cell as it was.
            if (rest.stream().anyMatch(word -> command.optionsMap().containsKey(word) && !word.equals("--json"))) {
                throw new ParameterException(set, "to set a value that is also an option, put -- before it");
            }
            List<String> json =
                    rest.stream().filter(word -> word.matches("--json(=.*)?")).toList();
            rest.removeAll(json);
            rest.push("--");
            rest.addAll(json);
            return false;
        });
    }

    private static TableDiff.Change change(Path file, String name, String label, String value, Output output) {
        DataTable table = DataTable.read(file);
        int row = row(table, name);
        int column = table.findColumn(label);
        if (column < 0) {
            throw new BadInputException(
                    file, "", "there is no column " + Json.quote(label) + Names.hint(label, table.columns()));
        }
        DataTable edited = table.withCell(row, column, value);
        output.warn(TableChecks.of(file.toString(), edited));
        if (edited.isEdited()) {
            AtomicFile.write(file, edited.bytes());
        }
        return new TableDiff.Change(
                table.name(row), table.labels().get(column), table.cell(row, column), edited.cell(row, column));
    }

    private static int row(DataTable table, String name) {
        List<String> names =
                IntStream.range(0, table.rowCount()).mapToObj(table::name).toList();
        int row = names.contains(name) ? names.indexOf(name) : table.findRow(name);
        if (row < 0) {
            throw new BadInputException(
                    table.fileName(), "", "there is no row " + Json.quote(name) + Names.hint(name, names));
        }
        if (names.lastIndexOf(names.get(row)) != row) {
            throw new BadInputException(
                    table.fileName(), "", "several rows are called " + Json.quote(name) + "; rename all but one");
        }
        return row;
    }

    @Command(description = "Write a table as the Unreal editor does. The extension of OUT chooses CSV or JSON.")
    int convert(
            @Parameters(index = "0", paramLabel = "IN", description = "The table to read.") Path in,
            @Parameters(index = "1", paramLabel = "OUT", description = "The file to write.") Path out,
            @Mixin Output output) {
        return export(in, out, ExportFormat.UNREAL, output);
    }

    @Command(description = "Write a table for Unreal, as plain JSON for Unity and Godot, or as a C++ row struct.")
    int export(
            @Parameters(index = "0", paramLabel = "IN", description = "The table to read.") Path in,
            @Parameters(index = "1", paramLabel = "OUT", description = "The file to write.") Path out,
            @Option(
                            names = "--as",
                            paramLabel = "FORM",
                            defaultValue = "unreal",
                            description =
                                    "unreal (a DataTable, the default), plain (JSON for Unity and Godot) or struct (a C++"
                                            + " header).")
                    ExportFormat format,
            @Mixin Output output) {
        DataTable table = read(in, output);
        if (table.hasDoubtfulCommas()) {
            output.warn(in + ": no number has a decimal point, so a cell such as \"1,5\" is taken for 1.5");
        }
        format.write(table, out);
        if (output.json) {
            output.print(new Converted(out, table.rowCount()));
        } else {
            output.line("Wrote " + out + ".");
        }
        return Cli.DONE;
    }

    @Command(description = "Compare two tables by row and cell. Exit status 1 means that they differ.")
    int diff(
            @Parameters(index = "0", paramLabel = "OLD", description = "The table as it was.") Path before,
            @Parameters(index = "1", paramLabel = "NEW", description = "The table as it is.") Path after,
            @Mixin Output output) {
        TableDiff diff = TableDiff.between(read(before, output), read(after, output));
        if (output.json) {
            output.print(new Diff(
                    diff.columnsAdded(), diff.columnsRemoved(), diff.rowsAdded(), diff.rowsRemoved(), diff.cells()));
        } else if (diff.isEmpty()) {
            output.line("The tables hold the same values.");
        } else {
            diff.columnsRemoved().forEach(name -> output.line("- column " + name));
            diff.columnsAdded().forEach(name -> output.line("+ column " + name));
            diff.rowsRemoved().forEach(name -> output.line("- row " + name));
            diff.rowsAdded().forEach(name -> output.line("+ row " + name));
            diff.cells().forEach(change -> output.line("~ " + describe(change)));
        }
        return diff.isEmpty() ? Cli.DONE : Cli.CHECK_FAILED;
    }

    private static String describe(TableDiff.Change change) {
        return change.row() + ", " + change.column() + ": " + Json.quote(change.before()) + " -> "
                + Json.quote(change.after());
    }
}
