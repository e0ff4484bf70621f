package trajlab.project;

import static trajlab.project.Quantity.ANGLE;
import static trajlab.project.Quantity.LENGTH;
import static trajlab.project.Quantity.NONE;
import static trajlab.project.Quantity.SPEED;
import static trajlab.project.Quantity.TIME;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;
import trajlab.ballistics.DragModel;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Response;
import trajlab.project.PropertyType.Real;
import trajlab.project.PropertyType.Text;

/** The properties of a projectile class. A class inherits every one that it leaves out, but for its name. */
@SuppressWarnings("UnnecessaryLambda") // Conditions read best as names in the list of fields.
public final class ClassFields {
    public static final List<String> BUILT_IN_CHANNELS =
            List.of("WorldStatic", "WorldDynamic", "Pawn", "Projectile", "Debris");

    private static final ClassFieldSheet FIELDS = new ClassFieldSheet();
    private static final Property.Sheet SHEET = FIELDS.sheet();

    private static final Real SHARE = Real.between(NONE, 0, 1);
    private static final Real FACTOR = Real.notNegative(NONE);
    private static final Real CONE = Real.between(ANGLE, 0, 180);
    private static final Real AGE = Real.between(TIME, Real.TINY, 1e6);
    private static final Predicate<Entry> ALWAYS = entry -> true;
    private static final Predicate<Entry> FLIES = entry -> !entry.get(ClassFields.HITSCAN);
    private static final Predicate<Entry> EXPLODES =
            entry -> entry.get(ClassFields.FUSE).isPresent()
                    || entry.get(ClassFields.EXPLODE_ON_CONTACT)
                    || entry.get(ClassFields.EXPLODE_AFTER_BOUNCES) > 0;
    private static final Predicate<Entry> FALLS_OFF =
            entry -> entry.get(ClassFields.DAMAGE_SCALING).equals("distance");
    private static final Predicate<Entry> TRACES = entry -> entry.get(ClassFields.TRACER_LENGTH) > 0;

    public static final Property<String> NAME = SHEET.group("Class")
            .require(
                    "name",
                    "Name",
                    new Text(Text.Role.PLAIN),
                    "",
                    "The name by which launchers refer to the class.",
                    ALWAYS);
    public static final Property<String> PARENT =
            SHEET.add("parent", "Parent", new Text(Text.Role.CLASS), "", "The class that it inherits from.");

    public static final Property<Double> LAUNCH_SPEED = FIELDS.in(
            "Flight",
            "speed",
            "Speed",
            Real.between(SPEED, Real.TINY, 3e8),
            ALWAYS,
            "The speed at the muzzle.",
            ProjectileClass::speed,
            ProjectileClass.Builder::speed);
    public static final Property<Double> MASS = FIELDS.field(
            "mass",
            "Mass",
            Real.positive(Quantity.MASS),
            ALWAYS,
            "A heavier projectile goes deeper.",
            ProjectileClass::mass,
            ProjectileClass.Builder::mass);
    public static final Property<Double> RADIUS = FIELDS.field(
            "radius",
            "Radius",
            Real.between(LENGTH, Real.TINY, 1000),
            ALWAYS,
            "The radius of the projectile, which is a sphere: half the calibre.",
            ProjectileClass::radius,
            ProjectileClass.Builder::radius);
    public static final Property<Double> GRAVITY_SCALE = FIELDS.field(
            "gravityScale",
            "Gravity scale",
            Real.between(NONE, -1000, 1000),
            FLIES,
            "Scales gravity; negative rises.",
            ProjectileClass::gravityScale,
            ProjectileClass.Builder::gravityScale);
    public static final Property<Double> LIFETIME = FIELDS.field(
            "lifetime",
            "Lifetime",
            AGE,
            FLIES,
            "The shot expires at this age.",
            ProjectileClass::lifetime,
            ProjectileClass.Builder::lifetime);
    public static final Property<Boolean> HITSCAN = FIELDS.field(
            "hitscan",
            "Hitscan",
            new PropertyType.Flag(),
            ALWAYS,
            "The shot arrives instantly, without gravity or drag. Its speed still decides how deep it penetrates.",
            ProjectileClass::hitscan,
            ProjectileClass.Builder::hitscan);
    public static final Property<Double> RANGE = FIELDS.field(
            "range",
            "Range",
            Real.positive(LENGTH),
            FLIES.negate(),
            "How far a hitscan shot goes.",
            ProjectileClass::range,
            ProjectileClass.Builder::range);

