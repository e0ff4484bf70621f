package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ParallelBatch;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.World;
import trajlab.mesh.Progress;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.MovementFields;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;
import trajlab.project.Property;

/** Finds the movement that recorded throws follow: fits each, and ranks them on throws that no fit has seen. */
final class EngineFit {
    private static final int MIN_THROWS = 4;
    private static final int MAX_THROWS = 48;

    /** The movements that fit best at first are fitted closely. */
    private static final int FINALISTS = 3;

    /** A class that can go through walls and is faster than this, in m/s, is a bullet, which its walls calibrate. */
    private static final double BULLET_SPEED = 100;

    private final Project project;
    private final ProjectileClass type;
    private final double noise;
    private final List<RecordedThrow> fitted = new ArrayList<>();
    private final List<RecordedThrow> heldBack = new ArrayList<>();

    private record Ranked(MovementFit fit, double median, double p90) {}

    EngineFit(Project project, ProjectileClass type, List<RecordedPath> tracks) {
        this.project = project;
        this.type = type;
        List<RecordedPath> used = PathFit.thinned(tracks, 4 * MAX_THROWS);
        noise = PathSplitter.noise(used);
        List<RecordedThrow> usable = used.stream()
                .map(track -> RecordedThrow.of(track, noise))
                .filter(one -> one.canBeFlown() && !one.impacts().isEmpty())
                .filter(one -> type.penetration() == 0
                        || new PathSplitter.Parabola(one.flight()).velocityAt(0).length() < BULLET_SPEED)
                .toList();
        List<RecordedThrow> chosen = PathFit.thinned(usable, MAX_THROWS);
        IntStream.range(0, chosen.size()).forEach(i -> (i % 3 == 1 ? heldBack : fitted).add(chosen.get(i)));
    }

    /** Whether enough of the paths go on after an impact. */
    boolean isPossible() {
        return !type.hitscan() && fitted.size() + heldBack.size() >= MIN_THROWS;
    }

    /**
     * Fits and ranks.
     *
     * @param exact the fit of the exact model to the arcs, which stands if no movement does clearly better
     * @param statedRate the tick rate that the recording states, or 0
     */
    Calibration fit(World solids, Calibration exact, double statedRate, DisplayUnits scale, Progress progress) {
        World level = ProjectPhysics.of(project)
                .air()
                .emptied()
                .addAll(solids.solids())
                .build();
        Project withExact = exact.edit().apply(project);
        Entry start = withExact
                .classes()
                .inherited(withExact.classes().named(type.name()).orElseThrow());
        AtomicInteger beats = new AtomicInteger();
        Runnable heartbeat = () -> progress.report(1 - Math.exp(-beats.incrementAndGet() / 2000.0));
        List<MovementFit> fits = new ArrayList<>();
        for (Movement movement : Movement.values()) {
            for (double rate : movement == Movement.EXACT ? List.of(type.tickRate()) : tickRates(statedRate)) {
                fits.add(new MovementFit(level, type, startFor(start, movement, rate), fitted, noise, heartbeat));
            }
        }
        each(fits, MovementFit::sketch);
        fits.sort(Comparator.comparingDouble(MovementFit::cost));
        double leading = fits.get(0).cost();
        each(
                fits.stream()
                        .limit(FINALISTS)
                        .filter(fit -> fit.cost() < leading + 1.5)
                        .toList(),
                MovementFit::refine);
        Set<Movement> listed = EnumSet.noneOf(Movement.class);
        List<Ranked> ranking = fits.stream()
                .map(this::ranked)
                .sorted(Comparator.comparingDouble(Ranked::median))
                .filter(one -> listed.add(one.fit().movement()))
                .collect(Collectors.toCollection(ArrayList::new));
        // Where the throws cannot tell two movements apart, the class keeps the one that it has.
        ranking.stream()
                .filter(one -> one.fit().movement() == type.movement()
                        && one.median() <= 1.1 * ranking.get(0).median() + 3 * noise)
                .findFirst()
                .ifPresent(own -> {
                    ranking.remove(own);
                    ranking.add(0, own);
                });
        return result(ranking, exact, scale);
    }

    private static void each(List<MovementFit> fits, Consumer<MovementFit> work) {
        ParallelBatch.map(
                fits.size(),
                i -> {
                    work.accept(fits.get(i));
                    return i;
                },
                Progress.NONE);
    }

    /** Another engine's values would mislead the search, so they start from this one's defaults. */
    private Entry startFor(Entry exact, Movement movement, double rate) {
        if (movement == Movement.EXACT) {
            return exact.override(MovementFields.MOVEMENT, movement.key());
        }
        Entry start = exact;
        if (movement == type.movement()) {
            start = project.classes()
                    .inherited(project.classes().named(type.name()).orElseThrow())
                    .override(ClassFields.GRAVITY_SCALE, exact.get(ClassFields.GRAVITY_SCALE));
        } else {
            for (FittedField field : FittedField.ALL) {
                start = start.without(field.property());
            }
        }
        return ClassFields.withEngineDefaults(
                start.override(MovementFields.MOVEMENT, movement.key()).override(MovementFields.TICK_RATE, rate));
    }

