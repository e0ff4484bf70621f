package trajlab.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import trajlab.geometry.Quat;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/** Walks a glTF file's default scene and places its triangles, in doubles. */
final class GltfReader {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    private record Placed(JsonNode index, String name, Transform sceneFromNode, boolean dropped) {}

    private final GltfDocument gltf;
    private final MeshBuilder mesh;
    private final Progress progress;
    private final Map<Integer, Transform> transforms = new HashMap<>();
    private final SkinReader skeleton;
    private long expected;
    private long done;

    GltfReader(GltfDocument gltf, MeshBuilder mesh, Progress progress) {
        this.gltf = gltf;
        this.mesh = mesh;
        this.progress = progress;
        skeleton = new SkinReader(gltf);
    }

    void read() {
        List<Placed> nodes = walk();
        for (Placed placed : nodes) {
            for (JsonNode primitive : primitives(placed)) {
                JsonNode counted = primitive.has("indices")
                        ? primitive.path("indices")
                        : primitive.path("attributes").path("POSITION");
                long corners = gltf.item("accessors", counted).path("count").asLong();
                expected += primitive.path("mode").asInt(TRIANGLES) == TRIANGLES ? corners / 3 : corners - 2;
                mesh.requireTriangles(expected);
            }
        }
        for (Placed placed : nodes) {
            mesh.startNode(placed.name());
            if (placed.dropped()) {
                mesh.dropNode();
            }
            primitives(placed).forEach(primitive -> add(placed, primitive));
        }
        mesh.setSkin(skeleton.read(
                nodes.stream().map(placed -> placed.index().intValue()).toList()));
    }

    /** Lists the scene's nodes depth first, without recursion: a hierarchy may be very deep. */
    private List<Placed> walk() {
        List<Placed> found = new ArrayList<>();
        Deque<Placed> open = new ArrayDeque<>();
        push(open, roots(), new Placed(IntNode.valueOf(-1), "", Transform.IDENTITY, false));
        while (!open.isEmpty()) {
            Placed placed = open.pop();
            if (transforms.put(placed.index().intValue(), placed.sceneFromNode()) != null) {
                throw gltf.fault("nodes[" + placed.index() + "]", "it has two parents, or is its own ancestor");
            }
            found.add(placed);
            push(open, list(gltf.item("nodes", placed.index()).path("children")), placed);
        }
        return found;
    }

    private void push(Deque<Placed> open, List<JsonNode> children, Placed parent) {
        for (int i = children.size() - 1; i >= 0; i--) {
            JsonNode node = gltf.item("nodes", children.get(i));
            String name = node.path("name").asText("");
            if (name.isBlank() && node.has("mesh")) {
                name = gltf.item("meshes", node.path("mesh")).path("name").asText("");
            }
            boolean dropped = parent.dropped() || name.toLowerCase(Locale.ROOT).matches(".*[-_$]noimp");
            Transform placed = parent.sceneFromNode().times(local(node));
            open.push(new Placed(children.get(i), name.isBlank() ? parent.name() : name, placed, dropped));
        }
    }

    private List<JsonNode> roots() {
        JsonNode root = gltf.root();
        if (!root.path("scenes").isEmpty()) {
            JsonNode chosen = root.has("scene") ? root.path("scene") : IntNode.valueOf(0);
            return list(gltf.item("scenes", chosen).path("nodes"));
        }
        Set<Integer> children = new HashSet<>();
        root.path("nodes").forEach(node -> node.path("children").forEach(child -> children.add(child.asInt())));
        return IntStream.range(0, root.path("nodes").size())
                .filter(index -> !children.contains(index))
                .<JsonNode>mapToObj(IntNode::valueOf)
                .toList();
    }

    private List<JsonNode> primitives(Placed placed) {
        JsonNode node = gltf.item("nodes", placed.index());
        if (!node.has("mesh")) {
            return List.of();
        }
        return list(gltf.item("meshes", node.path("mesh")).path("primitives")).stream()
                .filter(primitive -> primitive.path("mode").asInt(TRIANGLES) >= TRIANGLES
                        && primitive.path("attributes").has("POSITION"))
                .toList();
    }

