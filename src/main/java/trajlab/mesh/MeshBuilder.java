package trajlab.mesh;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.files.Limits;

/** Gathers what a reader finds, holds it to the limits, and brings each node's triangles together. */
final class MeshBuilder {
    private static final int MAX_VERTICES = 3 * Limits.MESH_TRIANGLES;

    private final Path file;
    private final Detail detail;
    private final Set<Path> files = new LinkedHashSet<>();
    private final Map<String, Integer> materials = new LinkedHashMap<>();
    private final List<String> nodeNames = new ArrayList<>();
    private final List<Run> runs = new ArrayList<>();
    private final Map<Integer, UnaryOperator<NodeRole>> roleChanges = new HashMap<>();
    private final Map<String, Appearance> appearances = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private NodeNames.Style nameStyle = NodeNames.Style.PLAIN;
    private boolean hasImages;
    /** Two numbers a vertex, as last set, and six a triangle, as they were when it was added. */
    private float[] vertexUvs = {};

    private float[] triangleUvs = {};
    private double[] positions = new double[3 * 256];
    private int[] triangles = new int[3 * 256];
    private int[] faceMaterials = new int[256];
    private int vertexCount;
    private int triangleCount;
    private int node;
    private int nodeOfLastRun = -1;
    private int material = -1;
    private @Nullable String pendingMaterial;
    private @Nullable Skin skin;

    /** Triangles of one node that follow each other. They end where the next run begins. */
    private record Run(int node, int first) {}

    /** How much of what it is given it keeps. */
    enum Detail {
        /** It only holds the file to the limits. */
        COUNTS,
        GEOMETRY,
        APPEARANCE
    }

    MeshBuilder(Path file, Detail detail) {
        this.file = file;
        this.detail = detail;
        files.add(file);
        nodeNames.add("");
    }

    void setSkin(@Nullable Skin value) {
        skin = value;
    }

    void dependOn(Path other) {
        files.add(other);
    }

    /** Starts a node and returns its number. */
    int startNode(String name) {
        nodeNames.add(name);
        node = nodeNames.size() - 1;
        return node;
    }

    void resumeNode(int number) {
        node = number;
    }

    /** Changes the role that the present node's name gives it. */
    void changeRole(UnaryOperator<NodeRole> change) {
        roleChanges.put(node, change);
    }

    void setNameStyle(NodeNames.Style style) {
        nameStyle = style;
    }

    /** Notes something in the file that was not read. */
    void warn(String remark) {
        warnings.add(remark);
    }

    boolean wantsAppearance() {
        return detail == Detail.APPEARANCE;
    }

    void describe(String materialName, Appearance appearance) {
        appearances.putIfAbsent(materialName, appearance);
        appearance.texture().flatMap(BaseTexture::file).ifPresent(files::add);
        hasImages |= appearance.hasImage();
    }

    /** Whether texture coordinates are of any use. */
    boolean hasImages() {
        return hasImages;
    }

    /** Sets a vertex's texture coordinates for the triangles that follow. V counts from the image's top. */
    void setTexturePoint(int vertex, double u, double v) {
        if (2 * vertex >= vertexUvs.length) {
            vertexUvs = Arrays.copyOf(vertexUvs, 2 * positions.length / 3);
        }
        vertexUvs[2 * vertex] = (float) u;
        vertexUvs[2 * vertex + 1] = (float) v;
    }

    void useMaterial(@Nullable String name) {
        pendingMaterial = name;
        material = -1;
    }

    int vertexCount() {
        return vertexCount;
    }

    double[] positions() {
        return positions;
    }

    boolean keeps() {
        return detail != Detail.COUNTS;
    }

    int addVertex(double x, double y, double z) {
        if (!keeps()) {
            requireVertices(vertexCount + 1L);
            return vertexCount++;
        }
        if (3 * vertexCount == positions.length) {
            requireVertices(vertexCount + 1L);
            positions = Arrays.copyOf(positions, 3 * Math.min(MAX_VERTICES, vertexCount + vertexCount / 2));
        }
        positions[3 * vertexCount] = x;
        positions[3 * vertexCount + 1] = y;
        positions[3 * vertexCount + 2] = z;
        return vertexCount++;
    }

