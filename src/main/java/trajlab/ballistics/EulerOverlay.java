package trajlab.ballistics;

/**
 * A shot beside the same shot as a plain engine steps it: each tick adds the acceleration to the velocity, then
 * moves in a straight line (semi-implicit Euler). Contacts follow the same rules in both, so the whole difference
 * comes from stepping.
 *
 * @param largestGap the farthest apart that the two are at any tick, or at the end, in m
 * @param largestGapAge when that is
 * @param endGap how far apart they end
 */
public record EulerOverlay(
        Shot exact, Shot stepped, double rate, double largestGap, double largestGapAge, double endGap) {
    /** Steps the launch of a finished shot at a rate from 1 to 1000 Hz. */
    public static EulerOverlay of(World world, Shot exact, double rate) {
        Shot stepped = new Shot(world, exact.launch(), RangeChecks.between("rate", rate, 1, 1000));
        stepped.advanceTo(Double.POSITIVE_INFINITY);
        double end = Math.max(exact.age(), stepped.age());
        double endGap = gap(exact, stepped, end);
        double largest = endGap;
        double largestAge = end;
        for (long tick = 0; tick / rate < end; tick++) {
            double gap = gap(exact, stepped, tick / rate);
            if (gap > largest) {
                largest = gap;
                largestAge = tick / rate;
            }
        }
        return new EulerOverlay(exact, stepped, rate, largest, largestAge, endGap);
    }

    /** The distance between the two at an age. */
    public double gapAt(double age) {
        return gap(exact, stepped, age);
    }

    private static double gap(Shot a, Shot b, double age) {
        return a.stateAt(age).position().distance(b.stateAt(age).position());
    }
}
