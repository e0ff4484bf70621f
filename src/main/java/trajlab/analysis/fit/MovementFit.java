package trajlab.analysis.fit;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.MovementFields;
import trajlab.project.Property;

/**
 * Fits the values of one movement to recorded throws in their level.
 *
 * <p>Throws are chaotic: a small error at one bounce is a large one after the next. The cost is therefore the mean
 * logarithm of the distances, in which an early point counts as much as a late one, and the search goes by stages: free
 * flight, then the first bounce, then whole paths.
 */
final class MovementFit {
    /** The first stage compares this much of a path after its first impact, in s. */
    private static final double AFTER_IMPACT = 0.4;

    private static final int FEW_THROWS = 14;

    /** A change of the cost by less than this share of a distance is no reason to leave a default. */
    private static final double NEGLIGIBLE = 0.003;

    private final World level;
    private final World air;
    private final ProjectileClass original;
    private final List<RecordedThrow> throwsToFit;
    private final double noise;
    private final Runnable heartbeat;
    private final Entry defaults;
    private final IdentityHashMap<RecordedThrow, Vec3> velocities = new IdentityHashMap<>();
    private List<RecordedThrow> compared = List.of();
    private boolean wholePaths;
    private Entry best;
    private double cost;

    /**
     * Starts from a class with its movement and its engine's defaults.
     *
     * @param heartbeat is run often, and cancels the fit by throwing
     */
    MovementFit(
            World level,
            ProjectileClass original,
            Entry start,
            List<RecordedThrow> throwsToFit,
            double noise,
            Runnable heartbeat) {
        this.level = level;
        this.original = original;
        this.throwsToFit = throwsToFit;
        this.noise = noise;
        this.heartbeat = heartbeat;
        air = level.emptied().build();
        defaults = start;
        best = start;
    }

    Entry entry() {
        return best;
    }

    Movement movement() {
        return MovementFields.movement(best);
    }

    double cost() {
        return cost;
    }

    private ProjectileClass type(Entry entry) {
        return ClassFields.builder(entry)
                .toughness(original.toughness())
                .inheritVelocity(0)
                .build();
    }

    /** Finds the rough values on a few throws, which is enough to tell the likely movements. */
    void sketch() {
        if (movement() != Movement.EXACT) {
            fitFlight();
        }
        compare(PathFit.thinned(throwsToFit, FEW_THROWS), false);
        for (int round = 0; round < 2; round++) {
            Entry start = best;
            for (Entry variant : variants(start)) {
                FittedField.BOUNCINESS.usual().forEach(value -> tryOut(FittedField.BOUNCINESS.set(variant, value)));
            }
            Stream.of(FittedField.FRICTION, FittedField.BOUNCE_FRICTION, FittedField.MAX_SPIN)
                    .filter(this::applies)
                    .forEach(this::scan);
        }
        descend(fields().stream().limit(2).toList(), 0.1, 0.01);
        compare(compared, true);
        scanSpin();
        fields().forEach(this::scan);
    }

    /** Finds the values closely, on all throws. */
    void refine() {
        compare(throwsToFit, true);
        for (int round = 0; round < 3; round++) {
            double before = cost;
            descend(fields(), round == 0 ? 0.1 : 0.02, 0.002);
            roundValues();
            tradeSpinCapForDrag();
            variants(best).forEach(this::tryOut);
            fields().forEach(this::scan);
            if (before - cost < 0.05) {
                break;
            }
        }
        descend(fields(), 0.001, 0.0001);
        roundValues();
        for (FittedField field : fields()) {
            accept(field.set(best, field.in(defaults)), NEGLIGIBLE);
        }
    }

    List<FittedField> fields() {
        return FittedField.ALL.stream().filter(this::applies).toList();
    }

    private boolean applies(FittedField field) {
        return field.property().appliesTo(best);
    }

    /** The class as it is, and with each of its switches turned over. */
    private List<Entry> variants(Entry entry) {
        return Stream.concat(
                        Stream.of(entry),
                        FittedField.FLAGS.stream()
                                .filter(flag -> flag.appliesTo(entry))
                                .map(flag -> entry.override(flag, !entry.get(flag))))
                .toList();
    }

    /** Fits gravity, and linear drag where the class has no drag model of its own. */
    private void fitFlight() {
        List<RecordedThrow> some = PathFit.thinned(throwsToFit, FEW_THROWS);
        boolean ownDrag = !Set.of("analytic", "linear").contains(best.get(ClassFields.DRAG_MODEL));
        Entry start = ownDrag ? best : best.override(ClassFields.DRAG_MODEL, "linear");
        Function<double[], Entry> entry =
                x -> start.override(ClassFields.GRAVITY_SCALE, Math.max(-1000, Math.min(1000, x[0])))
                        .override(ClassFields.LINEAR_DRAG, Math.min(100, Math.abs(x[1])));
        UnaryOperator<double[]> residuals = x -> {
            heartbeat.run();
            ProjectileClass type = type(entry.apply(x));
            return some.stream()
                    .flatMapToDouble(one -> one.flightResiduals(air, type))
                    .toArray();
        };
        LeastSquaresFit fit =
                new LeastSquaresFit(new double[] {best.get(ClassFields.GRAVITY_SCALE), 0.05}, residuals, noise);
        double[] values = {fit.value(0), Math.abs(fit.value(1))};
        double allowed = 1.2 * fit.squares() + 10 * noise * noise;
        for (int i : new int[] {1, 0}) {
            // Designers type round numbers, and the roundest that fits as well is far nearer than the fit's own.
            for (double unit = 1; unit > 1e-7; unit /= 10) {
                double[] rounded = values.clone();
                rounded[i] = DisplayUnits.rounded(Math.rint(values[i] / unit) * unit, 9);
                if (Arrays.stream(residuals.apply(rounded))
                                .map(off -> off * off)
                                .sum()
                        <= allowed) {
                    values = rounded;
                    break;
                }
            }
        }
        best = entry.apply(values);
        if (!ownDrag && values[1] == 0 && !movement().isRigid()) {
            best = best.override(ClassFields.DRAG_MODEL, "analytic")
                    .override(ClassFields.TERMINAL_SPEED, OptionalDouble.empty());
        }
    }

