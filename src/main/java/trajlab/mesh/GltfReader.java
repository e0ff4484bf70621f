package trajlab.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/** Places the triangles of a glTF file's default scene, in doubles, and then those of its physics shapes. */
final class GltfReader {
    /** A primitive as it stands in its node, or in the scene if it is skinned. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Unpacked(IndexedTriangles triangles, boolean skinned, JsonNode material, double[] texturePoints) {}

    private final GltfDocument gltf;
    private final MeshBuilder mesh;
    private final Progress progress;
    private final Map<Integer, Transform> transforms = new HashMap<>();
    private final SkinReader skeleton;
    private final GltfMaterials materials;
    private IdentityHashMap<JsonNode, GltfPrimitive> decompressed = new IdentityHashMap<>();
    private long expected;
    private long done;

    GltfReader(GltfDocument gltf, MeshBuilder mesh, Progress progress) {
        this.gltf = gltf;
        this.mesh = mesh;
        this.progress = progress;
        skeleton = new SkinReader(gltf);
        materials = new GltfMaterials(gltf, mesh);
    }

    void read() throws IOException {
        List<GltfNode> nodes = GltfNode.ofScene(gltf);
        for (GltfNode node : nodes) {
            transforms.put(node.index(), node.sceneFromNode());
            for (JsonNode primitive : primitives(node.json().path("mesh"))) {
                expected += new GltfPrimitive(gltf, primitive).triangleCount() * node.instanceCount(gltf);
                mesh.requireTriangles(expected);
            }
        }
        decompressed = DracoDecoder.decode(gltf, mesh, progress);
        nodes.forEach(this::add);
        new GltfColliders(gltf, mesh, this::trianglesOf).among(nodes).forEach(this::add);
        mesh.setSkin(skeleton.read(nodes.stream().map(GltfNode::index).toList()));
    }

    private List<JsonNode> primitives(JsonNode meshIndex) {
        return meshIndex.isMissingNode()
                ? List.of()
                : GltfNode.list(gltf.item("meshes", meshIndex).path("primitives")).stream()
                        .filter(primitive -> new GltfPrimitive(gltf, primitive).hasTriangles())
                        .toList();
    }

    private GltfPrimitive plain(JsonNode primitive) {
        GltfPrimitive unpacked = decompressed.get(primitive);
        return unpacked == null ? new GltfPrimitive(gltf, primitive) : unpacked;
    }

    /** Each instance is a node of its own, so that it can be named in an event or a pin. */
    private void add(GltfNode node) {
        List<Unpacked> parts = primitives(node.json().path("mesh")).stream()
                .map(primitive -> unpack(node, primitive))
                .toList();
        for (Transform instance : parts.isEmpty() ? List.<Transform>of() : node.instances(gltf)) {
            mesh.startNode(node.name());
            if (node.dropped() || node.hidden()) {
                mesh.changeRole(role -> node.dropped() ? NodeRole.DROPPED : role.hidden());
            }
            for (Unpacked part : parts) {
                materials.use(part.material());
                add(part.skinned() ? part.triangles() : part.triangles().mapped(instance), part.texturePoints(), node);
            }
        }
    }

    private void add(GltfColliders.Collider collider) {
        mesh.startNode(collider.name());
        mesh.changeRole(role -> collider.drawn().isEmpty() ? NodeRole.SHAPE : NodeRole.SPARE_SHAPE);
        // It takes the material of the mesh that it stands in for.
        materials.use(collider.drawn().stream()
                .flatMap(drawn -> primitives(drawn.json().path("mesh")).stream())
                .map(primitive -> primitive.path("material"))
                .findFirst()
                .orElse(MissingNode.getInstance()));
        add(collider.triangles().mapped(collider.node().sceneFromNode()), new double[0], collider.node());
    }

    private IndexedTriangles trianglesOf(JsonNode meshIndex) {
        String place = "meshes[" + meshIndex + "]";
        List<IndexedTriangles> parts = new ArrayList<>();
        for (JsonNode primitive : primitives(meshIndex)) {
            double[] points =
                    plain(primitive).positions(gltf.item("meshes", meshIndex).path("weights"), place);
            parts.add(new IndexedTriangles(points, plain(primitive).triangles(points.length / 3, place)));
        }
        return IndexedTriangles.joined(parts);
    }

    private Unpacked unpack(GltfNode node, JsonNode json) {
        GltfPrimitive primitive = plain(json);
        JsonNode weighted = node.json().has("weights")
                ? node.json()
                : gltf.item("meshes", node.json().path("mesh"));
        double[] points = primitive.positions(weighted.path("weights"), node.place());
        boolean skinned = node.json().has("skin") && primitive.attributes().has("JOINTS_0");
        if (skinned) {
            points = skin(
                    points,
                    primitive.attributes(),
                    gltf.item("skins", node.json().path("skin")),
                    node.place());
        }
        return new Unpacked(
                new IndexedTriangles(points, primitive.triangles(points.length / 3, node.place())),
                skinned,
                json.path("material"),
                materials.texturePoints(primitive, json.path("material")));
    }

    private void add(IndexedTriangles placed, double[] texturePoints, GltfNode node) {
        double[] points = placed.positions();
        int first = mesh.vertexCount();
        for (int i = 0; i < points.length / 3; i++) {
            if (!Double.isFinite(points[3 * i] + points[3 * i + 1] + points[3 * i + 2])) {
                throw gltf.fault(node.place(), "a coordinate is not a finite number");
            }
            mesh.addVertex(points[3 * i], points[3 * i + 1], points[3 * i + 2]);
            if (2 * i < texturePoints.length) {
                mesh.setTexturePoint(first + i, texturePoints[2 * i], texturePoints[2 * i + 1]);
            }
        }
        int[] corners = placed.indices();
        for (int i = 0; i + 2 < corners.length; i += 3) {
            mesh.addTriangle(first + corners[i], first + corners[i + 1], first + corners[i + 2]);
            if (done++ % 16384 == 0) {
                progress.report((double) done / (double) Math.max(done, expected));
            }
        }
    }

    /** A skinned mesh follows its joints alone; its own node's transform does not count. */
    private double[] skin(double[] rest, JsonNode attributes, JsonNode skin, String place) {
        double[] binds =
                skin.has("inverseBindMatrices") ? gltf.numbers(skin.path("inverseBindMatrices"), 16) : new double[0];
        List<Transform> joints = new ArrayList<>();
        for (JsonNode joint : skin.path("joints")) {
            Transform posed = transforms.getOrDefault(joint.asInt(), GltfNode.local(gltf.item("nodes", joint)));
            int at = 16 * joints.size();
            joints.add(at < binds.length ? posed.times(GltfNode.matrix(binds, at)) : posed);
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
}
