package trajlab.analysis.fit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.PenetrationMatrix;
import trajlab.analysis.WallPenetration.Outcome;
import trajlab.analysis.fit.MeasurementColumns.Column;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Axes;
import trajlab.project.Materials;
import trajlab.project.NameIndex;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;

/**
 * One shot at a wall in the game. What was not measured is NaN.
 *
 * @param source where it stands, for messages
 * @param speed at the wall
 * @param angle from the wall's normal, in degrees
 * @param thickness of the wall; infinite for a block
 * @param depth how far it went in, along its own line
 */
public record WallMeasurement(
        String source,
        String className,
        String material,
        double speed,
        double angle,
        double thickness,
        Outcome outcome,
        double depth,
        double exitSpeed) {
    public static final String HEADER = "class,material,range,angle,thickness,depth,exitSpeed,outcome";
    public static final int MAX = 20_000;

    /** The length of its way through the whole wall. */
    double way() {
        return thickness / Math.cos(Math.toRadians(angle));
    }

    /** Reads a table of them, in the units of the axes, and gives a warning for each column that it ignores. */
    public static List<WallMeasurement> read(Path file, Axes axes, Project project, Consumer<String> warnings) {
        MeasurementColumns table = new MeasurementColumns(file, axes);
        Optional<Column> type = Optional.of(table.need(HEADER, "", "class", "weapon", "projectile"));
        Optional<Column> material = Optional.of(table.need(HEADER, "", "material"));
        Optional<Column> speed = table.find("m/s", "speed", "impactSpeed", "entrySpeed")
                .or(() -> table.findSynonym("m/s", "velocity", "impactVelocity", "entryVelocity"));
        Optional<Column> range = table.find("m", "range", "distance");
        Optional<Column> angle = table.find("°", "angle");
        Optional<Column> thickness = table.find("m", "thickness");
        Optional<Column> depth = table.find("m", "depth");
        Optional<Column> exit =
                table.find("m/s", "exitSpeed").or(() -> table.findSynonym("m/s", "exitVelocity", "residualVelocity"));
        Optional<Column> outcome = table.find("", "outcome", "result");
        table.refuseNearMisses();
        table.ignored().forEach(warnings);
        if (table.rows() == 0 || table.rows() > MAX) {
            throw new BadInputException(
                    file,
                    "",
                    table.rows() == 0
                            ? "there are no measurements under its header"
                            : "it is past the limit of 20,000 measurements");
        }
        ProjectPhysics physics = ProjectPhysics.of(project);
        NameIndex materials = NameIndex.of(Materials.all(project));
        Map<Double, PenetrationMatrix> ranges = new HashMap<>();
        List<WallMeasurement> all = new ArrayList<>();
        for (int i = 0; i < table.rows(); i++) {
            int row = i;
            if (table.text(row, type).isEmpty()) {
                throw table.fault(
                        row,
                        "the class is missing; if this row holds units, put them in the header, as in \"depth (cm)\"");
            }
            ProjectileClass fired =
                    LabShots.type(project, physics, table.text(row, type), file + ": " + MeasurementColumns.place(row));
            String name = table.text(row, material);
            if (name.isEmpty()) {
                throw table.fault(row, "the material is missing");
            }
            double arrival = table.number(row, speed, 1e-3, 1e6);
            if (Double.isNaN(arrival)) {
                arrival = ranges.computeIfAbsent(
                                or(table.number(row, range, 0, 1e5), 0), way -> new PenetrationMatrix(project, way, 0))
                        .at(fired, 1)
                        .orElseThrow(() -> table.fault(row, fired.name() + " ends before it reaches the wall"))
                        .speed();
            }
            double wall = or(table.number(row, thickness, 1e-6, 1000), Double.POSITIVE_INFINITY);
            double deep = table.number(row, depth, 0, 1000);
            double left = table.number(row, exit, 0, 1e6);
            Outcome what = outcome(table, row, table.text(row, outcome), deep, left);
            WallMeasurement one = new WallMeasurement(
                    MeasurementColumns.place(row),
                    fired.name(),
                    materials.placesOf(name).stream()
                            .map(materials::get)
                            .findFirst()
                            .orElse(name),
                    arrival,
                    or(table.number(row, angle, 0, 89.99), 0),
                    wall,
                    what,
                    what == Outcome.EMBEDS && deep > 0 ? deep : Double.NaN,
                    what == Outcome.PASSES ? left : Double.NaN);
            one.contradiction().ifPresent(cause -> {
                throw table.fault(row, cause);
            });
            all.add(one);
        }
        return all;
    }

    private static double or(double value, double fallback) {
        return Double.isNaN(value) ? fallback : value;
    }

    private static Outcome outcome(MeasurementColumns table, int row, String word, double depth, double exit) {
        String plain = word.toLowerCase(Locale.ROOT);
        if (plain.matches("(bounce|ricochet).*")) {
            if (depth > 0) {
                throw table.fault(row, "it cannot both bounce and reach a depth");
            }
            return Outcome.BOUNCES;
        }
        if (!plain.matches("|(pass|exit|through|embed|stop|stuck).*")) {
            throw table.fault(row, "the outcome must be passes, embeds or bounces, not " + Json.quote(word));
        }
        boolean passes = exit > 0 || plain.matches("(pass|exit|through).*");
        boolean embeds = depth > 0 || plain.matches("(embed|stop|stuck).*") || (exit == 0 && !passes);
        if (passes == embeds) {
            throw table.fault(
                    row,
                    passes
                            ? "it cannot both stop in the wall and leave it"
                            : "it needs a depth, an exitSpeed or an outcome");
        }
        return passes ? Outcome.PASSES : Outcome.EMBEDS;
    }

    private Optional<String> contradiction() {
        if (outcome == Outcome.PASSES && Double.isInfinite(thickness)) {
            return Optional.of("a shot that passes needs the wall's thickness");
        }
        if (exitSpeed > 1.05 * speed) {
            return Optional.of("it leaves at " + DisplayUnits.METRES.text(exitSpeed, "m/s") + ", faster than the "
                    + DisplayUnits.METRES.text(speed, "m/s") + " at which it arrives; check the units");
        }
        return depth > 1.1 * way() ? Optional.of("it stops deeper than the wall is thick") : Optional.empty();
    }
}
