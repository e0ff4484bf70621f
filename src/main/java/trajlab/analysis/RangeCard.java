package trajlab.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.ballistics.aim.Aim;
import trajlab.geometry.Vec3;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;

/** How classes fly through empty air, against the distance along a level line of sight. */
public final class RangeCard {
    private static final int PLOTTED_POINTS = 200;
    public static final int MAX_ROWS = 10_000;

    /**
     * Where the card is taken.
     *
     * @param heading the line of sight goes this way, made level
     * @param zero the distance at which the path crosses that line in still air; 0 fires level
     * @param sightHeight of that line above the muzzle
     */
    public record Setup(Vec3 muzzle, Vec3 heading, double distance, double zero, double sightHeight) {
        public Vec3 forward() {
            Vec3 level = heading.with(2, 0).normalized();
            return level.lengthSquared() == 0 ? Vec3.X : level;
        }

        public Vec3 sightAt(double range) {
            return muzzle.plus(Vec3.Z, sightHeight).plus(forward(), range);
        }
    }

    /** A class at a distance. Drop is below the line of sight, and drift is to its right. */
    public record Reading(
            Vec3 position, double drop, double drift, double speed, double energy, double damage, double time) {}

    /** What can be plotted. */
    public enum Value {
        DROP("Drop", "m"),
        DRIFT("Drift", "m"),
        SPEED("Speed", "m/s"),
        ENERGY("Energy", "J"),
        DAMAGE("Damage", ""),
        TIME("Time", "s");

        private final String title;
        private final String unit;

        Value(String title, String unit) {
            this.title = title;
            this.unit = unit;
        }

        public String title() {
            return title;
        }

        public String unit() {
            return unit;
        }

        public double of(Reading reading) {
            return switch (this) {
                case DROP -> reading.drop();
                case DRIFT -> reading.drift();
                case SPEED -> reading.speed();
                case ENERGY -> reading.energy();
                case DAMAGE -> reading.damage();
                case TIME -> reading.time();
            };
        }
    }

    /** One class's flight, with its entry's inherited values. */
    public record Line(Entry type, Shot shot) {}

    private final Project project;
    private final Setup setup;
    private final List<Line> lines = new ArrayList<>();
    private final List<String> unzeroed = new ArrayList<>();

    public RangeCard(Project project, List<ProjectileClass> classes, Setup setup) {
        this.project = project;
        this.setup = setup;
        World air = ProjectPhysics.of(project).air();
        for (ProjectileClass type : classes) {
            Shot shot = Shot.fire(air, Launch.of(LabShots.steady(type), setup.muzzle(), zeroed(air, type)));
            // A class may live for hours, and only the way to the card's end is needed.
            for (double age = setup.distance() / type.speed();
                    !shot.hasEnded() && shot.age() < 600 && covered(shot) <= setup.distance();
                    age *= 1.5) {
                shot.advanceTo(Math.min(age + 1e-9, 600));
            }
            lines.add(new Line(LabShots.entry(project, type), shot));
        }
    }

    private double covered(Shot shot) {
        return shot.stateAt(shot.age()).position().minus(setup.muzzle()).dot(setup.forward());
    }

    private Vec3 zeroed(World air, ProjectileClass type) {
        Vec3 mark = setup.sightAt(setup.zero());
        if (setup.zero() == 0 || type.hitscan()) {
            return setup.zero() == 0 ? setup.forward() : mark.minus(setup.muzzle());
        }
        List<Aim.Solution> arcs = new Aim(air.emptied().wind(Vec3.ZERO).build(), type, setup.muzzle(), mark, Vec3.ZERO)
                .atSpeed(type.speed());
        if (arcs.isEmpty()) {
            unzeroed.add(type.name());
        }
        return arcs.isEmpty() ? setup.forward() : arcs.get(0).velocity();
    }

    public Project project() {
        return project;
    }

    public Setup setup() {
        return setup;
    }

    public List<Line> lines() {
        return lines;
    }

    /** Says which classes cannot be zeroed, or end short of the card's distance. */
    public List<String> warnings(DisplayUnits scale) {
        List<String> warnings = new ArrayList<>();
        unzeroed.forEach(name -> warnings.add(name + " cannot reach " + scale.text(setup.zero(), "m")
                + " to be zeroed there, so it is fired level."));
        for (Line line : lines) {
            if (at(line, setup.distance()).isEmpty()) {
                warnings.add(line.type().name() + " ends after " + scale.text(covered(line.shot()), "m") + ".");
            }
        }
        return warnings;
    }

    /** Returns nothing where the shot has ended before that distance. */
    public Optional<Reading> at(Line line, double distance) {
        Vec3 sight = setup.sightAt(distance);
        ProjectileClass type = line.shot().launch().type();
        return LabShots.crossing(line.shot(), sight, setup.forward()).map(state -> {
            Vec3 off = state.position().minus(sight);
            return new Reading(
                    state.position(),
                    0 - off.z(),
                    off.dot(setup.forward().cross(Vec3.Z)),
                    state.speed(),
                    type.energyAt(state.speed()),
                    DamageRule.dealt(line.type(), state.speed(), state.distance()),
                    type.hitscan() ? 0 : state.time());
        });
    }

    /** Returns the distances of its rows. */
    public List<Double> distances(double step) {
        int count = (int) Math.min(MAX_ROWS, Math.ceil(setup.distance() / step - 1e-9));
        return IntStream.rangeClosed(0, count)
                .mapToObj(i -> i == count ? setup.distance() : DisplayUnits.rounded(i * step, 12))
                .toList();
    }

    /** Draws drop downward, as the path's height above the line of sight. */
    public Chart chart(Value value, DisplayUnits scale) {
        List<Chart.Series> series = new ArrayList<>();
        for (Line line : lines) {
            List<Chart.Point> points = new ArrayList<>();
            for (double distance : distances(setup.distance() / PLOTTED_POINTS)) {
                at(line, distance)
                        .ifPresent(reading -> points.add(new Chart.Point(
                                scale.value("m", distance),
                                scale.value(value.unit, (value == Value.DROP ? -1 : 1) * value.of(reading)))));
            }
            series.add(new Chart.Series(line.type().name(), true, points));
        }
        String title = value == Value.DROP
                ? "Height over the line of sight"
                : value == Value.DRIFT ? "Drift to the right" : value.title;
        return new Chart(scale.title("Distance", "m"), scale.title(title, value.unit), series, false);
    }

    public ResultTable card(double step) {
        ResultTable figures = new ResultTable().column("class", "Class").column("distance", "Distance", "m");
        for (Value value : Value.values()) {
            figures.column(value.name().toLowerCase(Locale.ROOT), value.title, value.unit);
        }
        for (Line line : lines) {
            for (double distance : distances(step)) {
                at(line, distance)
                        .ifPresent(r -> figures.row(
                                line.type().name(),
                                distance,
                                r.drop(),
                                r.drift(),
                                r.speed(),
                                r.energy(),
                                r.damage(),
                                r.time()));
            }
        }
        return figures;
    }
}
