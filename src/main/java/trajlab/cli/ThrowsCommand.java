package trajlab.cli;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ResultTable;
import trajlab.analysis.aim.ThrowSearch;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;
import trajlab.project.SolvedScene;

@Command(name = "throws", description = "Search for throws that come to rest at a spot, after any bounces.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ThrowsCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Mixin
    SceneArgument scene;

    @Option(names = "--class", required = true, paramLabel = "NAME", description = "The projectile class.")
    String className;

    @Option(names = "--from", required = true, paramLabel = "X,Y,Z", description = "Where the throw starts.")
    String from;

    @Option(names = "--to", required = true, paramLabel = "X,Y,Z", description = "The spot where the throw must end.")
    String to;

    @Option(names = "--radius", paramLabel = "M", description = "How near to the spot a throw must end. Default: 0.5.")
    double radius = 0.5;

    @Option(names = "--speed", paramLabel = "S", description = "The launch speed. Default: the class's speed.")
    @Nullable
    Double speed;

    @Mixin
    TickRatesOption rates;

    @Mixin
    Output output;

    private record Result(
            @JsonProperty("throws") ResultTable found,
            @JsonProperty("nearest") double nearest) {}

    @Override
    public Integer call() {
        OptionChecks.between("--radius", radius, 0.001, 1000);
        SolvedScene solved = scene.solve(argument, output);
        ProjectileClass type = LabShots.type(solved.project(), solved.physics(), className, "--class");
        ThrowSearch search = new ThrowSearch(
                solved.world(),
                Launch.of(type, OptionChecks.vector("--from", from), Vec3.X),
                speed == null ? type.speed() : OptionChecks.between("--speed", speed, 0.001, 1e6),
                OptionChecks.vector("--to", to),
                radius,
                rates.checked());
        ThrowSearch.Found found;
        try (ProgressLine progress = new ProgressLine(output, "Throwing")) {
            found = search.run(progress, soFar -> {});
        }
        if (output.json) {
            output.print(new Result(found.figures(), found.nearest().miss()));
        } else {
            output.line(found.summary(DisplayUnits.METRES));
            output.table(found.figures());
        }
        return found.within().isEmpty() ? Cli.CHECK_FAILED : Cli.DONE;
    }
}
