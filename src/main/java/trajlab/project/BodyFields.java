package trajlab.project;

import static trajlab.project.Quantity.LENGTH;
import static trajlab.project.Quantity.NONE;
import static trajlab.project.Quantity.SPEED;

import java.util.List;
import java.util.OptionalDouble;
import trajlab.dynamics.AttachmentScript;
import trajlab.dynamics.BodyState;
import trajlab.geometry.Vec3;
import trajlab.project.PropertyType.Choice;
import trajlab.project.PropertyType.Flag;
import trajlab.project.PropertyType.Real;
import trajlab.project.PropertyType.Text;
import trajlab.project.PropertyType.Vector;

/** The properties that make an object a physics object, or a character a driven one. */
public final class BodyFields {

    private static final Real AXIS = Real.between(NONE, -1, 1);

    private static final Property.Sheet SHEET = new Property.Sheet();
    private static final Property.Sheet INPUT = new Property.Sheet().group("Input");
    private static final Property.Sheet EVENT = new Property.Sheet().group("Event");

    public static final Property<Boolean> DYNAMIC = SHEET.group("Physics")
            .add(
                    "body.dynamic",
                    "Dynamic",
                    new Flag(),
                    false,
                    "It falls and collides, and hits and blasts push it.",
                    BodyFields::isPrimitive);
    public static final Property<Boolean> DESTRUCTIBLE = SHEET.add(
            "body.destructible",
            "Destructible",
            new Flag(),
            false,
            "It takes damage, and breaks into pieces.",
            BodyFields::isPrimitive);
    public static final Property<Boolean> DRIVEN = SHEET.add(
            "body.driven",
            "Driven",
            new Flag(),
            false,
            "It is a player, with a client of its own, and is driven by its inputs or from the keyboard. A driven character ignores its keyframes.",
            BodyFields::canBeDriven);
    public static final Property<Double> MASS = SHEET.add(
            "body.mass",
            "Mass",
            Real.between(Quantity.MASS, 1e-3, 1e6),
            10.0,
            "The mass of the whole object. Its pieces share it by volume.",
            BodyFields::isBody);
    public static final Property<Double> FRICTION = SHEET.add(
            "body.friction",
            "Friction",
            Real.between(NONE, 0, 10),
            0.6,
            "The Coulomb coefficient. Two bodies use the geometric mean of theirs.",
            BodyFields::isBody);
    public static final Property<Double> BOUNCE = SHEET.add(
            "body.bounce",
            "Bounce",
            Real.between(NONE, 0, 1),
            0.1,
            "The share of the normal speed that an impact keeps. Two bodies use the larger.",
            BodyFields::isBody);
    public static final Property<Double> ROLLING = SHEET.add(
            "body.rolling",
            "Rolling drag",
            Real.between(NONE, 0, 1),
            0.15,
            "The torque that resists rolling, as a share of its weight times its radius.",
            object -> isDynamic(object) && ObjectFields.RADIUS.appliesTo(object));
    public static final Property<Vec3> VELOCITY = SHEET.add(
            "body.velocity",
            "Velocity",
            new Vector(Vector.Role.VELOCITY),
            Vec3.ZERO,
            "The velocity at time 0; at most 200 m/s.",
            object -> isDynamic(object) && !object.get(BodyFields.ASLEEP));
    public static final Property<Boolean> ASLEEP = SHEET.add(
            "body.asleep",
            "Starts asleep",
            new Flag(),
            false,
            "It stays where it is placed until something touches or hits it.",
            BodyFields::isDynamic);
    public static final Property<OptionalDouble> UPDATE_RATE = SHEET.add(
            "body.updateRate",
            "Update rate (Hz)",
            new PropertyType.OptionalReal(ReplicationFields.RATE),
            OptionalDouble.empty(),
            "How often the server sends this body, in updates a second. If unset: the project's rate.",
            BodyFields::isBody);
    public static final Property<String> OWNER = SHEET.add(
            "body.owner",
            "Owner",
            new Text(Text.Role.OBJECT),
            "",
            "A character or a driven object. That player's client has authority from a throw until it rests.",
            object -> isDynamic(object) && !isDriven(object));
    public static final Property<Boolean> OWNER_IGNORES = SHEET.add(
            "body.ownerIgnoresAttach",
            "Ignores attach",
            new Flag(),
            false,
            "The owner's client keeps its own copy loose while the server has it attached.",
            object -> OWNER.appliesTo(object) && object.has(OWNER));

