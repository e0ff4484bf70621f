package trajlab.project;

import static trajlab.project.Quantity.NONE;

import java.util.List;
import trajlab.project.PropertyType.Choice;
import trajlab.project.PropertyType.Flag;
import trajlab.project.PropertyType.Real;

/** How the network simulator keeps physics objects the same on every machine. */
public final class ReplicationFields {
    static final Real RATE = Real.between(NONE, 0.1, 256);

    private static final Property.Sheet SHEET = new Property.Sheet();

    public static final Property<String> MODE = SHEET.group("Replication")
            .add(
                    "physics.mode",
                    "Mode",
                    Choice.of("snap", "interpolate", "resimulate"),
                    "resimulate",
                    "What a client does with the server's states: jump to them, draw between them, or rewind and simulate again.");
    public static final Property<Double> UPDATE_RATE = SHEET.add(
            "physics.updateRate",
            "Update rate (Hz)",
            RATE,
            30.0,
            "Updates a second for each moving body, and at most one a tick.");
    public static final Property<Boolean> CHANGES_ONLY = SHEET.add(
            "physics.changesOnly", "Changes only", new Flag(), true, "If off, sleeping bodies are sent as well.");
    public static final Property<Double> THRESHOLD = SHEET.add(
            "physics.threshold",
            "Threshold",
            Real.between(Quantity.LENGTH, 0, 100),
            0.03,
            "A body that is farther than this from the server's is corrected. At rest the limit is 2 mm.",
            ReplicationFields::predicts);
    public static final Property<Double> ANGLE_THRESHOLD = SHEET.add(
            "physics.angleThreshold",
            "Angle threshold",
            Real.between(Quantity.ANGLE, 0, 180),
            5.0,
            "A body whose rotation differs from the server's by more than this is corrected.",
            ReplicationFields::predicts);
    public static final Property<Double> SPEED_THRESHOLD = SHEET.add(
            "physics.speedThreshold",
            "Speed threshold",
            Real.between(Quantity.SPEED, 0, 1000),
            0.5,
            "A body whose velocity differs from the server's by more than this is corrected.",
            ReplicationFields::predicts);
    public static final Property<Double> SMOOTHING = SHEET.add(
            "physics.smoothing",
            "Smoothing",
            Real.between(Quantity.LATENCY, 0, 2),
            0.08,
            "The time constant in which a correction fades from the picture.",
            settings -> settings.get(MODE).equals("resimulate"));

    public static final Property<String> JUMP = SHEET.group("Inputs")
            .add(
                    "physics.jump",
                    "Jump sent as",
                    Choice.of("counter", "boolean"),
                    "counter",
                    "A counter carries the number of jumps so far, so it survives packet loss. A boolean is set for one frame, and is lost with that frame.");
    public static final Property<Double> REDUNDANCY = SHEET.add(
            "physics.redundancy",
            "Redundancy",
            new Real(NONE, 1, 64, true),
            6.0,
            "How many of the latest inputs each packet carries.");
    public static final Property<Double> INPUT_BUFFER = SHEET.add(
            "physics.inputBuffer",
            "Input buffer",
            new Real(NONE, 0, 30, true),
            2.0,
            "A client runs ahead of the server by half its ping and this many ticks.");
    public static final Property<String> BAD_INPUTS = SHEET.add(
            "physics.badInputs",
            "Bad inputs",
            Choice.of("none", "out-of-range", "non-finite"),
            "none",
            "A fault: clients send ten times their throttle and steering, or NaN in every tenth frame.");

    /** Of the project's settings. */
    public static final List<Property<?>> SETTINGS = SHEET.all();

    /** Of a character or a driven object; in a scene with neither, of the project's settings, for a spectator. */
    public static final List<Property<?>> PLAYER = List.of(
            NetworkFields.PING,
            NetworkFields.JITTER,
            NetworkFields.LOSS,
            NetworkFields.REORDERING,
            NetworkFields.INTERPOLATION_DELAY,
            NetworkFields.JOINS_AT,
            NetworkFields.LEAVES_AT);

    private ReplicationFields() {}

    private static boolean predicts(Entry settings) {
        return !settings.get(MODE).equals("interpolate");
    }
}
