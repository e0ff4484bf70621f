package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static trajlab.cli.Output.object;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.TextFile;

@Command(name = "recorder", description = "Write the source of a recorder for a game, with a component for its engine.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class RecorderCommand implements Callable<Integer> {
    enum Language {
        CPP("trajlab_recorder.h", "TrajlabComponent.h", "Unreal"),
        CSHARP("TrajlabRecorder.cs", "TrajlabActor.cs", "Unity");

        final String recorder;
        final String component;
        final String engine;

        Language(String recorder, String component, String engine) {
            this.recorder = recorder;
            this.component = component;
            this.engine = engine;
        }
    }

    @Option(names = "--lang", required = true, paramLabel = "cpp|csharp", description = "For Java, see docs/api.md.")
    Language language;

    @Option(names = "--out", paramLabel = "FOLDER", description = "Where to write; by default, here.")
    Path folder = Path.of("");

    @Option(names = "--force", description = "Write over files that differ.")
    boolean force;

    @Mixin
    Output output;

    @Override
    public Integer call() {
        List<Path> files = List.of(folder.resolve(language.recorder), folder.resolve(language.component));
        for (Path file : files) {
            if (!force && Files.exists(file) && !TextFile.read(file).text().equals(source(file))) {
                throw new BadInputException(file, "", "it exists, and differs; give --force to write over it");
            }
        }
        files.forEach(file -> AtomicFile.write(file, source(file).getBytes(UTF_8)));
        if (output.json) {
            output.print(object("files", files.stream().map(Path::toString).toList()));
        } else {
            output.line("Wrote " + files.get(0) + ", the recorder, which needs nothing else.");
            output.line("Wrote " + files.get(1) + ", a component for " + language.engine
                    + ". It has not been run in the engine; its first lines say how to use it.");
        }
        return Cli.DONE;
    }

    private static String source(Path file) {
        try (InputStream in = RecorderCommand.class.getResourceAsStream("/recorder/" + file.getFileName())) {
            return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