    /** Each throw starts with the velocity that its own first points show. */
    Vec3 velocityOf(RecordedThrow one) {
        return velocities.computeIfAbsent(one, key -> key.launchVelocity(air, type(best)));
    }

    /** The farthest that a throw's prediction is from its path. */
    double worstError(RecordedThrow one) {
        return one.errors(Shot.predict(level, one.launch(type(best), velocityOf(one), one.end())), one.end())
                .max()
                .orElse(0);
    }

    private void compare(List<RecordedThrow> chosen, boolean whole) {
        compared = chosen;
        wholePaths = whole;
        cost = costOf(best);
    }

    private double costOf(Entry entry) {
        heartbeat.run();
        ProjectileClass type = type(entry);
        double floor = Math.max(2e-5, 3 * noise);
        double sum = 0;
        for (RecordedThrow one : compared) {
            double until = wholePaths || one.impacts().isEmpty()
                    ? one.end()
                    : Math.min(one.end(), one.impacts().get(0) + AFTER_IMPACT);
            Shot shot = Shot.predict(level, one.launch(type, velocityOf(one), until));
            sum += one.errors(shot, until)
                    .map(error -> Math.log1p(error / floor))
                    .average()
                    .orElse(0);
        }
        return sum / compared.size();
    }

    private boolean tryOut(Entry entry) {
        return accept(entry, -1e-4);
    }

    /** Takes a class whose cost is less than the present one plus a margin. */
    private boolean accept(Entry entry, double margin) {
        double tried = entry.equals(best) ? Double.POSITIVE_INFINITY : costOf(entry);
        if (tried < cost + margin) {
            best = entry;
            cost = tried;
            return true;
        }
        return false;
    }

    private void scan(FittedField field) {
        field.usual().forEach(value -> tryOut(field.set(best, value)));
    }

    /** A cap on spin and a drag on it hide each other, so they are tried together. */
    private void scanSpin() {
        if (applies(FittedField.MAX_SPIN)) {
            for (double cap : List.of(7.0, 50.0, 1000.0)) {
                Entry capped = FittedField.MAX_SPIN.set(best, cap);
                List.of(0.05, 1.0, 3.0, 10.0).forEach(drag -> tryOut(FittedField.ANGULAR_DRAG.set(capped, drag)));
            }
        }
    }

    /** Along the valley between those two neither can move alone, so the usual caps nearby each get their own drag. */
    private void tradeSpinCapForDrag() {
        double found = FittedField.MAX_SPIN.in(best);
        for (double cap : applies(FittedField.MAX_SPIN) ? FittedField.MAX_SPIN.usual() : List.<Double>of()) {
            if (cap != found && Math.abs(cap - found) < 0.1 * cap) {
                Entry before = best;
                best = FittedField.MAX_SPIN.set(best, cap);
                cost = costOf(best);
                descend(List.of(FittedField.ANGULAR_DRAG), 0.05, 0.001);
                accept(before, -NEGLIGIBLE);
            }
        }
    }

    /** A compass search: steps each value up or down while that helps, with ever smaller steps. */
    private void descend(List<FittedField> fields, double firstShare, double lastShare) {
        for (double share = firstShare; share >= lastShare; share /= 3) {
            for (FittedField field : fields) {
                for (int sign = -1; sign <= 1 && !field.isCount(); sign += 2) {
                    int steps = 0;
                    while (steps < 8 && tryOut(field.set(best, field.in(best) + sign * field.step(best, share)))) {
                        steps++;
                    }
                    if (steps > 0) {
                        break;
                    }
                }
            }
        }
    }

    private void roundValues() {
        for (FittedField field : fields()) {
            for (int digits = 1; digits <= 5; digits++) {
                double rounded = DisplayUnits.rounded(field.in(best), digits);
                if (rounded == field.in(best) || accept(field.set(best, rounded), NEGLIGIBLE)) {
                    break;
                }
            }
        }
    }

    /** How far a value can move, either way, before the fit is clearly worse; infinite if it never is. */
    double latitude(FittedField field) {
        for (double share : new double[] {0.003, 0.03, 0.3}) {
            double step = field.isCount() ? 1 : field.step(best, share);
            boolean pinned = DoubleStream.of(-step, step)
                    .mapToObj(change -> field.set(best, field.in(best) + change))
                    .allMatch(moved -> field.in(moved) == field.in(best) || costOf(moved) > cost + 0.02);
            if (pinned) {
                return field.isCount() ? 0 : step;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Whether the fit is clearly worse with a switch the other way. */
    boolean needs(Property<Boolean> flag) {
        return costOf(best.override(flag, !best.get(flag))) > cost + 0.02;
    }
}
