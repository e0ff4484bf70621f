package trajlab.ui.display;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Motion;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;
import trajlab.project.BlockoutFields;
import trajlab.project.BlockoutMesh;
import trajlab.project.Entry;
import trajlab.project.ListChanges;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.project.Scene;
import trajlab.ui.app.MeshLoader;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.Look;
import trajlab.ui.viewport.Model;
import trajlab.ui.viewport.ModelPart;

/** Converts a scene's objects into bodies to draw, and rebuilds only those whose entry changed. */
public final class SceneBodies {
    private record Made(
            Entry object,
            Optional<MeshLoader.Loaded> mesh,
            List<MovedNode> movedNodes,
            Optional<DrawnBody> body,
            Transform objectFromModel,
            Motion motion) {}

    private record MovedNode(Model model, Transform objectFromModel, List<Look> looks) {}

    private final Function<Entry, Optional<MeshLoader.Loaded>> meshes;
    private final Map<Float, Model> capsules = new HashMap<>();
    /** The places of the shown objects that have keyframes. */
    private final BitSet moving = new BitSet();

    /** The places of the objects that are meshes. */
    private final BitSet withMesh = new BitSet();

    private boolean fileColours;
    private List<Entry> objects = List.of();
    private Made[] made = {};
    private @Nullable DrawnBody[] bodies = {};
    private Set<String> lastMobile = Set.of();

    public SceneBodies(Function<Entry, Optional<MeshLoader.Loaded>> meshes) {
        this.meshes = meshes;
    }

    /** Forgets what it has made, as when a mesh file has been read again. */
    public void forget() {
        objects = List.of();
        made = new Made[0];
        capsules.clear();
    }

    /** Sets whether meshes have their files' own colours in place of their physical materials'. */
    public void setFileColours(boolean own) {
        if (own != fileColours) {
            fileColours = own;
            forget();
        }
    }

    /** Whether any of the last bodies moves with time. */
    public boolean anyMoves() {
        return !moving.isEmpty();
    }

    /** The shown objects as they stand at a time. Those with these ids are about to be dragged. */
    public List<DrawnBody> at(Scene scene, double time, Set<String> mobile) {
        int count = scene.objects().size();
        int[] replaced = ListChanges.places(objects, scene.objects());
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
            withMesh.set(place, ObjectFields.isMesh(objects.get(place)));
        }
        withMesh.clear(count, Math.max(count, withMesh.length()));
        // An unchanged entry can stand for another mesh, as when its file is read again or the project moves.
        withMesh.stream().forEach(place -> {
            if (!made[place].mesh().equals(meshes.apply(objects.get(place)))) {
                made[place] = make(objects.get(place));
                due.set(place);
            }
        });
        due.stream().forEach(place -> pose(place, time, mobile));

