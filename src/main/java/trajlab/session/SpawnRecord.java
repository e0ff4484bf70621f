package trajlab.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;

/** A {@code spawn} line. The name is the actor's id unless the line gives another. */
public record SpawnRecord(
        double time, String rig, String name, @Nullable String team, Vec3 scale, long line) {
    static SpawnRecord read(RecordFields fields, long line) {
        Vec3 scale = fields.values().get("scale") instanceof List
                ? fields.axes().directionToInternal(fields.vector("scale")).abs()
                : Vec3.ONE.times(fields.number("scale", 1));
        if (!(Math.min(scale.x(), Math.min(scale.y(), scale.z())) >= 1e-6 && scale.length() < 1e6)) {
            throw new BadRecord("scale must be above 0, and below a million");
        }
        return new SpawnRecord(
                fields.number("time"),
                fields.text("rig"),
                fields.text(fields.has("name") ? "name" : "id"),
                fields.textOrNull("team"),
                scale,
                line);
    }
}
