package trajlab.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trajlab.session.MachineLog;
import trajlab.ui.units.TimeText;

/** A moment or a round that was typed into the search: the time to go to, and the stretch whose shots are listed. */
record TimeQuery(double time, double from, double to) {
    /** People remember a moment to within so many seconds. */
    private static final double NEAR = 5;

    private static final Pattern COUNTED = Pattern.compile("(tick|round) +(\\d{1,12})");
    private static final Pattern SECONDS = Pattern.compile("(\\d{1,12}([.,]\\d+|(?= ?s)))(?: ?s)?");

    /** Reads "1:23", "83 s", "83.2", "tick 5312" or "round 2", in lower case. */
    static Optional<TimeQuery> parse(String text, MachineLog log) {
        Matcher counted = COUNTED.matcher(text);
        Matcher seconds = SECONDS.matcher(text);
        if (counted.matches()) {
            long number = Long.parseLong(counted.group(2));
            return counted.group(1).equals("tick")
                    ? Optional.of(near(number / log.header().tickRate(), log))
                    : round(number, log);
        }
        OptionalDouble time = seconds.matches()
                ? OptionalDouble.of(Double.parseDouble(seconds.group(1).replace(',', '.')))
                : TimeText.parse(text);
        return time.stream().mapToObj(typed -> near(typed, log)).findFirst();
    }

    /** A time from well before the recording began counts from its start. */
    private static TimeQuery near(double typed, MachineLog log) {
        double start = log.mainSpan()[0];
        double time = typed < start - NEAR ? start + typed : typed;
        return new TimeQuery(time, time - NEAR, time + NEAR);
    }

    private static Optional<TimeQuery> round(long number, MachineLog log) {
        List<Double> starts = log.events().getOrDefault("round", List.of());
        if (number < 1 || number > starts.size()) {
            return Optional.empty();
        }
        double start = starts.get((int) number - 1);
        return Optional.of(new TimeQuery(
                start, start, number < starts.size() ? starts.get((int) number) : Double.POSITIVE_INFINITY));
    }

    boolean has(double other) {
        return other >= from && other < to;
    }
}
