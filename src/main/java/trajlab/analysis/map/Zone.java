package trajlab.analysis.map;

import java.util.List;
import java.util.stream.Stream;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.project.BlockoutFields;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Scene;

/** A named area of a level. It holds the floors within its box, and those just under it. */
public record Zone(String name, Pose pose, Aabb box) {
    private static final double BELOW = 0.3;

    public static Zone of(Entry object) {
        return new Zone(
                object.name(),
                ObjectFields.pose(object),
                ObjectFields.primitive(object).bounds());
    }

    /** Finds a zone, or refuses the name on behalf of an option or a field. */
    public static Zone named(Scene scene, String name, String source) {
        List<String> names = scene.zones().stream().map(Entry::name).toList();
        return scene.objectsCalled(name).stream()
                .filter(BlockoutFields::isZone)
                .findFirst()
                .map(Zone::of)
                .orElseThrow(() -> new BadInputException(
                        source,
                        "",
                        "there is no zone " + Json.quote(name)
                                + (names.isEmpty() ? "; the scene has none" : " among " + String.join(", ", names))));
    }

    public boolean contains(Vec3 point) {
        Vec3 local = pose.toLocal(point);
        return box.contains(local.z() < box.min().z() ? local.plus(Vec3.Z, BELOW) : local);
    }

    public Aabb bounds() {
        return box.transformed(pose.toTransform());
    }

    /** The corners of its floor. */
    public List<Vec3> outline() {
        return Stream.of(new Vec3(1, 1, 1), new Vec3(-1, 1, 1), new Vec3(-1, -1, 1), new Vec3(1, -1, 1))
                .map(side -> pose.toWorld(box.min().times(side)))
                .toList();
    }
}
