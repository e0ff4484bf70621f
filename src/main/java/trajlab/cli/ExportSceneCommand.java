package trajlab.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.level.GltfExport;

@Command(name = "export-scene", description = "Write a scene's geometry as glTF, with the names of its materials.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ExportSceneCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Mixin
    SceneArgument scene;

    @Mixin
    Output output;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The .gltf file to write.")
    Path out;

    private record Result(Path file) {}

    @Override
    public Integer call() {
        GltfExport.write(scene.solve(argument, output), out);
        if (output.json) {
            output.print(new Result(out));
        } else {
            output.line("Wrote " + out);
        }
        return Cli.DONE;
    }
}
