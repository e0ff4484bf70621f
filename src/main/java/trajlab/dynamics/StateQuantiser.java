package trajlab.dynamics;

import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/**
 * The grid that states lie on. Every machine rounds to it after each step, so a state that is sent is the very one that
 * the server goes on from.
 */
public final class StateQuantiser {
    /** To a metre, a metre a second, and a radian a second. */
    static final double STEPS = 4096;

    /** Which component is the largest, and 15 bits for each of the other three. */
    public static final int TURN_BITS = 47;

    private static final int HALF = (1 << 14) - 1;
    private static final double PER_UNIT = HALF * Math.sqrt(2);

    private StateQuantiser() {}

    public static long steps(double value) {
        return Math.round(value * STEPS);
    }

    public static Vec3 vector(long x, long y, long z) {
        return new Vec3(x / STEPS, y / STEPS, z / STEPS);
    }

    static long pack(Quat turn) {
        double[] parts = {turn.x(), turn.y(), turn.z(), turn.w()};
        int largest = 0;
        for (int i = 1; i < 4; i++) {
            largest = Math.abs(parts[i]) > Math.abs(parts[largest]) ? i : largest;
        }
        double factor = Math.copySign(PER_UNIT, parts[largest]);
        long packed = largest;
        for (int i = 0; i < 4; i++) {
            if (i != largest) {
                packed = packed << 15 | (HALF + Math.max(-HALF, Math.min(HALF, Math.round(parts[i] * factor))));
            }
        }
        return packed;
    }

    /** Any bits give a rotation of length 1. */
    static Quat unpack(long packed) {
        int largest = (int) (packed >> 45 & 3);
        double[] parts = new double[4];
        double sum = 0;
        for (int i = 0, shift = 30; i < 4; i++) {
            if (i != largest) {
                parts[i] = (double) ((packed >> shift & 0x7fff) - HALF) / PER_UNIT;
                sum += parts[i] * parts[i];
                shift -= 15;
            }
        }
        parts[largest] = Math.sqrt(Math.max(0, 1 - sum));
        Quat turn = new Quat(parts[0], parts[1], parts[2], parts[3]);
        return sum > 1 ? turn.normalized() : turn;
    }
}
