package trajlab.ui.viewport;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import trajlab.geometry.Vec3;
import trajlab.mesh.BaseTexture;
import trajlab.mesh.MeshFile;
import trajlab.mesh.MeshNode;
import trajlab.mesh.Progress;

/** Splits a mesh file into parts, and finds the creases and rims that make an untextured level readable. */
final class ModelSplitter {
    private static final double CREASE_COSINE = Math.cos(Math.toRadians(35));

    private static final int MAX_EDGES = 5000;

    private record Edge(Vec3 from, Vec3 to) {}

    private static final class PartData {
        final FloatList corners = new FloatList();
        final FloatList texturePoints = new FloatList();
        final FloatList edges = new FloatList();
    }

    private ModelSplitter() {}

    static List<ModelPart> split(MeshFile mesh, Progress progress) {
        BitSet drawn = mesh.triangleCount() <= Simplifier.HUGE ? edges(mesh, progress) : new BitSet();
        Map<String, FileLook> looks = looks(mesh);
        float[] uv = mesh.texturePoints();
        List<ModelPart> parts = new ArrayList<>();
        for (MeshNode node : mesh.nodes()) {
            Map<String, PartData> byMaterial = new LinkedHashMap<>();
            for (int face = node.firstTriangle(); face < node.firstTriangle() + node.triangleCount(); face++) {
                if (face % 16384 == 0) {
                    progress.report((double) face / mesh.triangleCount());
                }
                PartData data = byMaterial.computeIfAbsent(mesh.materialOf(face), key -> new PartData());
                for (int i = 0; i < 3; i++) {
                    data.corners.add(corner(mesh, face, i));
                    if (uv.length > 0) {
                        data.texturePoints.addFlat(new Vec3(uv[6 * face + 2 * i], uv[6 * face + 2 * i + 1], 0));
                    }
                    if (drawn.get(3 * face + i)) {
                        data.edges.add(corner(mesh, face, i));
                        data.edges.add(corner(mesh, face, i + 1));
                    }
                }
            }
            byMaterial.forEach((material, data) -> parts.add(new ModelPart(
                    node.name(),
                    material,
                    data.corners.toArray(),
                    new float[0],
                    data.edges.toArray(),
                    looks.get(material),
                    data.texturePoints.toArray())));
        }
        return parts;
    }

    private static Map<String, FileLook> looks(MeshFile mesh) {
        Map<BaseTexture, FileLook.Texture> textures = new HashMap<>();
        Map<String, FileLook> looks = new HashMap<>();
        for (String material : mesh.materials()) {
            mesh.appearance(material)
                    .ifPresent(appearance -> looks.put(
                            material,
                            new FileLook(
                                    appearance,
                                    appearance
                                            .texture()
                                            .filter(BaseTexture::isFound)
                                            .map(found -> textures.computeIfAbsent(found, FileLook.Texture::new)))));
        }
        return looks;
    }

    /** Only the longest edges are drawn: those of small details would merge into blots. */
    static double shortestEdgeDrawn(List<ModelPart> parts) {
        double[] lengths = parts.stream()
                .flatMapToDouble(part -> IntStream.range(0, part.edgeCount()).mapToDouble(part::edgeLength))
                .sorted()
                .toArray();
        return lengths.length > MAX_EDGES ? lengths[lengths.length - MAX_EDGES] * 1.001 : 0;
    }

    /** Marks the sides of triangles that no flat neighbour in the same node continues. */
    private static BitSet edges(MeshFile mesh, Progress progress) {
        BitSet drawn = new BitSet();
        for (MeshNode node : mesh.nodes()) {
            Map<Edge, Integer> firstSides = new HashMap<>();
            for (int face = node.firstTriangle(); face < node.firstTriangle() + node.triangleCount(); face++) {
                if (face % 4096 == 0) {
                    progress.report(0);
                }
                Vec3 normal = normal(mesh, face);
                for (int i = 0; i < 3 && normal.lengthSquared() > 0; i++) {
                    Vec3 a = corner(mesh, face, i).plus(Vec3.ZERO);
                    Vec3 b = corner(mesh, face, i + 1).plus(Vec3.ZERO);
                    Integer other = firstSides.remove(new Edge(b, a));
                    if (other == null) {
                        firstSides.put(new Edge(a, b), 3 * face + i);
                        drawn.set(3 * face + i);
                    } else if (normal.dot(normal(mesh, other / 3)) > CREASE_COSINE) {
                        drawn.clear(other);
                    }
                }
            }
        }
        return drawn;
    }

    private static Vec3 normal(MeshFile mesh, int face) {
        Vec3 a = corner(mesh, face, 0);
        return corner(mesh, face, 1)
                .minus(a)
                .cross(corner(mesh, face, 2).minus(a))
                .normalized();
    }

    private static Vec3 corner(MeshFile mesh, int face, int index) {
        return Vec3.of(mesh.positions(), 3 * mesh.triangles()[3 * face + index % 3]);
    }
}
