package trajlab.analysis.aim;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ResultTable;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.ballistics.aim.Aim;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.Project;

/**
 * The aim solutions of one strategy, each flown through the level.
 *
 * @param nearest where the speed is too low: the flight that comes nearest
 * @param shortfall how far that one passes from the target, in m; else NaN, as for {@code leastSpeed}
 * @param note why there is no answer, or what to know about them; may be empty
 */
public record AimResult(
        List<Flight> flights, Optional<Flight> nearest, double shortfall, double leastSpeed, String note) {
    /** A target nearer than this, in m, is at the muzzle. */
    private static final double NEAREST = 1e-6;

    /**
     * One answer.
     *
     * @param free the flight through empty air, up to its arrival
     * @param blocker the first contact in the level before that
     * @param endsEarly whether the class's lifetime, fuse or range runs out before that
     */
    public record Flight(Vec3 velocity, double time, Shot free, Optional<ShotEvent> blocker, boolean endsEarly) {
        public String blockedBy() {
            return blocker.map(ShotEvent::solid).map(Solid::name).orElse("");
        }
    }

    /**
     * Plans from a launch's place, with its class, owner and time.
     *
     * @throws BadInputException if the target is at the muzzle
     */
    public static AimResult of(
            World world, Launch from, Vec3 target, Vec3 targetVelocity, AimStrategy planner, DisplayUnits scale) {
        Vec3 way = target.minus(from.position());
        if (way.length() < NEAREST) {
            throw new BadInputException(
                    "the target", "", "it is at the muzzle, so there is nothing to aim at; move one of them");
        }
        ProjectileClass type = from.type();
        Function<Aim.Solution, Flight> tried =
                solution -> tried(world, from, solution, target.plus(targetVelocity, solution.time()));
        if (type.hitscan()) {
            Flight straight = tried.apply(new Aim.Solution(way.normalized().times(type.speed()), 0));
            return new AimResult(
                    List.of(straight),
                    Optional.empty(),
                    Double.NaN,
                    Double.NaN,
                    type.name() + " is hitscan, so it goes straight and arrives at once.");
        }
        Aim aim = new Aim(world, type, from.position(), target, targetVelocity);
        List<Flight> flights = AimCorrection.solve(world, from, target, targetVelocity, planner).stream()
                .filter(solution -> solution.velocity().isFinite())
                .map(tried)
                .toList();
        boolean vertical =
                way.with(2, 0).length() < NEAREST && targetVelocity.with(2, 0).length() == 0;
        String plumb = vertical ? "The target is straight " + (way.z() > 0 ? "above" : "below") + " the muzzle. " : "";
        if (!flights.isEmpty()) {
            return new AimResult(flights, Optional.empty(), Double.NaN, Double.NaN, plumb.strip());
        }
        double least = aim.atLeastSpeed().stream()
                .mapToDouble(solution -> solution.velocity().length())
                .findFirst()
                .orElse(Double.NaN);
        if (planner.by() != AimStrategy.By.SPEED) {
            String why = vertical
                    ? plumb + "A vertical flight cannot be chosen by angle or waypoint; aim by speed or by time."
                    : whyNot(world, type, way, planner, scale);
            return new AimResult(flights, Optional.empty(), Double.NaN, least, why);
        }
        Aim.Miss miss = aim.nearestAt(planner.value());
        String note = plumb + "Out of reach: at " + scale.text(planner.value(), "m/s") + " it falls "
                + scale.text(miss.distance(), "m") + " short."
                + (least > planner.value() ? " It needs " + scale.text(least, "m/s") + "." : "");
        return new AimResult(flights, Optional.of(tried.apply(miss.flight())), miss.distance(), least, note);
    }

    private static String whyNot(World world, ProjectileClass type, Vec3 way, AimStrategy planner, DisplayUnits scale) {
        if (planner.by() != AimStrategy.By.TIME && world.gravity() * type.gravityScale() == 0) {
            return "Without gravity every flight is straight; aim by speed or by time.";
        }
        double sight = LabShots.elevation(way);
        String line = " the straight line to the target, which is at " + scale.text(sight, "°") + "; it is ";
        String off = scale.text(Math.abs(sight - planner.value()), "°");
        boolean falls = world.gravity() * type.gravityScale() > 0;
        if (planner.by() == AimStrategy.By.LAUNCH_ANGLE && falls && planner.value() <= sight) {
            return "The launch angle must be above" + line + off + " too low.";
        }
        if (planner.by() == AimStrategy.By.ARRIVAL_ANGLE && falls && planner.value() >= sight) {
            return "The arrival angle must be below" + line + off + " too high.";
        }
        return planner.by() == AimStrategy.By.WAYPOINT
                ? "No flight passes that waypoint. It must lie between the muzzle and the target, above the straight line."
                : "No flight of that kind reaches the target.";
    }

    private static Flight tried(World world, Launch from, Aim.Solution solution, Vec3 meeting) {
        ProjectileClass type = from.type();
        double distance = from.position().distance(meeting);
        ProjectileClass flown = type.hitscan()
                ? LabShots.steady(type).toBuilder().range(distance).build()
                : LabShots.lasting(type, solution.time());
        Launch launch = LabShots.relaunch(from, flown, solution.velocity());
        Shot real = Shot.predict(world, launch);
        // What the target lies on, or is a part of, is not in its way.
        double reach = 3 * type.radius() + 0.02;
        Optional<ShotEvent> blocker = real.events().stream()
                .filter(event -> event.solid() != null && event.type() != EventType.OVERLAP)
                .findFirst()
                .filter(event -> event.position().distance(meeting)
                        > (Objects.requireNonNull(event.solid()).isHitbox() ? 0.6 : reach));
        double life = Math.min(type.lifetime(), Objects.requireNonNullElse(type.fuse(), type.lifetime()));
        return new Flight(
                solution.velocity(),
                solution.time(),
                Shot.predict(world.emptied().build(), launch),
                blocker,
                type.hitscan() ? distance > type.range() : solution.time() > life);
    }

    /** Without the flights that the class does not live through, unless there is no other. */
    public AimResult flown() {
        List<Flight> flown =
                flights.stream().filter(flight -> !flight.endsEarly()).toList();
        return flown.isEmpty() ? this : new AimResult(flown, nearest, shortfall, leastSpeed, note);
    }

    public ResultTable figures() {
        ResultTable figures = new ResultTable()
                .column("time", "Time", "s")
                .column("speed", "Speed", "m/s")
                .column("elevation", "Elevation", "°")
                .column("velocity", "Velocity", "m/s")
                .column("blockedBy", "Blocked by")
                .column("note", "Note");
        for (Flight flight : flights) {
            figures.row(
                    flight.time(),
                    flight.velocity().length(),
                    LabShots.elevation(flight.velocity()),
                    flight.velocity(),
                    flight.blockedBy(),
                    flight.endsEarly() ? "the shot ends before it arrives" : "");
        }
        return figures;
    }

    /** Points a launcher along a velocity. For another speed than its class's, it gets a speed of its own. */
    public static Project apply(Project project, String launcherId, Vec3 velocity) {
        Entry launcher = project.find(launcherId).orElseThrow();
        Entry type = project.classes().named(launcher.get(LauncherFields.CLASS)).orElseThrow();
        double speed = DisplayUnits.rounded(velocity.length(), 8);
        boolean usual = Math.abs(project.classes().resolved(type).get(ClassFields.LAUNCH_SPEED) / speed - 1) <= 1e-6;
        Vec3 unit = velocity.normalized();
        Vec3 direction = new Vec3(
                DisplayUnits.rounded(unit.x(), 9),
                DisplayUnits.rounded(unit.y(), 9),
                DisplayUnits.rounded(unit.z(), 9));
        return project.edit(
                launcherId,
                entry -> entry.with(LauncherFields.DIRECTION, direction)
                        .with(LauncherFields.SPEED, usual ? OptionalDouble.empty() : OptionalDouble.of(speed)));
    }
}
