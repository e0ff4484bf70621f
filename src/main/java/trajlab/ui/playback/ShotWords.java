package trajlab.ui.playback;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;
import trajlab.geometry.Axes;
import trajlab.ui.controls.Marker;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** How shots are worded and marked, the same in every panel. */
public final class ShotWords {
    /** The theme's colours for what the client drew, and for what the server tested. */
    public static final String CLIENT = "mark-enter";

    public static final String SERVER = "accent";

    private ShotWords() {}

    public static String millis(double seconds) {
        return Units.digits(Math.rint(seconds * 10_000) / 10, 5) + " ms";
    }

    public static String seconds(double time) {
        return String.format(Locale.ROOT, "%.3f", time);
    }

    /** A short length, in centimetres or in Source's units. */
    public static String gap(double metres, Units units) {
        if (Double.isNaN(metres)) {
            return "";
        } else if (units.axes() == Axes.SOURCE) {
            return String.format(Locale.ROOT, "%.1f ", units.toShown(Measure.LENGTH, metres))
                    + units.symbol(Measure.LENGTH);
        }
        return String.format(Locale.ROOT, metres < 1 ? "%.1f cm" : "%.0f cm", 100 * metres);
    }

    public static String verdict(List<HitTarget> targets) {
        return targets.isEmpty()
                ? "a miss"
                : targets.stream().map(HitTarget::toString).collect(Collectors.joining(", "));
    }

    /** The cause, and for a shot that nobody disputes whether it hit. */
    public static String cause(Finding finding) {
        return finding.cause().key() + (!finding.cause().isDisputed() && isHit(finding) ? " hit" : "");
    }

    public static Marker marker(Finding finding) {
        return finding.cause().isDisputed() ? Marker.CROSS : isHit(finding) ? Marker.RING : Marker.SQUARE;
    }

    private static boolean isHit(Finding finding) {
        return !finding.serverVerdict().isEmpty() || !finding.clientVerdict().isEmpty();
    }
}
