package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.WallPenetration.Outcome;
import trajlab.ballistics.ProjectileClass;
import trajlab.project.ClassFields;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;

/** Each shot that bounced puts a floor under its class's {@code ricochet}, and each that went in puts a ceiling on it. */
final class RicochetFit {
    private record Bound(WallMeasurement measured, double ricochet, boolean bounced) {
        boolean holdsAt(double value) {
            return bounced == (ricochet < value);
        }
    }

    private RicochetFit() {}

    /** Takes the project with its depths fitted. Unless it may change anything, it only checks the bounces. */
    static Calibration of(Project project, List<WallMeasurement> all, boolean mayChange) {
        ProjectPhysics physics = ProjectPhysics.of(project);
        Calibration result = Calibration.none(List.of());
        for (String name :
                all.stream().map(WallMeasurement::className).distinct().toList()) {
            ProjectileClass type = physics.type(name).orElseThrow();
            List<Bound> bounds = new ArrayList<>();
            for (WallMeasurement one : all) {
                double across = one.speed() * Math.cos(Math.toRadians(one.angle()));
                double reach = across * across / (2 * type.decelerationIn(physics.toughness(type, one.material())));
                if (one.className().equals(name) && reach > 0 && Double.isFinite(reach)) {
                    bounds.add(new Bound(
                            one,
                            reach / Math.min(2 * type.radius(), one.thickness()),
                            one.outcome() == Outcome.BOUNCES));
                }
            }
            bounds.sort(Comparator.comparingDouble(Bound::ricochet));
            if (bounds.stream().anyMatch(bound -> bound.bounced || !bound.holdsAt(type.ricochet()))) {
                result = result.then(of(type, bounds, mayChange));
            }
        }
        return result;
    }

    private static Calibration of(ProjectileClass type, List<Bound> bounds, boolean mayChange) {
        // The cut that leaves the fewest shots on the wrong side.
        int cut = 0;
        int balance = 0;
        int best = 0;
        for (int i = 0; i < bounds.size(); i++) {
            balance += bounds.get(i).bounced ? 1 : -1;
            if (balance > best) {
                best = balance;
                cut = i + 1;
            }
        }
        double floor = cut == 0 ? 0 : bounds.get(cut - 1).ricochet;
        double ceiling = cut == bounds.size() ? Double.POSITIVE_INFINITY : bounds.get(cut).ricochet;
        boolean closed = floor > 0 && Double.isFinite(ceiling);
        boolean settled = closed && ceiling / floor < 2;
        double now = type.ricochet();
        double value = !mayChange || (!settled && now > floor && now <= ceiling)
                ? now
                : DisplayUnits.rounded(
                        closed ? Math.sqrt(floor * ceiling) : floor > 0 ? 1.05 * floor : ceiling / 1.05, 5);
        List<String> warnings = new ArrayList<>();
        if (mayChange && !settled) {
            String within = closed
                    ? "between " + DisplayUnits.digits(floor, 3) + " and " + DisplayUnits.digits(ceiling, 3)
                    : floor > 0 ? "above " + DisplayUnits.digits(floor, 3) : "below " + DisplayUnits.digits(ceiling, 3);
            warnings.add("The data cannot settle the ricochet of " + type.name() + ": any value " + within
                    + " fits. Fire at angles on both sides of where it begins to bounce.");
        }
        List<String> wrong = bounds.stream()
                .filter(bound -> !bound.holdsAt(value))
                .map(bound -> bound.measured.source())
                .toList();
        if (!wrong.isEmpty()) {
            warnings.add("The bounces of " + type.name()
                    + (mayChange
                            ? " contradict each other; no ricochet fits "
                            : " contradict its ricochet, which does not fit ")
                    + ImpactFit.listed(wrong) + " along with the rest.");
        }
        List<Calibration.Residual> residuals = bounds.stream()
                .filter(bound -> bound.bounced || !bound.holdsAt(value))
                .map(bound -> new Calibration.Residual(
                        bound.measured.source() + ": " + type.name() + " on " + bound.measured.material(),
                        "bounces (1) or not (0)",
                        "",
                        Double.NaN,
                        bound.bounced ? 1 : 0,
                        bound.ricochet < value ? 1 : 0))
                .toList();
        return new Calibration(
                mayChange
                        ? List.of(new Calibration.Value(
                                type.name(),
                                "ricochet",
                                "",
                                now,
                                value,
                                closed ? (ceiling - floor) / 2 : Double.NaN,
                                settled))
                        : List.of(),
                residuals,
                warnings,
                wrong.size() > 0.2 * bounds.size(),
                project -> Calibration.set(project, type.name(), ClassFields.RICOCHET, value));
    }
}
