package trajlab.project;

import java.util.List;
import java.util.OptionalDouble;
import trajlab.geometry.Vec3;
import trajlab.project.PropertyType.Real;
import trajlab.project.PropertyType.Text;
import trajlab.project.PropertyType.Vector;

/** The properties of a scene's launchers. Name, position, group, hidden and locked are the objects' own. */
public final class LauncherFields {
    /** JSON readers keep whole numbers exact up to here. */
    private static final double LARGEST_SEED = 0x1p53;

    private static final Property.Sheet SHEET = new Property.Sheet();

    public static final Property<String> NAME = SHEET.add(ObjectFields.NAME);
    public static final Property<String> CLASS = SHEET.group("General")
            .require(
                    "class",
                    "Class",
                    new Text(Text.Role.CLASS),
                    "",
                    "The projectile class that it fires.",
                    launcher -> true);
    public static final Property<Vec3> POSITION = SHEET.add(ObjectFields.POSITION);
    public static final Property<Vec3> DIRECTION = SHEET.group("Transform")
            .add(
                    "direction",
                    "Direction",
                    new Vector(Vector.Role.DIRECTION),
                    Vec3.X,
                    "The direction of fire. The vector may have any length.");
    public static final Property<Double> SEED = SHEET.group("Shot")
            .add(
                    "seed",
                    "Seed",
                    new Real(Quantity.NONE, -LARGEST_SEED, LARGEST_SEED, true),
                    0.0,
                    "The same seed gives the same spread, scatter and randomness on every machine.");
    public static final Property<OptionalDouble> SPEED = SHEET.add(
            "speed",
            "Speed",
            new PropertyType.OptionalReal(Real.between(Quantity.SPEED, Real.TINY, 3e8)),
            OptionalDouble.empty(),
            "A launch speed that overrides the class's.");
    public static final Property<Vec3> THROWER_VELOCITY = SHEET.add(
            "throwerVelocity",
            "Thrower velocity",
            new Vector(Vector.Role.VELOCITY),
            Vec3.ZERO,
            "The velocity of which the projectile may inherit a share. If unset: the owner's velocity.");
    public static final Property<Double> FIRE_TIME = SHEET.add(
            "fireTime", "Fire time", Real.between(Quantity.TIME, -1e6, 1e6), 0.0, "The world time at which it fires.");
    public static final Property<String> OWNER = SHEET.add(
            "owner",
            "Owner",
            new Text(Text.Role.OBJECT),
            "",
            "The object, by name or id, that the shot passes through during its grace period.");
    public static final Property<String> TEAM =
            SHEET.add("team", "Team", new Text(Text.Role.PLAIN), "", "The team that the shot counts for.");
    public static final Property<String> GROUP = SHEET.add(ObjectFields.GROUP);
    public static final Property<Boolean> HIDDEN = SHEET.add(ObjectFields.HIDDEN);
    public static final Property<Boolean> LOCKED = SHEET.add(ObjectFields.LOCKED);

    public static final List<Property<?>> ALL = SHEET.all();

    private LauncherFields() {}
}
