package trajlab.project;

import static trajlab.project.Quantity.LENGTH;
import static trajlab.project.Quantity.NONE;
import static trajlab.project.Quantity.TIME;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import trajlab.files.Json;
import trajlab.project.PropertyType.Choice;
import trajlab.project.PropertyType.Flag;
import trajlab.project.PropertyType.OptionalReal;
import trajlab.project.PropertyType.Real;
import trajlab.project.PropertyType.Text;
import trajlab.rewind.RewindRule;

/** The properties that the network simulator reads: of the project, of each character, and of each launcher. */
public final class NetworkFields {
    private static final Real SECONDS = Real.between(Quantity.LATENCY, 0, 10);
    private static final Real CHANCE = Real.between(Quantity.SHARE, 0, 0.95);
    private static final Real RATE = Real.between(NONE, 1, 256);

    private static final Property.Sheet SERVER = new Property.Sheet();
    private static final Property.Sheet CLIENT = new Property.Sheet();
    private static final Property.Sheet SCRIPT = new Property.Sheet();

    public static final Property<String> POLICY = SERVER.group("Compensation")
            .add(
                    "network.policy",
                    "Policy",
                    Choice.of("none", "client-reported", "server-checked", "server-rewind", "catch-up"),
                    "catch-up",
                    "Who decides a hit. server-rewind rewinds hitscan only; catch-up also fast-forwards projectiles through history.");
    public static final Property<String> REWIND_TO = SERVER.add(
            "network.rewindTo",
            "Rewinds to",
            Choice.of("client-time", "client-tick", "half-ping", "present"),
            "client-time",
            "Where the server rewinds to: the time that the client drew, that time rounded to a tick, half the ping less 15 ms, or nowhere.",
            NetworkFields::compensates);
    public static final Property<Double> CAP =
            SERVER.add("network.cap", "Rewind cap", SECONDS, 1.0, "The longest rewind.", NetworkFields::compensates);
    public static final Property<Double> HISTORY = SERVER.add(
            "network.history",
            "History",
            SECONDS,
            1.0,
            "How much hitbox history the server keeps.",
            NetworkFields::compensates);
    public static final Property<Double> RECORD_EVERY = SERVER.add(
            "network.recordEvery",
            "Record every",
            SECONDS,
            0.0,
            "The time between the frames of the history; 0 records every tick.",
            NetworkFields::compensates);
    public static final Property<Double> CHECKED_SHARE = SERVER.add(
            "network.checkedShare",
            "Checked share",
            Real.between(Quantity.SHARE, 0, 1),
            1.0,
            "The share of the clients' hit claims that the server checks. It trusts the rest.",
            NetworkFields::checks);
    public static final Property<Double> CHECK_STEP = SERVER.add(
            "network.checkStep",
            "Check step",
            Real.between(TIME, 1e-3, 1),
            0.02,
            "A check follows the flight in straight steps this long.",
            NetworkFields::checks);
    public static final Property<Double> CHECK_TOLERANCE = SERVER.add(
            "network.checkTolerance",
            "Check tolerance",
            Real.between(LENGTH, 0, 100),
            0.1,
            "How far from its hitbox a claimed shot may pass.",
            NetworkFields::checks);

    public static final Property<Boolean> KILL_TRADES = SERVER.add(
            "network.killTrades",
            "Kill trades",
            new Flag(),
            false,
            "The server accepts a shot that was fired before its shooter learned of their own death.");

    public static final Property<Double> TICK_RATE = SERVER.group("Server")
            .add("network.tickRate", "Tick rate (Hz)", RATE, 60.0, "Ticks a second, on every machine.");
    public static final Property<Double> SEND_RATE =
            SERVER.add("network.sendRate", "Send rate (Hz)", RATE, 60.0, "Snapshots a second; at most the tick rate.");
    public static final Property<String> REMOTE = SERVER.add(
            "network.remoteProjectiles",
            "Remote projectiles",
            Choice.of("interpolated", "spawned-behind", "fast-forwarded", "manager"),
            "fast-forwarded",
            "How clients show the projectiles of others.");
    public static final Property<Double> CULL_DISTANCE = SERVER.add(
            "network.cullDistance",
            "Cull distance",
            Real.positive(LENGTH),
            150.0,
            "A client hears nothing of actors and shots that are farther away.");
    public static final Property<Boolean> RELIABLE = SERVER.add(
            "network.reliable",
            "Reliable shots",
            new Flag(),
            true,
            "Whether a lost shot or claim is sent again after a round trip.");
    public static final Property<Double> RESPAWN_TIME = SERVER.add(
            "network.respawnTime",
            "Respawn time",
            Real.between(TIME, 0.1, 600),
            2.0,
            "The time from a death to the respawn.");
    public static final Property<Double> DURATION = SERVER.add(
            "network.duration", "Duration", Real.between(TIME, 0.1, 120), 5.0, "The length of the simulated match.");
    public static final Property<Double> SEED = SERVER.add(
            "network.seed",
            "Seed",
            new Real(NONE, 0, 1e9, true),
            1.0,
            "The random seed for jitter, loss and reordering.");

