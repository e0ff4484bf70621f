package trajlab.ballistics.aim;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.AirFlight;
import trajlab.ballistics.TimedArc;
import trajlab.geometry.Vec3;

/**
 * The planners of {@link Aim} for drag models without a closed form. As there, each only picks the time of flight.
 * Newton's method finds the velocity that arrives at a given time; a planner's condition is scanned over rough
 * flights, and each root is then refined on the very steps that a shot takes. Positions are from the muzzle.
 */
final class NumericAim {
    static final double SLOWEST = 600;
    private static final double FASTEST = 1e6;
    private static final double SCAN_STEP = 1.25;
    private static final int ROUGH_STEPS = 48;
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    private final AirFlight air;
    private final Vec3 way;
    private final Vec3 targetVelocity;
    private final Vec3 up;
    private @Nullable List<Lob> scanned;

    /** A flight up to a time, as arcs. */
    private record Lob(Vec3 velocity, double time, List<TimedArc> arcs) {
        private TimedArc arcAt(double t) {
            int low = 0;
            for (int high = arcs.size() - 1; low < high; ) {
                int middle = (low + high + 1) >>> 1;
                if (arcs.get(middle).start() <= t) {
                    low = middle;
                } else {
                    high = middle - 1;
                }
            }
            return arcs.get(low);
        }

        Vec3 at(double t) {
            TimedArc stretch = arcAt(t);
            return stretch.arc().positionAt(t - stretch.start());
        }

        Vec3 end() {
            return at(time);
        }

        Vec3 arrival() {
            TimedArc last = arcAt(time);
            return last.arc().velocityAt(time - last.start());
        }
    }

    NumericAim(AirFlight air, Vec3 way, Vec3 targetVelocity) {
        this.air = air;
        this.way = way;
        this.targetVelocity = targetVelocity;
        up = air.pull().normalized().negated();
    }

    List<Aim.Solution> inTime(double time) {
        Lob rough = time > 0 && time <= SLOWEST ? solve(time, straight(time), false) : null;
        return solutions(Stream.ofNullable(rough == null ? null : solve(time, rough.velocity(), true)));
    }

    List<Aim.Solution> atSpeed(double speed) {
        return roots(lob -> lob.velocity().length() / speed - 1);
    }

