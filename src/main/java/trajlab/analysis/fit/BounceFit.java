package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.Project;

/**
 * Fits {@code bounciness} e and {@code bounceFriction} 1 − a to the velocities u before and v after bounces.
 *
 * <p>A known normal gives both from one bounce. Without it, v − a·u lies along the normal and v + e·u across it, so their
 * product is zero: one equation for each bounce, and bounces at different angles settle the two.
 */
final class BounceFit {
    private static final double SETTLED = 0.03;

    private record Bounce(String source, Vec3 in, Vec3 out, Optional<Vec3> normal, double doubt) {
        DoubleStream residuals(double e, double a) {
            if (normal.isEmpty()) {
                return DoubleStream.of(out.plus(in, -a).dot(out.plus(in, e)) / in.length() / doubt);
            }
            Vec3 n = normal.get();
            return DoubleStream.of(
                    (out.dot(n) + e * in.dot(n)) / doubt,
                    (out.across(n).length() - a * in.across(n).length()) / doubt);
        }

        /** Takes one that turns upward and keeps its bearing for a bounce on level ground. */
        Bounce onFloor() {
            boolean level = in.z() < 0
                    && out.z() > 0
                    && out.with(2, 0).across(in.with(2, 0).normalized()).length() < 3 * doubt
                    && out.with(2, 0).dot(in) > -doubt * in.length();
            return normal.isEmpty() && level ? new Bounce(source, in, out, Optional.of(Vec3.Z), doubt) : this;
        }

        double speedAfter(double e, double a) {
            Vec3 n = normal.orElse(out.plus(in, -a).normalized());
            return Math.hypot(e * in.dot(n), a * in.across(n).length());
        }
    }

    private BounceFit() {}

    /** Takes the arcs that are free flight, in the order of their tracks. */
    static Calibration of(ProjectileClass type, List<FittedArc> arcs, Optional<World> level, double noise) {
        List<Bounce> found = IntStream.range(1, arcs.size())
                .boxed()
                .flatMap(i -> between(arcs.get(i - 1), arcs.get(i), level, noise, type.radius()).stream())
                .toList();
        if (found.isEmpty()) {
            return Calibration.none(List.of("No path of " + type.name()
                    + " has a clear bounce, so its bounciness and bounceFriction stay as they are."));
        }
        List<String> warnings = new ArrayList<>();
        List<Bounce> bounces = typical(found);
        LeastSquaresFit fit = fit(bounces);
        if (Math.max(fit.error(0), fit.error(1)) > SETTLED / 2
                && !found.stream().map(Bounce::onFloor).toList().equals(found)) {
            bounces = typical(found.stream().map(Bounce::onFloor).toList());
            fit = fit(bounces);
            warnings.add("The bounces are too few or too alike to show the surfaces' slopes. Bounces that keep"
                    + " their bearing are assumed to be on level ground.");
        }
        if (bounces.size() < found.size()) {
            warnings.add(DisplayUnits.count(found.size() - bounces.size(), "bounce") + " of " + found.size()
                    + " did not fit the rest, and was left out.");
        }
        double e = Math.rint(1e4 * Math.max(0, Math.min(1, fit.value(0)))) / 1e4;
        double friction = Math.rint(1e4 * Math.max(0, Math.min(1, 1 - fit.value(1)))) / 1e4;
        List<Calibration.Value> values = List.of(
                new Calibration.Value(
                        type.name(), "bounciness", "", type.bounciness(), e, fit.error(0), fit.error(0) < SETTLED),
                new Calibration.Value(
                        type.name(),
                        "bounceFriction",
                        "",
                        type.bounceFriction(),
                        friction,
                        fit.error(1),
                        fit.error(1) < SETTLED));
        values.stream()
                .filter(value -> !value.settled())
                .forEach(value -> warnings.add("The data cannot settle the " + value.field() + " of " + type.name()
                        + ", so it stays as it is. Record more bounces, at several angles."));
        List<Calibration.Residual> residuals = bounces.stream()
                .map(one -> new Calibration.Residual(
                        one.source,
                        "speed after a bounce",
                        "m/s",
                        Double.NaN,
                        one.out.length(),
                        one.speedAfter(e, 1 - friction)))
                .toList();
        // The residuals are in units of their own doubt, so one rule that held for every bounce would leave about 1.
        boolean contradicted = fit.squares() > 9 * Math.max(1, bounces.size() - 1);
        if (contradicted) {
            warnings.add(
                    "The bounces of " + type.name()
                            + " do not follow one bounciness and bounceFriction, as when it spins. Give the recording its level, so that the engines' movements can be tried.");
        }
        Calibration result = new Calibration(values, residuals, warnings, false, project -> {
            Project edited = values.get(0).settled()
                    ? Calibration.set(project, type.name(), ClassFields.BOUNCINESS, e)
                    : project;
            return values.get(1).settled()
                    ? Calibration.set(edited, type.name(), ClassFields.BOUNCE_FRICTION, friction)
                    : edited;
        });
        return contradicted ? result.unsettled() : result;
    }

