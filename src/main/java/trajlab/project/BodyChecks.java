package trajlab.project;

import static trajlab.project.BodyFields.EVENTS;
import static trajlab.project.BodyFields.OWNER;
import static trajlab.project.BodyFields.PARENT;
import static trajlab.project.BodyFields.SOCKET;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import trajlab.dynamics.BodyState;
import trajlab.files.Json;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.project.Problems.Culprit;

/** Checks a scene's physics objects. */
public final class BodyChecks {
    /** Of a scene, with every piece counted. */
    static final int MAX_BODIES = 2000;

    /** The solver holds for bodies between these sizes, in m. */
    private static final double SMALLEST = 0.01;

    private static final double LARGEST = 1000;

    private final Scene scene;
    private final List<Problem> found = new ArrayList<>();

    private BodyChecks(Scene scene) {
        this.scene = scene;
    }

    public static List<Problem> of(Scene scene) {
        BodyChecks checks = new BodyChecks(scene);
        double count = 0;
        for (int i = 0; i < scene.objects().size(); i++) {
            Entry object = scene.objects().get(i);
            if (object.values().containsKey("body")) {
                Culprit culprit = Culprit.of(scene.path(), "object", i, object, checks.found);
                checks.check(culprit, object);
                double before = count;
                count += bodiesOf(object);
                if (before <= MAX_BODIES && count > MAX_BODIES) {
                    checks.found.add(culprit.error(
                            "body",
                            "with this object and its pieces, the scene exceeds the limit of 2,000 physics objects"));
                }
            }
        }
        return checks.found;
    }

    /** Finds the object that a field names. */
    public static Optional<Entry> named(Scene scene, String name) {
        return scene.objectsCalled(name).stream()
                .filter(object -> Names.same(object.name(), name))
                .findFirst();
    }

    private static double bodiesOf(Entry object) {
        return BodyFields.isDestructible(object)
                ? 1 + Math.pow(object.get(BodyFields.PIECES), object.get(BodyFields.LEVELS))
                : BodyFields.isDynamic(object) ? 1 : 0;
    }

    private void check(Culprit culprit, Entry object) {
        Object body = object.json("body");
        if (body != null && !(body instanceof Map)) {
            found.add(culprit.error(
                    "body", BadValue.mustBe("an object, in { }", body).reason()));
            return;
        }
        List<String> keys = BodyFields.ALL.stream().map(Property::key).toList();
        for (String key : Json.members(body).keySet()) {
            if (!keys.contains("body." + key)
                    && Names.nearest("body." + key, keys).isPresent()) {
                found.add(culprit.warning(
                        "body." + key,
                        "this field is not known, so it has no effect" + Names.hint("body." + key, keys)));
            }
        }
        BodyFields.ALL.forEach(field ->
                field.fault(object).ifPresent(cause -> found.add(culprit.error(field.key(), cause))));
        if (!BodyFields.isBody(object)) {
            if (object.get(BodyFields.DYNAMIC) || object.get(BodyFields.DESTRUCTIBLE)) {
                found.add(culprit.warning("body", "only a box, sphere, capsule or cylinder can be a physics object"));
            }
            return;
        }
        checkSize(culprit, object);
        checkSpeed(culprit, BodyFields.VELOCITY.key(), "", object.get(BodyFields.VELOCITY));
        if (object.has(ObjectFields.KEYFRAMES)) {
            found.add(culprit.warning("keyframes", "a physics object ignores keyframes"));
        }
        String owner = OWNER.appliesTo(object) ? object.get(OWNER) : "";
        if (!owner.isEmpty() && named(scene, owner).filter(BodyFields::isPlayer).isEmpty()) {
            found.add(culprit.error(
                    OWNER.key(), Json.quote(owner) + " is not a character or a driven object of the scene"));
        }
        List<Entry> events = EVENTS.appliesTo(object) ? object.get(EVENTS) : List.of();
        for (int i = 0; i < events.size(); i++) {
            checkEvent(culprit, "item " + (i + 1) + ": ", events.get(i));
        }
    }

    private void checkSize(Culprit culprit, Entry object) {
        Aabb bounds = ObjectFields.primitive(object).bounds();
        Vec3 size = bounds.size();
        if (Math.min(size.x(), Math.min(size.y(), size.z())) < SMALLEST
                || Math.max(size.x(), Math.max(size.y(), size.z())) > LARGEST) {
            found.add(culprit.error("body", "a physics object must measure from 1 cm to 1 km along each axis"));
        }
    }

    private void checkSpeed(Culprit culprit, String key, String item, Vec3 velocity) {
        if (velocity.length() > BodyState.MAX_SPEED) {
            found.add(culprit.error(key, item + "the velocity is over the limit of 200 m/s"));
        }
    }

    private void checkEvent(Culprit culprit, String item, Entry event) {
        checkSpeed(culprit, EVENTS.key(), item, event.get(BodyFields.THROW));
        if (!BodyFields.joins(event)) {
            return;
        }
        String name = event.get(PARENT);
        String socket = event.get(SOCKET);
        Entry parent = named(scene, name).orElse(null);
        String cause = "";
        if (name.isEmpty()) {
            found.add(culprit.warning(EVENTS.key(), item + "it has no parent, so it does nothing"));
        } else if (parent == null) {
            cause = "the scene has no object " + Json.quote(name) + Names.hint(name, scene.objectNames());
        } else if (parent.id().equals(culprit.entry().id())) {
            cause = "it cannot be its own parent";
        } else if (!ObjectFields.isCharacter(parent)
                && !socket.isEmpty()
                && BodyFields.SOCKETS.stream().noneMatch(known -> Names.same(known, socket))) {
            cause = "the socket must be one of " + String.join(", ", BodyFields.SOCKETS) + ", not "
                    + Json.quote(socket);
        } else if (event.get(BodyFields.OFFSET).length() > LARGEST) {
            cause = "the offset is over the limit of 1 km";
        }
        if (!cause.isEmpty()) {
            found.add(culprit.error(EVENTS.key(), item + cause));
        }
    }
}
