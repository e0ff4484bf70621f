package trajlab.mesh;

/**
 * A named run of triangles in a mesh file.
 *
 * @param name unique in its file: a repeated name gets " #2", " #3" and so on
 * @param role what its name and the file ask for
 */
public record MeshNode(String name, int firstTriangle, int triangleCount, NodeRole role) {
    /** The name of a node that the file gives none. */
    public static final String UNNAMED = "Mesh";
}
