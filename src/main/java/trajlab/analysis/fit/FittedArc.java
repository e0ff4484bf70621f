package trajlab.analysis.fit;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import trajlab.analysis.LabShots;
import trajlab.analysis.fit.RecordedPath.Point;
import trajlab.ballistics.DragModel;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.TimedArc;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;

/** The flight of a class that lies nearest to a piece of a recorded path. Only its start and its velocity are free. */
final class FittedArc {
    /**
     * A piece of a path between two contacts.
     *
     * @param index among the track's pieces; 0 is the one from the launch
     */
    record Piece(RecordedPath track, int index, List<Point> points) {
        double start() {
            return index == 0 ? 0 : points.get(0).age();
        }

        double end() {
            return points.get(points.size() - 1).age();
        }
    }

    private final World air;
    private final ProjectileClass type;
    private final Piece piece;
    private Vec3 origin;
    private Vec3 velocity;
    private List<TimedArc> flight;

    FittedArc(World air, ProjectileClass type, Piece piece) {
        this.air = air;
        this.type = type;
        this.piece = piece;
        List<Point> points = piece.points();
        PathSplitter.Parabola rough = new PathSplitter.Parabola(points);
        origin = points.get(0).position();
        velocity = rough.velocityAt(points.get(0).age());
        velocity = velocity.length() < 1e6 ? velocity : Vec3.X;
        flight = fly(velocity);
        // A nudge across the flight moves each point by a share that is the same in every direction for the analytic
        // and the linear model, so one round settles those. For the others it is near enough to converge.
        Vec3 nudge = velocity.perpendicular().times(1e-4 * (1 + velocity.length()));
        List<TimedArc> nudged = fly(velocity.plus(nudge));
        double[] shares = points.stream()
                .mapToDouble(point ->
                        at(nudged, point.age()).minus(at(flight, point.age())).dot(nudge) / nudge.lengthSquared())
                .toArray();
        double mean = Arrays.stream(shares).average().orElseThrow();
        double spread = Arrays.stream(shares)
                .map(share -> (share - mean) * (share - mean))
                .sum();
        for (int round = 0; round < (type.dragModel() == DragModel.ANALYTIC ? 1 : 40); round++) {
            Vec3 sum = Vec3.ZERO;
            Vec3 moment = Vec3.ZERO;
            for (int i = 0; i < shares.length; i++) {
                Vec3 off =
                        points.get(i).position().minus(positionAt(points.get(i).age()));
                sum = sum.plus(off);
                moment = moment.plus(off, shares[i] - mean);
            }
            Vec3 faster = moment.times(1 / spread);
            if (!(velocity.plus(faster).length() < 1e6)) {
                break;
            }
            origin = origin.plus(sum, 1.0 / shares.length).plus(faster, -mean);
            velocity = velocity.plus(faster);
            flight = fly(velocity);
            if (faster.length() < 1e-11 * velocity.length()) {
                break;
            }
        }
    }

    private List<TimedArc> fly(Vec3 launch) {
        return LabShots.free(air, type, Vec3.ZERO, launch, piece.end() - piece.start())
                .stretches();
    }

    /** Beyond its ends, the first and the last stretch go on. */
    private TimedArc stretchAt(List<TimedArc> stretches, double age) {
        int found = Collections.binarySearch(
                stretches,
                new TimedArc(age - piece.start(), 0, stretches.get(0).arc()),
                Comparator.comparingDouble(TimedArc::start));
        return stretches.get(found >= 0 ? found : Math.max(0, -found - 2));
    }

    private Vec3 at(List<TimedArc> stretches, double age) {
        TimedArc stretch = stretchAt(stretches, age);
        return stretch.arc().positionAt(age - piece.start() - stretch.start());
    }

    Piece piece() {
        return piece;
    }

    Vec3 positionAt(double age) {
        return origin.plus(at(flight, age));
    }

    Vec3 velocityAt(double age) {
        TimedArc stretch = stretchAt(flight, age);
        return stretch.arc().velocityAt(age - piece.start() - stretch.start());
    }

    DoubleStream residuals() {
        return piece.points().stream()
                .map(point -> positionAt(point.age()).minus(point.position()))
                .flatMapToDouble(off -> DoubleStream.of(off.x(), off.y(), off.z()));
    }

    /** The scatter of one coordinate around it, allowing for the six values that were free. */
    double scatter() {
        return Math.sqrt(
                residuals().map(off -> off * off).sum() / (3 * piece.points().size() - 6));
    }

    /** The standard error of its velocity, for that noise. */
    double velocityError(double noise) {
        return noise
                * Math.sqrt(12.0 / piece.points().size())
                / (piece.end() - piece.points().get(0).age());
    }
}
