package trajlab.dynamics;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import trajlab.dynamics.BodyWorld.Trouble;
import trajlab.files.Json;

/** Watches the solver's steps for the signs of a set-up that the solver cannot hold. Each is told once for an object. */
public final class StabilityMonitor {
    private static final double MIN_TICK_RATE = 20;

    /** An impact sinks in for a moment. Longer than this, in s, is a fault. */
    private static final double SUNK_FOR = 0.5;

    /** A body that stays awake for so long, in s, without getting anywhere, is trembling. */
    private static final double TREMBLES_FOR = 4;

    /**
     * A sign of instability.
     *
     * @param body -1 if it is about the settings
     */
    public record Warning(double time, int body, String text) {}

    private final BodyLayout layout;
    private final Map<String, Warning> warnings = new LinkedHashMap<>();
    private Map<Trouble, Integer> sunkSince = Map.of();
    private final BodyState[] marks;
    private final int[] markedAt;

    public StabilityMonitor(BodyLayout layout) {
        this.layout = layout;
        marks = layout.start();
        markedAt = new int[marks.length];
        if (layout.tickRate() < MIN_TICK_RATE) {
            String text = "At " + Json.number(layout.tickRate())
                    + " ticks a second, steps are too long for contacts to hold. Raise the tick rate to 20 or more.";
            warnings.put("rate", new Warning(0, -1, text));
        }
    }

    public List<Warning> warnings() {
        return List.copyOf(warnings.values());
    }

    public void watch(int frame, BodyWorld.Step step) {
        Map<Trouble, Integer> sunk =
                new TreeMap<>(Comparator.comparingInt(Trouble::body).thenComparing(Trouble::other));
        for (Trouble trouble : step.troubles()) {
            int body = trouble.body();
            switch (trouble.kind()) {
                case SUNK -> {
                    int since = sunkSince.getOrDefault(trouble, frame);
                    sunk.put(trouble, since);
                    if (frame == 0) {
                        warn(frame, body, "starts inside " + trouble.other() + ". Move them apart.");
                    } else if (since > 0 && frame - since >= SUNK_FOR * layout.tickRate()) {
                        crushed(frame, trouble);
                    }
                }
                case TOO_FAST ->
                    warn(frame, body, "reaches the limit of 200 m/s. Increase its mass, or reduce the force on it.");
                case LEFT_THE_WORLD ->
                    warn(frame, body, "falls out of the world, and is removed. Put a floor under it.");
                case NOT_FINITE ->
                    warn(frame, body, "has no finite solution, and is stopped. Check its mass and its size.");
            }
        }
        sunkSince = sunk;
        BodyState[] states = step.states();
        sunk.forEach((trouble, since) -> {
            if (states[trouble.body()].phase() == BodyPhase.ASLEEP && since > 0) {
                crushed(frame, trouble);
            }
        });
        for (int i = 0; i < layout.bodyCount(); i++) {
            if (states[i].phase() != BodyPhase.AWAKE
                    || states[i].still() > 0
                    || states[i].traits().input().push().lengthSquared() > 0
                    || states[i].distance(marks[i]) > 0.1) {
                marks[i] = states[i];
                markedAt[i] = frame;
            } else if (frame - markedAt[i] >= TREMBLES_FOR * layout.tickRate()) {
                warn(
                        frame,
                        i,
                        "does not come to rest. Give touching bodies more similar masses, or raise the tick rate.");
            }
        }
    }

    private void crushed(int frame, Trouble trouble) {
        warn(
                frame,
                trouble.body(),
                "is pressed into " + trouble.other() + ". Give touching bodies more similar masses, or give it room.");
    }

    public void warn(int frame, int body, String text) {
        BodySpec spec = layout.body(body);
        warnings.putIfAbsent(
                spec.objectId() + text.substring(0, text.indexOf(' ')),
                new Warning(frame / layout.tickRate(), body, spec.name() + " " + text));
    }
}
