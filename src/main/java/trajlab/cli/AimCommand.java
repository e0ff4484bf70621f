package trajlab.cli;

import static trajlab.cli.Output.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.ballistics.Aim;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.Limits;
import trajlab.geometry.Vec3;
import trajlab.project.Physics;
import trajlab.project.Project;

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
        Project opened = project.open(output);
        Physics physics = Physics.of(opened);
        ProjectileClass type = physics.type(className)
                .orElseThrow(() -> new BadInputException(
                        "--class",
                        "",
                        "there is no class " + Json.quote(className) + " among "
                                + String.join(", ", opened.classes().names())));
        Aim aim = aim(physics, type);
        List<Aim.Solution> solutions = solve(aim, type);
        if (output.json) {
            output.print(object(
                    "solutions",
                    solutions.stream()
                            .map(one -> object("velocity", one.velocity(), "time", one.time()))
                            .toList()));
        } else if (solutions.isEmpty()) {
            output.line("No flight of that kind reaches the target."
                    + aim.atLeastSpeed().stream()
                            .map(least -> " The least speed that does is "
                                    + Output.fixed(least.velocity().length(), 2) + " m/s.")
                            .findFirst()
                            .orElse(""));
        } else {
            List<List<String>> rows =
                    new ArrayList<>(List.of(List.of("time s", "speed m/s", "elevation °", "velocity m/s")));
            solutions.forEach(one -> rows.add(List.of(
                    Output.fixed(one.time(), 4),
                    Output.fixed(one.velocity().length(), 2),
                    Output.fixed(
                            Math.toDegrees(Math.asin(one.velocity().normalized().z())), 3),
                    Output.fixed(one.velocity(), 3))));
            output.table(rows);
        }
        return solutions.isEmpty() ? Cli.CHECK_FAILED : Cli.DONE;
    }

    private Aim aim(Physics physics, ProjectileClass type) {
        Vec3 muzzle = vector("--from", from);
        Vec3 target = vector("--to", to);
        if (muzzle.distance(target) == 0) {
            throw new BadInputException("--to", "", "the target is at the muzzle");
        }
        try {
            return new Aim(physics.air(), type, muzzle, target, vector("--target-velocity", targetVelocity));
        } catch (IllegalArgumentException otherModel) {
            throw new BadInputException("--class", "", String.valueOf(otherModel.getMessage()));
        }
    }

    private List<Aim.Solution> solve(Aim aim, ProjectileClass type) {
        if (leastSpeed != null) {
            return aim.atLeastSpeed();
        }
        if (time != null) {
            return aim.inTime(Options.between("--time", time, 1e-6, 1e6));
        }
        if (arcHeight != null) {
            return aim.withArcHeight(Options.between("--arc-height", arcHeight, 1e-6, 1e6));
        }
        if (launchAngle != null) {
            return aim.withLaunchAngle(Options.between("--launch-angle", launchAngle, -90, 90));
        }
        if (arrivalAngle != null) {
            return aim.withArrivalAngle(Options.between("--arrival-angle", arrivalAngle, -90, 90));
        }
        if (via != null) {
            return aim.through(vector("--via", via));
        }
        return aim.atSpeed(speed == null ? type.speed() : Options.between("--speed", speed, 1e-6, 3e8));
    }

    private static Vec3 vector(String option, String text) {
        try {
            double[] numbers = Stream.of(text.split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (numbers.length == 3) {
                for (double number : numbers) {
                    Options.between(option, number, -Limits.COORDINATE_METRES, Limits.COORDINATE_METRES);
                }
                return Vec3.of(numbers, 0);
            }
        } catch (NumberFormatException reportedBelow) {
            // The message is the same as for a wrong count.
        }
        throw new BadInputException(option, "", "must be three numbers, such as 10,0,1.5, not " + Json.quote(text));
    }
}
