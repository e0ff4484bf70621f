package trajlab.project;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trajlab.geometry.Transform;
import trajlab.geometry.TriangleMesh;
import trajlab.mesh.MeshFile;
import trajlab.mesh.MeshNode;

/**
 * A mesh ready to be hit, in its object's frame.
 *
 * @param parts what each face's {@link TriangleMesh#tag tag} stands for
 */
public record MeshShape(MeshFile file, TriangleMesh triangles, List<Part> parts) {
    /** The faces of one node that have one material in the file; that is empty where the file gives none. */
    public record Part(MeshNode node, String materialInFile) {}

    static MeshShape of(MeshFile mesh, Transform objectFromFile, List<MeshNode> nodes) {
        int[] tags = new int[nodes.stream().mapToInt(MeshNode::triangleCount).sum()];
        int[] indices = new int[3 * tags.length];
        // A mirror turns faces over, and open meshes depend on their fronts.
        int second = objectFromFile.determinant() < 0 ? 2 : 1;
        List<Part> parts = new ArrayList<>();
        int[] tagOfMaterial = new int[mesh.materials().size() + 1];
        Arrays.fill(tagOfMaterial, -1);
        int count = 0;
        for (MeshNode node : nodes) {
            int firstTag = parts.size();
            for (int face = node.firstTriangle(); face < node.firstTriangle() + node.triangleCount(); face++) {
                int material = mesh.faceMaterials()[face];
                if (tagOfMaterial[material + 1] < firstTag) {
                    tagOfMaterial[material + 1] = parts.size();
                    parts.add(
                            new Part(node, material < 0 ? "" : mesh.materials().get(material)));
                }
                indices[3 * count] = mesh.triangles()[3 * face];
                indices[3 * count + 1] = mesh.triangles()[3 * face + second];
                indices[3 * count + 2] = mesh.triangles()[3 * face + 3 - second];
                tags[count++] = tagOfMaterial[material + 1];
            }
        }
        return new MeshShape(
                mesh,
                TriangleMesh.ofNodes(
                        objectFromFile.points(mesh.positions()),
                        indices,
                        tags,
                        tag -> parts.get(tag).node().firstTriangle()),
                List.copyOf(parts));
    }
}
