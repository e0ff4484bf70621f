package trajlab.session.csv;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Tells Counter-Strike's 128 Hz from its 64 Hz by free fall, which per tick squared is a quarter as fast. Speed cannot
 * tell them apart: a tick of running at 128 Hz is as long as a tick of walking at 64 Hz.
 */
final class TickRateEvidence {
    /** The default sv_gravity of 800 units/s², in m/s². Grenades fall at 0.4 of it. */
    static final double PLAYER_GRAVITY = 800 * 0.0254;

    static final double GRENADE_GRAVITY = 0.4 * PLAYER_GRAVITY;

    /** Positions are rounded to 1/32 unit, which would hide the fall between samples fewer ticks apart. */
    private static final int MIN_STRIDE = 8;

    private static final int MAX_STRIDE = 16;
    private static final int SAMPLES = 5;
    private static final double TOLERANCE = 0.08;
    private static final int MIN_FALLS = 3;

    private int at64;
    private int at128;

    /** Counts the stretches of a track, in order of ticks, that are a free fall at either rate. */
    <T> void add(List<T> track, ToDoubleFunction<T> tick, ToDoubleFunction<T> height, double gravity) {
        double[] ticks = new double[SAMPLES];
        double[] heights = new double[SAMPLES];
        for (int start = 0; start < track.size(); start++) {
            int count = 0;
            int end = Math.min(track.size(), start + SAMPLES * MAX_STRIDE);
            for (int i = start; i < end && count < SAMPLES; i++) {
                double now = tick.applyAsDouble(track.get(i));
                if (count == 0 || now - ticks[count - 1] >= MIN_STRIDE) {
                    ticks[count] = now;
                    heights[count++] = height.applyAsDouble(track.get(i));
                }
            }
            if (count == SAMPLES) {
                at64 += falls(ticks, heights, gravity / (64 * 64)) ? 1 : 0;
                at128 += falls(ticks, heights, gravity / (128 * 128)) ? 1 : 0;
            }
        }
    }

    private static boolean falls(double[] ticks, double[] heights, double perTickSquared) {
        for (int i = 1; i < SAMPLES - 1; i++) {
            double before = ticks[i] - ticks[i - 1];
            double after = ticks[i + 1] - ticks[i];
            double loss = (heights[i] - heights[i - 1]) / before - (heights[i + 1] - heights[i]) / after;
            double fall = 2 * loss / (before + after);
            if (Math.max(before, after) > MAX_STRIDE || Math.abs(fall / perTickSquared - 1) > TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    int rate() {
        return at128 >= MIN_FALLS && at128 > 2 * at64 ? 128 : 64;
    }

    /** Whether the rate was measured, rather than assumed. */
    boolean isShown() {
        return rate() == 128 || at64 >= MIN_FALLS;
    }
}
