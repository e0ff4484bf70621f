package trajlab.project;

import static trajlab.project.Quantity.ACCELERATION;
import static trajlab.project.Quantity.ANGLE;
import static trajlab.project.Quantity.LENGTH;
import static trajlab.project.Quantity.NONE;
import static trajlab.project.Quantity.SPEED;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.CombineMode;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.WallRule;
import trajlab.project.PropertyType.Real;

/** The fields of a class for its engine, its wall rule and its guidance. {@link ClassFields#ALL} includes them. */
@SuppressWarnings("UnnecessaryLambda") // Conditions read best as names in the list of fields.
public final class MovementFields {
    static final ClassFieldSheet ENGINE = new ClassFieldSheet();
    static final ClassFieldSheet IMPACT = new ClassFieldSheet();
    static final ClassFieldSheet GUIDANCE = new ClassFieldSheet();

    private static final Predicate<Entry> FLIES = entry -> !entry.get(ClassFields.HITSCAN);
    private static final Predicate<Entry> RIGID = entry -> movement(entry).isRigid();
    static final Predicate<Entry> HAS_BUDGET = entry -> entry.get(ClassFields.HITSCAN)
            && entry.get(MovementFields.WALL_RULE).equals("budget");
    private static final PropertyType.Choice COMBINE =
            PropertyType.Choice.of("engine", "average", "minimum", "multiply", "maximum");

