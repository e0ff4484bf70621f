package trajlab.project;

import java.util.List;
import java.util.Map;
import trajlab.geometry.Vec3;
import trajlab.project.PropertyType.ByName;
import trajlab.project.PropertyType.Real;
import trajlab.project.PropertyType.Text;

/** The properties in project.json. */
public final class ProjectFields {
    private static final Property.Sheet SHEET = new Property.Sheet();
    private static final Text PLAIN = new Text(Text.Role.PLAIN);
    private static final Text TABLE = new Text(Text.Role.TABLE_FILE);

    /** The particle effects that the preview can draw. */
    public static final PropertyType.Choice PARTICLE_PRESETS =
            PropertyType.Choice.of("dust", "sparks", "splinters", "shards", "splash", "none");

    public static final Property<String> NAME =
            SHEET.group("Project").add("name", "Name", PLAIN, "", "The project's name. If unset: the folder's name.");
    public static final Property<String> WORKSPACE = SHEET.add(
            "workspace",
            "Opens in",
            PropertyType.Choice.of("Scene", "Tables", "Network", "Session", "Balance"),
            "Scene",
            "The workspace in which the window opens it.");

    public static final Property<Double> GRAVITY = SHEET.group("World")
            .add("gravity", "Gravity", Real.between(Quantity.ACCELERATION, 0, 1e6), 9.81, "Downward, along -Z.");
    public static final Property<Vec3> WIND = SHEET.add(
            "wind",
            "Wind",
            new PropertyType.Vector(PropertyType.Vector.Role.VELOCITY),
            Vec3.ZERO,
            "The wind's velocity. It affects only classes with drag.");
    public static final Property<Double> AIR_DENSITY = SHEET.add(
            "airDensity", "Air density", Real.between(Quantity.DENSITY, 0, 1e5), 1.225, "For G1 and G7 drag.");
    public static final Property<Double> SPEED_OF_SOUND = SHEET.add(
            "speedOfSound", "Speed of sound", Real.between(Quantity.SPEED, 1, 1e6), 340.294, "For G1 and G7 drag.");
    public static final Property<List<String>> CHANNELS = SHEET.add(
            "channels",
            "Extra channels",
            new PropertyType.ListOf<>(PLAIN),
            List.of(),
            "Collision channels beside the built-in ones.");

    public static final Property<Double> DEFAULT_TOUGHNESS = SHEET.group("Toughness")
            .add(
                    "defaultToughness",
                    "Default toughness",
                    Real.notNegative(Quantity.TOUGHNESS),
                    50.0,
                    "The toughness of a material that is not in the toughness table.");
    public static final Property<Double> TOUGHNESS_SCALE = SHEET.add(
            "toughnessScale",
            "Table scale",
            Real.positive(Quantity.NONE),
            1.0,
            "MPa for each unit of the game's table.");
    public static final Property<List<List<Double>>> TOUGHNESS_CURVE = SHEET.add(
            "toughnessCurve",
            "Table curve",
            new PropertyType.ListOf<>(new PropertyType.ListOf<>(Real.notNegative(Quantity.NONE))),
            List.of(),
            "Points [table value, MPa] in rising order, joined by straight lines. It replaces the scale.");
    public static final Property<Map<String, Double>> TOUGHNESS_ROWS = SHEET.add(
            "toughnessRows",
            "Per material",
            new ByName<>(Real.notNegative(Quantity.TOUGHNESS)),
            Map.of(),
            "MPa for single materials, in place of their value in the project's table.");

    public static final Property<String> TOUGHNESS_TABLE =
            SHEET.group("Tables").add("tables.toughness", "Toughness", TABLE, "", "Each material's Toughness.");
    public static final Property<String> HIT_EFFECTS_TABLE =
            SHEET.add("tables.hitEffects", "Hit effects", TABLE, "", "Each material's Sound and Particle.");
    public static final Property<String> DAMAGE_TABLE =
            SHEET.add("tables.damage", "Damage", TABLE, "", "Each bone's or hit zone's Multiplier.");
    public static final Property<String> CLASS_TABLE =
            SHEET.add("tables.classes", "Classes", TABLE, "", "The game's weapon table. Each row is a class.");
    public static final Property<Map<String, String>> COLUMNS = SHEET.add(
            "columns",
            "Column names",
            new ByName<>(PLAIN),
            Map.of(),
            "The game's own name for Toughness, Bounciness, Friction, Sound, Particle or Multiplier. Bounciness and Friction count only if they are named here.");
    public static final Property<Map<String, String>> CLASS_COLUMNS = SHEET.add(
            "classColumns",
            "Class columns",
            new ByName<>(PLAIN),
            Map.of(),
            "For each class field that lives in the weapon table, its column.");
    public static final Property<Map<String, String>> CLASS_UNITS = SHEET.add(
            "classUnits",
            "Class units",
            new ByName<>(PLAIN),
            Map.of(),
            "The unit of each such column, such as cm/s, where it differs from the field's own.");

    public static final Property<Map<String, Map<String, String>>> DERIVED_COLUMNS = SHEET.add(
            "derivedColumns",
            "Derived columns",
            new ByName<>(new ByName<>(PLAIN)),
            Map.of(),
            "For each table's file name, the formulas of columns that are shown beside it and never written to it.");

    public static final Property<Map<String, String>> MATERIAL_COLOURS = SHEET.group("Preview")
            .add(
                    "materialColours",
                    "Material colours",
                    new ByName<>(new Text(Text.Role.COLOUR)),
                    Map.of(),
                    "How the viewport paints each physical material.");
    public static final Property<Map<String, String>> SOUNDS = SHEET.add(
            "sounds",
            "Sounds",
            new ByName<>(new Text(Text.Role.SOUND_FILE)),
            Map.of(),
            "For each of the game's sound assets, a WAV file to play in its place.");
    public static final Property<Map<String, String>> PARTICLES = SHEET.add(
            "particles",
            "Particles",
            new ByName<>(PARTICLE_PRESETS),
            Map.of(),
            "For each of the game's particle assets, a preset to draw in its place.");

    public static final Property<Map<String, List<Entry>>> RIGS = SHEET.group("Characters")
            .add(
                    "rigs",
                    "Rigs",
                    new ByName<>(new PropertyType.ListOf<>(new PropertyType.Nested(RigFields.ALL))),
                    Map.of(),
                    "The hitboxes of each rig that characters can name.");

    public static final Property<List<Entry>> TARGETS = SHEET.add(
            "targets",
            "Targets",
            new PropertyType.ListOf<>(new PropertyType.Nested(Targets.ALL)),
            List.of(),
            "The health, shield and armour of each kind of player.");

    public static final List<Property<?>> ALL = SHEET.all();

    private ProjectFields() {}
}
