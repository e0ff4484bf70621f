package trajlab.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trajlab.files.BadInputException;
import trajlab.geometry.Axes;
import trajlab.session.csv.CsvImport;
import trajlab.session.csv.ImportFileKind;

@Command(
        name = "import",
        description = "Make a recording from CSV files of positions and shots, such as demoparser2's and awpy's.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ImportCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "PATH",
            description = "CSV files (.csv or .csv.gz), or their folder. A file's name says what it holds:"
                    + " positions or ticks; shots or weapon_fire; hits, player_hurt or damages; paths or"
                    + " grenades. A single file with another name is read as the positions.")
    List<Path> paths = List.of();

    @Option(names = "--out", required = true, paramLabel = "FOLDER", description = "Where to write server.jsonl.")
    Path folder;

    @Option(names = "--positions", paramLabel = "FILE", description = "The file with a row for each player and time.")
    @Nullable
    Path positions;

    @Option(names = "--shots", paramLabel = "FILE", description = "The file with a row for each shot.")
    @Nullable
    Path shots;

    @Option(names = "--hits", paramLabel = "FILE", description = "The file with a row for each hit.")
    @Nullable
    Path hits;

    @Option(names = "--paths", paramLabel = "FILE", description = "The file with a row for each projectile and time.")
    @Nullable
    Path flights;

    @Option(
            names = "--column",
            paramLabel = "MEANING=HEADER",
            description = "Say which header holds a value, as in x=PosX. To map it in one file only, write"
                    + " shots.shooter=Who.")
    Map<String, String> mapping = Map.of();

    @Option(
            names = "--axes",
            paramLabel = "AXES",
            description = "The files' units and axes: trajlab, unreal, source, gltf, godot or unity.")
    @Nullable
    Axes axes;

    @Option(names = "--tick-rate", paramLabel = "HZ", description = "How many ticks make a second.")
    @Nullable
    Double tickRate;

    @Mixin
    Output output;

    @Override
    public Integer call() {
        Double rate = tickRate == null ? null : OptionChecks.between("--tick-rate", tickRate, 1, 10_000);
        List<Path> folders = paths.stream().filter(Files::isDirectory).toList();
        CsvImport.Result result;
        try (ProgressLine progress = new ProgressLine(output, "Writing")) {
            result = new CsvImport(files(), folders, mapping, axes, rate).into(folder, progress);
        }
        if (output.json) {
            output.print(result);
        } else {
            output.line("Wrote " + result.file() + ". Players: " + result.players() + ", frames: " + result.frames()
                    + ", shots: " + result.shots() + ", hits: " + result.hits() + ", paths: " + result.paths() + ".");
            result.notes().forEach(output::line);
        }
        return Cli.DONE;
    }

    private Map<ImportFileKind, Path> files() {
        Map<ImportFileKind, Path> files = new EnumMap<>(ImportFileKind.class);
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                files.putAll(ImportFileKind.in(path));
            } else if (files.put(ImportFileKind.of(path).orElse(ImportFileKind.POSITIONS), path) != null) {
                throw new BadInputException(
                        path, "", "its name does not say what it holds; give it with --shots, --hits or --paths");
            }
        }
        files.compute(ImportFileKind.POSITIONS, (part, found) -> positions == null ? found : positions);
        files.compute(ImportFileKind.SHOTS, (part, found) -> shots == null ? found : shots);
        files.compute(ImportFileKind.HITS, (part, found) -> hits == null ? found : hits);
        files.compute(ImportFileKind.PATHS, (part, found) -> flights == null ? found : flights);
        return files;
    }
}
