package trajlab.geometry;

/**
 * The curve {@code p(t) = start + (velocity·t + w·t²) / (1 + k·t)}.
 *
 * <p>This is the flight of de Carpentier, <i>Analytical Ballistic Trajectories with Approximately Linear Drag</i>
 * (2014). With {@code k = 0} it is a parabola of acceleration {@code 2w}, so it also serves for slowing down inside
 * a material, for sliding, and for the steps of a numerical drag model. It meets a plane where a quadratic is zero.
 */
public record Arc(Vec3 start, Vec3 velocity, Vec3 w, double k) implements SweptPath {
    /** Returns a straight path at constant velocity. */
    public static Arc line(Vec3 start, Vec3 velocity) {
        return new Arc(start, velocity, Vec3.ZERO, 0);
    }

    /** Returns a path under constant acceleration, without drag. */
    public static Arc parabola(Vec3 start, Vec3 velocity, Vec3 acceleration) {
        return new Arc(start, velocity, acceleration.times(0.5), 0);
    }

    @Override
    public Vec3 positionAt(double t) {
        // Without drag the divisor is 1, and a division is the slowest part of a slide's searches.
        return start.plus(velocity.plus(w, t), k * t == 0 ? t : t / (1 + k * t));
    }

    @Override
    public Vec3 velocityAt(double t) {
        double stretch = 1 + k * t;
        return velocity.plus(w, t * (1 + stretch)).times(1 / (stretch * stretch));
    }

    Vec3 accelerationAt(double t) {
        return w.plus(velocityAt(t), -k).times(2 / (1 + k * t));
    }

    @Override
    public double mostAcceleration(double from, double to) {
        return accelerationAt(from).length();
    }

    // Seen from any later time, the rest of the curve has the same form, with w and k divided by 1 + k·t.
    @Override
    public double timeToPlane(double t, Vec3 normal, double gap) {
        double shrink = 1 / (1 + k * t);
        double pull = normal.dot(w);
        double speed = (normal.dot(velocity) + pull * t * (2 + k * t)) * shrink * shrink;
        return firstRoot(pull * shrink, speed + k * shrink * gap, gap);
    }

    /** The least positive root of {@code a·t² + b·t + c} for {@code c > 0}, without cancellation. */
    static double firstRoot(double a, double b, double c) {
        double discriminant = b * b - 4 * a * c;
        if (discriminant < 0 || (b >= 0 && a >= 0)) {
            return Double.POSITIVE_INFINITY;
        }
        double root = Math.sqrt(discriminant);
        return b < 0 ? 2 * c / (root - b) : (b + root) / (-2 * a);
    }

    // The curve leaves its chord along w alone, and by at most w·duration²/4.
    @Override
    public PathChord chord(double from, double to) {
        double duration = to - from;
        double shrink = 1 / (1 + k * from);
        Vec3 first = positionAt(from);
        Vec3 halfSag = w.times(shrink * duration * duration / 8);
        return new PathChord(
                first.minus(halfSag),
                positionAt(to).minus(first),
                halfSag.abs(),
                from,
                duration,
                k * shrink * duration);
    }

    /** How many equal steps of a duration keep their chords within a distance of the curve; 0 if it is straight. */
    public double stepsWithin(double duration, double tolerance) {
        return Math.ceil(duration * Math.sqrt(mostAcceleration(0, duration) / 8 / tolerance));
    }

    /** A time after {@code t} within which the curve surely covers less than the distance. */
    public double timeWithin(double t, double distance) {
        return firstRoot(-mostAcceleration(t, t) / 2, -velocityAt(t).length(), distance);
    }

    /** The length of the curve from time 0, by three-point Gauss quadrature on panels that each turn little. */
    public double lengthTo(double t) {
        if (t == 0) {
            return 0;
        }
        Vec3 last = velocityAt(t);
        double change = last.distance(velocity) / (last.length() + velocity.length() + Double.MIN_NORMAL);
        int panels = 1 + (int) (8 * change);
        double width = t / panels;
        double offset = width * Math.sqrt(0.15);
        double sum = 0;
        for (int i = 0; i < panels; i++) {
            double middle = (i + 0.5) * width;
            sum += 8 * velocityAt(middle).length()
                    + 5 * velocityAt(middle - offset).length()
                    + 5 * velocityAt(middle + offset).length();
        }
        return sum * width / 18;
    }
}
