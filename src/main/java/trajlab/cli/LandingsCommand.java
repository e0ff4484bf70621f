package trajlab.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;
import trajlab.analysis.aim.LandingCloud;
import trajlab.analysis.plot.PngWriter;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movement;
import trajlab.geometry.Vec3;
import trajlab.project.SolvedScene;

@Command(
        name = "landings",
        description = "Repeat a throw over tick phases, tick rates and aim error, and report where it lands.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class LandingsCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Mixin
    SceneArgument scene;

    @Option(names = "--launcher", paramLabel = "NAME", description = "The launcher. Required if the scene has several.")
    @Nullable
    String launcher;

    @Mixin
    TickRatesOption rates;

    @Option(
            names = "--aim-error",
            paramLabel = "DEG",
            description = "The half-angle of the cone of aim error. Default: 0.25.")
    double aimError = LandingCloud.USUAL_AIM_ERROR;

    @Option(names = "--throws", paramLabel = "N", description = "The number of throws at each tick rate. Default: 200.")
    int count = LandingCloud.USUAL_THROWS;

    @Option(
            names = "--to",
            paramLabel = "X,Y,Z",
            description = "The spot to measure from. Default: where the launcher's own throw ends.")
    @Nullable
    String to;

    @Option(names = "--radius", paramLabel = "M", description = "How near to the spot a throw must end. Default: 1.")
    double radius = 1;

    @Option(names = "--png", paramLabel = "FILE", description = "Also write a plot of the landings.")
    @Nullable
    Path png;

    @Mixin
    Output output;

    private record Result(Vec3 spot, double radius, ResultTable rates) {}

    @Override
    public Integer call() {
        OptionChecks.between("--throws", count, 1, LandingCloud.MAX_THROWS);
        OptionChecks.between("--radius", radius, 0.001, 1000);
        LandingCloud.Setup setup =
                new LandingCloud.Setup(rates.checked(), OptionChecks.between("--aim-error", aimError, 0, 90), count);
        Optional<Vec3> given = Optional.ofNullable(to).map(text -> OptionChecks.vector("--to", text));
        SolvedScene solved = scene.solve(argument, output);
        Launch launch = SceneArgument.launcher(solved, launcher).launch();
        if (launch.type().movement() == Movement.EXACT) {
            output.warn(launch.type().name() + " has the exact movement, which has no ticks, so only its aim varies");
        }
        LandingCloud cloud;
        try (ProgressLine progress = new ProgressLine(output, "Throwing")) {
            cloud = LandingCloud.of(solved.world(), launch, setup, progress);
        }
        Vec3 spot = given.orElse(cloud.nominal());
        cloud.warnings().forEach(output::warn);
        if (png != null) {
            PngWriter.write(png, cloud.chart(spot, radius, DisplayUnits.METRES));
        }
        if (output.json) {
            output.print(new Result(spot, radius, cloud.figures(spot, radius)));
        } else {
            output.line(cloud.summary(spot, radius, DisplayUnits.METRES));
            output.table(cloud.figures(spot, radius));
        }
        return Cli.DONE;
    }
}
