package trajlab.cli;

import static trajlab.cli.Output.object;

import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.Scale;
import trajlab.analysis.Shots;
import trajlab.analysis.aim.Plan;
import trajlab.analysis.aim.Planner;
import trajlab.analysis.aim.Planner.By;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.project.Physics;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Solver;

@Command(name = "aim", description = "Find the launch velocities that reach a target.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class AimCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument project;

    @Option(names = "--class", required = true, paramLabel = "NAME", description = "The projectile class.")
    String className;

    @Option(names = "--from", required = true, paramLabel = "X,Y,Z", description = "The muzzle.")
    String from;

    @Option(names = "--to", required = true, paramLabel = "X,Y,Z", description = "Where the target is now.")
    String to;

    @Option(names = "--target-velocity", paramLabel = "X,Y,Z", description = "Left out: it stands still.")
    String targetVelocity = "0,0,0";

    @Option(names = "--speed", paramLabel = "S", description = "At this speed. The default, at the class's own.")
    @Nullable
    Double speed;

    @Option(names = "--least-speed", description = "With the least speed that gets there.")
    @Nullable
    Boolean leastSpeed;

    @Option(names = "--time", paramLabel = "T", description = "To arrive after this long.")
    @Nullable
    Double time;

    @Option(names = "--arc-height", paramLabel = "H", description = "To rise this far above the straight line.")
    @Nullable
    Double arcHeight;

    @Option(names = "--launch-angle", paramLabel = "DEG", description = "To leave at this angle above the horizon.")
    @Nullable
    Double launchAngle;

    @Option(names = "--arrival-angle", paramLabel = "DEG", description = "To arrive at this angle; negative descends.")
    @Nullable
    Double arrivalAngle;

    @Option(names = "--via", paramLabel = "X,Y,Z", description = "To pass through this point.")
    @Nullable
    String via;

    @Option(names = "--scene", paramLabel = "NAME", description = "Also say what blocks each flight in this scene.")
    @Nullable
    String sceneName;

    @Mixin
    Output output;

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
        Physics physics = Physics.of(opened);
        World world = sceneName == null
                ? physics.air()
                : new Solver(project.meshes)
                        .solve(opened, project.scene(opened, sceneName, output))
                        .world();
        Launch launch =
                Launch.of(Shots.type(opened, physics, className, "--class"), Options.vector("--from", from), Vec3.X);
        Plan plan = Plan.of(
                world,
                launch,
                Options.vector("--to", to),
                Options.vector("--target-velocity", targetVelocity),
                planner(launch.type()),
                Scale.METRES);
        if (output.json) {
            output.print(object(
                    "solutions", plan.figures().json(),
                    "shortfall", plan.nearest().isPresent() ? plan.shortfall() : null,
                    "leastSpeed", Double.isFinite(plan.leastSpeed()) ? plan.leastSpeed() : null,
                    "note", plan.note().isEmpty() ? null : plan.note()));
        } else {
            output.table(plan.figures());
            if (!plan.note().isEmpty()) {
                output.line(plan.note());
            }
        }
        return plan.flights().isEmpty() ? Cli.CHECK_FAILED : Cli.DONE;
    }

    private Planner planner(ProjectileClass type) {
        if (leastSpeed != null) {
            return Planner.of(By.LEAST_SPEED, 0);
        }
        if (time != null) {
            return Planner.of(By.TIME, Options.between("--time", time, 1e-6, 1e6));
        }
        if (arcHeight != null) {
            return Planner.of(By.ARC_HEIGHT, Options.between("--arc-height", arcHeight, 1e-6, 1e6));
        }
        if (launchAngle != null) {
            return Planner.of(By.LAUNCH_ANGLE, Options.between("--launch-angle", launchAngle, -90, 90));
        }
        if (arrivalAngle != null) {
            return Planner.of(By.ARRIVAL_ANGLE, Options.between("--arrival-angle", arrivalAngle, -90, 90));
        }
        if (via != null) {
            return new Planner(By.WAYPOINT, 0, Options.vector("--via", via));
        }
        return Planner.of(By.SPEED, speed == null ? type.speed() : Options.between("--speed", speed, 1e-6, 3e8));
    }
}
