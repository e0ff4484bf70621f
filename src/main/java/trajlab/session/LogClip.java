package trajlab.session;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trajlab.files.Json;

/** Cuts a stretch of time, with one shot in it, out of a log. Lines are copied as they are. */
public final class LogClip {
    /** Records may come late, so the shot's are looked for this much longer, in s. */
    private static final double LATE = 10;

    private LogClip() {}

    /**
     * Returns the text of a file.
     *
     * @param level what its header is to name as the level, if anything
     * @param tolerance the hit test's, in m, which a single shot is too little to estimate; NaN to leave it out
     */
    public static String of(
            Recording recording,
            MachineLog log,
            String shot,
            double from,
            double to,
            @Nullable String level,
            double tolerance) {
        Map<String, Object> header = new LinkedHashMap<>(log.header().fields());
        header.compute("level", (key, old) -> old == null ? null : level);
        if (!Double.isNaN(tolerance)) {
            header.put("tolerance", tolerance / log.header().axes().metresPerUnit());
        }
        StringBuilder text = new StringBuilder(Json.write(header)).append('\n');
        double start = Math.max(log.frameAtOrBefore(from), Math.min(from, log.frameAfter(Double.NEGATIVE_INFINITY)));
        if (log.frameAtOrBefore(start) == start) {
            writeHeldState(recording, log, start, text);
        }
        Map<Long, String> lines = new TreeMap<>();
        log.standingUpTo(to).forEach(raw -> lines.put(raw.line(), raw.text()));
        ShotRecord fired = log.shot(shot);
        for (int i = log.recordsUpTo(Math.nextDown(start)); i < log.recordsUpTo(to + LATE); i++) {
            MachineLog.Raw raw = log.raw(i);
            Map<String, Object> fields = IndexedLine.parse(raw.text(), false).fields();
            if (fired != null && raw.line() == fired.line() && !fields.containsKey("id")) {
                // Its id came from its place among the other shots, which the clip leaves out.
                lines.put(raw.line(), Json.write(Json.with(raw.fields(), "id", shot)));
            } else if (log.hits(shot).stream().anyMatch(hit -> hit.line() == raw.line())) {
                lines.put(
                        raw.line(),
                        fields.containsKey("shot") ? raw.text() : Json.write(Json.with(fields, "shot", shot)));
            } else if (isKept(fields, shot, raw.time() <= to)) {
                lines.put(raw.line(), raw.text());
            }
        }
        lines.values().forEach(line -> text.append(line).append('\n'));
        return text.toString();
    }

    private static boolean isKept(Map<String, Object> fields, String shot, boolean inTime) {
        return switch (String.valueOf(fields.get("type"))) {
            case "shot" ->
                RecordFields.textOf("id", fields.getOrDefault("id", "")).equals(shot);
            case "path" ->
                RecordFields.textOf("shot", fields.getOrDefault("shot", "")).equals(shot);
            case "hit", "session" -> false;
            default -> inTime;
        };
    }

    // Actors that the first frame leaves out stand where earlier frames put them.
    private static void writeHeldState(Recording recording, MachineLog log, double time, StringBuilder text) {
        SessionWriter out = new SessionWriter(text, log.header().axes());
        List<SessionWriter.Part> actors = recording.figures(log, time).stream()
                .filter(figure -> figure.isAliveAt(time))
                .map(figure -> out.actor(figure.id(), figure.rootAt(time), figure.recordedPose(time)))
                .toList();
        out.frame(time, actors).write();
    }
}
