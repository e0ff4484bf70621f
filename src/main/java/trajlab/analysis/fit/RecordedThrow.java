package trajlab.analysis.fit;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import trajlab.analysis.LabShots;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;

/**
 * A recorded path, ready to be flown again and compared.
 *
 * @param flight its points before the first impact
 * @param impacts the ages of its impacts, as far as the path shows them
 * @param samples some of its points, spread over the whole path
 */
record RecordedThrow(
        RecordedPath track, List<RecordedPath.Point> flight, List<Double> impacts, List<RecordedPath.Point> samples) {
    private static final int MAX_SAMPLES = 40;
    private static final int MAX_FLIGHT_POINTS = 16;

    static RecordedThrow of(RecordedPath track, double noise) {
        List<List<RecordedPath.Point>> pieces = PathSplitter.of(track, noise);
        List<RecordedPath.Point> first = pieces.get(0);
        // A glancing impact may show a point or two late.
        List<RecordedPath.Point> flight = first.size() > 6 ? first.subList(0, first.size() - 2) : first;
        List<Double> impacts = IntStream.range(1, pieces.size())
                .filter(i -> i == 1 || pieces.get(i - 1).size() > PathSplitter.FEWEST_POINTS)
                .mapToObj(i -> pieces.get(i).get(0).age())
                .toList();
        int flightPoints = noise > 1e-4 ? 4 * MAX_FLIGHT_POINTS : MAX_FLIGHT_POINTS;
        return new RecordedThrow(
                track, PathFit.thinned(flight, flightPoints), impacts, PathFit.thinned(track.points(), MAX_SAMPLES));
    }

    boolean canBeFlown() {
        return flight.size() >= PathSplitter.FEWEST_POINTS;
    }

    double end() {
        return samples.get(samples.size() - 1).age();
    }

    /** The share of a tick that had passed at the launch, from the ages of the points after it. */
    double phase(double tickRate) {
        double ticks = flight.get(flight.size() - 1).age() * tickRate;
        double earlier = flight.get(flight.size() - 2).age() * tickRate;
        double phase = Math.ceil(ticks) - ticks;
        boolean onTicks = Math.abs(ticks - earlier - Math.rint(ticks - earlier)) < 0.01;
        return onTicks && phase > 0.01 && phase < 0.99 ? phase : 0;
    }

    Launch launch(ProjectileClass type, Vec3 velocity, double lifetime) {
        Launch like =
                Launch.of(type, track.origin(), Vec3.X).withTime(track.time()).withTickPhase(phase(type.tickRate()));
        return LabShots.relaunch(like, LabShots.lasting(type, lifetime), velocity);
    }

    /** Finds the launch velocity with which a class flies nearest to the points before the first impact. */
    Vec3 launchVelocity(World air, ProjectileClass type) {
        Vec3 velocity = new PathSplitter.Parabola(flight).velocityAt(0);
        for (int round = 0; round < 6; round++) {
            Shot shot = flyFreely(air, type, velocity);
            Vec3 sum = Vec3.ZERO;
            double weights = 0;
            for (RecordedPath.Point point : flight) {
                sum = sum.plus(point.position().minus(shot.stateAt(point.age()).position()), point.age());
                weights += point.age() * point.age();
            }
            velocity = velocity.plus(sum, 1 / weights);
            if (sum.length() < 1e-7 * weights) {
                break;
            }
        }
        return velocity;
    }

    /** How far the best free flight of a class lies from each of those points, axis by axis. */
    DoubleStream flightResiduals(World air, ProjectileClass type) {
        Shot shot = flyFreely(air, type, launchVelocity(air, type));
        return flight.stream()
                .map(point -> shot.stateAt(point.age()).position().minus(point.position()))
                .flatMapToDouble(off -> DoubleStream.of(off.x(), off.y(), off.z()));
    }

    private Shot flyFreely(World air, ProjectileClass type, Vec3 velocity) {
        return Shot.predict(
                air, launch(type, velocity, flight.get(flight.size() - 1).age()));
    }

    /** The distances of a shot from the samples up to an age. */
    DoubleStream errors(Shot shot, double until) {
        return samples.stream()
                .filter(point -> point.age() <= until)
                .mapToDouble(point -> shot.stateAt(point.age()).position().distance(point.position()));
    }

    /** The distance of a shot from the first recorded point at or after an age; NaN past the path's end. */
    double errorAt(Shot shot, double age) {
        return track.points().stream()
                .filter(point -> point.age() >= age - 1e-6)
                .mapToDouble(point -> shot.stateAt(point.age()).position().distance(point.position()))
                .findFirst()
                .orElse(Double.NaN);
    }

    /** Whether the path ends with the projectile lying still, or nearly so. */
    boolean endsAtRest() {
        List<RecordedPath.Point> points = track.points();
        RecordedPath.Point last = points.get(points.size() - 1);
        RecordedPath.Point before = points.get(Math.max(0, points.size() - 3));
        return last.position().distance(before.position()) <= 0.1 * (last.age() - before.age());
    }
}
