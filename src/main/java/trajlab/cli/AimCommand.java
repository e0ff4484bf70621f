package trajlab.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ResultTable;
import trajlab.analysis.aim.AimResult;
import trajlab.analysis.aim.AimStrategy;
import trajlab.analysis.aim.AimStrategy.By;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.ProjectPhysics;
import trajlab.project.SceneSolver;

@Command(name = "aim", description = "Find the launch velocities that reach a target.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class AimCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument project;

    @Option(names = "--class", required = true, paramLabel = "NAME", description = "The projectile class.")
    String className;

    @Option(names = "--from", required = true, paramLabel = "X,Y,Z", description = "The position of the muzzle.")
    String from;

    @Option(names = "--to", required = true, paramLabel = "X,Y,Z", description = "Where the target is now.")
    String to;

    @Option(
            names = "--target-velocity",
            paramLabel = "X,Y,Z",
            description = "The target's velocity. Default: it stands still.")
    String targetVelocity = "0,0,0";

    @Option(
            names = "--speed",
            paramLabel = "S",
            description = "Find the flights with this launch speed. Default: the class's speed.")
    @Nullable
    Double speed;

    @Option(names = "--least-speed", description = "Find the flight that needs the least speed.")
    @Nullable
    Boolean leastSpeed;

    @Option(names = "--time", paramLabel = "T", description = "Find the flight that takes this many seconds.")
    @Nullable
    Double time;

    @Option(
            names = "--arc-height",
            paramLabel = "H",
            description = "Find the flight that rises this far above the straight line.")
    @Nullable
    Double arcHeight;

    @Option(
            names = "--launch-angle",
            paramLabel = "DEG",
            description = "Find the flight that leaves at this angle above the horizon.")
    @Nullable
    Double launchAngle;

    @Option(
            names = "--arrival-angle",
            paramLabel = "DEG",
            description = "Find the flight that arrives at this angle; negative is descending.")
    @Nullable
    Double arrivalAngle;

    @Option(names = "--via", paramLabel = "X,Y,Z", description = "Find the flight that passes through this point.")
    @Nullable
    String via;

    @Option(names = "--scene", paramLabel = "NAME", description = "Also say what blocks each flight in this scene.")
    @Nullable
    String sceneName;

    @Mixin
    Output output;

    private record Result(
            ResultTable solutions,
            @Nullable Double shortfall,
            @Nullable Double leastSpeed,
            @Nullable String note) {}

    @Override
    public Integer call() {
        if (Stream.of(speed, leastSpeed, time, arcHeight, launchAngle, arrivalAngle, via)
                        .filter(Objects::nonNull)
                        .count()
                > 1) {
            throw new BadInputException(
                    "aim",
                    "",
                    "give just one of --speed, --least-speed, --time, --arc-height, --launch-angle, --arrival-angle and --via");
        }
        Project opened = sceneName == null ? project.open(output) : ProjectFiles.load(project.path);
        ProjectPhysics physics = ProjectPhysics.of(opened);
        World world = sceneName == null
                ? physics.air()
                : new SceneSolver(project.meshes)
                        .solve(opened, project.scene(opened, sceneName, output))
                        .world();
        Launch launch = Launch.of(
                LabShots.type(opened, physics, className, "--class"), OptionChecks.vector("--from", from), Vec3.X);
        AimResult plan = AimResult.of(
                world,
                launch,
                OptionChecks.vector("--to", to),
                OptionChecks.vector("--target-velocity", targetVelocity),
                planner(launch.type()),
                DisplayUnits.METRES);
        if (output.json) {
            output.print(new Result(
                    plan.figures(),
                    plan.nearest().isPresent() ? plan.shortfall() : null,
                    Double.isFinite(plan.leastSpeed()) ? plan.leastSpeed() : null,
                    plan.note().isEmpty() ? null : plan.note()));
        } else {
            output.table(plan.figures());
            if (!plan.note().isEmpty()) {
                output.line(plan.note());
            }
        }
        return plan.flights().isEmpty() ? Cli.CHECK_FAILED : Cli.DONE;
    }

    private AimStrategy planner(ProjectileClass type) {
        if (leastSpeed != null) {
            return AimStrategy.of(By.MIN_SPEED, 0);
        }
        if (time != null) {
            return AimStrategy.of(By.TIME, OptionChecks.between("--time", time, 1e-6, 1e6));
        }
        if (arcHeight != null) {
            return AimStrategy.of(By.ARC_HEIGHT, OptionChecks.between("--arc-height", arcHeight, 1e-6, 1e6));
        }
        if (launchAngle != null) {
            return AimStrategy.of(By.LAUNCH_ANGLE, OptionChecks.between("--launch-angle", launchAngle, -90, 90));
        }
        if (arrivalAngle != null) {
            return AimStrategy.of(By.ARRIVAL_ANGLE, OptionChecks.between("--arrival-angle", arrivalAngle, -90, 90));
        }
        if (via != null) {
            return new AimStrategy(By.WAYPOINT, 0, OptionChecks.vector("--via", via));
        }
        return AimStrategy.of(
                By.SPEED, speed == null ? type.speed() : OptionChecks.between("--speed", speed, 1e-6, 3e8));
    }
}
