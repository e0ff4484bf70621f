package trajlab.ui.display;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Motion;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;
import trajlab.mesh.NodeRole;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Scene;
import trajlab.ui.app.Meshes;
import trajlab.ui.viewport.Body;
import trajlab.ui.viewport.Model;
import trajlab.ui.viewport.Part;

/** Turns a scene's objects into bodies to draw, and makes again only those whose entry changed. */
public final class SceneBodies {
    /** A body that has no keyframes is also {@code still}, so that a drag need look no further into the others. */
    private record Made(
            Entry object,
            Optional<Body> body,
            Transform objectFromModel,
            Motion motion,
            @Nullable Body still) {
        Made(Entry object, Optional<Body> body, Transform objectFromModel, Motion motion) {
            this(object, body, objectFromModel, motion, motion.isFixed() ? body.orElse(null) : null);
        }
    }

    private final Function<Entry, Optional<Meshes.Loaded>> meshes;
    private final Map<Float, Model> capsules = new HashMap<>();
    private List<Made> made = List.of();
    private Set<String> lastMobile = Set.of();
    private boolean moving;

    public SceneBodies(Function<Entry, Optional<Meshes.Loaded>> meshes) {
        this.meshes = meshes;
    }

    /** Forgets what it has made, as when a mesh file has been read again. */
    public void forget() {
        made = List.of();
        capsules.clear();
    }

    /** Whether any of the last bodies moves with time. */
    public boolean anyMoves() {
        return moving;
    }

    /** The shown objects as they stand at a time. Those with these ids are about to be dragged. */
    @SuppressWarnings("ReferenceEquality") // An edit replaces only what it touches.
    public List<Body> at(Scene scene, double time, Set<String> mobile) {
        List<Made> now = new ArrayList<>(scene.objects().size());
        // While the count stays the same, as in a drag, each object is looked for in its old place.
        boolean inPlace = made.size() == scene.objects().size();
        Map<String, Made> byId = new HashMap<>();
        if (!inPlace) {
            made.forEach(one -> byId.put(one.object().id(), one));
        }
        List<Body> bodies = new ArrayList<>();
        moving = false;
        boolean sameMobile = mobile.equals(lastMobile);
        lastMobile = Set.copyOf(mobile);
        for (Entry object : scene.objects()) {
            Made known = inPlace ? made.get(now.size()) : byId.get(object.id());
            if (known != null && known.object() == object && sameMobile && known.still() != null) {
                bodies.add(known.still());
                now.add(known);
                continue;
            }
            boolean loose = mobile.contains(object.id());
            if (known == null || known.object() != object) {
                known = make(object);
            }
            if (known.body().isPresent()) {
                Body body = known.body().get();
                boolean moves = !known.motion().isFixed();
                moving |= moves;
                if (moves || body.mobile() != loose) {
                    Transform place = known.motion().poseAt(time).toTransform().times(known.objectFromModel());
                    body = new Body(body.id(), body.model(), place, body.looks(), moves || loose);
                    known = new Made(object, Optional.of(body), known.objectFromModel(), known.motion());
                }
                bodies.add(body);
            }
            now.add(known);
        }
        made = now;
        return bodies;
    }

    private Made make(Entry object) {
        Motion motion = ObjectFields.motion(object);
        Optional<Meshes.Loaded> mesh = meshes.apply(object);
        if (object.get(ObjectFields.HIDDEN)
                || ObjectFields.isCharacter(object)
                || (ObjectFields.isMesh(object) && mesh.isEmpty())) {
            return new Made(object, Optional.empty(), Transform.IDENTITY, motion);
        }
        Model model;
        Transform local;
        List<String> looks = List.of(look(object, object.get(ObjectFields.MATERIAL)));
        if (mesh.isPresent()) {
            model = mesh.get().model();
            local = ObjectFields.objectFromFile(object);
            looks = looks(object, mesh.get());
        } else {
            Vec3 scale = object.get(ObjectFields.SCALE).abs();
            double radius = object.get(ObjectFields.RADIUS) * scale.x();
            double length = object.get(ObjectFields.LENGTH_ALONG_Z) * scale.x();
            String shape = object.get(ObjectFields.SHAPE);
            model = switch (shape) {
                case "sphere" -> Model.SPHERE;
                case "cylinder" -> Model.CYLINDER;
                case "capsule" -> capsule((float) (length / radius));
                default -> Model.BOX;
            };
            local = Transform.scaling(
                    shape.equals("box")
                            ? object.get(ObjectFields.SIZE).times(scale)
                            : new Vec3(radius, radius, shape.equals("cylinder") ? length : radius));
        }
        Body body = new Body(object.id(), model, motion.poseAt(0).toTransform().times(local), looks, false);
        return new Made(object, Optional.of(body), local, motion);
    }

    private Model capsule(float length) {
        if (capsules.size() > 256) {
            capsules.clear();
        }
        return capsules.computeIfAbsent(length, Model::capsule);
    }

    private static String look(Entry object, String material) {
        return material.isEmpty() && object.get(ObjectFields.HITBOX) ? MaterialColours.HITBOX : material;
    }

    private static List<String> looks(Entry object, Meshes.Loaded mesh) {
        Map<String, MeshNode> nodes = new HashMap<>();
        mesh.file().nodes().forEach(node -> nodes.put(node.name(), node));
        List<String> looks = new ArrayList<>();
        for (Part part : mesh.model().parts()) {
            MeshNode node = Objects.requireNonNull(nodes.get(part.node()));
            // A drawn mesh keeps its colour where a collision mesh stands in for it.
            boolean solid = ObjectFields.collides(object, node) || node.role() == NodeRole.DRAWN_ONLY;
            String look = solid
                    ? look(object, ObjectFields.materialOf(object, node, part.material()))
                    : MaterialColours.NOT_SOLID;
            looks.add(ObjectFields.isDrawn(object, node) ? look : Body.HIDDEN);
        }
        return looks;
    }
}
