package trajlab.session;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trajlab.files.Json;
import trajlab.geometry.Axes;

/**
 * The {@code session} line, with which a machine's log begins.
 *
 * @param player a client's own actor; null on the server
 * @param localClock whether its times are the client's own, and not the server time that it was drawing
 * @param gravity in m/s²
 * @param maxRewind in s; NaN if not given, as for {@code history}
 * @param tolerance how far its hit test may be from the exact shapes, in m; NaN if not given
 * @param fields the whole record
 */
public record SessionHeader(
        @Nullable String player,
        double tickRate,
        Axes axes,
        @Nullable String match,
        boolean localClock,
        double gravity,
        double maxRewind,
        double history,
        double tolerance,
        @Nullable String level,
        Map<String, Object> fields) {
    public static final String FORMAT = "trajlab-session/1";

    static SessionHeader read(Map<String, Object> values) {
        RecordFields plain = new RecordFields(values, Axes.TRAJLAB);
        String format = plain.text("format");
        if (format.matches("trajlab-session/([2-9]|[1-9]\\d+)(\\..*)?")) {
            throw new BadRecord("\"" + format + "\" is newer than the \"" + FORMAT
                    + "\" that this version reads; update Trajectory Lab");
        }
        if (!format.equals(FORMAT)) {
            throw RecordFields.mustBe("format", "\"" + FORMAT + "\"", format);
        }
        String axesName = plain.has("axes") ? plain.text("axes") : "trajlab";
        Axes axes = Axes.named(axesName)
                .orElseThrow(
                        () -> RecordFields.mustBe("axes", "trajlab, unreal, source, gltf, godot or unity", axesName));
        String role = plain.text("role").strip().toLowerCase(Locale.ROOT);
        if (!role.equals("server") && !role.equals("client")) {
            throw RecordFields.mustBe("role", "\"server\" or \"client\"", role);
        }
        RecordFields fields = new RecordFields(values, axes);
        return new SessionHeader(
                role.equals("client") ? fields.text("player") : null,
                plain.size("tickRate"),
                axes,
                fields.textOrNull("match"),
                role.equals("client") && "local".equalsIgnoreCase(fields.textOrNull("clock")),
                fields.has("gravity") ? Math.abs(fields.number("gravity")) * axes.metresPerUnit() : 9.81,
                fields.notNegative("maxRewind", Double.NaN),
                fields.notNegative("history", Double.NaN),
                fields.length("tolerance", Double.NaN),
                fields.textOrNull("level"),
                values);
    }

    public boolean isServer() {
        return player == null;
    }

    /** Whether its hitboxes only stand in for the game's, as after an import. */
    public boolean hasStandIns() {
        return Boolean.TRUE.equals(fields.get("standIn"));
    }

    /** Its {@code tags}, such as build, map and region. A number or a boolean reads as its text. */
    public Map<String, String> tags() {
        Map<String, String> tags = new TreeMap<>();
        Json.members(fields.get("tags")).forEach((key, value) -> {
            if (value instanceof String || value instanceof Number || value instanceof Boolean) {
                tags.put(key, RecordFields.textOf(key, value));
            }
        });
        return tags;
    }

    /** "server", or the client's player. */
    public String machine() {
        return player == null ? "server" : player;
    }
}
