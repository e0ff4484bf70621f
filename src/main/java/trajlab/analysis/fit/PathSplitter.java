package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import trajlab.analysis.LabShots;
import trajlab.analysis.fit.RecordedPath.Point;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/** Cuts a recorded path where its velocity jumps, knowing nothing of the level or of the flight model. */
final class PathSplitter {
    static final int FEWEST_POINTS = 3;

    /** A point is off the curve so far if it is out by this many standard deviations, and by this share of its step. */
    private static final double SIGMAS = 5.5;

    private static final double SLACK = 0.03;

    private PathSplitter() {}

    /** Estimates the scatter of one coordinate from third differences, which a smooth flight hardly has. */
    static double noise(List<RecordedPath> tracks) {
        DoubleStream.Builder sizes = DoubleStream.builder();
        for (RecordedPath track : tracks) {
            List<Point> points = track.points();
            for (int i = 0; i + 3 < points.size(); i++) {
                Vec3 sum = Vec3.ZERO;
                double squares = 0;
                for (int a = i; a < i + 4; a++) {
                    double weight = 1;
                    for (int b = i; b < i + 4; b++) {
                        weight /=
                                a == b ? 1 : points.get(a).age() - points.get(b).age();
                    }
                    sum = sum.plus(points.get(a).position().minus(points.get(i).position()), weight);
                    squares += weight * weight;
                }
                if (points.get(i).position().distance(points.get(i + 1).position()) > 0 && sum.isFinite()) {
                    sizes.add(sum.length() / Math.sqrt(squares));
                }
            }
        }
        // Rounding on a grid leaves many of them at zero, so the upper quartile is steadier than the median.
        double noise = LabShots.quantile(sizes.build().sorted().toArray(), 0.7) / 1.9;
        return noise > 1e-6 ? noise : 1e-6;
    }

    /** Returns the pieces in order, with those that are too short to fit. */
    static List<List<Point>> of(RecordedPath track, double noise) {
        List<List<Point>> pieces = new ArrayList<>();
        List<Point> points = track.points();
        int start = 0;
        for (RecordedPath.Hit hit : track.hits()) {
            int end = start;
            while (end < points.size() && points.get(end).age() <= hit.age()) {
                end++;
            }
            cut(points.subList(start, end), noise, pieces);
            start = end;
        }
        cut(points.subList(start, points.size()), noise, pieces);
        return pieces;
    }

    private static void cut(List<Point> points, double noise, List<List<Point>> pieces) {
        int start = 0;
        for (int i = FEWEST_POINTS; i < points.size(); i++) {
            // Where steps are small against the noise, a bounce shows only several points ahead.
            int back = Math.max(start, i - 8);
            double step = points.get(i - 1).position().distance(points.get(back).position()) / (i - 1 - back);
            int ahead = (int) Math.min(6, 24 * noise / (step + 1e-12));
            Point tested = points.get(Math.min(points.size() - 1, i + ahead));
            Parabola curve = new Parabola(points.subList(Math.max(start, i - 8 - 6 * ahead), i));
            double allowed = SIGMAS * noise * curve.doubtAt(tested.age())
                    + SLACK * tested.position().distance(points.get(i - 1).position());
            if (curve.at(tested.age()).distance(tested.position()) > allowed) {
                int end = ahead == 0 ? i : bestCut(points, start, i, ahead);
                pieces.add(points.subList(start, end));
                start = end;
                i = start + FEWEST_POINTS - 1;
            }
        }
        if (start < points.size()) {
            pieces.add(points.subList(start, points.size()));
        }
    }

    private static int bestCut(List<Point> points, int start, int near, int ahead) {
        int from = Math.max(start, near - 8 - 4 * ahead);
        int to = Math.min(points.size(), near + 5 + 3 * ahead);
        return IntStream.rangeClosed(
                        Math.max(from + FEWEST_POINTS, near - 2 * ahead - 2),
                        Math.min(to - FEWEST_POINTS, near + ahead))
                .boxed()
                .min(Comparator.comparingDouble(cut -> new Parabola(points.subList(from, cut)).squares()
                        + new Parabola(points.subList(cut, to)).squares()))
                .orElse(near);
    }

    /** The least-squares parabola through three points or more. */
    static final class Parabola {
        private final List<Point> points;
        private final double span;
        private final Transform inverse;
        private final Transform terms;

        Parabola(List<Point> points) {
            this.points = points;
            span = points.get(points.size() - 1).age() - points.get(0).age();
            Vec3[] normal = {Vec3.ZERO, Vec3.ZERO, Vec3.ZERO};
            Vec3[] sums = {Vec3.ZERO, Vec3.ZERO, Vec3.ZERO};
            for (Point point : points) {
                Vec3 powers = powers(point.age());
                for (int i = 0; i < 3; i++) {
                    normal[i] = normal[i].plus(powers, powers.get(i));
                    sums[i] = sums[i].plus(point.position().minus(points.get(0).position()), powers.get(i));
                }
            }
            inverse = new Transform(normal[0], normal[1], normal[2], Vec3.ZERO).inverse();
            terms = new Transform(sums[0], sums[1], sums[2], points.get(0).position()).times(inverse);
        }

        private Vec3 powers(double age) {
            double t = (age - points.get(0).age()) / span - 0.5;
            return new Vec3(1, t, t * t);
        }

        Vec3 at(double age) {
            return terms.point(powers(age));
        }

        Vec3 velocityAt(double age) {
            return terms.direction(new Vec3(0, 1, 2 * powers(age).y())).times(1 / span);
        }

        Vec3 acceleration() {
            return terms.zAxis().times(2 / (span * span));
        }

        /** How many times the noise a point at that age is expected to lie from the curve. */
        double doubtAt(double age) {
            return Math.sqrt(1 + powers(age).dot(inverse.direction(powers(age))));
        }

        double squares() {
            return points.stream()
                    .mapToDouble(
                            point -> at(point.age()).minus(point.position()).lengthSquared())
                    .sum();
        }
    }
}