    public static final Property<String> MOVEMENT = ENGINE.in(
            "Engine",
            "movement",
            "Moves like",
            new PropertyType.Choice(EngineProfile.titles()),
            FLIES,
            "The engine whose ticks and contacts it follows. Fields that are left out take that engine's defaults.",
            type -> type.movement().key(),
            (builder, key) -> builder.movement(Movement.ofKey(key).orElseThrow()));
    public static final Property<Double> TICK_RATE = ENGINE.field(
            "tickRate",
            "Tick rate",
            Real.between(NONE, 1, 1000),
            uses("tickRate"),
            "The engine's physics steps a second.",
            ProjectileClass::tickRate,
            ProjectileClass.Builder::tickRate);
    public static final Property<Boolean> CONTINUOUS = ENGINE.field(
            "continuous",
            "Continuous",
            new PropertyType.Flag(),
            uses("continuous"),
            "Continuous collision detection. Without it a fast body can tunnel through a thin wall.",
            ProjectileClass::continuous,
            ProjectileClass.Builder::continuous);
    public static final Property<Double> BOUNCE_THRESHOLD = ENGINE.field(
            "bounceThreshold",
            "Bounce threshold",
            Real.notNegative(SPEED),
            uses("bounceThreshold"),
            "An impact slower than this does not bounce.",
            ProjectileClass::bounceThreshold,
            ProjectileClass.Builder::bounceThreshold);
    public static final Property<Double> ANGULAR_DRAG = ENGINE.field(
            "angularDrag",
            "Angular drag",
            Real.between(NONE, 0, 1e4),
            uses("angularDrag"),
            "The rate, per second, at which its spin decays. It is what stops a roll.",
            ProjectileClass::angularDrag,
            ProjectileClass.Builder::angularDrag);
    public static final Property<Double> MAX_SPIN = ENGINE.field(
            "maxSpin",
            "Max spin",
            Real.positive(NONE),
            uses("maxSpin"),
            "The cap on its spin, in rad/s.",
            ProjectileClass::maxSpin,
            ProjectileClass.Builder::maxSpin);
    public static final Property<Double> CONTACT_OFFSET = ENGINE.field(
            "contactOffset",
            "Contact offset",
            Real.between(LENGTH, 0, 1),
            uses("contactOffset"),
            "The contact offset of each shape. Two shapes make contact within twice this distance.",
            ProjectileClass::contactOffset,
            ProjectileClass.Builder::contactOffset);
    public static final Property<Double> ITERATIONS = ENGINE.field(
            "iterations",
            "Iterations",
            new Real(NONE, 1, 255, true),
            uses("iterations"),
            "The solver's position iterations.",
            type -> (double) type.iterations(),
            (builder, count) -> builder.iterations(count.intValue()));
    public static final Property<Boolean> SHOULD_BOUNCE = ENGINE.field(
            "shouldBounce",
            "Should bounce",
            new PropertyType.Flag(),
            uses("shouldBounce"),
            "If off, it stops at its first hit.",
            ProjectileClass::shouldBounce,
            ProjectileClass.Builder::shouldBounce);
    public static final Property<Boolean> ANGLE_AFFECTS_FRICTION = ENGINE.field(
            "angleAffectsFriction",
            "Glancing friction",
            new PropertyType.Flag(),
            uses("angleAffectsFriction"),
            "A glancing bounce has less friction.",
            ProjectileClass::angleAffectsFriction,
            ProjectileClass.Builder::angleAffectsFriction);
    public static final Property<Double> MIN_FRICTION_SHARE = ENGINE.field(
            "minFrictionShare",
            "Min friction",
            Real.between(NONE, 0, 1),
            uses("minFrictionShare"),
            "The minimum share of the friction that applies to a glancing bounce or a slide.",
            ProjectileClass::minFrictionShare,
            ProjectileClass.Builder::minFrictionShare);
    public static final Property<Boolean> FINISH_TICK = ENGINE.field(
            "finishTick",
            "Finish the tick",
            new PropertyType.Flag(),
            uses("finishTick"),
            "After a hit it moves on for the rest of the tick. If off, the rest is dropped.",
            ProjectileClass::finishTick,
            ProjectileClass.Builder::finishTick);
    public static final Property<String> BOUNCE_COMBINE = IMPACT.in(
            "Impact",
            "bounceCombine",
            "Bounce combine",
            COMBINE,
            FLIES,
            "How its bounciness is combined with a physical material's; engine is the movement's own way.",
            type -> "engine",
            (builder, name) -> builder.bounceCombine(combineMode(name)));
    public static final Property<String> FRICTION_COMBINE = IMPACT.field(
            "frictionCombine",
            "Friction combine",
            COMBINE,
            FLIES,
            "How its friction is combined with a physical material's; engine is the movement's own way.",
            type -> "engine",
            (builder, name) -> builder.frictionCombine(combineMode(name)));
    public static final Property<Boolean> STICKY = IMPACT.field(
            "sticky",
            "Sticks",
            new PropertyType.Flag(),
            FLIES,
            "It stays where it would first bounce, and rides on a moving solid.",
            ProjectileClass::sticky,
            ProjectileClass.Builder::sticky);
    public static final Property<String> WALL_RULE = IMPACT.field(
            "wallRule",
            "Wall rule",
            PropertyType.Choice.of("energy", "budget"),
            FLIES.negate(),
            "Whether walls take the projectile's energy, or use up a budget of thickness. With a budget it never bounces or turns.",
            type -> "energy",
            (builder, name) -> builder.wallRule(WallRule.valueOf(name.toUpperCase(Locale.ROOT))));
    public static final Property<Double> BUDGET = IMPACT.field(
            "budget",
            "Budget",
            Real.positive(LENGTH),
            HAS_BUDGET,
            "The thickness that it gets through at 50 MPa. Twice the toughness spends it twice as fast.",
            ProjectileClass::budget,
            ProjectileClass.Builder::budget);
    public static final Property<Double> BUDGET_MIN_THICKNESS = IMPACT.field(
            "budgetMinThickness",
            "Min thickness",
            Real.notNegative(LENGTH),
            HAS_BUDGET,
            "A thinner wall costs as much as one this thick.",
            ProjectileClass::budgetMinThickness,
            ProjectileClass.Builder::budgetMinThickness);
    public static final Property<Double> BUDGET_FALLOFF = IMPACT.field(
            "budgetFalloff",
            "Budget falloff",
            Real.between(NONE, 0, 100),
            HAS_BUDGET,
            "Damage is multiplied by this power of the share of the budget that is left.",
            ProjectileClass::budgetFalloff,
            ProjectileClass.Builder::budgetFalloff);
    public static final Property<Double> INHERIT_VELOCITY = GUIDANCE.in(
            "Launch and guidance",
            "inheritVelocity",
            "Inherits velocity",
            Real.between(NONE, 0, 10),
            FLIES,
            "The share of the thrower's velocity that is added at the launch.",
            ProjectileClass::inheritVelocity,
            ProjectileClass.Builder::inheritVelocity);
    public static final Property<Double> TOP_SPIN = GUIDANCE.field(
            "topSpin",
            "Topspin",
            Real.between(NONE, -1e4, 1e4),
            RIGID,
            "Its spin at the launch, in rad/s; negative is backspin.",
            ProjectileClass::topSpin,
            ProjectileClass.Builder::topSpin);
    public static final Property<Double> SIDE_SPIN = GUIDANCE.field(
            "sideSpin",
            "Sidespin",
            Real.between(NONE, -1e4, 1e4),
            RIGID,
            "Its spin about the vertical at the launch, in rad/s; positive is anticlockwise from above.",
            ProjectileClass::sideSpin,
            ProjectileClass.Builder::sideSpin);
    public static final Property<Double> THRUST = GUIDANCE.field(
            "thrust",
            "Thrust",
            Real.between(ACCELERATION, 0, 1e6),
            FLIES,
            "Its acceleration along its path.",
            ProjectileClass::thrust,
            ProjectileClass.Builder::thrust);
    public static final Property<Double> HOMING_ACCELERATION = GUIDANCE.field(
            "homingAcceleration",
            "Homing pull",
            Real.between(ACCELERATION, 0, 1e6),
            FLIES,
            "Its acceleration toward what its launcher aims at.",
            ProjectileClass::homingAcceleration,
            ProjectileClass.Builder::homingAcceleration);
    public static final Property<Double> HOMING_TURN_RATE = GUIDANCE.field(
            "homingTurnRate",
            "Homing turn",
            Real.between(ANGLE, 0, 1e5),
            FLIES,
            "How far it can turn in a second toward what its launcher aims at.",
            ProjectileClass::homingTurnRate,
            ProjectileClass.Builder::homingTurnRate);
    public static final Property<OptionalDouble> MAX_SPEED = GUIDANCE.optional(
            "maxSpeed",
            "Top speed",
            Real.positive(SPEED),
            FLIES.and(entry -> movement(entry) != Movement.EXACT || entry.get(THRUST) > 0 || homes(entry)),
            "The cap on its speed.",
            ProjectileClass::maxSpeed,
            ProjectileClass.Builder::maxSpeed);

