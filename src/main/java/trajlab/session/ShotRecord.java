package trajlab.session;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;

/**
 * A {@code shot} line.
 *
 * @param direction of length 1
 * @param className null for hitscan
 * @param range NaN if not given, as for {@code radius}
 * @param blast whether it is an overlap of a sphere at the origin
 * @param rewindTo its time, unless the server gives another
 * @param rejected the server's reason, if it refused the shot
 * @param fields the whole record, without {@code tested}; {@link MachineLog#tested} reads that
 */
public record ShotRecord(
        String id,
        String shooter,
        double time,
        Vec3 origin,
        Vec3 direction,
        @Nullable String className,
        @Nullable Long seed,
        double range,
        double radius,
        List<String> ignore,
        int maxHits,
        boolean blast,
        double rewindTo,
        @Nullable String rejected,
        long line,
        Map<String, Object> fields) {

    static ShotRecord read(RecordFields fields, String id, long line) {
        boolean blast = "overlap".equalsIgnoreCase(fields.textOrNull("kind"));
        Vec3 direction = blast && !fields.has("direction")
                ? Vec3.X
                : fields.axes().directionToInternal(fields.vector("direction")).normalized();
        if (direction.lengthSquared() == 0 && !blast) {
            throw new BadRecord("direction must not be zero");
        }
        return new ShotRecord(
                id,
                fields.text("shooter"),
                fields.number("time"),
                fields.point("origin"),
                direction,
                fields.textOrNull("class"),
                seed(fields),
                fields.length("range", Double.NaN),
                blast ? fields.size("radius") : fields.length("radius", Double.NaN),
                fields.list("ignore").stream()
                        .map(item -> RecordFields.textOf("ignore", item))
                        .toList(),
                (int) Math.max(1, fields.notNegative("maxHits", 1)),
                blast,
                fields.number("rewindTo", fields.number("time")),
                fields.reasonOrNull("rejected"),
                line,
                fields.values());
    }

    private static @Nullable Long seed(RecordFields fields) {
        if (!fields.has("seed")) {
            return null;
        }
        // Games whose JSON cannot hold 64 bits write their seeds as text.
        String text = fields.text("seed");
        return fields.values().get("seed") instanceof Number number
                ? number.longValue()
                : text.matches("-?\\d{1,20}") ? new BigInteger(text).longValue() : text.hashCode();
    }

    /** Whether the record gives {@code rewindTo}. Without it, the shot is replayed at its own time. */
    public boolean hasRewindTime() {
        return fields.get("rewindTo") != null;
    }

    /** Whether its origin and direction were not recorded but worked out, too roughly to replay it. */
    public boolean isEstimated() {
        return Boolean.TRUE.equals(fields.get("estimated"));
    }

    /** What to call the weapon: its {@code weapon} field, its class, or else its kind. */
    public String weapon() {
        return fields.get("weapon") instanceof String name
                ? name
                : className != null ? className : blast ? "blast" : "hitscan";
    }
}
