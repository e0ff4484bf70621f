package trajlab.project;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import trajlab.project.PropertyType.Real;

/** The properties that make a projectile class a weapon: how it fires, and how its damage meets walls, zones and armour. */
public final class WeaponFields {
    private static final Property.Sheet SHEET = new Property.Sheet();
    private static final Real CONE = Real.between(Quantity.ANGLE, 0, 90);
    private static final Real PAUSE = Real.between(Quantity.TIME, 0, 3600);

    public static final Property<String> WALL_LOSS = SHEET.group("Damage")
            .add(
                    "wallLoss",
                    "Loss in walls",
                    PropertyType.Choice.of("none", "speed", "energy"),
                    "none",
                    "Scales damage by the share of speed or energy that remains after walls. Loss to the air does not count.",
                    entry -> !MovementFields.HAS_BUDGET.test(entry)
                            && List.of("none", "distance").contains(entry.get(ClassFields.DAMAGE_SCALING)));
    public static final Property<Double> ARMOUR_PENETRATION = SHEET.add(
            "armourPenetration",
            "Armour pen.",
            Real.between(Quantity.NONE, 0, 1),
            0.0,
            "The share of a target's armour that it ignores.");

    public static final Property<OptionalDouble> MAGAZINE = SHEET.group("Firing")
            .add(
                    "magazine",
                    "Magazine",
                    new PropertyType.OptionalReal(new Real(Quantity.NONE, 1, 1e6, true)),
                    OptionalDouble.empty(),
                    "The number of shots between reloads. If unset, the weapon never reloads.");
    public static final Property<Double> RELOAD_TIME = SHEET.add(
            "reloadTime",
            "Reload time",
            PAUSE,
            0.0,
            "From a magazine's last shot to the next shot, in place of one interval; 0 keeps the interval.",
            entry -> entry.get(MAGAZINE).isPresent());
    public static final Property<Double> BURST_COUNT = SHEET.add(
            "burstCount",
            "Burst",
            new Real(Quantity.NONE, 1, 1000, true),
            1.0,
            "Shots in a burst, at the fire rate. A reload starts a new burst.");
    public static final Property<Double> BURST_DELAY = SHEET.add(
            "burstDelay",
            "Burst delay",
            PAUSE,
            0.0,
            "From a burst's last shot to the next shot, in place of one interval; 0 keeps the interval.",
            entry -> entry.get(BURST_COUNT) > 1);

    public static final Property<Double> SPREAD_PER_SHOT = SHEET.group("Spread")
            .add(
                    "spreadPerShot",
                    "Growth per shot",
                    CONE,
                    0.0,
                    "Each shot widens the cone of aim for the following shots by this half-angle.");
    public static final Property<Double> MAX_SPREAD_GROWTH = SHEET.add(
            "maxSpreadGrowth",
            "Growth limit",
            CONE,
            5.0,
            "The half-angle at which that cone stops growing.",
            entry -> entry.get(SPREAD_PER_SHOT) > 0);
    public static final Property<Double> SPREAD_RECOVERY = SHEET.add(
            "spreadRecovery",
            "Recovery (°/s)",
            Real.notNegative(Quantity.NONE),
            0.0,
            "Degrees a second by which that cone narrows between shots.",
            entry -> entry.get(SPREAD_PER_SHOT) > 0);

    public static final Property<Map<String, Double>> ZONE_MULTIPLIERS = SHEET.group("Zone multipliers")
            .add(
                    "zoneMultipliers",
                    "Zone multipliers",
                    new PropertyType.ByName<>(Real.notNegative(Quantity.NONE)),
                    Map.of(),
                    "The class's own multiplier for a hit zone, in place of the damage table's. `thigh` also stands for `thigh_l`, and `Default` for every other zone.");

    public static final List<Property<?>> ALL = SHEET.all();

    private WeaponFields() {}

    /** One zone's multiplier as a property of its own, for a form's row or a table's column. */
    public static Property<Double> zoneMultiplier(String zone, double fallback) {
        return new Property<>(
                ZONE_MULTIPLIERS.key() + "." + zone,
                "× " + zone,
                ZONE_MULTIPLIERS.group(),
                Real.notNegative(Quantity.NONE),
                fallback,
                "The class's own multiplier for this hit zone, in place of the damage table's.",
                false,
                entry -> true);
    }
}