    private MovementFields() {}

    /** The movement of a class that is given with its inherited values. */
    public static Movement movement(Entry type) {
        return !type.has(MOVEMENT) || type.get(ClassFields.HITSCAN)
                ? Movement.EXACT
                : Movement.ofKey(type.get(MOVEMENT)).orElseThrow();
    }

    /** Returns a project's class under another movement, with that engine's defaults for the fields that it leaves out. */
    public static ProjectileClass movedBy(Project project, ProjectileClass type, Movement movement) {
        if (movement == type.movement()) {
            return type;
        }
        Entry own =
                project.classes().inherited(project.classes().named(type.name()).orElseThrow());
        Entry moved = ClassFields.withEngineDefaults(own.override(MOVEMENT, movement.key()));
        return ClassFields.builder(moved)
                .speed(type.speed())
                .toughness(type.toughness())
                .build();
    }

    /** Whether a field is one of these. */
    static boolean includes(Property<?> field) {
        return Stream.of(ENGINE, IMPACT, GUIDANCE)
                .anyMatch(fields -> fields.sheet().all().contains(field));
    }

    static boolean homes(Entry type) {
        return type.get(HOMING_ACCELERATION) > 0 || type.get(HOMING_TURN_RATE) > 0;
    }

    /** Holds for a class whose movement has the field. */
    static Predicate<Entry> uses(String key) {
        return entry -> EngineProfile.of(movement(entry)).fields().containsKey(key);
    }

    private static @Nullable CombineMode combineMode(String name) {
        return name.equals("engine") ? null : CombineMode.valueOf(name.toUpperCase(Locale.ROOT));
    }
}
