package trajlab.cli;

import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.Dispersion;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;
import trajlab.analysis.plot.PngWriter;
import trajlab.ballistics.Launch;
import trajlab.geometry.Vec3;
import trajlab.project.SolvedScene;

@Command(
        name = "dispersion",
        description = "Fire a launcher with many seeds, and report its pattern and its chance to hit each zone.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class DispersionCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Mixin
    SceneArgument scene;

    @Option(names = "--launcher", paramLabel = "NAME", description = "The launcher. Required if the scene has several.")
    @Nullable
    String launcher;

    @Option(names = "--shots", paramLabel = "N", description = "The number of shots. Default: 5000.")
    int shots = 5000;

    @Option(names = "--spread", paramLabel = "DEG", description = "The half-angle of spread, instead of the class's.")
    @Nullable
    Double spread;

    @Option(
            names = "--distance",
            paramLabel = "M",
            description = "The distance to the target plane. Default: the distance to what the launcher hits.")
    @Nullable
    Double distance;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write every point of the pattern.")
    @Nullable
    Path csv;

    @Option(names = "--png", paramLabel = "FILE", description = "Also write a plot of the pattern.")
    @Nullable
    Path png;

    @Mixin
    Output output;

    private record Result(
            long shots,
            long projectiles,
            int arrived,
            Vec3 centre,
            Dispersion.Estimate radius50,
            Dispersion.Estimate radius95,
            ResultTable zones) {}

    @Override
    public Integer call() {
        OptionChecks.between("--shots", shots, 1, Dispersion.MAX_PROJECTILES);
        Dispersion.Setup setup = new Dispersion.Setup(
                shots,
                spread == null
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(OptionChecks.between("--spread", spread, 0, 180)),
                distance == null
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(OptionChecks.between("--distance", distance, 0.01, 100_000)));
        SolvedScene solved = scene.solve(argument, output);
        Launch launch = SceneArgument.launcher(solved, launcher).launch();
        if (setup.spread().orElse(launch.type().spread()) == 0) {
            output.warn(launch.type().name() + " has no spread; use --spread to try a value");
        }
        Dispersion result;
        try (ProgressLine progress = new ProgressLine(output, "Firing")) {
            result = Dispersion.of(solved, launch, setup, progress, soFar -> {});
        }
        if (csv != null) {
            result.pattern().writeCsv(csv, DisplayUnits.METRES);
        }
        if (png != null) {
            PngWriter.write(png, result.chart(DisplayUnits.METRES));
        }
        if (output.json) {
            output.print(new Result(
                    result.shots(),
                    result.projectiles(),
                    result.points().size(),
                    result.plane().at(result.centre()),
                    result.radius(0.5),
                    result.radius(0.95),
                    result.chances()));
        } else {
            output.line(result.summary(DisplayUnits.METRES));
            output.table(result.chances());
        }
        return Cli.DONE;
    }
}
