package trajlab.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Response;
import trajlab.ballistics.TimedArc;
import trajlab.geometry.Arc;
import trajlab.geometry.PathChord;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitTest;
import trajlab.rewind.HitTest.Encounter;
import trajlab.rewind.HitboxTimeline;
import trajlab.session.RecordedHitboxes;

/**
 * One hit test with all its inputs chosen. The actors' time is the shot's age, so time 0 is the instant tested.
 *
 * @param type null for a blast, and for a shot without a known class
 * @param model how to fly it again where a hitbox slows or deflects it; null if its path was recorded
 * @param blast whether the order of the hits means nothing
 */
public record StagedHitTest(
        HitTest test,
        List<HitboxTimeline> figures,
        String shooter,
        @Nullable ProjectileClass type,
        @Nullable ModelledFlight model,
        int maxHits,
        boolean blast) {
    /** Recorders round their numbers, so smaller differences than this, in m, mean nothing. */
    static final double ROUNDING = 0.002;

    /** Misses are measured up to this, in m. */
    private static final double WIDE = 50;
    /** How often, in metres of flight, to check whether the shot has cleared its shooter. */
    private static final double GRACE_STEP = 0.02;

    private static final int MAX_GRACE_STEPS = 1000;

    /** The hitboxes that it touches first, in order, up to the most that count. */
    public List<Encounter> hits() {
        return hits(0);
    }

    public List<HitTarget> verdict() {
        return verdict(0);
    }

    List<HitTarget> verdict(double growth) {
        return hits(growth).stream().map(HitTarget::of).toList();
    }

    private List<Encounter> hits(double growth) {
        List<Encounter> all = touches(growth);
        long passed = all.stream().takeWhile(touch -> !endsShot(touch)).count();
        return all.stream().limit(Math.min(maxHits, passed + 1)).toList();
    }

    // Rigs without any material do not say what a shot passes through, so only maxHits limits it.
    private boolean endsShot(Encounter touch) {
        return type != null
                && touch.box().endsShots()
                && figures.stream()
                        .flatMap(figure -> figure.rig().hitboxes().stream())
                        .anyMatch(box -> !box.endsShots());
    }

    /** Every hitbox on its path in order, also behind one that ends it. */
    private List<Encounter> touches(double growth) {
        HitTest grown = test.withRadius(test.radius() + growth);
        List<Encounter> all = new ArrayList<>();
        for (HitboxTimeline figure : figures) {
            all.addAll(grown.touches(figure, figure.id().equals(shooter) ? graceEnd(grown, figure) : 0));
        }
        all.removeIf(touch -> type != null && type.response(touch.box().channel()) != Response.BLOCK);
        all.sort(Comparator.comparingDouble(Encounter::age).thenComparingDouble(Encounter::gap));
        if (model != null && all.stream().anyMatch(touch -> !touch.box().endsShots())) {
            // The tolerance is not applied here, since a larger radius would also penetrate less.
            return model.touches(figures);
        }
        return all;
    }

    /** The age from which it can hit its shooter; infinite for never. */
    private double graceEnd(HitTest grown, HitboxTimeline owner) {
        if (type == null || !type.graceUntilClear()) {
            return type != null && test.flies() ? type.gracePeriod() : Double.POSITIVE_INFINITY;
        }
        double age = 0;
        for (int step = 0; step < MAX_GRACE_STEPS && isTouching(grown, owner, age); step++) {
            age += GRACE_STEP / type.speed();
        }
        return age;
    }

    private static boolean isTouching(HitTest test, HitboxTimeline figure, double age) {
        return !test.until(age).touches(figure, age).isEmpty();
    }

    /** The same test against other actors. */
    StagedHitTest against(List<HitboxTimeline> others) {
        return new StagedHitTest(test, others, shooter, type, model, maxHits, blast);
    }

    /** Whether it is one straight line that is tested at one instant. */
    boolean isRay() {
        return !blast && !test.flies() && test.path().size() == 1;
    }

    /** How far a ray's line passes from a point, in m. */
    double distanceFromRay(Vec3 point) {
        Arc line = test.path().get(0).arc();
        return point.minus(line.start()).across(line.velocity().normalized()).length();
    }

    /** False only if a ray misses every hitbox of an actor's history at a time. */
    boolean rayComesNear(RecordedHitboxes history, double time) {
        TimedArc ray = test.path().get(0);
        PathChord chord = ray.arc().chord(0, ray.duration());
        return history.comesNear(
                chord.start(), chord.end(), test.radius() + chord.slack().length() + ROUNDING, time);
    }

    /** A ray that ends level with a point. */
    StagedHitTest stoppedAt(Vec3 point) {
        Arc line = test.path().get(0).arc();
        double age =
                point.minus(line.start()).dot(line.velocity()) / line.velocity().lengthSquared();
        return new StagedHitTest(test.until(Math.max(0, age)), figures, shooter, type, null, maxHits, blast);
    }

    boolean gives(List<HitTarget> wanted, double growth) {
        return same(verdict(growth), wanted, blast);
    }

    static boolean same(List<HitTarget> a, List<HitTarget> b, boolean anyOrder) {
        for (int i = 0; i < a.size() && a.size() == b.size(); i++) {
            if (anyOrder ? b.stream().noneMatch(a.get(i)::is) : !a.get(i).is(b.get(i))) {
                return false;
            }
        }
        return a.size() == b.size();
    }

    /** Whether a verdict follows from these inputs, with each hitbox grown or shrunk by up to a tolerance, in m. */
    boolean allows(List<HitTarget> verdict, double tolerance) {
        List<Encounter> earliest = touches(tolerance);
        List<Encounter> latest = tolerance == 0 ? earliest : touches(-tolerance);
        double reached = 0;
        boolean ended = false;
        for (HitTarget target : verdict) {
            reached = Math.max(reached, ageOf(earliest, target));
            if (ended || reached == Double.POSITIVE_INFINITY || reached > ageOf(latest, target)) {
                return false;
            }
            ended = maxHits > 1
                    && earliest.stream().anyMatch(touch -> HitTarget.of(touch).is(target) && endsShot(touch));
        }
        double lastCounted = ended || verdict.size() >= maxHits ? reached : Double.POSITIVE_INFINITY;
        return latest.stream()
                .allMatch(
                        other -> other.age() >= lastCounted || verdict.stream().anyMatch(HitTarget.of(other)::is));
    }

    private static double ageOf(List<Encounter> touches, HitTarget target) {
        return touches.stream()
                .filter(touch -> HitTarget.of(touch).is(target))
                .mapToDouble(Encounter::age)
                .findFirst()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Where it passes nearest to one hitbox. */
    public Optional<Encounter> nearest(HitTarget target) {
        return nearest(target::is, WIDE);
    }

    /** Where it passes nearest to any of the wanted hitboxes of others than the shooter, within a distance. */
    public Optional<Encounter> nearest(Predicate<HitTarget> wanted, double within) {
        return figures.stream()
                .filter(figure -> !figure.id().equals(shooter))
                .filter(figure -> figure.rig().hitboxes().stream()
                        .anyMatch(box -> wanted.test(new HitTarget(figure.id(), box.name()))))
                .flatMap(figure -> Stream.ofNullable(test.nearest(
                        figure,
                        index -> wanted.test(new HitTarget(
                                figure.id(), figure.rig().hitboxes().get(index).name())),
                        within)))
                .min(Comparator.comparingDouble(Encounter::gap));
    }
}
