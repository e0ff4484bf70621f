package trajlab.audit;

import static trajlab.audit.Amounts.count;
import static trajlab.audit.Amounts.length;
import static trajlab.audit.Amounts.ms;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trajlab.files.Json;
import trajlab.session.SessionHeader;

/**
 * One fault of the game, and the disputed shots that it explains.
 *
 * @param size how large the fault typically is, as a sentence; empty if it has no size
 * @param advice what to change
 */
public record Diagnosis(Cause cause, String title, String size, String advice, List<Finding> shots) {
    /** A pose whose top differs by more than this, in m, is a crouch. */
    private static final double CROUCH = 0.1;

    private static final String NO_REWIND = "The server does not rewind at all";

    /** The faults of a match, the one with most shots first and the unexplained shots last. */
    public static List<Diagnosis> of(List<Finding> findings) {
        Map<Cause, Integer> counts = Audit.summary(findings);
        Map<List<Object>, List<Finding>> groups = new LinkedHashMap<>();
        for (Finding finding : findings) {
            if (finding.cause().isDisputed()) {
                Cause cause = mainCause(finding, counts);
                groups.computeIfAbsent(List.of(cause, variant(cause, finding)), key -> new ArrayList<>())
                        .add(finding);
            }
        }
        return groups.entrySet().stream()
                .map(group -> describe((Cause) group.getKey().get(0), group.getValue()))
                .sorted(Comparator.comparing((Diagnosis one) -> one.cause == Cause.UNEXPLAINED)
                        .thenComparingInt(one -> -one.shots.size()))
                .toList();
    }

    /** Such as "Crouching is not rewound: 64 shots". */
    public String headline() {
        return title + ": " + count(shots.size(), "shot");
    }

    /** Its size, and then what to change. */
    public String details() {
        return (size + " " + advice).strip();
    }

    /** A shot that several causes explain, alone or together, counts for the one that is commonest in the match. */
    private static Cause mainCause(Finding finding, Map<Cause, Integer> counts) {
        return finding.causes().stream()
                .max(Comparator.comparing(cause -> counts.getOrDefault(cause, 0)))
                .filter(counts::containsKey)
                .orElse(finding.cause());
    }

    /** Tells apart the faults that share a cause. */
    private static Object variant(Cause cause, Finding finding) {
        StaleActor stale = finding.stale();
        if (cause == Cause.REWIND_OFFSET) {
            return finding.isTestedAtPresent() ? "none" : finding.offset() > 0 ? "late" : "early";
        }
        return cause == Cause.NOT_REWOUND && stale != null ? stale.part() : "";
    }

    private static Diagnosis describe(Cause cause, List<Finding> shots) {
        Finding first = shots.get(0);
        SessionHeader header = first.evidence().recording().logs().get(0).header();
        double offset = Math.abs(median(shots, one -> one.finding().offset()));
        String picture = "The clients' picture was typically "
                + ms(median(shots, one -> one.finding().delay())) + " old.";
        List<String> text = switch (cause) {
            case SHOT_LOST ->
                List.of(
                        "Shots do not reach the server",
                        "",
                        "Send the fire message reliably, and record the shots that the server drops.");
            case REJECTED ->
                List.of(
                        "The server refuses shots",
                        "Its reasons: "
                                + listed(shots.stream()
                                        .flatMap(one -> one.evidence().server().flatMap(MachineShot::refusal).stream()))
                                + ".",
                        "Check whether those limits suit honest players.");
            case BLOCKED ->
                List.of(
                        "The world stops shots on only one machine",
                        "",
                        "Give both machines the same collision, and record what moves as an actor.");
            case NOT_VISIBLE ->
                List.of(
                        "The server hits actors that the client does not have",
                        "",
                        "Raise the cull distance, or keep them relevant.");
            case TARGET_DEAD ->
                List.of(
                        "The target was already dead",
                        "It had typically died " + ms(median(shots, ShotDifferences::sinceDeath))
                                + " before the shot arrived.",
                        "Latency makes this unavoidable; show hit markers only once the server confirms them.");
            case ORIGIN_MISMATCH ->
                List.of(
                        "The machines fire from different places",
                        "The origins are typically " + length(median(shots, ShotDifferences::origins)) + " apart.",
                        "Use the same eye or muzzle on both, or send the client's origin and check it.");
            case SEED_MISMATCH ->
                List.of(
                        "The machines draw the spread from different seeds",
                        directions(shots),
                        "Send the seed with the shot, or derive it from the shot's number.");
            case AIM_MISMATCH ->
                List.of(
                        "The machines aim differently",
                        directions(shots),
                        "Round the aim before the client's own trace, and apply the same recoil and spread on both.");
            case REWIND_CAPPED ->
                List.of(
                        "The rewind cap of " + ms(header.maxRewind()) + " is too low",
                        picture,
                        "Raise the cap, or shorten the interpolation delay.");
            case HISTORY_EXPIRED ->
                List.of("The history of " + ms(header.history()) + " is too short", picture, "Keep a longer history.");
            case TICK_ROUNDING ->
                List.of(
                        "The server rounds its rewinds to whole ticks",
                        "They are typically " + ms(offset) + " off.",
                        "Interpolate the history between ticks.");
            case REWIND_OFFSET ->
                variant(cause, first).equals("none")
                        ? List.of(
                                NO_REWIND,
                                picture,
                                "Test each shot at the time that the client drew, and record that time as \"rewindTo\".")
                        : List.of(
                                first.offset() > 0 ? "The server rewinds too little" : "The server rewinds too far",
                                "It is typically " + ms(offset) + " (" + count(offset * header.tickRate(), "tick")
                                        + ") off.",
                                "Check the interpolation delay and the latency that it subtracts.");
            case TELEPORT ->
                List.of(
                        "Rewinds go wrong across teleports and respawns",
                        displaced(shots),
                        "Keep the history from before the jump, and do not interpolate across it.");
            case NOT_REWOUND -> notRewound(shots);
            case POSITION_MISMATCH ->
                List.of(
                        "Clients draw actors away from the server's history",
                        "They are typically " + length(median(shots, one -> one.drawn(false))) + " apart.",
                        "Look at smoothing, extrapolation, the snapshot rate and lost snapshots.");
            case POSE_MISMATCH ->
                List.of(
                        "The machines pose the hitboxes differently",
                        "They are typically " + length(median(shots, one -> one.drawn(true))) + " apart.",
                        "Run the same animation, at the same phase, on the server.");
            case RIG_MISMATCH ->
                List.of(
                        "The machines have different hitboxes",
                        new ShotDifferences(first)
                                .rigs()
                                .map(rigs -> "For one, " + rigs.description() + ".")
                                .orElse(""),
                        "Load the same rig, at the same scale, on both.");
            case PATH_MISMATCH ->
                List.of(
                        "Projectiles fly different paths on the two machines",
                        "",
                        "Use the same time step and class values on both.");
            case COMBINED ->
                List.of(
                        "Several differences add up",
                        "They are "
                                + listed(shots.stream()
                                        .flatMap(one -> one.causes().stream())
                                        .map(Cause::key)) + ".",
                        "Each shot's explanation gives their sizes.");
            default -> unexplained(shots);
        };
        return new Diagnosis(cause, text.get(0), text.get(1), text.get(2), List.copyOf(shots));
    }

