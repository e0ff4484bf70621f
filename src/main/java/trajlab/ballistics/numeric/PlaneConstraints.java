package trajlab.ballistics.numeric;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;

/**
 * Finds the vector nearest to a wanted one that respects some planes. By Gauss's principle of least constraint that is
 * the motion of a point pressed against surfaces, and the multipliers are the normal forces.
 */
public final class PlaneConstraints {
    /** Normals that span less than this area or volume, squared, are not independent. */
    private static final double DEPENDENT = 1e-14;

    private PlaneConstraints() {}

    /** Demands {@code normal · x >= least}. The index is the caller's own. */
    public record Plane(int index, Vec3 normal, double least) {
        /** How far a vector is on the wrong side. */
        double violation(Vec3 value) {
            return least - normal.dot(value);
        }

        /** The nearest vector that lies on it. */
        public Vec3 projected(Vec3 value) {
            return value.plus(normal, violation(value));
        }
    }

    /**
     * The answer.
     *
     * @param active the planes that it lies on, at most three
     * @param push the sum of their multipliers
     */
    public record Solution(Vec3 value, List<Plane> active, double push, boolean allPush) {}

    /** Returns the nearest vector on the right side of every plane, or null if there is none. */
    public static @Nullable Solution within(Vec3 wanted, List<Plane> planes) {
        return planes.size() == 1 ? withinOne(wanted, planes) : withinAll(wanted, planes);
    }

    // Nearly every step of a slide is on one surface.
    private static Solution withinOne(Vec3 wanted, List<Plane> planes) {
        Plane plane = planes.get(0);
        double push = plane.violation(wanted);
        boolean pushes = push > 0 && push > Math.max(1e-12 * wanted.length(), 1e-12 * Math.abs(plane.least())) * 100;
        return new Solution(
                pushes ? plane.projected(wanted) : wanted, pushes ? planes : List.of(), pushes ? push : 0, true);
    }

    private static @Nullable Solution withinAll(Vec3 wanted, List<Plane> planes) {
        double slack = 1e-12 * wanted.length();
        for (Plane plane : planes) {
            slack = Math.max(slack, 1e-12 * Math.abs(plane.least()));
        }
        Solution solution = new Solution(wanted, List.of(), 0, true);
        // Each round adds the worst plane, which must be active in the answer for itself and the active ones.
        for (int round = 0; round < 16 + planes.size(); round++) {
            Plane worst = worst(solution.value(), planes, slack * 100 + 1e-15 * solution.push());
            if (worst == null) {
                return solution;
            }
            solution = adding(wanted, solution.active(), worst, slack * 100);
            if (solution == null) {
                return null;
            }
        }
        return solution;
    }

    private static @Nullable Plane worst(Vec3 value, List<Plane> planes, double slack) {
        Plane worst = null;
        double most = slack;
        for (Plane plane : planes) {
            double violation = plane.violation(value);
            if (violation > most) {
                most = violation;
                worst = plane;
            }
        }
        return worst;
    }

    private static @Nullable Solution adding(Vec3 wanted, List<Plane> active, Plane added, double slack) {
        for (int subset = 0; subset < 1 << active.size() && subset < 7; subset++) {
            List<Plane> trial = new ArrayList<>(3);
            for (int i = 0; i < active.size(); i++) {
                if ((subset >> i & 1) == 1) {
                    trial.add(active.get(i));
                }
            }
            trial.add(added);
            Solution solution = onto(wanted, trial);
            if (solution != null
                    && solution.allPush()
                    && worst(solution.value(), active, slack + 1e-15 * solution.push()) == null) {
                return solution;
            }
        }
        return null;
    }

    /** Returns the nearest vector that lies exactly on up to three planes, or null if they are not independent. */
    public static @Nullable Solution onto(Vec3 wanted, List<Plane> planes) {
        if (planes.isEmpty()) {
            return new Solution(wanted, planes, 0, true);
        }
        Vec3 a = planes.get(0).normal();
        if (planes.size() == 1) {
            double push = planes.get(0).violation(wanted);
            return new Solution(planes.get(0).projected(wanted), planes, push, push >= 0);
        }
        // Two planes get a third, along which nothing is to change.
        Vec3 b = planes.get(1).normal();
        Vec3 c = planes.size() > 2 ? planes.get(2).normal() : a.cross(b).normalized();
        double volume = a.dot(b.cross(c));
        if (volume * volume < DEPENDENT) {
            return null;
        }
        Vec3[] duals = {
            b.cross(c).times(1 / volume),
            c.cross(a).times(1 / volume),
            a.cross(b).times(1 / volume)
        };
        Vec3 change = Vec3.ZERO;
        for (int i = 0; i < planes.size(); i++) {
            change = change.plus(duals[i], planes.get(i).violation(wanted));
        }
        double push = 0;
        boolean allPush = true;
        for (int i = 0; i < planes.size(); i++) {
            double multiplier = duals[i].dot(change);
            push += multiplier;
            allPush &= multiplier >= 0;
        }
        return new Solution(wanted.plus(change), planes, push, allPush);
    }
}
