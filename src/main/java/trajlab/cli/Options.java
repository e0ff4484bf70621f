package trajlab.cli;

import trajlab.files.BadInputException;
import trajlab.files.Json;

/** Checks the numbers that options take. */
final class Options {
    private Options() {}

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
