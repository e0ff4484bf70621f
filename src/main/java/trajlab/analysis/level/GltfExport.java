package trajlab.analysis.level;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.map.SolidFaces;
import trajlab.ballistics.Solid;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.geometry.Aabb;
import trajlab.geometry.Axes;
import trajlab.geometry.Triangle;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;
import trajlab.project.BlockoutFields;
import trajlab.project.Names;
import trajlab.project.SolvedScene;

/** Writes a level's collision as one glTF file: a node for each object, layer and pane, with its physical material's name. */
public final class GltfExport {
    private static final int FLOAT = 5126;

    private final List<Object> accessors = new ArrayList<>();
    private final List<Object> views = new ArrayList<>();
    private final List<Object> meshes = new ArrayList<>();
    private final List<Object> nodes = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final List<String> materials = new ArrayList<>();
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();

    private GltfExport() {}

    /** Characters, hitboxes and zones are left out. What moves stands where it is at time 0. */
    public static void write(SolvedScene solved, Path file) {
        if (!String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".gltf")) {
            throw new BadInputException(file, "", "the name must end in .gltf");
        }
        GltfExport export = new GltfExport();
        solved.level().solids().stream()
                .filter(solid -> !solid.isHitbox())
                .forEach(solid -> export.add(
                        solid,
                        solved.objectOf(solid).filter(BlockoutFields::isBuilt).isPresent()));
        if (export.nodes.isEmpty()) {
            throw new BadInputException(solved.scene().path(), "", "the scene has no geometry to export");
        }
        AtomicFile.write(file, export.json());
    }

    private void add(Solid solid, boolean built) {
        List<Triangle> faces = SolidFaces.of(solid);
        Map<String, Map<String, List<Triangle>>> byNode = new TreeMap<>();
        for (int i = 0; i < faces.size(); i++) {
            int piece = solid.shape() instanceof TriangleMesh ? i : 0;
            String node = Objects.requireNonNullElse(solid.nodeOf(piece), MeshNode.UNNAMED);
            String suffix = !node.equals(MeshNode.UNNAMED)
                    ? " " + node
                    : built && solid.shape() instanceof TriangleMesh mesh && mesh.tag(i) > 0
                            ? " layer " + (mesh.tag(i) + 1)
                            : "";
            byNode.computeIfAbsent(solid.name() + suffix, key -> new TreeMap<>())
                    .computeIfAbsent(Objects.requireNonNullElse(solid.materialOf(piece), ""), key -> new ArrayList<>())
                    .add(faces.get(i));
        }
        byNode.forEach((wanted, byMaterial) -> {
            String name = Names.free(wanted, names);
            names.add(name);
            List<Object> primitives = new ArrayList<>();
            byMaterial.forEach((material, triangles) -> primitives.add(primitive(material, triangles)));
            nodes.add(new TreeMap<>(Map.of("name", name, "mesh", meshes.size())));
            meshes.add(new TreeMap<>(Map.of("name", name, "primitives", primitives)));
        });
    }

    private Object primitive(String material, List<Triangle> faces) {
        List<Vec3> corners = faces.stream()
                .flatMap(face -> Stream.of(face.a(), face.b(), face.c()))
                .map(Axes.GLTF::fromInternal)
                .toList();
        ByteBuffer bytes = ByteBuffer.allocate(12 * corners.size()).order(ByteOrder.LITTLE_ENDIAN);
        corners.forEach(corner -> floats(corner).forEach(bytes::putFloat));
        Aabb box = corners.stream().reduce(Aabb.EMPTY, Aabb::including, Aabb::union);
        Map<String, Object> primitive = new TreeMap<>(Map.of("attributes", Map.of("POSITION", accessors.size())));
        accessors.add(new TreeMap<>(Map.of(
                "bufferView",
                views.size(),
                "componentType",
                FLOAT,
                "count",
                corners.size(),
                "type",
                "VEC3",
                "min",
                floats(box.min()),
                "max",
                floats(box.max()))));
        views.add(new TreeMap<>(Map.of("buffer", 0, "byteOffset", buffer.size(), "byteLength", bytes.capacity())));
        buffer.writeBytes(bytes.array());
        if (!material.isEmpty()) {
            if (!materials.contains(material)) {
                materials.add(material);
            }
            primitive.put("material", materials.indexOf(material));
        }
        return primitive;
    }

    private static List<Float> floats(Vec3 point) {
        return List.of((float) point.x(), (float) point.y(), (float) point.z());
    }

    private byte[] json() {
        Map<String, Object> file = new TreeMap<>(Map.of(
                "asset",
                new TreeMap<>(Map.of("version", "2.0", "generator", "Trajectory Lab")),
                "scene",
                0,
                "scenes",
                List.of(Map.of("nodes", IntStream.range(0, nodes.size()).boxed().toList())),
                "nodes",
                nodes,
                "meshes",
                meshes,
                "accessors",
                accessors,
                "bufferViews",
                views,
                "buffers",
                List.of(new TreeMap<>(Map.of(
                        "byteLength",
                        buffer.size(),
                        "uri",
                        "data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(buffer.toByteArray()))))));
        if (!materials.isEmpty()) {
            file.put(
                    "materials",
                    materials.stream()
                            .map(name -> new TreeMap<>(
                                    Map.of("name", name, "pbrMetallicRoughness", Map.of("metallicFactor", 0))))
                            .toList());
        }
        return new ObjectMapper().valueToTree(file).toString().getBytes(StandardCharsets.UTF_8);
    }
}
