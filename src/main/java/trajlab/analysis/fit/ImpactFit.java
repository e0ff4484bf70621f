package trajlab.analysis.fit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.WallPenetration.Outcome;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Axes;
import trajlab.project.ClassFields;
import trajlab.project.Materials;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.ProjectPhysics;
import trajlab.project.TableRole;
import trajlab.project.ToughnessTable;

/**
 * Fits classes' {@code penetration} and {@code ricochet} and the project's toughness mapping to shots at walls. Depths
 * and exit speeds give the first and the last by least squares; which shots bounced then bounds the second.
 */
public final class ImpactFit {
    /** What may be changed. Of the three forms of the mapping, one at most. */
    public enum Part {
        PENETRATION,
        RICOCHET,
        SCALE,
        CURVE,
        ROWS
    }

    /** No measurement in a game is taken to be better than this share. */
    private static final double NOISE = 0.005;

    /** A measurement that is off by this share fits no such rule. */
    private static final double MISFIT = 0.25;

    private record Unknown(Part part, String subject) {}

    private final Project project;
    private final ProjectPhysics physics;
    private final ToughnessTable unmapped;
    private final List<WallMeasurement> all;
    private final Set<Part> parts;
    private final List<Unknown> unknowns = new ArrayList<>();
    private final List<Double> starts = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();

    /** A measurement, the way that it would go in a block today, and the unknowns that scale that; -1 for none. */
    private record Row(WallMeasurement measured, double length, int penetration, int toughness) {}

    private ImpactFit(Project project, List<WallMeasurement> all, Set<Part> parts) {
        this.project = project;
        this.all = all;
        this.parts = parts.isEmpty() ? EnumSet.of(Part.PENETRATION, Part.RICOCHET, Part.ROWS) : parts;
        physics = ProjectPhysics.of(project);
        unmapped = ToughnessTable.of(
                project.withSettings(settings -> settings.without(ProjectFields.TOUGHNESS_SCALE)
                        .without(ProjectFields.TOUGHNESS_CURVE)
                        .without(ProjectFields.TOUGHNESS_ROWS)),
                TableRole.TOUGHNESS.path(project));
        List<WallMeasurement> entered =
                all.stream().filter(one -> one.outcome() != Outcome.BOUNCES).toList();
        // Only the ratio of the two shows in a depth, so left to itself it holds the first class's penetration.
        String anchor = entered.stream()
                .filter(one -> parts.isEmpty()
                        && type(one).toughness() == null
                        && type(one).penetration() > 0)
                .min(Comparator.comparing(one -> Double.isNaN(one.depth()) && Double.isNaN(one.exitSpeed())))
                .map(WallMeasurement::className)
                .orElse("");
        entered.forEach(one -> add(one, anchor));
    }

    /**
     * Fits the given parts or, with none, each material's row, and the classes but for the first one's penetration.
     *
     * @throws BadInputException if there are no measurements, or more than one form of the mapping is named
     */
    public static Calibration of(Project project, List<WallMeasurement> measurements, Set<Part> parts) {
        if (measurements.isEmpty()) {
            throw new BadInputException(
                    "the measurements", "", "there are none; a fit needs at least one depth, exit speed or bounce");
        }
        if (Stream.of(Part.SCALE, Part.CURVE, Part.ROWS).filter(parts::contains).count() > 1) {
            throw new BadInputException("the fit", "", "choose just one of scale, curve and rows");
        }
        ImpactFit fit = new ImpactFit(project, measurements, parts);
        Calibration depths = fit.depths();
        return depths.then(
                RicochetFit.of(depths.edit().apply(project), measurements, fit.parts.contains(Part.RICOCHET)));
    }

    /** Fits to a table of measurements, in the units of the axes. */
    public static Calibration of(Project project, Path table, Axes axes, Set<Part> parts) {
        List<String> ignored = new ArrayList<>();
        List<WallMeasurement> measurements = WallMeasurement.read(table, axes, project, ignored::add);
        return Calibration.none(ignored).then(of(project, measurements, parts));
    }

    private ProjectileClass type(WallMeasurement one) {
        return physics.type(one.className()).orElseThrow();
    }