    private static LeastSquaresFit fit(List<Bounce> bounces) {
        double kept = LabShots.median(bounces.stream().mapToDouble(one -> one.out.length() / one.in.length()));
        return new LeastSquaresFit(
                new double[] {kept, kept},
                x -> bounces.stream()
                        .flatMapToDouble(one -> one.residuals(x[0], x[1]))
                        .toArray(),
                1);
    }

    /** Drops the worst, one by one, while it is far out: a bounce off a player, or two bounces taken for one. */
    private static List<Bounce> typical(List<Bounce> all) {
        List<Bounce> kept = new ArrayList<>(all);
        while (kept.size() > Math.max(3, 0.7 * all.size())) {
            LeastSquaresFit fit = fit(kept);
            ToDoubleFunction<Bounce> off = one -> one.residuals(fit.value(0), fit.value(1))
                    .map(Math::abs)
                    .max()
                    .orElse(0);
            Bounce worst = Collections.max(kept, Comparator.comparingDouble(off));
            if (off.applyAsDouble(worst)
                    < 4 * Math.max(1, LabShots.median(kept.stream().mapToDouble(off)))) {
                break;
            }
            kept.remove(worst);
        }
        return kept;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two tracks by value would walk their points.
    private static Optional<Bounce> between(
            FittedArc before, FittedArc after, Optional<World> level, double noise, double radius) {
        RecordedPath track = before.piece().track();
        if (after.piece().track() != track
                || after.piece().index() != before.piece().index() + 1) {
            return Optional.empty();
        }
        double gap = after.piece().start() - before.piece().end();
        double age = before.piece().end() + gap / 2;
        for (int round = 0; round < 3; round++) {
            Vec3 closing = before.velocityAt(age).minus(after.velocityAt(age));
            age += after.positionAt(age).minus(before.positionAt(age)).dot(closing) / (closing.lengthSquared() + 1e-12);
            age = Math.max(
                    before.piece().end() - 2 * gap, Math.min(after.piece().start() + 2 * gap, age));
        }
        Vec3 in = before.velocityAt(age);
        Vec3 out = after.velocityAt(age);
        Vec3 place = before.positionAt(age);
        // An engine applies a whole tick of gravity on one side of the bounce.
        double pull = before.velocityAt(age + gap).distance(in);
        double doubt = Math.hypot(Math.hypot(before.velocityError(noise), after.velocityError(noise)), 0.3 * pull)
                + 0.001 * in.length();
        boolean turns = out.across(in.normalized()).length() > 0.03 * out.length() + 3 * doubt || out.dot(in) < 0;
        if (!turns
                || doubt > 0.05 * in.length()
                || out.length() > 1.1 * in.length()
                || place.distance(after.positionAt(age)) > gap * in.length() + 6 * noise) {
            return Optional.empty();
        }
        double lead = 0.05 + radius + 6 * noise;
        double when = track.time() + age;
        Optional<Vec3> normal = level.map(world -> world.sphereCast(
                        place.plus(in.normalized(), -lead), in, radius, 3 * lead, when, (solid, piece) -> true))
                .map(RayHit::normal);
        return normal.isPresent() && out.dot(normal.get()) <= 0
                ? Optional.empty()
                : Optional.of(
                        new Bounce(track.id() + " at " + DisplayUnits.digits(age, 3) + " s", in, out, normal, doubt));
    }
}
