package trajlab.ui.display;

import trajlab.project.MeshOverrides;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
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
import trajlab.project.Replaced;
import trajlab.project.Scene;
import trajlab.ui.app.Meshes;
import trajlab.ui.viewport.Body;
import trajlab.ui.viewport.Model;
import trajlab.ui.viewport.Part;

/** Turns a scene's objects into bodies to draw, and makes again only those whose entry changed. */
public final class SceneBodies {
    private record Made(Entry object, Optional<Body> body, Transform objectFromModel, Motion motion) {}

    private final Function<Entry, Optional<Meshes.Loaded>> meshes;
    private final Map<Float, Model> capsules = new HashMap<>();
    /** The places of the shown objects that have keyframes. */
    private final BitSet moving = new BitSet();

    private List<Entry> objects = List.of();
    private Made[] made = {};
    private @Nullable Body[] bodies = {};
    private Set<String> lastMobile = Set.of();

    public SceneBodies(Function<Entry, Optional<Meshes.Loaded>> meshes) {
        this.meshes = meshes;
    }

    /** Forgets what it has made, as when a mesh file has been read again. */
    public void forget() {
        objects = List.of();
        made = new Made[0];
        capsules.clear();
    }

    /** Whether any of the last bodies moves with time. */
    public boolean anyMoves() {
        return !moving.isEmpty();
    }

    /** The shown objects as they stand at a time. Those with these ids are about to be dragged. */
    public List<Body> at(Scene scene, double time, Set<String> mobile) {
        int count = scene.objects().size();
        int[] replaced = Replaced.places(objects, scene.objects());
        objects = scene.objects();
        Map<String, Made> displaced = new HashMap<>();
        for (int place : replaced) {
            if (place < made.length) {
                displaced.put(made[place].object().id(), made[place]);
            }
        }
        for (int place = count; place < made.length; place++) {
            displaced.put(made[place].object().id(), made[place]);
        }
        made = Arrays.copyOf(made, count);
        bodies = Arrays.copyOf(bodies, count);
        moving.clear(count, Math.max(count, moving.length()));

        BitSet due = (BitSet) moving.clone();
        due.set(0, mobile.equals(lastMobile) ? 0 : count);
        lastMobile = Set.copyOf(mobile);
        for (int place : replaced) {
            made[place] =
                    madeFor(objects.get(place), displaced.get(objects.get(place).id()));
            due.set(place);
        }
        due.stream().forEach(place -> pose(place, time, mobile));

        return Replaced.present(bodies);
    }

    @SuppressWarnings("ReferenceEquality") // An edit replaces only what it touches.
    private Made madeFor(Entry object, @Nullable Made known) {
        return known != null && known.object() == object ? known : make(object);
    }

    private void pose(int place, double time, Set<String> mobile) {
        Made known = made[place];
        Body body = known.body().orElse(null);
        boolean moves = body != null && !known.motion().isFixed();
        boolean loose = mobile.contains(known.object().id());
        if (body != null && (moves || body.mobile() != loose)) {
            Transform posed = known.motion().poseAt(time).toTransform().times(known.objectFromModel());
            body = new Body(body.id(), body.model(), posed, body.looks(), moves || loose);
            made[place] = new Made(known.object(), Optional.of(body), known.objectFromModel(), known.motion());
        }
        moving.set(place, moves);
        bodies[place] = body;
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
            boolean solid = MeshOverrides.collides(object, node) || node.role() == NodeRole.DRAWN_ONLY;
            String look = solid
                    ? look(object, MeshOverrides.material(object, node, part.material()))
                    : MaterialColours.NOT_SOLID;
            looks.add(MeshOverrides.isDrawn(object, node) ? look : Body.HIDDEN);
        }
        return looks;
    }
}