    private void add(WallMeasurement one, String anchor) {
        ProjectileClass type = type(one);
        double toughness = physics.toughness(type, one.material());
        double raw = unmapped.find(one.material()).orElse(0);
        boolean byRow = Names.lookUp(project.settings().get(ProjectFields.TOUGHNESS_ROWS), one.material())
                .isPresent();
        boolean hasCurve = project.settings().has(ProjectFields.TOUGHNESS_CURVE);
        int ofClass = parts.contains(Part.PENETRATION) && !type.name().equals(anchor)
                ? unknown(Part.PENETRATION, type.name(), type.penetration())
                : -1;
        int ofWall = -1;
        if (parts.contains(Part.ROWS) && type.toughness() == null) {
            ofWall = unknown(Part.ROWS, one.material(), toughness);
        } else if (parts.contains(Part.CURVE) && type.toughness() == null && !byRow && raw > 0) {
            ofWall = unknown(Part.CURVE, Json.number(raw), toughness);
        } else if (parts.contains(Part.SCALE) && (type.toughness() != null || (!byRow && raw > 0)) && !hasCurve) {
            ofWall = unknown(Part.SCALE, "project", project.settings().get(ProjectFields.TOUGHNESS_SCALE));
        }
        double penetration = ofClass < 0 ? type.penetration() : starts.get(ofClass);
        double resistance =
                toughness == 0 && ofWall >= 0 && !parts.contains(Part.SCALE) ? starts.get(ofWall) : toughness;
        if (penetration == 0
                || resistance == 0
                || (ofClass < 0 && ofWall < 0 && !parts.equals(Set.of(Part.RICOCHET)))) {
            warn("None of the fitted values affects " + type.name() + " in " + one.material() + ", so it is left out.");
        } else {
            double deceleration =
                    type.toBuilder().penetration(penetration).build().decelerationIn(resistance);
            rows.add(new Row(one, one.speed() * one.speed() / (2 * deceleration), ofClass, ofWall));
        }
        if (type.toughness() == null && unmapped.find(one.material()).isEmpty() && !byRow) {
            warn("The toughness table has no row " + Json.quote(one.material())
                    + Names.hint(one.material(), Materials.all(project)).replace("?", "") + ".");
        }
    }

    private void warn(String text) {
        if (!warnings.contains(text)) {
            warnings.add(text);
        }
    }

    private int unknown(Part part, String subject, double now) {
        Unknown unknown = new Unknown(part, subject);
        if (!unknowns.contains(unknown)) {
            if (unknowns.size() == 200) {
                throw new BadInputException(
                        "the measurements", "", "they are past the limit of 200 classes and materials in one fit");
            }
            unknowns.add(unknown);
            starts.add(now > 0 ? now : 1);
        }
        return unknowns.indexOf(unknown);
    }

    /** Each unknown is the logarithm of the factor on its value. */
    private static double length(Row row, double[] x) {
        return row.length
                * LeastSquaresFit.positive(
                        (row.penetration < 0 ? 0 : x[row.penetration]) - (row.toughness < 0 ? 0 : x[row.toughness]));
    }

    /** As a share of the depth or of the arrival speed. An outcome without a number counts only while it is wrong. */
    private static double residual(Row row, double[] x) {
        WallMeasurement one = row.measured;
        double length = length(row, x);
        if (one.depth() > 0) {
            return Math.log(length / one.depth());
        }
        if (one.exitSpeed() >= 0) {
            double kept = one.exitSpeed() / one.speed();
            double lost = one.way() / length;
            // Beyond stopping, a logarithm keeps a far start from swamping the other measurements.
            return (1 - (lost > 1 ? 1 + Math.log(lost) : lost) - kept * kept) / (2 * Math.max(kept, 0.2));
        }
        double margin = Math.log(length / one.way());
        return one.outcome() == Outcome.PASSES ? Math.min(0, margin - 0.01) : Math.max(0, margin + 0.01);
    }

