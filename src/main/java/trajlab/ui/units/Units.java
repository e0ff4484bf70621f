package trajlab.ui.units;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;

/** The units and axes in which the workbench shows things. The document always holds metres with Z up. */
public enum Units {
    METRES("Metres", "m", Axes.TRAJLAB),
    UNREAL("Unreal", "cm", Axes.UNREAL),
    UNITY("Unity", "m", Axes.UNITY),
    SOURCE("Source", "hu", Axes.SOURCE);

    private final String title;
    private final String length;
    private final Axes axes;

    Units(String title, String length, Axes axes) {
        this.title = title;
        this.length = length;
        this.axes = axes;
    }

    /** Such as "Unreal (cm, Z up)". */
    public String title() {
        return title + " (" + length + ", " + (this == UNITY ? "Y" : "Z") + " up)";
    }

    public Axes axes() {
        return axes;
    }

    /** The usual spacing of this engine's grid, in metres. */
    public double gridStep() {
        return this == SOURCE ? 64 * axes.metresPerUnit() : 1;
    }

    public String symbol(Measure measure) {
        return measure.scalesWithLength() ? length + measure.symbol().substring(1) : measure.symbol();
    }

    public double toShown(Measure measure, double stored) {
        return measure.scalesWithLength() ? stored / axes.metresPerUnit() : stored * measure.shownPerStored();
    }

    public double toStored(Measure measure, double shown) {
        return tidy(measure.scalesWithLength() ? shown * axes.metresPerUnit() : shown / measure.shownPerStored());
    }

    /** A stored value to four digits, with its unit. */
    public String format(Measure measure, double stored) {
        String gap = measure == Measure.ANGLE || measure == Measure.NUMBER || measure == Measure.PERCENT ? "" : " ";
        return digits(toShown(measure, stored), 4) + gap + symbol(measure);
    }

    /** A point, as "X 1.00  Y 2.00  Z 0.00 m". */
    public String format(Vec3 point) {
        Vec3 shown = axes.fromInternal(point);
        int decimals = axes.metresPerUnit() == 1 ? 2 : 0;
        return "X " + fixed(shown.x(), decimals) + "   Y " + fixed(shown.y(), decimals) + "   Z "
                + fixed(shown.z(), decimals) + " " + length;
    }

    private static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString()
                : "–";
    }

    /**
     * Reads what a user typed, and returns it in stored units.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public double parse(Measure measure, String text) {
        if (measure == Measure.FIRE_RATE && text.matches("(?i).*[\\d\\s)]m?s\\s*")) {
            double interval = parse(Measure.TIME, text);
            if (interval <= 0) {
                throw new IllegalArgumentException("The time between shots must be above 0.");
            }
            return tidy(60 / interval);
        }
        return toStored(measure, Expression.evaluate(text, suffix -> toShown(measure, measure.factor(suffix))));
    }

    /** Writes so many significant digits, but never rounds a whole part, and without trailing zeros. */
    public static String digits(double value, int significant) {
        if (!Double.isFinite(value)) {
            return "–";
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        int decimals = Math.min(12, Math.max(0, significant - (exact.precision() - exact.scale())));
        return exact.setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** An age or a span: milliseconds under a second. */
    public static String time(double seconds) {
        return Math.abs(seconds) < 1 ? digits(seconds * 1000, 3) + " ms" : digits(seconds, 4) + " s";
    }

    /** Drops the noise of arithmetic, so that 0.1 + 0.2 is saved as 0.3. */
    public static double tidy(double value) {
        if (!Double.isFinite(value) || Math.abs(value) < 1e-12) {
            return Double.isFinite(value) ? 0 : value;
        }
        return BigDecimal.valueOf(value).round(new MathContext(12)).doubleValue();
    }

    /** Rounds what a mouse made to a millionth. */
    public static Vec3 rounded(Vec3 v) {
        return new Vec3(
                Math.rint(v.x() * 1e6) / 1e6 + 0.0,
                Math.rint(v.y() * 1e6) / 1e6 + 0.0,
                Math.rint(v.z() * 1e6) / 1e6 + 0.0);
    }
}
