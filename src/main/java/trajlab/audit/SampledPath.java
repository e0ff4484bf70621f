package trajlab.audit;

import java.util.ArrayList;
import java.util.List;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.TimedArc;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;

/** A shot's path by its age, for drawing and comparing. */
public record SampledPath(List<TimedArc> path) {
    /** A turn of more than this, in radians, from one line of a recorded path to the next is a bounce. */
    private static final double BOUNCE = 0.25;

    /** The launch velocity is read from this much of a recorded path, in s. */
    private static final double LAUNCH = 0.1;

    /** Drawn lines stay within this of the curve, in m. */
    private static final double DRAWN_TOLERANCE = 1e-3;

    public double duration() {
        return path.stream()
                .mapToDouble(part -> part.start() + part.duration())
                .max()
                .orElse(0);
    }

    /** The position at an age; after its end, the last position. The path must not be empty. */
    public Vec3 at(double age) {
        TimedArc part = path.stream()
                .filter(one -> age <= one.start() + one.duration())
                .findFirst()
                .orElse(path.get(path.size() - 1));
        return part.arc().positionAt(Math.max(0, Math.min(part.duration(), age - part.start())));
    }

    /** Points along it between two ages, close enough to draw as lines. */
    public List<Vec3> between(double from, double to) {
        List<Vec3> points = new ArrayList<>();
        for (TimedArc part : path) {
            double skipped = Math.max(0, from - part.start());
            double length = Math.min(part.duration(), to - part.start()) - skipped;
            int pieces = (int) Math.max(1, Math.min(64, part.arc().stepsWithin(length, DRAWN_TOLERANCE)));
            for (int i = points.isEmpty() ? 0 : 1; i <= pieces && length >= 0; i++) {
                points.add(part.arc().positionAt(skipped + length * i / pieces));
            }
        }
        return points;
    }

    /** The age of a recorded path's first bounce, or else of its end. */
    public double firstBounce() {
        for (int i = 1; i < path.size(); i++) {
            Vec3 before = path.get(i - 1).arc().velocity();
            if (path.get(i).arc().velocity().distance(before)
                    > BOUNCE * before.length() + 20 * path.get(i).duration()) {
                return path.get(i).start();
            }
        }
        return duration();
    }

    /** Flies a class from where, and as fast as, this recorded path began. */
    public SampledPath predictedBy(ProjectileClass type, World world, double time) {
        double start = path.get(0).start();
        // Recorded points, and a parabola through three of them, leave out the rounding of the first step.
        double end = Math.min(firstBounce(), start + LAUNCH);
        List<TimedArc> early = path.stream().filter(part -> part.start() < end).toList();
        int count = Math.min(path.size(), Math.max(2, early.size()));
        double near = path.get(count / 2).start() - start;
        double far = path.get(count - 1).start() + path.get(count - 1).duration() - start;
        Vec3 whole = at(start + far).minus(at(start)).times(1 / far);
        Vec3 first = near > 0 ? at(start + near).minus(at(start)).times(1 / near) : whole;
        Vec3 velocity = first.plus(first.minus(whole), near / (far - near));
        if (!(velocity.length() > 1e-6 && velocity.length() < 1e5)) {
            return new SampledPath(List.of());
        }
        ProjectileClass flown =
                type.toBuilder().speed(velocity.length()).spread(0).build();
        // An engine's ticks bend the path off that parabola, so the launch is corrected until it meets the same point.
        for (int round = 0; type.movement() != Movement.EXACT && round < 3; round++) {
            Shot free = Shot.fire(world.emptied().build(), Launch.of(flown, at(start), velocity));
            free.advanceTo(far);
            velocity = velocity.plus(at(start + far).minus(free.stateAt(far).position()), 1 / far);
            flown = flown.toBuilder().speed(velocity.length()).build();
        }
        return new SampledPath(
                Shot.predict(world, Launch.of(flown, at(start), velocity).withTime(time)).stretches().stream()
                        .map(part -> new TimedArc(part.start() + start, part.duration(), part.arc()))
                        .toList());
    }

    /** The widest gap to another path at the same age, up to an age, in m. */
    public double gapTo(SampledPath other, double until) {
        return path.stream()
                .filter(part -> part.start() <= until)
                .mapToDouble(part -> part.arc().start().distance(other.at(part.start())))
                .max()
                .orElse(0);
    }
}