    public static final Property<Double> TICK_OFFSET = SERVER.group("Faults")
            .add(
                    "network.tickOffset",
                    "Tick offset",
                    new Real(NONE, -30, 30, true),
                    0.0,
                    "The server rewinds this many ticks late; negative is early.");
    public static final Property<Double> ORIGIN_ERROR = SERVER.add(
            "network.originError",
            "Origin error",
            Real.between(LENGTH, -10, 10),
            0.0,
            "The server fires from a point this far above the client's origin.");
    public static final Property<Boolean> WRONG_SEED = SERVER.add(
            "network.wrongSeed",
            "Wrong seed",
            new Flag(),
            false,
            "The server draws spread and scatter from the next seed.");
    public static final Property<Boolean> POSES_NOT_REWOUND = SERVER.add(
            "network.posesNotRewound",
            "Poses not rewound",
            new Flag(),
            false,
            "For hitscan, actors go back but keep their present pose.");
    public static final Property<Boolean> DOORS_NOT_REWOUND = SERVER.add(
            "network.doorsNotRewound",
            "Doors not rewound",
            new Flag(),
            false,
            "Keyframed objects and physics objects stay in the present.");

    public static final Property<Double> PING = CLIENT.group("Connection")
            .add(
                    "link.ping",
                    "Ping",
                    Real.between(Quantity.LATENCY, 0, 2),
                    0.06,
                    "The round-trip time. Each direction takes half.");
    public static final Property<Double> JITTER = CLIENT.add(
            "link.jitter",
            "Jitter",
            Real.between(Quantity.LATENCY, 0, 1),
            0.0,
            "Each message takes up to this much longer.");
    public static final Property<Double> LOSS =
            CLIENT.add("link.loss", "Loss", CHANCE, 0.0, "The share of messages that are lost.");
    public static final Property<Double> REORDERING =
            CLIENT.add("link.reordering", "Reordering", CHANCE, 0.0, "The share of messages that later ones overtake.");
    public static final Property<Boolean> EXTRAPOLATES = CLIENT.add(
            "link.extrapolates",
            "Extrapolates",
            new Flag(),
            false,
            "It carries the newest snapshot forward and smooths corrections, as Unreal's clients do.");
    public static final Property<Double> INTERPOLATION_DELAY = CLIENT.add(
            "link.interpolationDelay",
            "Interpolation delay",
            Real.between(Quantity.LATENCY, 0, 2),
            0.05,
            "How far behind the newest snapshot it draws.",
            entry -> !entry.get(NetworkFields.EXTRAPOLATES));
    public static final Property<Double> SMOOTHING = CLIENT.add(
            "link.smoothing",
            "Smoothing",
            Real.between(Quantity.LATENCY, 0, 2),
            0.1,
            "The time constant in which a correction fades.",
            entry -> entry.get(NetworkFields.EXTRAPOLATES));
    public static final Property<Double> JOINS_AT = CLIENT.add(
            "link.joinsAt",
            "Joins at",
            Real.between(TIME, 0, 1e6),
            0.0,
            "Before this its client hears nothing and fires nothing. After 0, it is then sent every physics object.");
    public static final Property<OptionalDouble> LEAVES_AT = CLIENT.add(
            "link.leavesAt",
            "Disconnects at",
            new OptionalReal(Real.notNegative(TIME)),
            OptionalDouble.empty(),
            "When the client disconnects. Its shots in flight still count.");
    public static final Property<Double> HEALTH = CLIENT.add(
            "health",
            "Health",
            Real.positive(NONE),
            100.0,
            "The health at the start of each life. If unset: that of the character's `target`, if it names one.");

