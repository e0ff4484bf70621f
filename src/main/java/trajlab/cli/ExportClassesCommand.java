package trajlab.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trajlab.project.ClassExport;
import trajlab.project.Project;
import trajlab.table.ExportFormat;

@Command(name = "export-classes", description = "Write a project's classes as one table, with inheritance flattened.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ExportClassesCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write.")
    Path out;

    @Option(
            names = "--as",
            paramLabel = "FORM",
            description = "unreal (a DataTable, the default), plain (JSON for Unity and Godot) or struct (a C++"
                    + " header).")
    ExportFormat format = ExportFormat.UNREAL;

    @Option(names = "--all-fields", description = "Give every field a column, even if the game has a weapon table.")
    boolean allFields;

    @Mixin
    Output output;

    private record Result(String file, int rows, List<String> lacking) {}

    @Override
    public Integer call() {
        Project project = argument.open(output);
        ClassExport export = allFields ? ClassExport.complete(project) : ClassExport.of(project);
        format.write(export.table(), export.examples(), out);
        if (output.json) {
            output.print(new Result(out.toString(), export.table().rowCount(), export.lacking()));
        } else {
            output.line("Wrote " + out + "."
                    + (export.lacking().isEmpty()
                            ? ""
                            : " The game's table has no column for: " + String.join(", ", export.lacking()) + "."));
        }
        return Cli.DONE;
    }
}
