package trajlab.analysis;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;

/**
 * The units and axes in which a result is worded. Results themselves are always metres with Z up.
 *
 * @param length the symbol of the axes' unit
 */
public record DisplayUnits(Axes axes, String length) {
    public static final DisplayUnits METRES = new DisplayUnits(Axes.TRAJLAB, "m");

    public static DisplayUnits of(Axes axes) {
        return new DisplayUnits(axes, axes == Axes.UNREAL ? "cm" : axes == Axes.SOURCE ? "units" : "m");
    }

    private static boolean hasLength(String unit) {
        return unit.equals("m") || unit.startsWith("m/s");
    }

    public double value(String unit, double stored) {
        return hasLength(unit) ? stored / axes.metresPerUnit() : stored;
    }

    public String symbol(String unit) {
        return hasLength(unit) ? length + unit.substring(1) : unit;
    }

    /** Such as "Drop (cm)". */
    public String title(String name, String unit) {
        return unit.isEmpty() ? name : name + " (" + symbol(unit) + ")";
    }

    /** A value to four digits, with its unit. */
    public String text(double stored, String unit) {
        return digits(value(unit, stored), 4) + (unit.isEmpty() || unit.equals("°") ? "" : " ") + symbol(unit);
    }

    public String vector(Vec3 stored) {
        Vec3 v = axes.fromInternal(stored);
        return digits(v.x(), 5, 3) + ", " + digits(v.y(), 5, 3) + ", " + digits(v.z(), 5, 3);
    }

    /** Writes so many significant digits without rounding a whole part, or a dash for what is no number. */
    public static String digits(double value, int significant) {
        return digits(value, significant, 6);
    }

    private static String digits(double value, int significant, int mostDecimals) {
        if (!Double.isFinite(value)) {
            return "-";
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        int decimals = Math.min(mostDecimals, Math.max(0, significant - (exact.precision() - exact.scale())));
        return exact.setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Drops the digits that no measurement has, before a value goes into a file. */
    public static double rounded(double value, int significant) {
        return !Double.isFinite(value)
                ? value
                : BigDecimal.valueOf(value).round(new MathContext(significant)).doubleValue();
    }

    /** Such as "1 shot" and "3 shots". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
