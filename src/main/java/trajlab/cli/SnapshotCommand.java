package trajlab.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import trajlab.analysis.Snapshots;
import trajlab.files.Json;
import trajlab.project.Project;

@Command(
        name = "snapshot",
        description = "Save a named copy of a project to compare with later, or list its snapshots.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class SnapshotCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NAME",
            description = "The new snapshot's name. Without it, the snapshots are listed.")
    @Nullable
    String name;

    @Mixin
    Output output;

    private record Result(List<String> snapshots) {}

    @Override
    public Integer call() {
        Project project = argument.open(output);
        if (name != null) {
            Snapshots.save(project, name);
        }
        List<String> names = Snapshots.names(project);
        if (output.json) {
            output.print(new Result(names));
        } else {
            output.line(
                    name != null
                            ? "Saved the snapshot " + Json.quote(name) + "."
                            : names.isEmpty() ? "The project has no snapshots." : String.join(", ", names));
        }
        return Cli.DONE;
    }
}
