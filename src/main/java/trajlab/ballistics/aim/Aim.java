package trajlab.ballistics.aim;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.AirFlight;
import trajlab.ballistics.DragModel;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.World;
import trajlab.geometry.Arc;
import trajlab.geometry.Vec3;

/**
 * Finds launches that reach a target: in closed form for the analytic flight model, after de Carpentier (2014), and
 * by a numerical search, among flights of up to ten minutes, for the other drag models.
 *
 * <p>With r the way to the target, the velocity that arrives at time T is r·(1/T + k) − w·T, so each planner only picks
 * T. Obstacles and the class's lifetime are ignored. Angles and heights are against the real horizon, also in wind.
 */
public final class Aim {
    /** Flights are sought between these times, in s. */
    private static final double QUICKEST = 1e-9;

    private static final double SLOWEST = 1e6;

    private final Vec3 start;
    private final Vec3 way;
    private final Vec3 targetVelocity;
    private final Vec3 w;
    private final double k;
    private final @Nullable NumericAim numeric;

    /** A launch velocity, and when it arrives. Planners give them quickest first, and none if there is none. */
    public record Solution(Vec3 velocity, double time) {}

    /** A flight that does not reach the target, and how near it comes, in m, at its {@code time}. */
    public record Miss(Solution flight, double distance) {}

    /** The class must be no hitscan. */
    public Aim(World world, ProjectileClass type, Vec3 start, Vec3 target, Vec3 targetVelocity) {
        if (type.hitscan()) {
            throw new IllegalArgumentException(type + " is hitscan, which goes straight");
        }
        AirFlight air = new AirFlight(type, world);
        Arc flight = air.first(start, Vec3.ZERO, 0).arc();
        this.numeric = type.dragModel() == DragModel.ANALYTIC
                ? null
                : new NumericAim(air, target.minus(start), targetVelocity);
        this.start = start;
        this.way = target.minus(start);
        this.targetVelocity = targetVelocity;
        this.w = flight.w();
        this.k = flight.k();
    }

    /** The flight that arrives after so many seconds. */
    public List<Solution> inTime(double time) {
        if (numeric != null) {
            return numeric.inTime(time);
        }
        return solutions(List.of(time));
    }

    /** For a target that stands still there are two, a low arc and a high one, or none. */
    public List<Solution> atSpeed(double speed) {
        if (numeric != null) {
            return numeric.atSpeed(speed);
        }
        return solutions(squared(launchWay(), 3)
                .plus(new Polynomial(0, 0, 1), -speed * speed)
                .roots(QUICKEST, SLOWEST));
    }

    /** The slowest launch that reaches the target. */
    public List<Solution> atLeastSpeed() {
        if (numeric != null) {
            return numeric.atLeastSpeed();
        }
        // The squared speed is this over T², which is level where T·(its slope) = 2·(itself).
        Polynomial squared = squared(launchWay(), 3);
        List<Double> level = new Polynomial(0, 1)
                .times(squared.derivative())
                .plus(squared, -2)
                .roots(QUICKEST, SLOWEST);
        return curved(level).stream()
                .min(Comparator.comparingDouble(one -> one.velocity().length()))
                .stream()
                .toList();
    }

    /** The height is above the straight line to where it meets the target. */
    public List<Solution> withArcHeight(double height) {
        if (numeric != null) {
            return numeric.withArcHeight(height);
        }
        double share = height / -w.z();
        return curved(List.of(k * share + 2 * Math.sqrt(share)));
    }

    /** The flights that start at an angle above the horizon. */
    public List<Solution> withLaunchAngle(double degrees) {
        if (numeric != null) {
            return numeric.withLaunchAngle(degrees);
        }
        return curved(timesAtAngle(launchWay(), degrees));
    }

    /** Negative is descending. */
    public List<Solution> withArrivalAngle(double degrees) {
        if (numeric != null) {
            return numeric.withArrivalAngle(degrees);
        }
        return curved(timesAtAngle(List.of(way, targetVelocity, w), degrees));
    }

