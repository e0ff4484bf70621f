package trajlab.rewind;

/**
 * {@link StrictMath#acos}, bit for bit, but several times as fast for the small turns between two frames.
 *
 * <p>Java 17 calls a C library that takes its square root in software. The result is defined by fdlibm's method: twice
 * the arc sine of the half angle's sine, by a rational approximation. This follows that method with {@link Math#sqrt}.
 */
final class ArcCosine {
    /** The approximation's coefficients, from the highest power. */
    private static final double[] NUMERATOR = {
        3.479331075960212e-05,
        0.0007915349942898145,
        -0.04005553450067941,
        0.20121253213486293,
        -0.3255658186224009,
        0.16666666666666666
    };

    private static final double[] DENOMINATOR = {
        0.07703815055590194, -0.6882839716054533, 2.0209457602335057, -2.403394911734414, 1
    };

    private ArcCosine() {}

    static double of(double cosine) {
        if (!(cosine >= 0.5 && cosine < 1)) {
            return StrictMath.acos(cosine);
        }
        double sineSquared = (1 - cosine) * 0.5;
        double sine = Math.sqrt(sineSquared);
        // The upper half of the sine squares exactly, which gives the rest to more than a double's precision.
        double upper = Double.longBitsToDouble(Double.doubleToRawLongBits(sine) & 0xFFFFFFFF00000000L);
        double rest = (sineSquared - upper * upper) / (sine + upper);
        double excess = sineSquared * polynomial(NUMERATOR, sineSquared) / polynomial(DENOMINATOR, sineSquared);
        return 2 * (upper + (excess * sine + rest));
    }

    private static double polynomial(double[] coefficients, double x) {
        double sum = coefficients[0];
        for (int i = 1; i < coefficients.length; i++) {
            sum = sum * x + coefficients[i];
        }
        return sum;
    }
}
