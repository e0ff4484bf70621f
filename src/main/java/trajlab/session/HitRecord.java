package trajlab.session;

import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;

/**
 * A {@code hit} line: on a hitbox of a target, or on a named part of the world.
 *
 * @param time NaN if not given, as for {@code damage}
 * @param claimed whether the server only checked a client's claim
 * @param rejected the server's reason, if it refused the claim
 */
public record HitRecord(
        @Nullable String target,
        @Nullable String hitbox,
        @Nullable String world,
        @Nullable Vec3 position,
        double time,
        double damage,
        boolean claimed,
        @Nullable String rejected,
        long line) {

    static HitRecord read(RecordFields fields, long line) {
        boolean onWorld = fields.has("world") && !fields.has("target");
        return new HitRecord(
                onWorld ? null : fields.text("target"),
                onWorld ? null : fields.text("hitbox"),
                onWorld ? fields.text("world") : null,
                fields.has("position") ? fields.point("position") : null,
                fields.number("time", Double.NaN),
                fields.number("damage", Double.NaN),
                fields.reasonOrNull("claimed") != null,
                fields.reasonOrNull("rejected"),
                line);
    }
}
