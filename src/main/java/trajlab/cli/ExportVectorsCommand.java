package trajlab.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.TestVectors;
import trajlab.geometry.Axes;

@Command(
        name = "export-vectors",
        description = "Write a scene's shots as test vectors for a game's own implementation.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ExportVectorsCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Mixin
    SceneArgument scene;

    @Option(
            names = "--axes",
            paramLabel = "AXES",
            description = "The units and axes to write in: trajlab, unreal, source, unity, godot or gltf.")
    Axes axes = Axes.TRAJLAB;

    @Option(names = "--rate", paramLabel = "HZ", description = "The number of samples a second. Default: 60.")
    double rate = 60;

    @Option(names = "--out", paramLabel = "FILE", description = "The JSON file to write. --json prints the same.")
    @Nullable
    Path file;

    @Mixin
    Output output;

    @Override
    public Integer call() {
        OptionChecks.between("--rate", rate, 0.001, 100_000);
        TestVectors vectors = new TestVectors(scene.solve(argument, output), axes, rate);
        if (file != null) {
            vectors.write(file);
        }
        if (output.json) {
            output.print(vectors.json());
        } else {
            output.table(vectors.figures());
            output.line(file == null ? "Nothing is written; give --out FILE or --json." : "Wrote " + file + ".");
        }
        return Cli.DONE;
    }
}