    /** The rate of the points is the engine's, unless the game records only some ticks. Then the stated one may be. */
    private List<Double> tickRates(double stated) {
        double step = LabShots.median(fitted.stream()
                .mapToDouble(one -> {
                    List<RecordedPath.Point> points = one.track().points();
                    return points.size() < 4
                            ? Double.NaN
                            : (one.end() - points.get(1).age()) / (points.size() - 2);
                })
                .filter(Double::isFinite));
        double sampled = 1 / step;
        double measured =
                Math.abs(sampled - Math.rint(sampled)) < 0.02 ? Math.rint(sampled) : DisplayUnits.rounded(sampled, 6);
        List<Double> rates = (Math.abs(measured - stated) < 0.01 * stated
                        ? Stream.of(stated)
                        : Stream.of(measured, stated))
                .filter(rate -> rate >= 1 && rate <= 1000)
                .toList();
        return rates.isEmpty() ? List.of(type.tickRate()) : rates;
    }

    private Ranked ranked(MovementFit fit) {
        double[] errors =
                heldBack.stream().mapToDouble(fit::worstError).sorted().toArray();
        return new Ranked(fit, LabShots.quantile(errors, 0.5), LabShots.quantile(errors, 0.9));
    }

    private Calibration result(List<Ranked> ranking, Calibration exact, DisplayUnits scale) {
        List<Calibration.Candidate> candidates = ranking.stream()
                .map(one -> new Calibration.Candidate(
                        type.name(), one.fit().movement(), one.median(), one.p90(), heldBack.size()))
                .toList();
        Ranked winner = ranking.get(0);
        MovementFit fit = winner.fit();
        boolean explains = winner.median() <= 0.1 + 30 * noise;
        List<String> warnings = new ArrayList<>();
        if (!explains) {
            warnings.add(
                    "No movement explains the throws of " + type.name() + ": the best is a median "
                            + scale.text(winner.median(), "m")
                            + " from them, so no value is settled. Check the class's radius, and that the level is the game's.");
        }
        if (fit.movement() == Movement.EXACT && type.movement() == Movement.EXACT && !explains) {
            return exact.unsettled().then(Calibration.none(warnings)).ranked(candidates);
        }
        Entry before = LabShots.entry(project, type);
        Entry after = fit.entry();
        List<Calibration.Value> values = new ArrayList<>();
        double[] speeds = fitted.stream()
                .mapToDouble(one -> fit.velocityOf(one).length())
                .sorted()
                .toArray();
        double speed = DisplayUnits.rounded(LabShots.quantile(speeds, 0.5), 6);
        double spread = (LabShots.quantile(speeds, 0.9) - LabShots.quantile(speeds, 0.1)) / 2;
        values.add(new Calibration.Value(
                type.name(),
                "speed",
                "m/s",
                type.speed(),
                speed,
                spread,
                explains && spread < PathFit.SAME_SPEED * speed));
        if (spread >= PathFit.SAME_SPEED * speed) {
            warnings.add(PathFit.speedsDiffer(type.name(), speeds, scale));
        }
        for (Property<Double> field :
                List.of(MovementFields.TICK_RATE, ClassFields.GRAVITY_SCALE, ClassFields.LINEAR_DRAG)) {
            if (field.appliesTo(after)) {
                values.add(value(field, before.get(field), after.get(field), Double.NaN, explains));
            }
        }
        for (FittedField field : fit.fields()) {
            double latitude = fit.latitude(field);
            values.add(value(
                    field.property(),
                    field.in(before),
                    field.in(after),
                    latitude,
                    explains && Double.isFinite(latitude)));
        }
        for (Property<Boolean> flag : FittedField.FLAGS) {
            if (flag.appliesTo(after)) {
                values.add(value(
                        flag,
                        before.get(flag) ? 1 : 0,
                        after.get(flag) ? 1 : 0,
                        Double.NaN,
                        explains && fit.needs(flag)));
            }
        }
        List<Calibration.Residual> residuals = IntStream.range(0, heldBack.size())
                .mapToObj(i -> new Calibration.Residual(
                        heldBack.get(i).track().id() + ", held back",
                        PathFit.OFF_THE_PATH,
                        "m",
                        i + 1,
                        0,
                        fit.worstError(heldBack.get(i))))
                .toList();
        return new Calibration(
                        values,
                        residuals,
                        warnings,
                        false,
                        edited -> applied(edited, after.override(ClassFields.LAUNCH_SPEED, speed)))
                .ranked(candidates);
    }

    private Calibration.Value value(Property<?> field, double before, double after, double error, boolean settled) {
        return new Calibration.Value(type.name(), field.key(), field.quantity().unit(), before, after, error, settled);
    }

    /** Sets the movement first, so that a value which is its engine's default stays out of the file. */
    private Project applied(Project before, Entry values) {
        Project edited =
                Calibration.set(before, type.name(), MovementFields.MOVEMENT, values.get(MovementFields.MOVEMENT));
        for (Property<?> field : ClassFields.ALL) {
            if (field.appliesTo(values) && !field.equals(ClassFields.NAME) && !field.equals(ClassFields.PARENT)) {
                edited = copied(edited, field, values);
            }
        }
        return edited;
    }

    private <T> Project copied(Project edited, Property<T> field, Entry values) {
        return Calibration.set(edited, type.name(), field, values.get(field));
    }
}
