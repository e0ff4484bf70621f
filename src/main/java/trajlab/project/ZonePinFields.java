package trajlab.project;

import java.util.List;

/** The fields of a zone's pin, which limits the damage that reaches the zone from another. */
public final class ZonePinFields {
    private static final Property.Sheet SHEET = new Property.Sheet();

    public static final Property<String> FROM = SHEET.require(
            "from",
            "From",
            new PropertyType.Text(PropertyType.Text.Role.OBJECT),
            "",
            "The zone in which the shooter stands.",
            pin -> true);
    public static final Property<Double> MAX_DAMAGE = SHEET.add(
            "mostDamage",
            "Max damage",
            PropertyType.Real.notNegative(Quantity.NONE),
            0.0,
            "The maximum damage of one projectile, through cover or in the open.");
    public static final Property<String> CLASS = SHEET.add(
            "class",
            "Class",
            new PropertyType.Text(PropertyType.Text.Role.CLASS),
            "",
            "If unset: every class that can pierce a wall.");

    public static final List<Property<?>> ALL = SHEET.all();

    private ZonePinFields() {}

    static Entry followRename(Entry zone, String before, String after) {
        List<Entry> pins = LabFields.pins(zone);
        List<Entry> followed = pins.stream()
                .map(pin -> Names.same(pin.get(FROM), before) ? pin.with(FROM, after) : pin)
                .toList();
        return followed.equals(pins) ? zone : LabFields.withPins(zone, followed);
    }
}
