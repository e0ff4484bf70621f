package trajlab.project;

import java.util.List;
import trajlab.files.Json;
import trajlab.geometry.Vec3;
import trajlab.project.PropertyType.Real;
import trajlab.project.PropertyType.Text;

/** The fields that the Lab stores in a project: pins, and a class's verification. They do not affect any shot. */
public final class LabFields {
    private static final Property.Sheet PIN = new Property.Sheet();

    public static final Property<String> EXPECT = PIN.require(
            "expect",
            "Expect",
            PropertyType.Choice.of("passes", "blocked", "stops", "bounces", "hits", "misses", "lands"),
            "passes",
            "The shot passes through, is stopped by (in whatever way), stops in, bounces off, hits or misses the object, or lands near the position.",
            pin -> true);
    public static final Property<String> OBJECT = PIN.add(
            "object", "Object", new Text(Text.Role.OBJECT), "", "The object, by name or id. `lands` needs none.");
    public static final Property<String> NODE = PIN.add(
            "node",
            "Node",
            new Text(Text.Role.PLAIN),
            "",
            "The one node of a mesh object that it is about. If unset: any.");
    public static final Property<Vec3> POSITION = PIN.add(
            "position",
            "Position",
            new PropertyType.Vector(PropertyType.Vector.Role.POINT),
            Vec3.ZERO,
            "Where the shot must land.");
    public static final Property<Double> RADIUS = PIN.add(
            "radius", "Radius", Real.positive(Quantity.LENGTH), 1.0, "How far from that position the shot may land.");
    public static final Property<Double> MIN_SPEED = PIN.add(
            "leastSpeed",
            "Min speed",
            Real.notNegative(Quantity.SPEED),
            0.0,
            "The minimum speed at which the shot leaves the object.");
    public static final Property<Double> MIN_DAMAGE = PIN.add(
            "leastDamage",
            "Min damage",
            Real.notNegative(Quantity.NONE),
            0.0,
            "The minimum damage of each projectile's hit.");
    public static final Property<Double> SHARE = PIN.add(
            "share",
            "Share",
            Real.between(Quantity.NONE, 0.001, 1),
            1.0,
            "The share of the pellets that must meet the pin.");
    public static final Property<Double> REPEAT_SHARE = PIN.add(
            "repeatShare",
            "Share of repeats",
            Real.between(Quantity.NONE, 0, 1),
            0.0,
            "For `lands`: this share of 200 repeats of the throw, over tick phase and an error of aim, must land there.");
    public static final Property<List<Double>> TICK_RATES = PIN.add(
            "tickRates",
            "Tick rates",
            new PropertyType.ListOf<>(Real.between(Quantity.NONE, 1, 1000)),
            List.of(),
            "For `repeatShare`: it must hold at each of these. If unset: at the class's own.");
    public static final Property<Double> AIM_ERROR = PIN.add(
            "aimError",
            "Aim error",
            Real.between(Quantity.ANGLE, 0, 90),
            0.25,
            "For `repeatShare`: the half-angle of the cone of aim.");
    public static final List<Property<?>> OF_PIN = PIN.all();

    /** The launcher's field that lists its pins. */
    public static final String PINS = "pins";

    /** The class's field that holds what {@code trajlab verify} found. */
    public static final String VERIFIED = "verified";

    private LabFields() {}

    /** Returns a launcher's pins as they are written, so that a faulty one hides no other. */
    public static List<Entry> pins(Entry launcher) {
        Object json = launcher.json(PINS);
        List<Object> items =
                json == null || json instanceof List || json.equals(Json.NULL) ? Json.items(json) : List.of(json);
        return items.stream().map(pin -> new Entry("", Json.members(pin))).toList();
    }

    public static Entry withPins(Entry launcher, List<Entry> pins) {
        return launcher.withJson(
                PINS, pins.isEmpty() ? null : pins.stream().map(Entry::values).toList());
    }

    static Entry followRename(Entry launcher, String before, String after) {
        List<Entry> pins = pins(launcher);
        List<Entry> followed = pins.stream()
                .map(pin -> Names.same(pin.get(OBJECT), before) ? pin.with(OBJECT, after) : pin)
                .toList();
        return followed.equals(pins) ? launcher : withPins(launcher, followed);
    }
}
