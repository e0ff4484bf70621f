package trajlab.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import trajlab.ballistics.TimedArc;
import trajlab.files.Json;
import trajlab.geometry.Arc;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.Property;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Rig;

/** Reads the records that describe shapes: rigs, classes and paths. */
final class ShapeRecords {
    private ShapeRecords() {}

    static Rig rig(RecordFields fields) {
        List<Hitbox> hitboxes = new ArrayList<>();
        for (Object item : fields.list("hitboxes")) {
            RecordFields box = new RecordFields(Json.members(item), fields.axes());
            try {
                Pose rest = new Pose(box.has("position") ? box.point("position") : Vec3.ZERO, box.rotation("rotation"));
                Hitbox hitbox = Hitbox.of(box.text("name"), shape(box), rest)
                        .withMaterial(box.textOrNull("material"))
                        .withChannel(Objects.requireNonNullElse(box.textOrNull("channel"), Hitbox.DEFAULT_CHANNEL));
                hitboxes.add(Boolean.TRUE.equals(Json.members(item).get("scenery")) ? hitbox.asScenery() : hitbox);
            } catch (BadRecord | IllegalArgumentException fault) {
                throw new BadRecord("hitbox " + (hitboxes.size() + 1) + ": " + fault.getMessage());
            }
        }
        return Rig.of(hitboxes);
    }

    private static Primitive shape(RecordFields box) {
        return switch (box.text("shape").strip().toLowerCase(Locale.ROOT)) {
            case "sphere" -> new Sphere(box.size("radius"));
            case "capsule" -> new Capsule(box.size("radius"), box.length("length", 0));
            case "box" -> new Box(box.point("size").abs());
            default -> throw RecordFields.mustBe("shape", "sphere, capsule or box", box.text("shape"));
        };
    }

    /** A class as a project would hold it: in metres. */
    static Entry projectileClass(RecordFields fields) {
        Map<String, Object> values = new LinkedHashMap<>(fields.values());
        values.remove("type");
        Entry entry = new Entry("class/" + fields.text("name"), values);
        for (Property<?> property : ClassFields.ALL) {
            boolean hasLength = property.quantity().hasLength();
            if (hasLength && entry.json(property.key()) instanceof Double number) {
                entry = entry.withJson(property.key(), number * fields.axes().metresPerUnit());
            }
            String fault = property.fault(entry).orElse(null);
            if (fault != null) {
                throw new BadRecord(property.key() + " " + fault);
            }
        }
        return entry;
    }

    /** A recorded path, as a line from each point to the next. */
    static List<TimedArc> path(RecordFields fields) {
        List<double[]> points = fields.list("points").stream()
                .map(point -> RecordFields.numbersOf("each of the points", point, 4))
                .sorted(Comparator.comparingDouble(point -> point[0]))
                .toList();
        List<TimedArc> lines = new ArrayList<>();
        for (int i = 1; i < points.size(); i++) {
            double start = points.get(i - 1)[0];
            double duration = points.get(i)[0] - start;
            Vec3 from = RecordFields.withinLimit("a point", fields.axes().toInternal(Vec3.of(points.get(i - 1), 1)));
            Vec3 to = RecordFields.withinLimit("a point", fields.axes().toInternal(Vec3.of(points.get(i), 1)));
            if (start < 0 || start + duration > 1e4) {
                throw new BadRecord("the first number of a point must be the shot's age, from 0 to 10,000 s");
            }
            if (duration > 0) {
                lines.add(new TimedArc(
                        start, duration, Arc.line(from, to.minus(from).times(1 / duration))));
            }
        }
        if (lines.isEmpty()) {
            throw new BadRecord("a path needs points at two ages or more");
        }
        return lines;
    }
}