    public static final Property<String> TARGET = SCRIPT.group("Script")
            .add(
                    "script.target",
                    "Aims at",
                    new Text(Text.Role.OBJECT),
                    "",
                    "The character or object to aim at. In a network run the launcher aims where its owner sees it. A homing class steers toward it. If unset: the launcher fires along its direction.");
    public static final Property<String> TARGET_HITBOX = SCRIPT.add(
            "script.hitbox",
            "Hitbox",
            new Text(Text.Role.PLAIN),
            "head",
            "The target's hitbox to aim at.",
            entry -> !entry.get(NetworkFields.TARGET).isEmpty());
    public static final Property<Double> SHOTS = SCRIPT.add(
            "script.shots",
            "Shots",
            new Real(NONE, 1, 1000, true),
            1.0,
            "How many shots the launcher fires, starting at its fire time.");
    public static final Property<Double> INTERVAL = SCRIPT.add(
            "script.interval",
            "Interval",
            Real.between(TIME, 1e-3, 100),
            0.25,
            "The time between shots. If unset, a class with a magazine, bursts or growing spread fires at its own fire rate.",
            entry -> entry.get(NetworkFields.SHOTS) > 1);
    public static final Property<Double> AIM_ERROR = SCRIPT.add(
            "script.aimError",
            "Aim error",
            Real.between(Quantity.ANGLE, 0, 30),
            0.0,
            "The standard deviation of its seeded error of aim, on each axis.");
    public static final Property<Double> REACTION = SCRIPT.add(
            "script.reaction",
            "Reaction time",
            Real.between(Quantity.LATENCY, 0, 2),
            0.0,
            "Each shot is delayed by a seeded random time, up to this.");
    public static final Property<OptionalDouble> AMMO = SCRIPT.add(
            "script.ammo",
            "Ammunition",
            new OptionalReal(new Real(NONE, 0, 1e6, true)),
            OptionalDouble.empty(),
            "Rounds at the start of each life. The client predicts the count, and the server corrects it. If unset: unlimited.");

    /** Of the project's settings. */
    public static final List<Property<?>> SETTINGS = SERVER.all();

    /** Of a character. */
    public static final List<Property<?>> PLAYER = CLIENT.all();

    /** Of a launcher. */
    public static final List<Property<?>> SHOOTER = SCRIPT.all();

    private NetworkFields() {}

    /** The fields of a launcher's script that have an effect. A driven character fires by its inputs instead. */
    public static List<Property<?>> scriptOf(Scene scene, Entry launcher) {
        boolean byInputs = scene.ownerOf(launcher)
                .filter(owner -> ObjectFields.isCharacter(owner) && BodyFields.isDriven(owner))
                .isPresent();
        return byInputs ? List.of(AMMO) : SHOOTER;
    }

    private static boolean compensates(Entry settings) {
        return !settings.get(POLICY).equals("none");
    }

    private static boolean checks(Entry settings) {
        return settings.get(POLICY).equals("server-checked");
    }

    /** Says why a setting, though within its own range, does not go with the others. */
    public static Optional<String> conflict(Entry settings, Property<?> property) {
        if (property.equals(SEND_RATE)
                && settings.has(SEND_RATE)
                && settings.get(SEND_RATE) > settings.get(TICK_RATE)) {
            return Optional.of(
                    "a server that ticks " + Json.number(settings.get(TICK_RATE)) + " times a second cannot send "
                            + Json.number(settings.get(SEND_RATE)) + " snapshots; lower it, or raise the tick rate");
        }
        return property.equals(RECORD_EVERY) && settings.get(RECORD_EVERY) > settings.get(HISTORY)
                ? Optional.of("is longer than the history, which would then hold no frame to rewind to")
                : Optional.empty();
    }

    /** The enum constant that a choice's text names. */
    public static <E extends Enum<E>> E constant(Class<E> type, String choice) {
        return Enum.valueOf(type, choice.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** The text that a choice has for an enum constant. */
    public static String choice(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static RewindRule rule(Entry settings) {
        return new RewindRule(
                "",
                constant(RewindRule.Basis.class, settings.get(REWIND_TO)),
                settings.get(CAP),
                settings.get(HISTORY),
                settings.get(RECORD_EVERY),
                settings.get(TICK_OFFSET) / settings.get(TICK_RATE));
    }

    /** Applies one of {@link RewindRule#presets}. */
    public static Entry withPreset(Entry settings, RewindRule preset) {
        return settings.with(REWIND_TO, choice(preset.basis()))
                .with(CAP, Math.min(preset.cap(), SECONDS.max()))
                .with(HISTORY, Math.min(preset.history(), SECONDS.max()))
                .with(RECORD_EVERY, preset.recordEvery());
    }
}
