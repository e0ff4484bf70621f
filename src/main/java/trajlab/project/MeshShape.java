package trajlab.project;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trajlab.geometry.Transform;
import trajlab.geometry.TriangleMesh;
import trajlab.mesh.MeshFile;
import trajlab.mesh.MeshNode;

/**
 * The faces of a mesh that share a channel and an offset, ready to be hit, in its object's frame.
 *
 * @param parts what each face's {@link TriangleMesh#tag tag} stands for
 */
public record MeshShape(MeshFile file, TriangleMesh triangles, List<Part> parts) {
    /** The faces of one node that have one material in the file; that is empty where the file gives none. */
    public record Part(MeshNode node, String materialInFile) {}

    /** Takes the parts in the file's order. */
    static MeshShape of(MeshFile mesh, Transform objectFromFile, List<Part> parts) {
        Map<MeshNode, Map<String, Integer>> tagsByNode = new LinkedHashMap<>();
        for (int tag = 0; tag < parts.size(); tag++) {
            tagsByNode
                    .computeIfAbsent(parts.get(tag).node(), node -> new HashMap<>())
                    .put(parts.get(tag).materialInFile(), tag);
        }
        int[] tags = new int
                [tagsByNode.keySet().stream().mapToInt(MeshNode::triangleCount).sum()];
        int[] indices = new int[3 * tags.length];
        // A mirror turns faces over, and open meshes depend on their fronts.
        int second = objectFromFile.determinant() < 0 ? 2 : 1;
        int count = 0;
        for (Map.Entry<MeshNode, Map<String, Integer>> ofNode : tagsByNode.entrySet()) {
            int first = ofNode.getKey().firstTriangle();
            int tag = -1;
            for (int face = first; face < first + ofNode.getKey().triangleCount(); face++) {
                if (face == first || mesh.faceMaterials()[face] != mesh.faceMaterials()[face - 1]) {
                    tag = ofNode.getValue().getOrDefault(mesh.materialOf(face), -1);
                }
                if (tag >= 0) {
                    indices[3 * count] = mesh.triangles()[3 * face];
                    indices[3 * count + 1] = mesh.triangles()[3 * face + second];
                    indices[3 * count + 2] = mesh.triangles()[3 * face + 3 - second];
                    tags[count++] = tag;
                }
            }
        }
        // Only the run of vertices that these faces use is placed and welded, so a single node costs little.
        indices = count == tags.length ? indices : Arrays.copyOf(indices, 3 * count);
        IntSummaryStatistics used = Arrays.stream(indices).summaryStatistics();
        int lowest = count == 0 ? 0 : used.getMin();
        for (int i = 0; lowest > 0 && i < indices.length; i++) {
            indices[i] -= lowest;
        }
        double[] positions = Arrays.copyOfRange(mesh.positions(), 3 * lowest, count == 0 ? 0 : 3 * used.getMax() + 3);
        int[] nodeOfTag =
                parts.stream().mapToInt(part -> part.node().firstTriangle()).toArray();
        TriangleMesh triangles = TriangleMesh.ofNodes(
                objectFromFile.points(positions),
                indices,
                count == tags.length ? tags : Arrays.copyOf(tags, count),
                tag -> nodeOfTag[tag]);
        return new MeshShape(mesh, triangles, parts);
    }
}