    static {
        FIELDS.include(MovementFields.ENGINE);
    }

    public static final Property<String> DRAG_MODEL = FIELDS.in(
            "Drag",
            "dragModel",
            "Model",
            PropertyType.Choice.of("analytic", "linear", "quadratic", "g1", "g7"),
            FLIES,
            "How the air slows it. Unity and Godot are linear; G1 and G7 are the curves of real bullets.",
            type -> type.dragModel().name().toLowerCase(Locale.ROOT),
            (builder, name) -> builder.dragModel(DragModel.valueOf(name.toUpperCase(Locale.ROOT))));
    public static final Property<OptionalDouble> TERMINAL_SPEED = FIELDS.optional(
            "terminalSpeed",
            "Terminal speed",
            Real.positive(SPEED),
            dragIs("analytic"),
            "Sets the analytic drag; none means no drag. Real bullets fit 9 to 21 m/s.",
            ProjectileClass::terminalSpeed,
            ProjectileClass.Builder::terminalSpeed);
    public static final Property<Double> LINEAR_DRAG = FIELDS.field(
            "linearDrag",
            "Linear drag",
            Real.between(NONE, 0, 1e4),
            dragIs("linear"),
            "The rate, per second, at which its speed through the air decays.",
            ProjectileClass::linearDrag,
            ProjectileClass.Builder::linearDrag);
    public static final Property<Double> DRAG_COEFFICIENT = FIELDS.field(
            "dragCoefficient",
            "Drag coefficient",
            Real.between(NONE, 0, 1e4),
            dragIs("quadratic"),
            "For quadratic drag, on the area of the sphere.",
            ProjectileClass::dragCoefficient,
            ProjectileClass.Builder::dragCoefficient);
    public static final Property<Double> BALLISTIC_COEFFICIENT = FIELDS.field(
            "ballisticCoefficient",
            "Ballistic coeff.",
            Real.positive(NONE),
            dragIs("g1").or(dragIs("g7")),
            "For G1 and G7, in the customary lb/in².",
            ProjectileClass::ballisticCoefficient,
            ProjectileClass.Builder::ballisticCoefficient);

    public static final Property<Double> PENETRATION = FIELDS.in(
            "Impact",
            "penetration",
            "Penetration",
            FACTOR,
            ALWAYS,
            "Scales the depth reached in every material; 0 never penetrates.",
            ProjectileClass::penetration,
            ProjectileClass.Builder::penetration);
    public static final Property<Double> RICOCHET = FIELDS.field(
            "ricochet",
            "Ricochet",
            FACTOR,
            MovementFields.HAS_BUDGET.negate(),
            "Scales how readily the projectile ricochets. It does not change the penetration depth.",
            ProjectileClass::ricochet,
            ProjectileClass.Builder::ricochet);
    public static final Property<Double> BOUNCINESS = FIELDS.field(
            "bounciness",
            "Bounciness",
            SHARE,
            MovementFields.uses("bounciness"),
            "The share of the normal speed that a bounce keeps.",
            ProjectileClass::bounciness,
            ProjectileClass.Builder::bounciness);
    public static final Property<Double> BOUNCE_FRICTION = FIELDS.field(
            "bounceFriction",
            "Bounce friction",
            SHARE,
            MovementFields.uses("bounceFriction"),
            "The share of the tangential speed that a bounce loses.",
            ProjectileClass::bounceFriction,
            ProjectileClass.Builder::bounceFriction);
    public static final Property<OptionalDouble> MAX_EMBED_TOUGHNESS = FIELDS.optional(
            "maxEmbedToughness",
            "Ejected above",
            Real.notNegative(Quantity.TOUGHNESS),
            ALWAYS,
            "A material tougher than this ejects the projectile instead of letting it embed.",
            ProjectileClass::maxEmbedToughness,
            ProjectileClass.Builder::maxEmbedToughness);

