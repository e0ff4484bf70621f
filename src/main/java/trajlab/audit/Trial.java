package trajlab.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import trajlab.rewind.Figure;
import trajlab.rewind.HitTest;
import trajlab.rewind.HitTest.Encounter;

/**
 * One hit test with all its inputs chosen. The figures run on the shot's age: at time 0 they stand as it finds them
 * when it is fired.
 *
 * @param grace the age from which the shooter can be hit; infinite for never
 * @param blast whether the order of the hits means nothing
 */
public record Trial(HitTest test, List<Figure> figures, String shooter, double grace, int maxHits, boolean blast) {
    /** Recorders round, so a verdict stands if it holds with hitboxes grown or shrunk by this much, in m. */
    static final double SLACK = 0.002;

    /** Misses are measured up to this, in m. */
    private static final double WIDE = 50;

    /** The hitboxes that it touches first, in order, up to the most that count. */
    public List<Encounter> hits() {
        return hits(0);
    }

    public List<Target> verdict() {
        return verdict(0);
    }

    List<Target> verdict(double growth) {
        return hits(growth).stream().map(Target::of).toList();
    }

    private List<Encounter> hits(double growth) {
        return touches(growth).stream().limit(maxHits).toList();
    }

    private List<Encounter> touches(double growth) {
        HitTest grown = test.withRadius(test.radius() + growth);
        List<Encounter> all = new ArrayList<>();
        for (Figure figure : figures) {
            all.addAll(grown.touches(figure, figure.id().equals(shooter) ? grace : 0));
        }
        all.sort(Comparator.comparingDouble(Encounter::age).thenComparingDouble(Encounter::gap));
        return all;
    }

    boolean gives(List<Target> wanted, double growth) {
        return same(verdict(growth), wanted, blast);
    }

    static boolean same(List<Target> a, List<Target> b, boolean anyOrder) {
        for (int i = 0; i < a.size() && a.size() == b.size(); i++) {
            if (anyOrder ? b.stream().noneMatch(a.get(i)::is) : !a.get(i).is(b.get(i))) {
                return false;
            }
        }
        return a.size() == b.size();
    }

    /** Whether a verdict follows from these inputs, with each hitbox grown or shrunk by up to the slack. */
    boolean allows(List<Target> verdict) {
        List<Encounter> earliest = touches(SLACK);
        List<Encounter> latest = touches(-SLACK);
        double reached = 0;
        for (Target target : verdict) {
            reached = Math.max(reached, ageOf(earliest, target));
            if (reached == Double.POSITIVE_INFINITY || reached > ageOf(latest, target)) {
                return false;
            }
        }
        double lastCounted = verdict.size() >= maxHits ? reached : Double.POSITIVE_INFINITY;
        return latest.stream()
                .allMatch(
                        other -> other.age() >= lastCounted || verdict.stream().anyMatch(Target.of(other)::is));
    }

    private static double ageOf(List<Encounter> touches, Target target) {
        return touches.stream()
                .filter(touch -> Target.of(touch).is(target))
                .mapToDouble(Encounter::age)
                .findFirst()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Where it passes nearest to one hitbox. */
    public Optional<Encounter> nearest(Target target) {
        return nearest(target::is, WIDE);
    }

    /** Where it passes nearest to any of the wanted hitboxes of others than the shooter, within a distance. */
    public Optional<Encounter> nearest(Predicate<Target> wanted, double within) {
        return figures.stream()
                .filter(figure -> !figure.id().equals(shooter))
                .filter(figure -> figure.rig().hitboxes().stream()
                        .anyMatch(box -> wanted.test(new Target(figure.id(), box.name()))))
                .flatMap(figure -> Stream.ofNullable(test.nearest(
                        figure,
                        index -> wanted.test(new Target(
                                figure.id(), figure.rig().hitboxes().get(index).name())),
                        within)))
                .min(Comparator.comparingDouble(Encounter::gap));
    }
}
