package trajlab.audit;

import java.util.Locale;
import java.util.stream.DoubleStream;

/** Writes lengths, times and counts as the audit's sentences give them. */
final class Amounts {
    private Amounts() {}

    static String length(double metres) {
        return Double.isNaN(metres)
                ? "an unknown distance"
                : metres >= 2 ? number(metres) + " m" : number(100 * metres) + " cm";
    }

    static String mm(double metres) {
        return number(1000 * metres) + " mm";
    }

    static String ms(double seconds) {
        return number(1000 * seconds) + " ms";
    }

    static String degrees(double radians) {
        return String.format(Locale.ROOT, "%.2f°", Math.toDegrees(radians));
    }

    /** Such as "1 shot" and "1.5 ticks". */
    static String count(double value, String noun) {
        return number(value) + " " + noun + (number(value).equals("1") ? "" : "s");
    }

    static String number(double value) {
        String text = String.format(Locale.ROOT, "%.1f", value);
        return text.equals("-0.0") ? "0" : text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    /** The value below which a share of the finite values lie; NaN if there are none. */
    static double quantile(DoubleStream values, double share) {
        double[] sorted = values.filter(Double::isFinite).sorted().toArray();
        return sorted.length == 0 ? Double.NaN : sorted[Math.min(sorted.length - 1, (int) (share * sorted.length))];
    }
}