    static {
        FIELDS.include(MovementFields.IMPACT);
    }

    public static final Property<Double> SLIDE_SPEED = FIELDS.in(
            "Sliding",
            "slideSpeed",
            "Slide speed",
            Real.notNegative(SPEED),
            FLIES.and(MovementFields.uses("slideSpeed")),
            "A bounce that would leave the surface slower than this becomes a slide.",
            ProjectileClass::slideSpeed,
            ProjectileClass.Builder::slideSpeed);
    public static final Property<Double> SLIDE_FRICTION = FIELDS.field(
            "slideFriction",
            "Slide friction",
            FACTOR,
            FLIES.and(MovementFields.uses("slideFriction")),
            "The Coulomb coefficient while sliding; 0 is frictionless.",
            ProjectileClass::slideFriction,
            ProjectileClass.Builder::slideFriction);
    public static final Property<Double> STOP_SPEED = FIELDS.field(
            "stopSpeed",
            "Stop speed",
            Real.notNegative(SPEED),
            FLIES.and(MovementFields.uses("stopSpeed")),
            "Below this speed the projectile stops, if the surface can hold it. A rigid body sleeps once it has been this slow for a while.",
            ProjectileClass::stopSpeed,
            ProjectileClass.Builder::stopSpeed);

    static {
        FIELDS.include(MovementFields.GUIDANCE);
    }

    public static final Property<Double> PELLETS = FIELDS.in(
            "Spread",
            "pellets",
            "Pellets",
            new Real(NONE, 1, ProjectileClass.MOST_PELLETS, true),
            ALWAYS,
            "How many shots one launch fires.",
            type -> (double) type.pellets(),
            (builder, count) -> builder.pellets(count.intValue()));
    public static final Property<Double> SPREAD = FIELDS.field(
            "spread",
            "Spread",
            CONE,
            ALWAYS,
            "Half-angle of the seeded cone at launch.",
            ProjectileClass::spread,
            ProjectileClass.Builder::spread);
    public static final Property<Double> SCATTER = FIELDS.field(
            "scatter",
            "Scatter",
            CONE,
            MovementFields.HAS_BUDGET.negate(),
            "Half-angle of the seeded cone at each bounce and exit.",
            ProjectileClass::scatter,
            ProjectileClass.Builder::scatter);
    public static final Property<Double> RANDOMNESS = FIELDS.field(
            "randomness",
            "Randomness",
            SHARE,
            ALWAYS,
            "The seeded share by which a solid's resistance varies at each contact.",
            ProjectileClass::randomness,
            ProjectileClass.Builder::randomness);

    public static final Property<Map<String, String>> RESPONSES = FIELDS.in(
            "Collision",
            "responses",
            "Responses",
            new PropertyType.ByName<>(PropertyType.Choice.of("block", "overlap", "ignore")),
            ALWAYS,
            "The response to each collision channel. If unset: block, except that Projectile and Debris are ignored.",
            type -> Map.of(),
            (builder, responses) -> responses.forEach(
                    (channel, name) -> builder.response(channel, Response.valueOf(name.toUpperCase(Locale.ROOT)))));
    public static final Property<Boolean> GRACE_UNTIL_CLEAR = FIELDS.field(
            "graceUntilClear",
            "Grace until clear",
            new PropertyType.Flag(),
            ALWAYS,
            "The projectile ignores its owner until it is clear of it, however long that takes.",
            ProjectileClass::graceUntilClear,
            ProjectileClass.Builder::graceUntilClear);
    public static final Property<Double> GRACE_PERIOD = FIELDS.field(
            "gracePeriod",
            "Grace period",
            Real.notNegative(TIME),
            entry -> !entry.get(GRACE_UNTIL_CLEAR),
            "The projectile ignores its owner for this long after the launch.",
            ProjectileClass::gracePeriod,
            ProjectileClass.Builder::gracePeriod);

