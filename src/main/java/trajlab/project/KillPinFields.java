package trajlab.project;

import java.util.List;
import java.util.OptionalDouble;
import trajlab.project.PropertyType.Real;
import trajlab.project.PropertyType.Text;

/** The properties of a class's pin, which fixes how the weapon kills at one range. */
public final class KillPinFields {
    private static final Property.Sheet SHEET = new Property.Sheet();
    private static final PropertyType.OptionalReal TIME =
            new PropertyType.OptionalReal(Real.notNegative(Quantity.TIME));

    public static final Property<Double> RANGE = SHEET.require(
            "range",
            "Range",
            Real.between(Quantity.LENGTH, 0, 100_000),
            10.0,
            "The distance to the target.",
            pin -> true);
    public static final Property<OptionalDouble> SHOTS = SHEET.add(
            "shots",
            "Shots",
            new PropertyType.OptionalReal(new Real(Quantity.NONE, 1, 1e6, true)),
            OptionalDouble.empty(),
            "The exact number of shots that the kill must take.");
    public static final Property<OptionalDouble> MIN_TIME =
            SHEET.add("minTime", "Min time", TIME, OptionalDouble.empty(), "The minimum for the ideal time to kill.");
    public static final Property<OptionalDouble> MAX_TIME =
            SHEET.add("maxTime", "Max time", TIME, OptionalDouble.empty(), "The maximum for the ideal time to kill.");
    public static final Property<String> TARGET =
            SHEET.add("target", "Target", new Text(Text.Role.TARGET), "", "If unset: the project's first.");
    public static final Property<String> ZONE = SHEET.add(
            "zone", "Zone", new Text(Text.Role.PLAIN), TableRole.DEFAULT_ROW, "The hit zone that is aimed at.");
    public static final Property<String> WALL =
            SHEET.add("wall", "Wall", new Text(Text.Role.MATERIAL), "", "The material of a wall before the target.");
    public static final Property<Double> THICKNESS = SHEET.add(
            "thickness", "Thickness", Real.between(Quantity.LENGTH, 0.0001, 100), 0.1, "The thickness of the wall.");
    public static final List<Property<?>> ALL = SHEET.all();

    private KillPinFields() {}
}
