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
        int count = 0;
        for (Map.Entry<MeshNode, Map<String, Integer>> ofNode : tagsByNode.entrySet()) {
            int limit = ofNode.getKey().firstTriangle() + ofNode.getKey().triangleCount();
            for (int face = ofNode.getKey().firstTriangle(), end; face < limit; face = end) {
                end = mesh.endOfMaterial(face, limit);
                Integer tag = ofNode.getValue().get(mesh.materialOf(face));
                if (tag != null) {
                    System.arraycopy(mesh.triangles(), 3 * face, indices, 3 * count, 3 * (end - face));
                    Arrays.fill(tags, count, count + end - face, tag);
                    count += end - face;
                }
            }
        }
        if (count < tags.length) {
            tags = Arrays.copyOf(tags, count);
            indices = Arrays.copyOf(indices, 3 * count);
        }
        // A mirror turns faces over, and open meshes depend on their fronts.
        if (objectFromFile.determinant() < 0) {
            turnOver(indices);
        }
        double[] positions = count == mesh.triangleCount() ? mesh.positions() : usedRun(mesh.positions(), indices);
        int[] nodeOfTag =
                parts.stream().mapToInt(part -> part.node().firstTriangle()).toArray();
        TriangleMesh triangles =
                TriangleMesh.ofNodes(objectFromFile.points(positions), indices, tags, tag -> nodeOfTag[tag]);
        return new MeshShape(mesh, triangles, parts);
    }

    private static void turnOver(int[] indices) {
        for (int at = 0; at < indices.length; at += 3) {
            int second = indices[at + 1];
            indices[at + 1] = indices[at + 2];
            indices[at + 2] = second;
        }
    }

    /** Returns the run of vertices that the indices use, and renumbers them for it. So a single node costs little. */
    private static double[] usedRun(double[] positions, int[] indices) {
        if (indices.length == 0) {
            return new double[0];
        }
        IntSummaryStatistics used = Arrays.stream(indices).summaryStatistics();
        int lowest = used.getMin();
        for (int i = 0; lowest > 0 && i < indices.length; i++) {
            indices[i] -= lowest;
        }
        return Arrays.copyOfRange(positions, 3 * lowest, 3 * used.getMax() + 3);
    }
}
