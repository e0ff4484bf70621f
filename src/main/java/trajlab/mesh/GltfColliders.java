package trajlab.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import trajlab.geometry.Vec3;

/** The physics shapes of a glTF scene, by OMI's extensions or Khronos's. Triggers are not solid, and are left out. */
final class GltfColliders {
    static final String OMI_BODY = "OMI_physics_body";
    static final String OMI_SHAPES = "OMI_physics_shape";
    static final String KHR_BODY = "KHR_physics_rigid_bodies";
    static final String KHR_SHAPES = "KHR_implicit_shapes";

    private static final int MAX_COMPARED = 1000;

    /** The side, in m, that stands in for an endless plane's. */
    private static final double ENDLESS = 2000;

    /**
     * A shape on a node, in that node's frame.
     *
     * @param drawn a node of the same body that has a mesh
     */
    record Collider(GltfNode node, String name, IndexedTriangles triangles, Optional<GltfNode> drawn) {}

    private final GltfDocument gltf;
    private final MeshBuilder mesh;
    private final Function<JsonNode, IndexedTriangles> trianglesOfMesh;
    private final Map<JsonNode, IndexedTriangles> made = new HashMap<>();

    GltfColliders(GltfDocument gltf, MeshBuilder mesh, Function<JsonNode, IndexedTriangles> trianglesOfMesh) {
        this.gltf = gltf;
        this.mesh = mesh;
        this.trianglesOfMesh = trianglesOfMesh;
    }

    /** Takes the scene's nodes, parents first. */
    List<Collider> among(List<GltfNode> nodes) {
        Map<Integer, GltfNode> bodyOf = new HashMap<>();
        Map<Integer, List<GltfNode>> drawnOfBody = new HashMap<>();
        for (GltfNode node : nodes) {
            GltfNode above =
                    node.parent() == null ? null : bodyOf.get(node.parent().index());
            JsonNode physics = physics(node.json());
            boolean starts = physics.has("motion")
                    || physics.has("type")
                    || (above == null && (!physics.isMissingNode() || hasShape(node.json())));
            GltfNode body = starts ? node : above;
            if (body != null) {
                bodyOf.put(node.index(), body);
                // Godot puts the body that it makes for a mesh below that mesh.
                Stream.of(node, starts ? node.parent() : null)
                        .filter(one -> one != null && one.json().has("mesh"))
                        .forEach(one -> drawnOfBody
                                .computeIfAbsent(body.index(), key -> new ArrayList<>())
                                .add(one));
            }
        }
        List<Collider> colliders = new ArrayList<>();
        long triangles = 0;
        for (GltfNode node : nodes) {
            GltfNode body = bodyOf.get(node.index());
            if (body != null
                    && !node.dropped()
                    && hasShape(node.json())
                    && !physics(body.json()).path("type").asText().equals("trigger")) {
                IndexedTriangles shape = shapeOf(node);
                triangles += shape.indices().length / 3;
                mesh.requireTriangles(triangles);
                colliders.add(new Collider(
                        node,
                        name(node, body),
                        shape,
                        namesake(node, drawnOfBody.getOrDefault(body.index(), List.of()))));
            }
        }
        return colliders;
    }

    /** Of a body's meshes, the one whose name begins most like the shape's. */
    private static Optional<GltfNode> namesake(GltfNode shape, List<GltfNode> drawn) {
        return drawn.stream().limit(MAX_COMPARED).max(Comparator.comparingInt(one -> {
            int differs = Arrays.mismatch(one.name().toCharArray(), shape.name().toCharArray());
            return differs < 0 ? Integer.MAX_VALUE : differs;
        }));
    }

    private static String name(GltfNode node, GltfNode body) {
        String own = node.name().equals(body.name()) ? "shape" : node.name();
        return own.startsWith(body.name()) ? own : (body.name() + " " + own).strip();
    }