    /** The waypoint is projected onto the plane in which the flight lies. */
    public List<Solution> through(Vec3 waypoint) {
        if (numeric != null) {
            return numeric.through(waypoint.minus(start));
        }
        double time = 0;
        // A moving target changes that plane with the time, so the two are settled in turn.
        for (int round = 0; round < 1000; round++) {
            double next = timeThrough(waypoint.minus(start), way.plus(targetVelocity, time));
            if (!(Math.abs(next - time) > 1e-12 * next)) {
                return curved(List.of(next));
            }
            time = round == 0 ? next : (time + next) / 2;
        }
        return List.of();
    }

    /** Returns the flight at that speed that comes nearest to the target, for one that is out of its reach. */
    public Miss nearestAt(double speed) {
        double first = Math.max(QUICKEST, way.length() / speed) / 1024;
        double last = numeric == null ? SLOWEST : NumericAim.SLOWEST;
        double best = Math.min(first, last);
        double least = Double.POSITIVE_INFINITY;
        for (double time = best; time <= last; time *= 1.4) {
            double distance = missAt(speed, time).distance();
            if (distance < least) {
                least = distance;
                best = time;
            } else if (distance > 2 * way.length() + least) {
                break;
            }
        }
        return missAt(speed, NumericAim.lowest(time -> missAt(speed, time).distance(), best / 1.4, best * 1.4));
    }

    /** Turns the launch until what is left of the way points along it. */
    private Miss missAt(double speed, double time) {
        Vec3 wanted = way.plus(targetVelocity, time);
        Vec3 velocity = wanted.times(1 / time + k).plus(w, -time).normalized().times(speed);
        if (numeric == null) {
            Vec3 reached = new Arc(Vec3.ZERO, velocity, w, k).positionAt(time);
            return new Miss(new Solution(velocity, time), reached.distance(wanted));
        }
        for (int round = 0; round < 8; round++) {
            Vec3 reached = numeric.roughly(velocity, time);
            Vec3 left = wanted.minus(reached);
            velocity = velocity.plus(left, speed / (reached.length() + left.length()))
                    .normalized()
                    .times(speed);
        }
        return new Miss(
                new Solution(velocity, time), numeric.roughly(velocity, time).distance(wanted));
    }

    private double timeThrough(Vec3 q, Vec3 r) {
        Vec3 up = w.normalized().negated();
        Vec3 along = r.across(up).normalized();
        double x = r.dot(along);
        double qx = q.dot(along);
        double h = (x * q.dot(up) - r.dot(up) * qx) / (w.length() * qx);
        return qx > 0 && qx < x && h > 0 ? k * h / 2 + Math.sqrt(k * h * k * h / 4 + h * x / (x - qx)) : Double.NaN;
    }

    /** The launch velocity times T, as a polynomial in T. */
    private List<Vec3> launchWay() {
        return List.of(way, targetVelocity.plus(way, k), targetVelocity.times(k).minus(w));
    }

    private static List<Double> timesAtAngle(List<Vec3> direction, double degrees) {
        double slope = StrictMath.tan(Math.toRadians(degrees));
        Polynomial rise = component(direction, 2);
        // Squaring would make the two roots of a level angle one, where the sign does not change.
        if (Math.abs(slope) < 1e-6) {
            return rise.roots(QUICKEST, SLOWEST);
        }
        return rise.times(rise).plus(squared(direction, 2), -slope * slope).roots(QUICKEST, SLOWEST).stream()
                .filter(time -> rise.at(time) * slope > 0)
                .toList();
    }

    private static Polynomial component(List<Vec3> vector, int axis) {
        return new Polynomial(
                vector.stream().mapToDouble(term -> term.get(axis)).toArray());
    }

    private static Polynomial squared(List<Vec3> vector, int axes) {
        return IntStream.range(0, axes)
                .mapToObj(axis -> component(vector, axis))
                .reduce(new Polynomial(0), (sum, one) -> sum.plus(one.times(one), 1));
    }

    /** Without gravity or wind every flight is straight, and only speed and time can choose among them. */
    private List<Solution> curved(List<Double> times) {
        return w.lengthSquared() == 0 ? List.of() : solutions(times);
    }

    private List<Solution> solutions(List<Double> times) {
        return times.stream()
                .filter(time -> time >= QUICKEST && time <= SLOWEST)
                .map(time -> new Solution(
                        way.plus(targetVelocity, time).times(1 / time + k).plus(w, -time), time))
                .toList();
    }
}