    private void add(Placed placed, JsonNode primitive) {
        JsonNode node = gltf.item("nodes", placed.index());
        String place = "node \"" + placed.name() + '"';
        JsonNode attributes = primitive.path("attributes");
        double[] rest = gltf.numbers(attributes.path("POSITION"), 3);
        boolean skinned = node.has("skin") && attributes.has("JOINTS_0");
        double[] points = skinned
                ? skin(rest, attributes, gltf.item("skins", node.path("skin")), place)
                : placed.sceneFromNode().points(rest);
        int first = mesh.vertexCount();
        for (int i = 0; i < points.length; i += 3) {
            if (!Double.isFinite(points[i] + points[i + 1] + points[i + 2])) {
                throw gltf.fault(place, "a coordinate is not a finite number");
            }
            mesh.addVertex(points[i], points[i + 1], points[i + 2]);
        }
        int[] corners = corners(primitive, points.length / 3, place);
        mesh.useMaterial(primitive.has("material") ? materialName(primitive.path("material")) : null);
        boolean mirrored = !skinned && placed.sceneFromNode().determinant() < 0;
        int mode = primitive.path("mode").asInt(TRIANGLES);
        for (int i = 0; i + 2 < corners.length; i += mode == TRIANGLES ? 3 : 1) {
            boolean reversed = mirrored ^ (mode == STRIP && i % 2 == 1);
            mesh.addTriangle(
                    first + corners[mode == FAN ? 0 : i],
                    first + corners[i + (reversed ? 2 : 1)],
                    first + corners[i + (reversed ? 1 : 2)]);
            if (done++ % 16384 == 0) {
                progress.report((double) done / (double) Math.max(done, expected));
            }
        }
    }

    private int[] corners(JsonNode primitive, int vertexCount, String place) {
        if (!primitive.has("indices")) {
            return IntStream.range(0, vertexCount).toArray();
        }
        double[] indices = gltf.numbers(primitive.path("indices"), 1);
        int[] corners = new int[indices.length];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = (int) indices[i];
            if (corners[i] < 0 || corners[i] >= vertexCount) {
                throw gltf.fault(place, "a triangle uses vertex " + corners[i] + " of " + vertexCount);
            }
        }
        return corners;
    }

    private String materialName(JsonNode index) {
        String name = gltf.item("materials", index).path("name").asText("");
        return name.isBlank() ? "Material " + index : name;
    }

    /** A skinned mesh follows its joints alone; its own node's transform does not count. */
    private double[] skin(double[] rest, JsonNode attributes, JsonNode skin, String place) {
        double[] binds =
                skin.has("inverseBindMatrices") ? gltf.numbers(skin.path("inverseBindMatrices"), 16) : new double[0];
        List<Transform> joints = new ArrayList<>();
        for (JsonNode joint : skin.path("joints")) {
            Transform posed = transforms.getOrDefault(joint.asInt(), local(gltf.item("nodes", joint)));
            int at = 16 * joints.size();
            joints.add(at < binds.length ? posed.times(matrix(binds, at)) : posed);
        }
        double[] points = new double[rest.length];
        double[] heaviest = new double[rest.length / 3];
        int[] leaders = new int[rest.length / 3];
        for (int set = 0; attributes.has("JOINTS_" + set); set++) {
            double[] indices = gltf.numbers(attributes.path("JOINTS_" + set), 4);
            double[] weights = gltf.numbers(attributes.path("WEIGHTS_" + set), 4);
            if (indices.length != weights.length || indices.length / 4 != rest.length / 3) {
                throw gltf.fault(place, "its joints and weights do not match its vertices");
            }
            for (int i = 0; i < weights.length; i++) {
                if (weights[i] == 0) {
                    continue;
                }
                if (!(indices[i] >= 0 && indices[i] < joints.size())) {
                    throw gltf.fault(place, "a vertex follows a joint that its skin lacks");
                }
                if (weights[i] > heaviest[i / 4]) {
                    heaviest[i / 4] = weights[i];
                    leaders[i / 4] = (int) indices[i];
                }
                Vec3 moved = joints.get((int) indices[i]).point(Vec3.of(rest, i / 4 * 3));
                for (int axis = 0; axis < 3; axis++) {
                    points[i / 4 * 3 + axis] += weights[i] * moved.get(axis);
                }
            }
        }
        for (int i = 0; i < leaders.length; i++) {
            if (heaviest[i] > 0) {
                skeleton.follow(skin.path("joints").path(leaders[i]).asInt(), Vec3.of(points, 3 * i));
            }
        }
        return points;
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

    private static Transform matrix(double[] columns, int at) {
        return new Transform(
                Vec3.of(columns, at), Vec3.of(columns, at + 4), Vec3.of(columns, at + 8), Vec3.of(columns, at + 12));
    }

    private static double[] numbers(JsonNode array, double... defaults) {
        return IntStream.range(0, defaults.length)
                .mapToDouble(i -> array.path(i).asDouble(defaults[i]))
                .toArray();
    }

    private static List<JsonNode> list(JsonNode array) {
        List<JsonNode> items = new ArrayList<>();
        array.forEach(items::add);
        return items;
    }
}
