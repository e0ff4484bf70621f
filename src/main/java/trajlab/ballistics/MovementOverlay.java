package trajlab.ballistics;

/**
 * A shot beside the same launch under another movement or tick rate.
 *
 * @param largestGap the farthest apart that the two are at any tick, or at the end, in m
 * @param largestGapAge when that is
 * @param endGap how far apart they end
 */
public record MovementOverlay(Shot original, Shot other, double largestGap, double largestGapAge, double endGap) {
    /** Flies the launch of a finished shot again, as another class. */
    public static MovementOverlay of(World world, Shot original, ProjectileClass type) {
        Shot other = Shot.predict(world, original.launch().withType(type));
        double rate = type.tickRate();
        double end = Math.max(original.age(), other.age());
        double endGap = gap(original, other, end);
        double largest = endGap;
        double largestAge = end;
        for (long tick = 0; tick / rate < end; tick++) {
            double gap = gap(original, other, tick / rate);
            if (gap > largest) {
                largest = gap;
                largestAge = tick / rate;
            }
        }
        return new MovementOverlay(original, other, largest, largestAge, endGap);
    }

    /** The distance between the two at an age. */
    public double gapAt(double age) {
        return gap(original, other, age);
    }

    private static double gap(Shot a, Shot b, double age) {
        return a.stateAt(age).position().distance(b.stateAt(age).position());
    }
}