        List<DrawnBody> moved = withMesh.stream()
                .boxed()
                .flatMap(place -> movedNodes(made[place], time))
                .toList();
        List<DrawnBody> whole = ListChanges.present(bodies);
        return moved.isEmpty()
                ? whole
                : Stream.concat(whole.stream(), moved.stream()).toList();
    }

    private static Stream<DrawnBody> movedNodes(Made known, double time) {
        return known.movedNodes().stream()
                .map(node -> new DrawnBody(
                        known.object().id(),
                        node.model(),
                        known.motion().poseAt(time).toTransform().times(node.objectFromModel()),
                        node.looks(),
                        true));
    }

    @SuppressWarnings("ReferenceEquality") // An edit replaces only what it touches.
    private Made madeFor(Entry object, @Nullable Made known) {
        return known != null && known.object() == object ? known : make(object);
    }

    private void pose(int place, double time, Set<String> mobile) {
        Made known = made[place];
        DrawnBody body = known.body().orElse(null);
        boolean moves = body != null && !known.motion().isFixed();
        boolean loose = mobile.contains(known.object().id());
        if (body != null && (moves || body.mobile() != loose)) {
            Transform posed = known.motion().poseAt(time).toTransform().times(known.objectFromModel());
            body = new DrawnBody(body.id(), body.model(), posed, body.looks(), moves || loose);
            made[place] = new Made(
                    known.object(),
                    known.mesh(),
                    known.movedNodes(),
                    Optional.of(body),
                    known.objectFromModel(),
                    known.motion());
        }
        moving.set(place, moves);
        bodies[place] = body;
    }

    private Made make(Entry object) {
        Motion motion = ObjectFields.motion(object);
        Optional<MeshLoader.Loaded> mesh = meshes.apply(object);
        if (object.get(ObjectFields.HIDDEN)
                || ObjectFields.isCharacter(object)
                || BlockoutFields.isZone(object)
                || (BlockoutFields.isBuilt(object) && BlockoutMesh.fault(object).isPresent())
                || (ObjectFields.isMesh(object) && mesh.isEmpty())) {
            return new Made(object, mesh, List.of(), Optional.empty(), Transform.IDENTITY, motion);
        }
        Model model;
        Transform local;
        List<MovedNode> moved = new ArrayList<>();
        List<Look> looks = List.of(look(object, object.get(ObjectFields.MATERIAL)));
        if (mesh.isPresent()) {
            model = mesh.get().model();
            local = ObjectFields.objectFromFile(object);
            Map<String, MeshNode> nodes = new HashMap<>();
            mesh.get().file().nodes().forEach(node -> nodes.put(node.name(), node));
            Set<String> movedNames =
                    new TreeSet<>(object.get(ObjectFields.NODES).keySet());
            movedNames.removeIf(name -> !nodes.containsKey(name)
                    || MeshOverrides.offset(object, name).equals(Vec3.ZERO));
            looks = looks(object, model, nodes, movedNames);
            for (String name : movedNames) {
                moved.add(new MovedNode(
                        model.ofNode(name),
                        MeshOverrides.objectFromFile(object, MeshOverrides.offset(object, name)),
                        looks(object, model.ofNode(name), nodes, Set.of())));
            }
        } else if (BlockoutFields.isBuilt(object)) {
            BlockoutMesh built = BlockoutMesh.of(object);
            model = Model.of(built);
            local = Transform.IDENTITY;
            looks = built.pieces().stream()
                    .map(piece -> look(object, piece.material()))
                    .toList();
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
        DrawnBody body =
                new DrawnBody(object.id(), model, motion.poseAt(0).toTransform().times(local), looks, false);
        return new Made(object, mesh, moved, Optional.of(body), local, motion);
    }

    private Model capsule(float length) {
        if (capsules.size() > 256) {
            capsules.clear();
        }
        return capsules.computeIfAbsent(length, Model::capsule);
    }

    private static Look look(Entry object, String material) {
        return object.get(ObjectFields.HITBOX) ? Look.ofHitbox(material) : Look.of(material);
    }

    private List<Look> looks(Entry object, Model model, Map<String, MeshNode> nodes, Set<String> leftOut) {
        List<Look> looks = new ArrayList<>();
        for (ModelPart part : model.parts()) {
            MeshNode node = Objects.requireNonNull(nodes.get(part.node()));
            // A drawn mesh keeps its colour where a collision mesh or a physics shape stands in for it.
            boolean solid = MeshOverrides.collides(object, node, part.material())
                    || !MeshOverrides.usuallyCollides(object, node);
            if (leftOut.contains(part.node())) {
                looks.add(Look.Special.MOVED);
            } else if (!MeshOverrides.isDrawn(object, node)) {
                looks.add(Look.Special.HIDDEN);
            } else if (!solid) {
                looks.add(Look.NOT_SOLID);
            } else if (fileColours && part.fileLook().isPresent()) {
                looks.add(Look.Special.FILE_COLOURS);
            } else {
                looks.add(look(object, MeshOverrides.material(object, node, part.material())));
            }
        }
        return looks;
    }
}
