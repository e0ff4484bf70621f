package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
        CPP,
        CSHARP,
        GDSCRIPT,
        PYTHON
    }

    /** A file to write, its text, and what it is. */
    private record SourceFile(String path, String text, String purpose) {}

    @Option(
            names = "--lang",
            required = true,
            paramLabel = "cpp|csharp|gdscript|python",
            description = "cpp for Unreal, csharp for Unity, gdscript for Godot, or python for Unreal's level"
                    + " export. For Java, see docs/api.md.")
    Language language;

    @Option(
            names = "--godot",
            paramLabel = "3|4",
            description = "The Godot version. Default: that of project.godot in the folder, or else 4.")
    @Nullable
    Integer godot;

    @Option(
            names = "--out",
            paramLabel = "FOLDER",
            description = "The folder to write to. Default: the current folder.")
    Path folder = Path.of("");

    @Option(names = "--force", description = "Overwrite existing files whose content differs.")
    boolean force;

    @Mixin
    Output output;

    private record Result(List<Path> files) {}

    @Override
    public Integer call() {
        if (godot != null && (language != Language.GDSCRIPT || (godot != 3 && godot != 4))) {
            throw new BadInputException("--godot", "", "it must be 3 or 4, and goes with --lang gdscript");
        }
        List<SourceFile> files = files();
        for (SourceFile file : files) {
            Path path = folder.resolve(file.path());
            if (!force && Files.exists(path) && !TextFile.read(path).text().equals(file.text())) {
                throw new BadInputException(path, "", "it exists with different content; give --force to overwrite it");
            }
        }
        files.forEach(file ->
                AtomicFile.write(folder.resolve(file.path()), file.text().getBytes(UTF_8)));
        if (output.json) {
            output.print(new Result(
                    files.stream().map(file -> folder.resolve(file.path())).toList()));
        } else {
            files.forEach(file -> output.line("Wrote " + folder.resolve(file.path()) + ", " + file.purpose() + "."));
        }
        return Cli.DONE;
    }

    private List<SourceFile> files() {
        String recorder = "the recorder, which needs nothing else";
        String sender = "which sends the recording to a listener, in place of a file";
        String untried = ". It has not been run in the engine; its first lines say how to use it";
        return switch (language) {
            case CPP ->
                List.of(
                        plain("trajlab_recorder.h", recorder),
                        plain("trajlab_sender.h", sender),
                        plain("TrajlabComponent.h", "a component for Unreal" + untried));
            case CSHARP ->
                List.of(
                        plain("TrajlabRecorder.cs", recorder),
                        plain("TrajlabSender.cs", sender),
                        plain("TrajlabActor.cs", "a component for Unity" + untried),
                        plain("TrajlabExport.cs", "an export of colliders for Unity's editor" + untried));
            case PYTHON -> List.of(plain("trajlab_export.py", "an export of collision for Unreal's editor" + untried));
            case GDSCRIPT -> godotAddOn(godot == null ? godotOfProject() : godot);
        };
    }

    private int godotOfProject() {
        Path project = folder.resolve("project.godot");
        // Godot 3 writes config_version 3 or 4, and Godot 4 writes 5.
        return Files.exists(project)
                        && TextFile.read(project)
                                .text()
                                .lines()
                                .anyMatch(line -> line.matches("config_version\\s*=\\s*[34]\\s*"))
                ? 3
                : 4;
    }

    private static List<SourceFile> godotAddOn(int version) {
        String engine = version == 3
                ? "the calls that are specific to Godot 3"
                : "the calls that are specific to Godot 4. It has not been run in that engine; for Godot 3,"
                        + " give --godot 3";
        return Stream.of(
                        List.of("recorder.gd", "the recorder; its first lines say how to use it"),
                        List.of("sender.gd", "which sends the recording to a listener"),
                        List.of("actor.gd", "the node that finds an actor's hitboxes"),
                        List.of("level_export.gd", "the export of a scene's collision"),
                        List.of("shapes.gd", "which describes collision shapes"),
                        List.of("plugin.gd", "which adds the export to Project > Tools"),
                        List.of("plugin.cfg", "that plugin's description"),
                        List.of("engine" + version + ".gd", engine))
                .map(file -> {
                    String text = resource("godot/" + file.get(0));
                    // Godot 4 made these two keywords annotations.
                    return new SourceFile(
                            "addons/trajlab/" + file.get(0).replaceFirst("\\d", ""),
                            version == 3 ? text : text.replaceAll("(?m)^(tool$|export )", "@$1"),
                            file.get(1));
                })
                .toList();
    }

    private static SourceFile plain(String name, String purpose) {
        return new SourceFile(name, resource(name), purpose);
    }

    private static String resource(String name) {
        try (InputStream in = RecorderCommand.class.getResourceAsStream("/recorder/" + name)) {
            return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