    private static List<String> notRewound(List<Finding> shots) {
        List<StaleActor> stale =
                shots.stream().flatMap(one -> Stream.ofNullable(one.stale())).toList();
        boolean crouching =
                4 * stale.stream().filter(one -> one.heightChange() > CROUCH).count() > stale.size();
        boolean onlySome = 2 * stale.stream().filter(StaleActor::othersRewound).count() > stale.size();
        String index = "Check how the rewind time is turned into an index.";
        List<String> text =
                switch (stale.isEmpty() ? StalePart.OTHER : stale.get(0).part()) {
                    case EVERYTHING ->
                        onlySome
                                ? List.of(
                                        "The server does not rewind "
                                                + listed(stale.stream().map(StaleActor::id)),
                                        "Keep a history of everything that moves and stops shots.")
                                : List.of(
                                        NO_REWIND,
                                        "It works out a rewind time but tests the present. Move the hitboxes, and update the physics scene, before the trace.");
                    case POSE ->
                        List.of(
                                crouching ? "Crouching is not rewound" : "Poses are not rewound",
                                "Store each hitbox's pose in the history, and restore it with the position.");
                    case ROTATION ->
                        List.of(
                                "Rotations are not rewound",
                                "Store each actor's rotation in the history, and restore it with the position.");
                    case POSITION ->
                        List.of("Positions are not rewound", "Restore each actor's position before the trace.");
                    case POSE_AND_ROTATION ->
                        List.of("Only positions are rewound", "Store rotations and poses in the history too.");
                    case POSITION_AND_ROTATION ->
                        List.of("Only poses are rewound", "Restore each actor's position and rotation too.");
                    case SLOT_LATE -> List.of("The history is read one slot late", index);
                    case SLOT_EARLY -> List.of("The history is read one slot early", index);
                    case TWO_SLOTS_LATE -> List.of("The history is read two slots late", index);
                    case TWO_SLOTS_EARLY -> List.of("The history is read two slots early", index);
                    case SLOT_BEFORE, SLOT_AFTER, NEAREST_SLOT ->
                        List.of("The history is not interpolated", "Blend the two slots around the rewind time.");
                    case OTHER ->
                        List.of(
                                "The server tests actors away from its own history",
                                "Compare what the rewind restores with what the frames record.");
                };
        String inferred = stale.stream().anyMatch(StaleActor::inferred)
                ? " This is inferred from the whole match; recording \"tested\" would settle it."
                : "";
        return List.of(text.get(0), displaced(shots), text.get(1) + inferred);
    }

    private static List<String> unexplained(List<Finding> shots) {
        String missing =
                listed(shots.stream().flatMap(one -> one.missing().stream()).map(Json::quote));
        return List.of(
                "Unexplained",
                "",
                missing.isEmpty()
                        ? "Run trajlab validate, which checks the recorder."
                        : "Recording " + missing
                                + " may settle them. Run trajlab validate, which checks the recorder.");
    }

    private static String displaced(List<Finding> shots) {
        double distance = Amounts.quantile(
                shots.stream().flatMap(one -> Stream.ofNullable(one.stale())).mapToDouble(StaleActor::distance), 0.5);
        return Double.isNaN(distance) ? "" : "Hitboxes were typically " + length(distance) + " out of place.";
    }

    private static String directions(List<Finding> shots) {
        return "The directions typically differ by " + Amounts.degrees(median(shots, ShotDifferences::directions))
                + ".";
    }

    private static double median(List<Finding> shots, ToDoubleFunction<ShotDifferences> measure) {
        return Amounts.quantile(
                HypothesisSearch.spread(shots, 101).stream()
                        .map(ShotDifferences::new)
                        .mapToDouble(measure),
                0.5);
    }

    /** The first few different names. */
    private static String listed(Stream<String> names) {
        List<String> distinct = names.distinct().toList();
        return distinct.stream()
                .limit(4)
                .collect(Collectors.joining(", ", "", distinct.size() > 4 ? " and others" : ""));
    }
}
