package trajlab.mesh;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;

/**
 * The triangles of a mesh file, in its own axes and units, with node transforms and skins applied. The arrays are
 * shared, not copied: do not change them.
 */
public final class MeshFile {
    /** What a file has beside its geometry. */
    @SuppressWarnings("ArrayRecordComponent") // handed over once, never compared
    record Extras(
            float[] texturePoints,
            Map<String, Appearance> appearances,
            List<String> warnings,
            @Nullable Skin skin) {}

    private final double[] positions;
    private final int[] triangles;
    private final int[] faceMaterials;
    private final List<String> materials;
    private final List<MeshNode> nodes;
    private final List<Path> files;
    private final Aabb bounds;
    private final Extras extras;
    private final Map<MeshNode, List<String>> nodeMaterials = new ConcurrentHashMap<>();

    MeshFile(
            double[] positions,
            int[] triangles,
            int[] faceMaterials,
            List<String> materials,
            List<MeshNode> nodes,
            List<Path> files,
            Extras extras) {
        this.extras = extras;
        this.positions = positions;
        this.triangles = triangles;
        this.faceMaterials = faceMaterials;
        this.materials = List.copyOf(materials);
        this.nodes = List.copyOf(nodes);
        this.files = List.copyOf(files);
        this.bounds = bounds(0, triangleCount());
    }

    public static MeshFile read(Path file) {
        return read(file, Progress.NONE);
    }

    /**
     * Reads a file's geometry, by its extension.
     *
     * @throws BadInputException if it is missing, broken, too large, or holds no triangle
     */
    public static MeshFile read(Path file, Progress progress) {
        return read(file, MeshBuilder.Detail.GEOMETRY, progress);
    }

    /** As {@link #read(Path, Progress)}, with the colours and textures of its materials. */
    public static MeshFile readWithAppearance(Path file, Progress progress) {
        return read(file, MeshBuilder.Detail.APPEARANCE, progress);
    }

    private static MeshFile read(Path file, MeshBuilder.Detail detail, Progress progress) {
        MeshFormat format = MeshFormat.of(file.toString())
                .orElseThrow(() -> new BadInputException(
                        file, "", "this kind of mesh is not read; export it as " + MeshFormat.titleList()));
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException(file, "", "this is not a file");
        }
        try {
            return read(file, format, new MeshBuilder(file, detail), progress).build();
        } catch (OutOfMemoryError tooLarge) {
            // More memory would not help a file that is past the limit, and only counting tells that of text.
            if (format == MeshFormat.OBJ || format == MeshFormat.STL) {
                read(file, format, new MeshBuilder(file, MeshBuilder.Detail.COUNTS), progress);
            }
            throw new BadInputException(
                    file, "", "it does not fit in memory; give Java more, as with TRAJLAB_JAVA_OPTS=-Xmx8g");
        }
    }

    private static MeshBuilder read(Path file, MeshFormat format, MeshBuilder mesh, Progress progress) {
        try {
            switch (format) {
                case OBJ -> new ObjReader(file, mesh).read(progress);
                case STL -> StlReader.read(file, mesh, progress);
                case GLTF ->
                    new GltfReader(GltfDocument.read(file, Files.readAllBytes(file), mesh), mesh, progress).read();
                case FBX, DAE ->
                    new GltfReader(AssimpProcess.read(file, format, mesh, progress), mesh, progress).read();
            }
            return mesh;
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
    }

    public static boolean isMesh(Path file) {
        return MeshFormat.of(file.toString()).isPresent();
    }

    /** Holds x, y and z of each vertex. Vertices are not welded, and some may be unused. */
    public double[] positions() {
        return positions;
    }

    /** Holds three vertex numbers for each triangle, anticlockwise from the front, also in mirrored nodes. */
    public int[] triangles() {
        return triangles;
    }

    /** Holds each triangle's index in {@link #materials}, or -1 where the file gives none. */
    public int[] faceMaterials() {
        return faceMaterials;
    }

    /** The names of the materials in use, in order of first use. */
    public List<String> materials() {
        return materials;
    }

    /** The nodes that have triangles, in order. Together they cover every triangle once. */
    public List<MeshNode> nodes() {
        return nodes;
    }

    /** The file itself and those that were read with it: buffers and, for its appearance, materials and images. */
    public List<Path> files() {
        return files;
    }

    /** The skeleton and animations of a skinned glTF. */
    public Optional<Skin> skin() {
        return Optional.ofNullable(extras.skin());
    }

    /** Holds u and v for each corner of each triangle, with v from the image's top; empty if no image was found. */
    public float[] texturePoints() {
        return extras.texturePoints();
    }

    /** How one of {@link #materials} looks, if the file says and that was read. */
    public Optional<Appearance> appearance(String material) {
        return Optional.ofNullable(extras.appearances().get(material));
    }

    /** What the file holds that was not read and that could matter. */
    public List<String> warnings() {
        return extras.warnings();
    }

    public int triangleCount() {
        return faceMaterials.length;
    }

    /** The box around the vertices that triangles use. */
    public Aabb bounds() {
        return bounds;
    }

    /** The materials of a node's triangles in order of first use, with an empty name for those without one. */
    public List<String> materialsOf(MeshNode node) {
        return nodeMaterials.computeIfAbsent(node, key -> {
            Set<String> names = new LinkedHashSet<>();
            int end = node.firstTriangle() + node.triangleCount();
            for (int face = node.firstTriangle(); face < end; face = endOfMaterial(face, end)) {
                names.add(materialOf(face));
            }
            return List.copyOf(names);
        });
    }

    /** The next triangle that has another material than this one, or the limit if none comes before it. */
    public int endOfMaterial(int triangle, int limit) {
        int same = Arrays.mismatch(faceMaterials, triangle, limit - 1, faceMaterials, triangle + 1, limit);
        return same < 0 ? limit : triangle + same + 1;
    }

    /** The name of a triangle's material; empty where the file gives none. */
    public String materialOf(int triangle) {
        return faceMaterials[triangle] < 0 ? "" : materials.get(faceMaterials[triangle]);
    }

    public Aabb bounds(MeshNode node) {
        return bounds(node.firstTriangle(), node.triangleCount());
    }

    private Aabb bounds(int first, int count) {
        double[] min = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
        double[] max = {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY};
        for (int triangle = first; triangle < first + count; triangle++) {
            grow(min, max, triangle);
        }
        return new Aabb(Vec3.of(min, 0), Vec3.of(max, 0));
    }

    private void grow(double[] min, double[] max, int triangle) {
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            for (int axis = 0; axis < 3; axis++) {
                double value = positions[3 * triangles[corner] + axis];
                if (value <= min[axis] || value >= max[axis]) {
                    min[axis] = Math.min(min[axis], value);
                    max[axis] = Math.max(max[axis], value);
                }
            }
        }
    }
}
