package trajlab.ui.units;

import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as people say them: seconds below a minute, and m:ss from there. */
public final class TimeText {
    /** A clock that is past a day is a date, and stays in seconds. */
    private static final double DAY = 86_400;

    private static final Pattern CLOCK = Pattern.compile("(?:(\\d{1,3}):)?(\\d{1,4}):([0-5]\\d(?:[.,]\\d+)?)");

    private TimeText() {}

    public static boolean isLong(double seconds) {
        return seconds >= 59.9995 && seconds < DAY;
    }

    /** Such as "12.345" or "1:23.456". */
    public static String of(double seconds) {
        long millis = Math.round(1000 * seconds);
        return isLong(seconds)
                ? String.format(Locale.ROOT, "%d:%02d.%03d", millis / 60_000, millis / 1000 % 60, millis % 1000)
                : String.format(Locale.ROOT, "%.3f", seconds);
    }

    /** Such as "12.345 s" or "1:23.456". */
    public static String withUnit(double seconds) {
        return of(seconds) + (isLong(seconds) ? "" : " s");
    }

    /** Reads m:ss or h:mm:ss. */
    public static OptionalDouble parse(String text) {
        Matcher parts = CLOCK.matcher(text.strip());
        return parts.matches()
                ? OptionalDouble.of(3600 * Double.parseDouble(Objects.toString(parts.group(1), "0"))
                        + 60 * Double.parseDouble(parts.group(2))
                        + Double.parseDouble(parts.group(3).replace(',', '.')))
                : OptionalDouble.empty();
    }
}
