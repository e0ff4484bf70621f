package trajlab.ui.units;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import trajlab.project.Quantity;

/** What a number measures. It decides the unit shown and the suffixes that may be typed. */
public enum Measure {
    NUMBER("", Map.of("%", 0.01)),
    LENGTH(
            "m",
            Map.of(
                    "m", 1.0, "cm", 0.01, "mm", 0.001, "km", 1000.0, "in", 0.0254, "ft", 0.3048, "yd", 0.9144, "uu",
                    0.01, "hu", 0.0254)),
    SPEED(
            "m/s",
            Map.of(
                    "m/s", 1.0, "cm/s", 0.01, "in/s", 0.0254, "ft/s", 0.3048, "fps", 0.3048, "km/h", 1 / 3.6, "mph",
                    0.44704, "uu/s", 0.01, "hu/s", 0.0254)),
    ACCELERATION(
            "m/s²",
            Map.of(
                    "m/s2", 1.0, "cm/s2", 0.01, "in/s2", 0.0254, "ft/s2", 0.3048, "uu/s2", 0.01, "hu/s2", 0.0254, "g",
                    9.81)),
    ANGLE("°", Map.of("°", 1.0, "deg", 1.0, "rad", 180 / Math.PI, "mrad", 0.18 / Math.PI, "moa", 1 / 60.0)),
    TIME("s", Map.of("s", 1.0, "ms", 0.001, "min", 60.0)),
    /** Stored in seconds, like any time. */
    LATENCY("ms", Map.of("s", 1.0, "ms", 0.001)),
    /** Stored as a share of 1. */
    PERCENT("%", Map.of("%", 0.01)),
    FIRE_RATE("rpm", Map.of("rpm", 1.0, "rps", 60.0, "hz", 60.0, "shots/s", 60.0)),
    MASS("kg", Map.of("kg", 1.0, "g", 0.001, "gr", 6.479891e-5, "oz", 0.028349523125, "lb", 0.45359237)),
    ENERGY("J", Map.of("j", 1.0, "kj", 1000.0)),
    PRESSURE("MPa", Map.of("mpa", 1.0, "gpa", 1000.0, "kpa", 0.001, "psi", 0.006894757)),
    DENSITY("kg/m³", Map.of("kg/m3", 1.0)),
    IMPULSE("N·s", Map.of("ns", 1.0, "n·s", 1.0));

    private final String symbol;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    private final Map<String, Double> suffixes;

    Measure(String symbol, Map<String, Double> suffixes) {
        this.symbol = symbol;
        this.suffixes = suffixes;
    }

    /** Finds a measure by the symbol of its stored unit; any other is a plain number. */
    public static Measure withSymbol(String symbol) {
        return Arrays.stream(values())
                .filter(measure -> measure.suffixes.getOrDefault(plain(symbol), 0.0) == 1)
                .findFirst()
                .orElse(NUMBER);
    }

    public static Measure of(Quantity quantity) {
        return switch (quantity) {
            case LATENCY -> LATENCY;
            case SHARE -> PERCENT;
            default -> withSymbol(quantity.unit());
        };
    }

    String symbol() {
        return symbol;
    }

    /** How many shown units one stored unit is, apart from the unit of length. */
    double shownPerStored() {
        return this == LATENCY ? 1000 : this == PERCENT ? 100 : 1;
    }

    boolean scalesWithLength() {
        return this == LENGTH || this == SPEED || this == ACCELERATION;
    }

    /** How many stored units one of a typed unit is. */
    double factor(String suffix) {
        Double factor = suffixes.get(plain(suffix));
        if (factor == null) {
            String known = String.join(", ", new TreeSet<>(suffixes.keySet()));
            throw new IllegalArgumentException('"' + suffix + "\" is not a unit here. Use " + known + ".");
        }
        return factor;
    }

    private static String plain(String symbol) {
        return symbol.toLowerCase(Locale.ROOT).replace('²', '2').replace('³', '3');
    }
}