    public static final Property<Double> DAMAGE = FIELDS.in(
            "Damage",
            "damage",
            "Damage",
            FACTOR,
            ALWAYS,
            "The damage of a direct hit, before the hit zone's multiplier.",
            ProjectileClass::damage,
            ProjectileClass.Builder::damage);
    public static final Property<Boolean> DAMAGE_ONCE = FIELDS.field(
            "damageOnce",
            "Once per player",
            new PropertyType.Flag(),
            ALWAYS,
            "Each projectile damages a player once, by the best zone that it hits. If off, every hitbox that it enters adds damage.",
            ProjectileClass::damageOnce,
            ProjectileClass.Builder::damageOnce);
    public static final Property<Double> FIRE_RATE = SHEET.group("Firing")
            .add(
                    "fireRate",
                    "Fire rate",
                    Real.between(Quantity.FIRE_RATE, 0.01, 1e6),
                    600.0,
                    "Shots a minute. You can also type 10 rps, or 0.1 s between shots.");
    public static final Property<String> DAMAGE_SCALING = SHEET.group("Damage")
            .add(
                    "damageScaling",
                    "Scaled by",
                    PropertyType.Choice.of("none", "speed", "energy", "distance"),
                    "none",
                    "Damage can follow the share of speed or energy that remains, or fall off with distance.");
    public static final Property<Double> FALLOFF_START = SHEET.add(
            "falloffStart",
            "Falloff start",
            Real.notNegative(LENGTH),
            20.0,
            "Up to this distance it does full damage.",
            FALLS_OFF);
    public static final Property<Double> FALLOFF_END = SHEET.add(
            "falloffEnd",
            "Falloff end",
            Real.notNegative(LENGTH),
            60.0,
            "Beyond this distance it does its minimum damage.",
            FALLS_OFF);
    public static final Property<Double> FALLOFF_SHARE = SHEET.add(
            "falloffShare",
            "Min share",
            SHARE,
            0.5,
            "The share of its damage that is left at the falloff's end.",
            FALLS_OFF);

    public static final Property<Boolean> EXPLODE_ON_CONTACT = FIELDS.in(
            "Blast",
            "explodeOnContact",
            "On contact",
            new PropertyType.Flag(),
            ALWAYS,
            "It explodes at its first blocking contact.",
            ProjectileClass::explodeOnContact,
            ProjectileClass.Builder::explodeOnContact);
    public static final Property<OptionalDouble> FUSE = FIELDS.optional(
            "fuse",
            "Fuse",
            AGE,
            FLIES,
            "It explodes this long after the launch, even if it has come to rest.",
            ProjectileClass::fuse,
            ProjectileClass.Builder::fuse);
    public static final Property<Double> EXPLODE_AFTER_BOUNCES = FIELDS.field(
            "explodeAfterBounces",
            "After bounces",
            new Real(NONE, 0, 1000, true),
            FLIES,
            "After this many bounces it explodes at the next impact; 0 turns this off.",
            type -> (double) type.explodeAfterBounces(),
            (builder, count) -> builder.explodeAfterBounces(count.intValue()));