    public static final Property<Double> STRENGTH = SHEET.group("Destruction")
            .add(
                    "body.strength",
                    "Strength",
                    Real.positive(NONE),
                    50.0,
                    "The damage that breaks it, or breaks a supported piece out of it.",
                    BodyFields::isDestructible);
    public static final Property<Double> DAMAGE_RADIUS = SHEET.add(
            "body.damageRadius",
            "Damage radius",
            Real.between(LENGTH, 0.01, 100),
            0.3,
            "A direct hit's damage fades to nothing at this distance. A blast has its own radius.",
            BodyFields::isDestructible);
    public static final Property<Double> PIECES = SHEET.add(
            "body.pieces",
            "Pieces",
            new Real(NONE, 2, 200, true),
            12.0,
            "How many parts each level of the fracture cuts a piece into.",
            BodyFields::isDestructible);
    public static final Property<Double> LEVELS = SHEET.add(
            "body.levels",
            "Levels",
            new Real(NONE, 1, 3, true),
            1.0,
            "How many times the object is subdivided into pieces.",
            BodyFields::isDestructible);
    public static final Property<Double> SUPPORT_DEPTH = SHEET.add(
            "body.supportDepth",
            "Support depth",
            new Real(NONE, 0, 3, true),
            1.0,
            "Pieces down to this level stay in place until they are hit. At 0 it falls apart at once.",
            object -> isDestructible(object) && !isDynamic(object));
    public static final Property<Double> SEED = SHEET.add(
            "body.seed",
            "Fracture seed",
            new Real(NONE, 0, 1e9, true),
            1.0,
            "The same seed gives the same pieces on every machine.",
            BodyFields::isDestructible);

    public static final Property<Double> TIME = INPUT.require(
            "time",
            "Time",
            Real.between(Quantity.TIME, 0, 1e6),
            0.0,
            "The time, on the server's clock.",
            entry -> true);
    public static final Property<Double> THROTTLE =
            INPUT.add("throttle", "Throttle", AXIS, 0.0, "The forward input; negative is backward.");
    public static final Property<Double> STEERING =
            INPUT.add("steering", "Steering", AXIS, 0.0, "The sideways input; positive is right.");
    public static final Property<Double> DIRECTION = INPUT.add(
            "direction",
            "Direction",
            Real.between(Quantity.ANGLE, -360, 360),
            0.0,
            "Where forward is, from X toward Y.");
    public static final Property<Boolean> JUMP = INPUT.add("jump", "Jump", new Flag(), false, "It jumps once.");
    public static final Property<Boolean> FIRE =
            INPUT.add("fire", "Fire", new Flag(), false, "It fires each of its launchers once.");
    public static final Property<Vec3> AIM = INPUT.add(
            "aim",
            "Aims at",
            new Vector(Vector.Role.POINT),
            Vec3.ZERO,
            "The point in the world that it fires at.",
            input -> input.get(FIRE));

    public static final Property<Double> ACCELERATION = SHEET.group("Driving")
            .add(
                    "body.acceleration",
                    "Acceleration",
                    Real.between(Quantity.ACCELERATION, 0, 1000),
                    10.0,
                    "The push of full throttle or steering, over its mass. A character of 80 kg pushes bodies with this.",
                    BodyFields::isPlayer);
    public static final Property<Double> TOP_SPEED = SHEET.add(
            "body.topSpeed",
            "Top speed",
            Real.between(SPEED, 0, BodyState.MAX_SPEED),
            6.0,
            "Inputs accelerate the body up to this speed.",
            BodyFields::isDriven);
    public static final Property<Double> JUMP_SPEED = SHEET.add(
            "body.jumpSpeed",
            "Jump speed",
            Real.between(SPEED, 0, 100),
            4.0,
            "The upward speed that a jump adds. A body can also jump in the air.",
            BodyFields::isDriven);
    public static final Property<List<Entry>> INPUTS = SHEET.add(
            "body.inputs",
            "Inputs",
            new PropertyType.ListOf<>(new PropertyType.Nested(INPUT.all())),
            List.of(),
            "Its script. Each input holds until the next.",
            BodyFields::isDriven);