    void addTriangle(int a, int b, int c) {
        if (!keeps()) {
            requireTriangles(++triangleCount);
            return;
        }
        if (triangleCount == faceMaterials.length) {
            requireTriangles(triangleCount + 1L);
            int room = Math.min(Limits.MESH_TRIANGLES, triangleCount + triangleCount / 2);
            triangles = Arrays.copyOf(triangles, 3 * room);
            faceMaterials = Arrays.copyOf(faceMaterials, room);
        }
        if (pendingMaterial != null) {
            materials.putIfAbsent(pendingMaterial, materials.size());
            material = materials.getOrDefault(pendingMaterial, -1);
            pendingMaterial = null;
        }
        triangles[3 * triangleCount] = a;
        triangles[3 * triangleCount + 1] = b;
        triangles[3 * triangleCount + 2] = c;
        if (vertexUvs.length > 0) {
            copyTexturePoints();
        }
        if (node != nodeOfLastRun) {
            nodeOfLastRun = node;
            runs.add(new Run(node, triangleCount));
        }
        faceMaterials[triangleCount++] = material;
    }

    private void copyTexturePoints() {
        if (triangleUvs.length < 2 * triangles.length) {
            triangleUvs = Arrays.copyOf(triangleUvs, 2 * triangles.length);
        }
        for (int corner = 3 * triangleCount; corner < 3 * triangleCount + 3; corner++) {
            if (2 * triangles[corner] < vertexUvs.length) {
                System.arraycopy(vertexUvs, 2 * triangles[corner], triangleUvs, 2 * corner, 2);
            }
        }
    }

    void requireTriangles(long count) {
        require(count, Limits.MESH_TRIANGLES, "triangles");
    }

    void requireVertices(long count) {
        require(count, MAX_VERTICES, "vertices");
    }

    private void require(long count, int limit, String what) {
        if (count > limit) {
            throw new BadInputException(
                    file, "", String.format(Locale.ROOT, "it is past the limit of %,d %s a mesh", limit, what));
        }
    }

    MeshFile build() {
        if (triangleCount == 0) {
            throw new BadInputException(file, "", "it holds no triangles");
        }
        int[] starts = new int[nodeNames.size() + 1];
        for (int run = 0; run < runs.size(); run++) {
            starts[runs.get(run).node() + 1] += endOfRun(run) - runs.get(run).first();
        }
        for (int i = 1; i < starts.length; i++) {
            starts[i] += starts[i - 1];
        }
        List<MeshNode> nodes = nodes(starts);
        int[] sorted = new int[3 * triangleCount];
        int[] sortedMaterials = new int[triangleCount];
        float[] sortedUvs = new float[triangleUvs.length == 0 ? 0 : 6 * triangleCount];
        for (int run = 0; run < runs.size(); run++) {
            int face = runs.get(run).first();
            int end = endOfRun(run);
            int to = starts[runs.get(run).node()];
            starts[runs.get(run).node()] += end - face;
            System.arraycopy(triangles, 3 * face, sorted, 3 * to, 3 * (end - face));
            System.arraycopy(faceMaterials, face, sortedMaterials, to, end - face);
            if (triangleUvs.length > 0) {
                System.arraycopy(triangleUvs, 6 * face, sortedUvs, 6 * to, 6 * (end - face));
            }
        }
        return new MeshFile(
                Arrays.copyOf(positions, 3 * vertexCount),
                sorted,
                sortedMaterials,
                List.copyOf(materials.keySet()),
                nodes,
                List.copyOf(files),
                new MeshFile.Extras(sortedUvs, Map.copyOf(appearances), List.copyOf(warnings), skin));
    }

    private int endOfRun(int run) {
        return run + 1 < runs.size() ? runs.get(run + 1).first() : triangleCount;
    }

    private List<MeshNode> nodes(int[] starts) {
        List<Integer> used = new ArrayList<>();
        for (int i = 0; i < nodeNames.size(); i++) {
            if (starts[i + 1] > starts[i]) {
                used.add(i);
            }
        }
        List<NodeRole> roles = NodeNames.roles(used.stream().map(nodeNames::get).toList(), nameStyle);
        Map<String, Integer> repeats = new HashMap<>();
        Set<String> taken = new HashSet<>();
        List<MeshNode> nodes = new ArrayList<>();
        for (int number : used) {
            String plain = nodeNames.get(number).isBlank() ? MeshNode.UNNAMED : nodeNames.get(number);
            String name = plain;
            while (!taken.add(name)) {
                name = plain + " #" + repeats.merge(plain, 2, (last, first) -> last + 1);
            }
            NodeRole role =
                    roleChanges.getOrDefault(number, UnaryOperator.identity()).apply(roles.get(nodes.size()));
            nodes.add(new MeshNode(name, starts[number], starts[number + 1] - starts[number], role));
        }
        return nodes;
    }
}
