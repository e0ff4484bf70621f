package trajlab.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * Unpacks a glTF file's Draco primitives. Assimp is given a file with those alone, so the scene around them is read by
 * the same rules as any other.
 */
final class DracoDecoder {
    static final String EXTENSION = "KHR_draco_mesh_compression";

    private DracoDecoder() {}

    /** For each compressed primitive, by identity, its plain equivalent. */
    static IdentityHashMap<JsonNode, GltfPrimitive> decode(GltfDocument gltf, MeshBuilder mesh, Progress progress)
            throws IOException {
        List<JsonNode> packed = new ArrayList<>();
        gltf.root()
                .path("meshes")
                .forEach(one -> one.path("primitives").forEach(primitive -> {
                    if (primitive.path("extensions").has(EXTENSION)
                            && !gltf.item(
                                            "accessors",
                                            primitive.path("attributes").path("POSITION"))
                                    .has("bufferView")) {
                        packed.add(primitive);
                    }
                }));
        IdentityHashMap<JsonNode, GltfPrimitive> plain = new IdentityHashMap<>();
        if (packed.isEmpty()) {
            return plain;
        }
        Path folder = Files.createTempDirectory("trajlab-");
        try {
            byte[] glb = AssimpProcess.toGlb(write(gltf, packed, folder), gltf.file(), "Draco", progress);
            GltfDocument unpacked = GltfDocument.read(gltf.file(), glb, mesh);
            for (JsonNode node : unpacked.root().path("nodes")) {
                if (node.has("mesh")) {
                    JsonNode primitive = unpacked.item("meshes", node.path("mesh"))
                            .path("primitives")
                            .path(0);
                    plain.put(packed.get(node.path("name").asInt()), new GltfPrimitive(unpacked, primitive));
                }
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
        if (plain.size() < packed.size()) {
            throw gltf.fault("", "some of its " + EXTENSION + " data cannot be unpacked; export it again");
        }
        if (packed.stream()
                .anyMatch(one -> one.has("targets") || one.path("attributes").has("JOINTS_0"))) {
            mesh.warn("skins and morph targets of Draco meshes are not read; export it without compression");
        }
        return plain;
    }

    private static Path write(GltfDocument gltf, List<JsonNode> packed, Path folder) throws IOException {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        root.putObject("asset").put("version", "2.0");
        root.putArray("extensionsUsed").add(EXTENSION);
        root.putArray("extensionsRequired").add(EXTENSION);
        root.put("scene", 0);
        ObjectNode scene = root.putArray("scenes").addObject();
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        for (int i = 0; i < packed.size(); i++) {
            JsonNode original = packed.get(i);
            JsonNode draco = original.path("extensions").path(EXTENSION);
            byte[] bytes = gltf.bytes(draco.path("bufferView"));
            root.withArray("bufferViews")
                    .addObject()
                    .put("buffer", 0)
                    .put("byteOffset", data.size())
                    .put("byteLength", bytes.length);
            data.writeBytes(bytes);
            scene.withArray("nodes").add(i);
            root.withArray("nodes").addObject().put("name", Integer.toString(i)).put("mesh", i);
            ObjectNode primitive =
                    root.withArray("meshes").addObject().putArray("primitives").addObject();
            ObjectNode extension =
                    primitive.putObject("extensions").putObject(EXTENSION).put("bufferView", i);
            for (String name : List.of("POSITION", "TEXCOORD_0")) {
                if (draco.path("attributes").has(name)) {
                    extension
                            .withObjectProperty("attributes")
                            .set(name, draco.path("attributes").path(name));
                    primitive
                            .withObjectProperty("attributes")
                            .put(name, copy(gltf, original.path("attributes").path(name), root));
                }
            }
            if (original.has("indices")) {
                primitive.put("indices", copy(gltf, original.path("indices"), root));
            }
        }
        root.putArray("buffers").addObject().put("uri", "data.bin").put("byteLength", data.size());
        Files.write(folder.resolve("data.bin"), data.toByteArray());
        return Files.writeString(folder.resolve("packed.gltf"), root.toString());
    }

    private static int copy(GltfDocument gltf, JsonNode accessor, ObjectNode into) {
        return into.withArray("accessors").add(gltf.item("accessors", accessor)).size() - 1;
    }
}
