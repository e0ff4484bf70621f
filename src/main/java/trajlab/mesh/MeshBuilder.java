package trajlab.mesh;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.files.Limits;

/** Gathers what a reader finds, holds it to the limits, and brings each node's triangles together. */
final class MeshBuilder {
    private static final int MOST_VERTICES = 3 * Limits.MESH_TRIANGLES;

    private final Path file;
    private final boolean keeps;
    private final List<Path> files = new ArrayList<>();
    private final Map<String, Integer> materials = new LinkedHashMap<>();
    private final List<String> nodeNames = new ArrayList<>();
    private final Set<Integer> droppedNodes = new HashSet<>();
    private double[] positions = new double[3 * 256];
    private int[] triangles = new int[3 * 256];
    private int[] faceMaterials = new int[256];
    private int[] faceNodes = new int[256];
    private int vertexCount;
    private int triangleCount;
    private int node;
    private int material = -1;
    private @Nullable String pendingMaterial;
    private @Nullable Skin skin;

    /** One that does not keep what it is given only holds it to the limits. */
    MeshBuilder(Path file, boolean keeps) {
        this.file = file;
        this.keeps = keeps;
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

    /** Marks the present node as one that an ancestor's name drops. */
    void dropNode() {
        droppedNodes.add(node);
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
        return keeps;
    }

    int addVertex(double x, double y, double z) {
        if (!keeps) {
            requireVertices(vertexCount + 1L);
            return vertexCount++;
        }
        if (3 * vertexCount == positions.length) {
            requireVertices(vertexCount + 1L);
            positions = Arrays.copyOf(positions, 3 * Math.min(MOST_VERTICES, vertexCount + vertexCount / 2));
        }
        positions[3 * vertexCount] = x;
        positions[3 * vertexCount + 1] = y;
        positions[3 * vertexCount + 2] = z;
        return vertexCount++;
    }

    void addTriangle(int a, int b, int c) {
        if (!keeps) {
            requireTriangles(++triangleCount);
            return;
        }
        if (triangleCount == faceMaterials.length) {
            requireTriangles(triangleCount + 1L);
            int room = Math.min(Limits.MESH_TRIANGLES, triangleCount + triangleCount / 2);
            triangles = Arrays.copyOf(triangles, 3 * room);
            faceMaterials = Arrays.copyOf(faceMaterials, room);
            faceNodes = Arrays.copyOf(faceNodes, room);
        }
        if (pendingMaterial != null) {
            materials.putIfAbsent(pendingMaterial, materials.size());
            material = materials.getOrDefault(pendingMaterial, -1);
            pendingMaterial = null;
        }
        triangles[3 * triangleCount] = a;
        triangles[3 * triangleCount + 1] = b;
        triangles[3 * triangleCount + 2] = c;
        faceMaterials[triangleCount] = material;
        faceNodes[triangleCount++] = node;
    }

    void requireTriangles(long count) {
        require(count, Limits.MESH_TRIANGLES, "triangles");
    }

    void requireVertices(long count) {
        require(count, MOST_VERTICES, "vertices");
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
        for (int face = 0; face < triangleCount; face++) {
            starts[faceNodes[face] + 1]++;
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        List<MeshNode> nodes = nodes(starts);
        int[] sorted = new int[3 * triangleCount];
        int[] sortedMaterials = new int[triangleCount];
        for (int face = 0; face < triangleCount; face++) {
            int to = starts[faceNodes[face]]++;
            System.arraycopy(triangles, 3 * face, sorted, 3 * to, 3);
            sortedMaterials[to] = faceMaterials[face];
        }
        return new MeshFile(
                Arrays.copyOf(positions, 3 * vertexCount),
                sorted,
                sortedMaterials,
                List.copyOf(materials.keySet()),
                nodes,
                files,
                skin);
    }

    private List<MeshNode> nodes(int[] starts) {
        List<Integer> used = new ArrayList<>();
        for (int i = 0; i < nodeNames.size(); i++) {
            if (starts[i + 1] > starts[i]) {
                used.add(i);
            }
        }
        List<NodeRole> roles = NodeRole.of(used.stream().map(nodeNames::get).toList());
        Map<String, Integer> repeats = new HashMap<>();
        Set<String> taken = new HashSet<>();
        List<MeshNode> nodes = new ArrayList<>();
        for (int number : used) {
            String plain = nodeNames.get(number).isBlank() ? "Mesh" : nodeNames.get(number);
            String name = plain;
            while (!taken.add(name)) {
                name = plain + " #" + repeats.merge(plain, 2, (last, first) -> last + 1);
            }
            NodeRole role = droppedNodes.contains(number) ? NodeRole.DROPPED : roles.get(nodes.size());
            nodes.add(new MeshNode(name, starts[number], starts[number + 1] - starts[number], role));
        }
        return nodes;
    }
}
