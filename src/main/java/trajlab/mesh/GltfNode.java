package trajlab.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Quat;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/**
 * A node of a glTF scene, with what it inherits from its ancestors.
 *
 * @param name its own, or else its mesh's, or else its parent's
 */
record GltfNode(
        int index,
        JsonNode json,
        @Nullable GltfNode parent,
        String name,
        Transform sceneFromNode,
        boolean dropped,
        boolean hidden) {

    /** The default scene's nodes, parents first. */
    static List<GltfNode> ofScene(GltfDocument gltf) {
        JsonNode root = gltf.root();
        if (!root.path("scenes").isEmpty()) {
            JsonNode chosen = root.has("scene") ? root.path("scene") : IntNode.valueOf(0);
            return walk(gltf, list(gltf.item("scenes", chosen).path("nodes")), true);
        }
        Set<Integer> children = new HashSet<>();
        root.path("nodes").forEach(node -> node.path("children").forEach(child -> children.add(child.asInt())));
        return walk(
                gltf,
                IntStream.range(0, root.path("nodes").size())
                        .filter(index -> !children.contains(index))
                        .<JsonNode>mapToObj(IntNode::valueOf)
                        .toList(),
                true);
    }

    /** Lists nodes and their descendants depth first, without recursion: a hierarchy may be very deep. */
    static List<GltfNode> walk(GltfDocument gltf, List<JsonNode> roots, boolean placeRoots) {
        List<GltfNode> found = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        Deque<GltfNode> open = new ArrayDeque<>();
        for (JsonNode index : roots) {
            open.add(of(gltf, index, null, placeRoots ? local(gltf.item("nodes", index)) : Transform.IDENTITY));
        }
        while (!open.isEmpty()) {
            GltfNode node = open.pop();
            if (!seen.add(node.index)) {
                throw gltf.fault("nodes[" + node.index + "]", "it has two parents, or is its own ancestor");
            }
            found.add(node);
            List<JsonNode> children = list(node.json.path("children"));
            for (int i = children.size() - 1; i >= 0; i--) {
                open.push(of(gltf, children.get(i), node, local(gltf.item("nodes", children.get(i)))));
            }
        }
        return found;
    }

    private static GltfNode of(GltfDocument gltf, JsonNode index, @Nullable GltfNode parent, Transform local) {
        JsonNode json = gltf.item("nodes", index);
        String name = json.path("name").asText("");
        if (name.isBlank() && json.has("mesh")) {
            name = gltf.item("meshes", json.path("mesh")).path("name").asText("");
        }
        boolean visible = json.path("extensions")
                .path(GltfExtensions.VISIBILITY)
                .path("visible")
                .asBoolean(true);
        return new GltfNode(
                index.intValue(),
                json,
                parent,
                name.isBlank() && parent != null ? parent.name : name,
                (parent == null ? Transform.IDENTITY : parent.sceneFromNode).times(local),
                (parent != null && parent.dropped) || NodeNames.dropsChildren(name),
                (parent != null && parent.hidden) || !visible);
    }

    /** How a message names it. */
    String place() {
        return "node \"" + name + '"';
    }

    /** How many times its mesh is placed. */
    long instanceCount(GltfDocument gltf) {
        JsonNode attributes = instancing();
        return attributes.isEmpty()
                ? 1
                : gltf.item("accessors", attributes.elements().next())
                        .path("count")
                        .asLong();
    }

    private JsonNode instancing() {
        return json.path("extensions").path(GltfExtensions.INSTANCING).path("attributes");
    }

    /** Each place of its mesh in the scene. */
    List<Transform> instances(GltfDocument gltf) {
        if (instancing().isEmpty()) {
            return List.of(sceneFromNode);
        }
        int count = (int) instanceCount(gltf);
        double[] moves = perInstance(gltf, "TRANSLATION", count, 0, 0, 0);
        double[] turns = perInstance(gltf, "ROTATION", count, 0, 0, 0, 1);
        double[] scales = perInstance(gltf, "SCALE", count, 1, 1, 1);
        return IntStream.range(0, count)
                .mapToObj(i -> sceneFromNode.times(Transform.of(
                        Vec3.of(moves, 3 * i),
                        new Quat(turns[4 * i], turns[4 * i + 1], turns[4 * i + 2], turns[4 * i + 3]).normalized(),
                        Vec3.of(scales, 3 * i))))
                .toList();
    }

    private double[] perInstance(GltfDocument gltf, String attribute, int count, double... usual) {
        double[] values = instancing().has(attribute)
                ? gltf.numbers(instancing().path(attribute), usual.length)
                : IntStream.range(0, count * usual.length)
                        .mapToDouble(i -> usual[i % usual.length])
                        .toArray();
        if (values.length != count * usual.length) {
            throw gltf.fault(place(), "its instances' attributes differ in number");
        }
        return values;
    }

    static Transform local(JsonNode node) {
        if (node.has("matrix")) {
            return matrix(numbers(node.path("matrix"), 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1), 0);
        }
        double[] turn = numbers(node.path("rotation"), 0, 0, 0, 1);
        return Transform.of(
                Vec3.of(numbers(node.path("translation"), 0, 0, 0), 0),
                new Quat(turn[0], turn[1], turn[2], turn[3]).normalized(),
                Vec3.of(numbers(node.path("scale"), 1, 1, 1), 0));
    }

    static Transform matrix(double[] columns, int at) {
        return new Transform(
                Vec3.of(columns, at), Vec3.of(columns, at + 4), Vec3.of(columns, at + 8), Vec3.of(columns, at + 12));
    }

    static double[] numbers(JsonNode array, double... defaults) {
        return IntStream.range(0, defaults.length)
                .mapToDouble(i -> array.path(i).asDouble(defaults[i]))
                .toArray();
    }

    static List<JsonNode> list(JsonNode array) {
        List<JsonNode> items = new ArrayList<>();
        array.forEach(items::add);
        return items;
    }
}
