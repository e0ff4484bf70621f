package trajlab.geometry;

/**
 * A line that stands in for a stretch of a path in the broad phase. At each share from 0 to 1 the path, at
 * {@link #timeAt}, is within {@code slack} of {@code start + span * share}, axis by axis.
 *
 * @param lag how much of the line is covered early, as drag slows the path; 0 for a steady pace
 */
public record PathChord(Vec3 start, Vec3 span, Vec3 slack, double from, double duration, double lag) {
    double timeAt(double share) {
        return from + share * duration / (1 + lag * (1 - share));
    }

    double shareAt(double time) {
        double elapsed = time - from;
        return elapsed >= duration ? 1 : elapsed * (1 + lag) / (duration + lag * elapsed);
    }

    /** Returns the point at share 1. */
    public Vec3 end() {
        return start.plus(span);
    }
}