    List<Aim.Solution> atLeastSpeed() {
        List<Lob> lobs = scan();
        int best = IntStream.range(0, lobs.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> lobs.get(i).velocity().length()))
                .orElse(0);
        if (up.lengthSquared() == 0 || best == 0 || best == lobs.size() - 1) {
            return List.of();
        }
        Lob least = turningPoint(lobs, best, lob -> lob.velocity().length());
        return solutions(Stream.ofNullable(solve(least.time(), least.velocity(), true)));
    }

    List<Aim.Solution> withArcHeight(double height) {
        return curved(lob -> {
            Vec3 normal = up.across(lob.end().normalized()).normalized();
            double top = lowest(t -> -lob.at(t).dot(normal), 0, lob.time());
            return lob.at(top).dot(normal) / up.dot(normal) * up.z() / height - 1;
        });
    }

    List<Aim.Solution> withLaunchAngle(double degrees) {
        return curved(lob -> elevation(lob.velocity()) - Math.toRadians(degrees));
    }

    List<Aim.Solution> withArrivalAngle(double degrees) {
        return curved(lob -> elevation(lob.arrival()) - Math.toRadians(degrees));
    }

    List<Aim.Solution> through(Vec3 waypoint) {
        return curved(lob -> {
            Vec3 along = lob.end().across(up).normalized();
            double x = waypoint.dot(along);
            if (!(x > 0 && x < lob.end().dot(along))) {
                return Double.NaN;
            }
            double when = lowest(t -> Math.abs(lob.at(t).dot(along) - x), 0, lob.time());
            return lob.at(when).minus(waypoint).dot(up) / x;
        });
    }

    /** Where a launch is after a time, by rough steps. */
    Vec3 roughly(Vec3 velocity, double time) {
        return fly(velocity, time, false).end();
    }

    private static double elevation(Vec3 v) {
        return StrictMath.atan2(v.z(), StrictMath.hypot(v.x(), v.y()));
    }

    private List<Aim.Solution> curved(ToDoubleFunction<Lob> condition) {
        return up.lengthSquared() == 0 ? List.of() : roots(condition);
    }

    private static List<Aim.Solution> solutions(Stream<Lob> lobs) {
        return lobs.map(lob -> new Aim.Solution(lob.velocity(), lob.time())).toList();
    }

    private List<Aim.Solution> roots(ToDoubleFunction<Lob> condition) {
        List<Lob> scan = scan();
        double[] values = scan.stream().mapToDouble(condition).toArray();
        List<Lob> lobs = new ArrayList<>(scan);
        // Two roots may hide between two samples, where the condition turns back before it changes sign.
        for (int i = 1; i < values.length - 1; i++) {
            double sign = Math.signum(values[i]);
            if (sign * values[i] < sign * values[i - 1] && sign * values[i] < sign * values[i + 1]) {
                lobs.add(turningPoint(scan, i, lob -> sign * condition.applyAsDouble(lob)));
            }
        }
        lobs.sort(Comparator.comparingDouble(Lob::time));
        double[] all = lobs.stream().mapToDouble(condition).toArray();
        return solutions(IntStream.range(1, lobs.size())
                .filter(i -> (all[i - 1] < 0 && all[i] >= 0) || (all[i - 1] >= 0 && all[i] < 0))
                .boxed()
                .flatMap(i -> Stream.ofNullable(refine(lobs.get(i - 1), lobs.get(i), condition))));
    }

    private Lob turningPoint(List<Lob> lobs, int index, ToDoubleFunction<Lob> value) {
        Lob near = lobs.get(index);
        DoubleFunction<Lob> at = time -> Objects.requireNonNullElse(solve(time, near.velocity(), false), near);
        return at.apply(lowest(
                time -> value.applyAsDouble(at.apply(time)),
                lobs.get(index - 1).time(),
                lobs.get(index + 1).time()));
    }

    /** Halves the bracket on rough flights, and then follows the secant on exact ones. */
    private @Nullable Lob refine(Lob from, Lob to, ToDoubleFunction<Lob> condition) {
        Lob low = from;
        Lob high = to;
        boolean rising = condition.applyAsDouble(from) < 0;
        for (int round = 0; round < 10; round++) {
            Lob middle = solve((low.time() + high.time()) / 2, low.velocity().lerp(high.velocity(), 0.5), false);
            if (middle == null) {
                return null;
            } else if ((condition.applyAsDouble(middle) < 0) == rising) {
                low = middle;
            } else {
                high = middle;
            }
        }
        Lob before = solve(low.time(), low.velocity(), true);
        Lob now = solve(high.time(), high.velocity(), true);
        for (int round = 0; round < 12 && before != null && now != null; round++) {
            double value = condition.applyAsDouble(now);
            double time = now.time() - value * (now.time() - before.time()) / (value - condition.applyAsDouble(before));
            if (Math.abs(value) < 1e-10 || !(time > from.time() / 2 && time < 2 * to.time())) {
                break;
            }
            before = now;
            now = solve(time, now.velocity(), true);
        }
        return now != null && Math.abs(condition.applyAsDouble(now)) < 1e-5 ? now : null;
    }

    /** Rough flights to the target, by rising time, from the fastest that is sought to the slowest. */
    private List<Lob> scan() {
        if (scanned != null) {
            return scanned;
        }
        List<Lob> lobs = new ArrayList<>();
        Vec3 guess = null;
        for (double time = Math.max(1e-9, way.length() / FASTEST); time <= SLOWEST; time *= SCAN_STEP) {
            Lob lob = solve(time, guess == null ? straight(time) : guess, false);
            if (lob != null) {
                lobs.add(lob);
                guess = lob.velocity();
            } else if (guess != null) {
                break;
            }
        }
        scanned = lobs;
        return lobs;
    }

    private Vec3 straight(double time) {
        return way.plus(targetVelocity, time).times(1 / time).plus(air.pull(), -Math.min(time, 2) / 2);
    }

    /** Newton's method, with slopes from rough flights and halved steps where a whole one does not help. */
    private @Nullable Lob solve(double time, Vec3 guess, boolean exact) {
        Vec3 wanted = way.plus(targetVelocity, time);
        double tolerance = (exact ? 1e-11 : 1e-9) * (wanted.length() + way.length());
        Lob lob = fly(guess, time, exact);
        for (int round = 0; round < 40 && lob.end().distance(wanted) > tolerance; round++) {
            Vec3 v = lob.velocity();
            Vec3 base = exact ? roughly(v, time) : lob.end();
            double h = 1e-5 * (v.length() + way.length() / time);
            Vec3 a = roughly(v.plus(Vec3.X, h), time).minus(base);
            Vec3 b = roughly(v.plus(Vec3.Y, h), time).minus(base);
            Vec3 c = roughly(v.plus(Vec3.Z, h), time).minus(base);
            Vec3 left = wanted.minus(lob.end());
            Vec3 step = new Vec3(left.dot(b.cross(c)), left.dot(c.cross(a)), left.dot(a.cross(b)))
                    .times(h / a.dot(b.cross(c)));
            Lob better = null;
            for (double share = 1; better == null && share > 0.01 && step.isFinite(); share /= 2) {
                Vec3 tried = v.plus(step, share);
                Lob next = tried.length() <= FASTEST ? fly(tried, time, exact) : lob;
                better = next.end().distance(wanted) < left.length() ? next : null;
            }
            if (better == null) {
                break;
            }
            lob = better;
        }
        return lob.end().distance(wanted) <= 1000 * tolerance ? lob : null;
    }

    private Lob fly(Vec3 velocity, double time, boolean exact) {
        List<TimedArc> arcs = new ArrayList<>();
        Vec3 position = Vec3.ZERO;
        Vec3 moving = velocity;
        // The cap ends flights whose drag is so stiff that they hardly move.
        for (double now = 0; arcs.isEmpty() || (now < time && arcs.size() < (exact ? 400_000 : 4000)); ) {
            AirFlight.Leg leg = air.stride(position, moving, exact ? AirFlight.STEP : time / ROUGH_STEPS);
            arcs.add(new TimedArc(now, leg.duration(), leg.arc()));
            position = leg.arc().positionAt(leg.duration());
            moving = leg.next();
            now += leg.duration();
        }
        return new Lob(velocity, time, arcs);
    }

    /** Golden-section search for the least value of a function with one valley. */
    static double lowest(DoubleUnaryOperator function, double from, double to) {
        double low = from;
        double high = to;
        double left = high - GOLDEN * (high - low);
        double right = low + GOLDEN * (high - low);
        double atLeft = function.applyAsDouble(left);
        double atRight = function.applyAsDouble(right);
        for (int round = 0; round < 40; round++) {
            if (atLeft < atRight) {
                high = right;
                right = left;
                atRight = atLeft;
                left = high - GOLDEN * (high - low);
                atLeft = function.applyAsDouble(left);
            } else {
                low = left;
                left = right;
                atLeft = atRight;
                right = low + GOLDEN * (high - low);
                atRight = function.applyAsDouble(right);
            }
        }
        return (low + high) / 2;
    }
}
