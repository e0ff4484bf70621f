package trajlab.cli;

import java.util.List;
import java.util.stream.Stream;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.Limits;
import trajlab.geometry.Vec3;
import trajlab.rewind.RewindRule;

/** Checks the values that options take. */
final class OptionChecks {
    private OptionChecks() {}

    /** Finds an engine's preset by the start of its name, in any case. */
    static RewindRule preset(String start, double tickRate) {
        List<RewindRule> presets = RewindRule.presets(tickRate);
        List<RewindRule> found = presets.stream()
                .filter(rule -> rule.name().regionMatches(true, 0, start, 0, start.length()))
                .toList();
        if (found.size() != 1) {
            List<String> names = presets.stream().map(RewindRule::name).toList();
            throw new BadInputException(
                    "--preset", "", "must be the start of exactly one of " + String.join(", ", names));
        }
        return found.get(0);
    }

    static Vec3 vector(String option, String text) {
        try {
            double[] numbers = Stream.of(text.split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (numbers.length == 3) {
                for (double number : numbers) {
                    between(option, number, -Limits.COORDINATE_METRES, Limits.COORDINATE_METRES);
                }
                return Vec3.of(numbers, 0);
            }
        } catch (NumberFormatException reportedBelow) {
            // The message is the same as for a wrong count.
        }
        throw new BadInputException(option, "", "must be three numbers, such as 10,0,1.5, not " + Json.quote(text));
    }

    static double between(String option, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new BadInputException(
                    option,
                    "",
                    "must be from " + Json.number(min) + " to " + Json.number(max) + ", not " + Json.number(value));
        }
        return value;
    }
}