    public static final Property<Double> BLAST_RADIUS = FIELDS.field(
            "blastRadius",
            "Blast radius",
            Real.positive(LENGTH),
            EXPLODES,
            "The distance at which the blast has faded to nothing.",
            ProjectileClass::blastRadius,
            ProjectileClass.Builder::blastRadius);
    public static final Property<Double> BLAST_INNER_RADIUS = FIELDS.field(
            "blastInnerRadius",
            "Inner radius",
            Real.notNegative(LENGTH),
            EXPLODES,
            "Within this the blast has its full strength.",
            ProjectileClass::blastInnerRadius,
            ProjectileClass.Builder::blastInnerRadius);
    public static final Property<Double> BLAST_FALLOFF = FIELDS.field(
            "blastFalloff",
            "Blast falloff",
            FACTOR,
            EXPLODES,
            "The exponent of the fade between the two radii; 0 is none, 1 is linear.",
            ProjectileClass::blastFalloff,
            ProjectileClass.Builder::blastFalloff);
    public static final Property<Double> BLAST_DAMAGE = FIELDS.field(
            "blastDamage",
            "Blast damage",
            FACTOR,
            EXPLODES,
            "The value at the centre of the blast.",
            ProjectileClass::blastDamage,
            ProjectileClass.Builder::blastDamage);
    public static final Property<Double> BLAST_IMPULSE = FIELDS.field(
            "blastImpulse",
            "Blast impulse",
            Real.notNegative(Quantity.IMPULSE),
            EXPLODES,
            "The value at the centre of the blast.",
            ProjectileClass::blastImpulse,
            ProjectileClass.Builder::blastImpulse);
    public static final Property<Boolean> BLAST_NEEDS_SIGHT = FIELDS.field(
            "blastNeedsSight",
            "Line of sight",
            new PropertyType.Flag(),
            EXPLODES,
            "Blocking solids give cover from the blast.",
            ProjectileClass::blastNeedsSight,
            ProjectileClass.Builder::blastNeedsSight);

    public static final Property<Double> TRACER_LENGTH = SHEET.group("Tracer")
            .add(
                    "tracerLength",
                    "Tracer length",
                    Real.notNegative(LENGTH),
                    0.0,
                    "The streak behind it on the timeline; 0 for none.");
    public static final Property<Double> TRACER_WIDTH = SHEET.add(
            "tracerWidth",
            "Tracer width",
            Real.positive(LENGTH),
            0.02,
            "The streak's width from close by. It widens with distance so that it stays visible.",
            TRACES);
    public static final Property<String> TRACER_COLOUR = SHEET.add(
            "tracerColour",
            "Tracer colour",
            new Text(Text.Role.COLOUR),
            "#fff6d8",
            "The colour of the streak.",
            TRACES);

    public static final Property<String> TOUGHNESS_TABLE = SHEET.group("Tables")
            .add(
                    "toughnessTable",
                    "Toughness table",
                    new Text(Text.Role.TABLE_FILE),
                    "",
                    "A table that this class uses in place of the project's.");
    public static final Property<String> HIT_EFFECTS_TABLE = SHEET.add(
            "hitEffectsTable",
            "Hit effects table",
            new Text(Text.Role.TABLE_FILE),
            "",
            "A table that this class uses in place of the project's.");

    public static final List<Property<?>> ALL =
            Stream.concat(SHEET.all().stream(), WeaponFields.ALL.stream()).toList();

    private ClassFields() {}

    /** Starts the physics' view of a class that is given with its inherited values. */
    public static ProjectileClass.Builder builder(Entry resolved) {
        return FIELDS.apply(resolved, ProjectileClass.builder().name(resolved.name()));
    }

    /** Fills in the defaults of a class's engine, where the class has no value of its own or inherited. */
    public static Entry withEngineDefaults(Entry inherited) {
        Movement movement = MovementFields.movement(inherited);
        return movement == Movement.EXACT
                ? inherited
                : FIELDS.withDefaults(inherited, movement.builder().build());
    }

    private static Predicate<Entry> dragIs(String model) {
        return FLIES.and(entry -> entry.get(DRAG_MODEL).equals(model));
    }
}