    private Calibration depths() {
        LeastSquaresFit fit = new LeastSquaresFit(
                new double[unknowns.size()],
                x -> rows.stream().mapToDouble(row -> residual(row, x)).toArray(),
                NOISE);
        double[] x = fit.values();
        List<Calibration.Value> values = new ArrayList<>();
        for (int i = 0; i < x.length; i++) {
            Unknown unknown = unknowns.get(i);
            int index = i;
            boolean measured = rows.stream()
                    .anyMatch(row -> (row.penetration == index || row.toughness == index)
                            && (row.measured.depth() > 0 || row.measured.exitSpeed() >= 0));
            double after = Math.abs(x[i]) < 1e-7
                    ? starts.get(i)
                    : DisplayUnits.rounded(starts.get(i) * LeastSquaresFit.positive(x[i]), 5);
            String field = unknown.part == Part.PENETRATION
                    ? "penetration"
                    : unknown.part == Part.SCALE ? "toughnessScale" : "toughness";
            String subject = unknown.part == Part.CURVE ? "table value " + unknown.subject : unknown.subject;
            boolean settled = measured && fit.error(i) < 0.2;
            values.add(new Calibration.Value(
                    subject,
                    field,
                    field.equals("toughness") ? "MPa" : "",
                    starts.get(i),
                    after,
                    measured ? after * fit.error(i) : Double.NaN,
                    settled));
            if (!settled) {
                warn("The data cannot settle the " + field + " of " + subject + ": "
                        + (!measured
                                ? "outcomes give only a bound on it. Measure a depth or an exit speed."
                                : Double.isInfinite(fit.error(i))
                                        ? "they show only the ratio of penetration to toughness. Fit one of the two, or fire a"
                                                + " second class at the same material."
                                        : "they scatter too much, or the shots lose too little speed. Measure more shots, or use"
                                                + " thicker walls."));
            }
        }
        long numbers = rows.stream()
                .filter(row -> row.measured.depth() > 0 || row.measured.exitSpeed() >= 0)
                .count();
        if (numbers > 0 && numbers <= x.length) {
            warn("Too few measurements to check the fit: " + numbers + " for " + DisplayUnits.count(x.length, "value")
                    + ", so a mistake in one would not show.");
        }
        List<String> misfits = rows.stream()
                .filter(row -> Math.abs(residual(row, x)) > MISFIT || wrongOutcome(row, x))
                .map(row -> row.measured.source())
                .toList();
        if (!misfits.isEmpty()) {
            warn("The measurements contradict each other; no values fit " + listed(misfits) + " along with the rest.");
        }
        return new Calibration(
                values,
                IntStream.range(0, rows.size())
                        .mapToObj(i -> shown(rows.get(i), i + 1, x))
                        .toList(),
                warnings,
                misfits.size() > 0.2 * all.size(),
                edited -> apply(edited, values));
    }

    private static boolean wrongOutcome(Row row, double[] x) {
        return Double.isNaN(row.measured.depth())
                && Double.isNaN(row.measured.exitSpeed())
                && Math.abs(residual(row, x)) > 0.009;
    }

    static String listed(List<String> sources) {
        return String.join(", ", sources.subList(0, Math.min(6, sources.size())))
                + (sources.size() > 6 ? " and " + (sources.size() - 6) + " more" : "");
    }

    private static Calibration.Residual shown(Row row, int at, double[] x) {
        WallMeasurement one = row.measured;
        String source = one.source() + ": " + one.className() + " in " + one.material();
        double exit = one.speed() * Math.sqrt(Math.max(0, 1 - one.way() / length(row, x)));
        return one.outcome() == Outcome.PASSES
                ? new Calibration.Residual(source, "exit speed", "m/s", at, one.exitSpeed(), exit)
                : new Calibration.Residual(source, "depth", "m", at, one.depth(), length(row, x));
    }

    private Project apply(Project target, List<Calibration.Value> values) {
        Project edited = target;
        NavigableMap<Double, Double> curve = new TreeMap<>(Map.of(0.0, 0.0));
        for (int i = 0; i < values.size(); i++) {
            Unknown unknown = unknowns.get(i);
            double value = values.get(i).after();
            if (unknown.part == Part.CURVE) {
                curve.put(Double.parseDouble(unknown.subject), value);
            } else if (unknown.part == Part.PENETRATION) {
                // Written even where it is inherited, as the parent's may have just changed.
                edited = edited.classes().named(unknown.subject).isEmpty()
                        ? edited
                        : edited.edit(
                                edited.classes()
                                        .named(unknown.subject)
                                        .orElseThrow()
                                        .id(),
                                type -> type.override(ClassFields.PENETRATION, value));
            } else if (value != values.get(i).before() || values.get(i).settled()) {
                edited = unknown.part == Part.ROWS
                        ? Calibration.withRow(edited, unknown.subject, value)
                        : edited.withSettings(settings -> settings.with(ProjectFields.TOUGHNESS_SCALE, value));
            }
        }
        for (Row row : rows) {
            edited = row.penetration >= 0
                    ? edited
                    : Calibration.set(
                            edited,
                            row.measured.className(),
                            ClassFields.PENETRATION,
                            type(row.measured).penetration());
        }
        List<List<Double>> points = curve.entrySet().stream()
                .map(point -> List.of(point.getKey(), point.getValue()))
                .toList();
        return points.size() < 2
                ? edited
                : edited.withSettings(settings -> settings.with(ProjectFields.TOUGHNESS_CURVE, points));
    }
}
