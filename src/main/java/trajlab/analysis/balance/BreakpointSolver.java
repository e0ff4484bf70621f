package trajlab.analysis.balance;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;
import trajlab.files.BadInputException;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.Project;
import trajlab.project.Property;

/** Finds the damage, or the falloff, with which a weapon kills in so many shots out to a range, and no further. */
public final class BreakpointSolver {
    /** What is changed. The falloff's start and end move together. */
    public enum Lever {
        DAMAGE,
        FALLOFF
    }

    private static final double MAX_DAMAGE = 1e9;
    private static final double MAX_SHIFT = 100_000;

    private BreakpointSolver() {}

    /** The falloff if that can move the breakpoint for so many shots, and otherwise the damage. */
    public static Lever usualLever(TestRange range, Entry weapon, int shots, double distance) {
        try {
            solve(range, weapon, shots, distance, Lever.FALLOFF);
            return Lever.FALLOFF;
        } catch (BadInputException cannot) {
            return Lever.DAMAGE;
        }
    }

    /**
     * Returns the fields to set. They are rounded up to a hundredth, or to a whole number where the game's column holds only those.
     *
     * @throws BadInputException if no value gives that kill
     */
    public static Map<Property<Double>, Double> solve(
            TestRange range, Entry weapon, int shots, double distance, Lever lever) {
        TestRange.Arrival arrival = range.fire(weapon, distance);
        if (lever == Lever.FALLOFF && !ClassFields.FALLOFF_START.appliesTo(weapon)) {
            throw new BadInputException(
                    weapon.name(),
                    "",
                    weapon.name() + " has no falloff. Scale its damage by distance, or solve for damage.");
        }
        double width = Math.max(0, weapon.get(ClassFields.FALLOFF_END) - weapon.get(ClassFields.FALLOFF_START));
        DoubleFunction<Map<Property<Double>, Double>> fields = value -> {
            Map<Property<Double>, Double> values = new LinkedHashMap<>();
            if (lever == Lever.DAMAGE) {
                values.put(ClassFields.DAMAGE, value);
            } else {
                values.put(ClassFields.FALLOFF_START, DisplayUnits.rounded(Math.max(0, value - width), 10));
                values.put(ClassFields.FALLOFF_END, value);
            }
            return values;
        };
        DoublePredicate kills = value ->
                range.kill(with(weapon, fields.apply(value)), arrival, distance).shots() <= shots;
        double low = 0;
        double high = lever == Lever.DAMAGE ? MAX_DAMAGE : MAX_SHIFT;
        String goal = DisplayUnits.count(shots, "shot");
        if (!kills.test(high)) {
            throw new BadInputException(
                    weapon.name(),
                    "",
                    weapon.name()
                            + (lever == Lever.DAMAGE
                                    ? " does no direct damage there, so no damage gives " + goal + "."
                                    : " needs more than " + goal + " even without falloff. Solve for damage."));
        } else if (kills.test(low)) {
            throw new BadInputException(
                    weapon.name(),
                    "",
                    weapon.name() + " needs no more than " + goal
                            + (lever == Lever.DAMAGE
                                    ? " there by its blast alone."
                                    : " even at the end of its falloff. Solve for damage."));
        }
        while (high - low > 1e-7) {
            double middle = (low + high) / 2;
            if (kills.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        double perUnit = lever == Lever.DAMAGE && isWholeInTable(range.project(), weapon) ? 1 : 100;
        double rounded = Math.ceil(low * perUnit) / perUnit;
        return fields.apply(kills.test(rounded) ? rounded : Math.ceil(high * perUnit) / perUnit);
    }

    private static boolean isWholeInTable(Project project, Entry weapon) {
        return project.classes().isInTable(weapon, ClassFields.DAMAGE)
                && project.classes()
                        .table()
                        .flatMap(rows -> rows.source(ClassFields.DAMAGE)
                                .map(source -> IntStream.range(0, rows.table().rowCount())
                                        .allMatch(row ->
                                                source.read(rows.table(), row).matches("\\d*"))))
                        .orElse(false);
    }

    /** Sets a solution's fields in a class. */
    public static Entry with(Entry type, Map<Property<Double>, Double> values) {
        Entry changed = type;
        for (Map.Entry<Property<Double>, Double> value : values.entrySet()) {
            changed = changed.override(value.getKey(), value.getValue());
        }
        return changed;
    }

    /** Such as "Falloff start 24 m, Falloff end 64 m". */
    public static String words(Map<Property<Double>, Double> values, DisplayUnits units) {
        return values.entrySet().stream()
                .map(value -> value.getKey().label() + " "
                        + DisplayUnits.digits(
                                units.value(value.getKey().quantity().unit(), value.getValue()), 7)
                        + (" " + units.symbol(value.getKey().quantity().unit())).stripTrailing())
                .collect(Collectors.joining(", "));
    }
}