    public static final Property<Double> EVENT_TIME = EVENT.add(TIME);
    public static final Property<String> ACTION = EVENT.require(
            "action",
            "Action",
            Choice.of("attach", "weld", "detach", "throw"),
            "attach",
            "An attached body only follows its parent. A welded one also collides and adds its mass. A throw detaches the body.",
            event -> true);
    public static final Property<String> PARENT = EVENT.add(
            "parent", "Parent", new Text(Text.Role.OBJECT), "", "Any other object, or a character.", BodyFields::joins);
    public static final Property<String> SOCKET = EVENT.add(
            "socket",
            "Socket",
            new Text(Text.Role.PLAIN),
            "",
            "A character's hitbox, or an object's top, bottom, front, back, left or right. If unset: its origin.",
            BodyFields::joins);
    public static final Property<Boolean> IN_PLACE = EVENT.add(
            "inPlace",
            "In place",
            new Flag(),
            false,
            "The body keeps the offset that it has at that time.",
            BodyFields::joins);
    public static final Property<Vec3> OFFSET = EVENT.add(
            "offset",
            "Offset",
            new Vector(Vector.Role.POINT),
            Vec3.ZERO,
            "The position of the body's centre, relative to the socket.",
            event -> joins(event) && !event.get(IN_PLACE));
    public static final Property<Vec3> TURN = EVENT.add(
            "rotation",
            "Rotation",
            new Vector(Vector.Role.ROTATION),
            Vec3.ZERO,
            "Its rotation within the socket.",
            OFFSET::appliesTo);
    public static final Property<Double> SCALE = EVENT.add(
            "scale",
            "Scale",
            Real.between(NONE, 0.1, 10),
            1.0,
            "Scales the body. It keeps this scale when it is detached.",
            BodyFields::joins);
    public static final Property<Vec3> THROW = EVENT.add(
            "velocity",
            "Velocity",
            new Vector(Vector.Role.VELOCITY),
            Vec3.ZERO,
            "The velocity of the throw; at most 200 m/s.",
            event -> event.get(ACTION).equals("throw"));

    public static final Property<List<Entry>> EVENTS = SHEET.group("Attachments")
            .add(
                    "body.events",
                    "Events",
                    new PropertyType.ListOf<>(new PropertyType.Nested(EVENT.all())),
                    List.of(),
                    "When it is attached, welded, detached or thrown.",
                    object -> isDynamic(object) && !isDriven(object));

    public static final List<Property<?>> ALL = SHEET.all();
    public static final List<Property<?>> OF_INPUT = INPUT.all();
    public static final List<Property<?>> OF_EVENT = EVENT.all();

    /** The sockets of every object but a character: the middles of the sides of its box. Front is +X. */
    public static final List<String> SOCKETS =
            AttachmentScript.OBJECT_SOCKETS.stream().skip(1).toList();

    private BodyFields() {}

    private static boolean isPrimitive(Entry object) {
        return ObjectFields.isPrimitive(object);
    }

    public static boolean isDynamic(Entry object) {
        return object.get(DYNAMIC) && isPrimitive(object);
    }

    public static boolean isDestructible(Entry object) {
        return object.get(DESTRUCTIBLE) && isPrimitive(object);
    }

    /** Whether the simulator replicates it as a physics object. */
    public static boolean isBody(Entry object) {
        return isDynamic(object) || isDestructible(object);
    }

    public static boolean isDriven(Entry object) {
        return object.get(DRIVEN) && canBeDriven(object);
    }

    private static boolean canBeDriven(Entry object) {
        return isDynamic(object) || ObjectFields.isCharacter(object);
    }

    /** Whether a scene with this object needs the rigid-body solver. */
    public static boolean needsSolver(Entry object) {
        return isBody(object) || isDriven(object);
    }

    /** Whether it has a client of its own. */
    public static boolean isPlayer(Entry object) {
        return isDriven(object) || ObjectFields.isCharacter(object);
    }

    /** Whether an event attaches or welds. */
    public static boolean joins(Entry event) {
        return event.get(ACTION).equals("attach") || event.get(ACTION).equals("weld");
    }

    /** Returns the object with its owner and its parents following a change of name. */
    static Entry withRenamed(Entry object, String before, String after) {
        Entry owned = Names.same(object.get(OWNER), before) ? object.with(OWNER, after) : object;
        List<Entry> events = owned.get(EVENTS);
        return events.stream().noneMatch(event -> Names.same(event.get(PARENT), before))
                ? owned
                : owned.with(
                        EVENTS,
                        events.stream()
                                .map(event -> Names.same(event.get(PARENT), before) ? event.with(PARENT, after) : event)
                                .toList());
    }
}