    private static JsonNode physics(JsonNode node) {
        JsonNode extensions = node.path("extensions");
        return extensions.has(KHR_BODY) ? extensions.path(KHR_BODY) : extensions.path(OMI_BODY);
    }

    /** Where a node names its shape. Each extension has moved it at least once. */
    private static JsonNode reference(JsonNode node) {
        JsonNode collider = physics(node).path("collider");
        return collider.has("geometry")
                ? collider.path("geometry")
                : collider.isMissingNode() ? node.path("extensions").path(OMI_SHAPES) : collider;
    }

    private static boolean hasShape(JsonNode node) {
        JsonNode reference = reference(node);
        return reference.path("shape").asInt(-1) >= 0 || reference.has("node") || reference.has("mesh");
    }

    private IndexedTriangles shapeOf(GltfNode node) {
        JsonNode reference = reference(node.json());
        if (!reference.has("shape")) {
            IndexedTriangles all = reference.has("mesh")
                    ? trianglesOfMesh.apply(reference.path("mesh"))
                    : below(reference.path("node"));
            return reference.path("convexHull").asBoolean() ? all.convexHull() : all;
        }
        boolean khronos = node.json().path("extensions").has(KHR_BODY);
        String list = khronos ? KHR_SHAPES : OMI_SHAPES;
        JsonNode shape = gltf.root()
                .path("extensions")
                .path(list)
                .path("shapes")
                .path(reference.path("shape").asInt());
        if (shape.isMissingNode()) {
            mesh.warn("the physics shape of node \"" + node.name() + "\" is not in " + list + ", so it is not hit");
            return IndexedTriangles.NONE;
        }
        return made.computeIfAbsent(shape, key -> triangles(shape, khronos));
    }

    /** The meshes of a node and its descendants, in that node's frame. */
    private IndexedTriangles below(JsonNode index) {
        List<IndexedTriangles> parts = new ArrayList<>();
        for (GltfNode node : GltfNode.walk(gltf, List.of(index), false)) {
            if (node.json().has("mesh")) {
                parts.add(trianglesOfMesh.apply(node.json().path("mesh")).mapped(node.sceneFromNode()));
            }
        }
        return IndexedTriangles.joined(parts);
    }

    private IndexedTriangles triangles(JsonNode shape, boolean khronos) {
        String type = shape.path("type").asText();
        JsonNode sizes = shape.has(type) ? shape.path(type) : shape;
        double radius = sizes.path("radius").asDouble(khronos && !type.equals("sphere") ? 0.25 : 0.5);
        double bottom = sizes.path("radiusBottom").asDouble(radius);
        double top = sizes.path("radiusTop").asDouble(radius);
        return switch (type) {
            case "box" -> IndexedTriangles.box(Vec3.of(GltfNode.numbers(sizes.path("size"), 1, 1, 1), 0));
            case "sphere" -> IndexedTriangles.capsule(0, radius, radius);
            case "capsule" -> {
                // With a single radius, as Godot writes it, the height includes the caps.
                double between = sizes.has("radius") && !khronos
                        ? sizes.path("height").asDouble(2) - 2 * radius
                        : sizes.path("height").asDouble(khronos ? 0.5 : 1);
                yield IndexedTriangles.capsule(Math.max(0, between), bottom, top);
            }
            case "cylinder" -> IndexedTriangles.cylinder(sizes.path("height").asDouble(khronos ? 0.5 : 2), bottom, top);
            case "plane" ->
                IndexedTriangles.plane(
                        sizes.path("sizeX").asDouble(ENDLESS),
                        sizes.path("sizeZ").asDouble(ENDLESS));
            case "convex", "hull" -> trianglesOfMesh.apply(sizes.path("mesh")).convexHull();
            case "trimesh" -> trianglesOfMesh.apply(sizes.path("mesh"));
            default -> {
                mesh.warn("physics shapes of the type \"" + type + "\" are not read, so they are not hit");
                yield IndexedTriangles.NONE;
            }
        };
    }
}
