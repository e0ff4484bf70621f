package trajlab.analysis.balance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.analysis.DisplayUnits;
import trajlab.project.Entry;

/** One weapon's ideal kills: at a grid's ranges, and as the steps between its breakpoints. */
public final class KillCurve {
    /** Beyond so many shots, a curve has one last step that stands for all the rest. */
    public static final int MAX_SHOTS = 99;
    /** Breakpoints are found to this length, in m. */
    static final double PRECISION = 0.002;

    private static final int SCANNED = 16;

    /**
     * A span of ranges, in m, with the same number of shots to kill.
     *
     * @param shots infinite for more than {@link #MAX_SHOTS}
     * @param fromTime the time to kill at its start, in s; flight time makes that at its end longer
     */
    public record Step(double from, double to, double shots, double fromTime, double toTime) {}

    private final TestRange range;
    private final Entry weapon;
    private final List<Double> ranges;
    private final List<Object> flightKey;
    private final List<TestRange.Arrival> arrivals;
    private final List<Kill> kills;
    private final List<Step> steps = new ArrayList<>();

    /** For a weapon of the test range, at rising ranges in m. */
    public KillCurve(TestRange range, Entry weapon, List<Double> ranges) {
        this(range, weapon, ranges, null);
    }

    /** Takes the flights from an earlier curve at the same ranges, if they are the same. */
    KillCurve(TestRange range, Entry weapon, List<Double> ranges, @Nullable KillCurve earlier) {
        this.range = range;
        this.weapon = weapon;
        this.ranges = ranges;
        flightKey = range.flightKey(weapon);
        arrivals = earlier != null && earlier.flightKey.equals(flightKey)
                ? earlier.arrivals
                : ranges.stream().map(distance -> range.fire(weapon, distance)).toList();
        kills = IntStream.range(0, ranges.size())
                .mapToObj(i -> range.kill(weapon, arrivals.get(i), ranges.get(i)))
                .toList();
    }

    public Entry weapon() {
        return weapon;
    }

    public String name() {
        return weapon.name();
    }

    /** One for each of the grid's ranges. */
    public List<Kill> kills() {
        return kills;
    }

    /** Returns the steps from range 0 to the grid's last. They are searched for on the first call. */
    public synchronized List<Step> steps() {
        if (steps.isEmpty()) {
            double end = ranges.get(ranges.size() - 1);
            Kill near = range.kill(weapon, 0);
            steps.add(new Step(0, 0, capped(near), near.time(), near.time()));
            for (int i = 1; i <= SCANNED; i++) {
                Kill far = range.kill(weapon, end * i / SCANNED);
                search(end * (i - 1) / SCANNED, near, end * i / SCANNED, far);
                near = far;
            }
        }
        return Collections.unmodifiableList(steps);
    }

    /** Extends the steps from one range to another, bisecting wherever the shots differ. */
    private void search(double from, Kill near, double to, Kill far) {
        if (capped(near) == capped(far)) {
            Step last = steps.remove(steps.size() - 1);
            steps.add(new Step(last.from(), to, last.shots(), last.fromTime(), far.time()));
        } else if (to - from <= PRECISION) {
            steps.add(new Step(from, to, capped(far), far.time(), far.time()));
        } else {
            Kill middle = range.kill(weapon, (from + to) / 2);
            search(from, near, (from + to) / 2, middle);
            search((from + to) / 2, middle, to, far);
        }
    }

    private static double capped(Kill kill) {
        return kill.shots() > MAX_SHOTS ? Double.POSITIVE_INFINITY : kill.shots();
    }

    /** A breakpoint's range for people, to three digits. */
    public static String words(double range, DisplayUnits units) {
        return DisplayUnits.digits(units.value("m", range), 3) + " " + units.symbol("m");
    }
}
