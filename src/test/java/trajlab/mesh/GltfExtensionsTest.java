package trajlab.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.geometry.Vec3;

class GltfExtensionsTest {
    /** Accessor 0 is a unit triangle, 1 is two moves along X, and 2 is the triangle, strided, with a sparse corner. */
    private static final String DATA = """
            'asset': {'version': '2.0'}, 'buffers': [{'uri': 'a.bin', 'byteLength': 120}],
            'bufferViews': [{'buffer': 0, 'byteLength': 48, 'byteStride': 16}, {'buffer': 0, 'byteOffset': 48, 'byteLength': 24},
                            {'buffer': 0, 'byteOffset': 72, 'byteLength': 4}],
            'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},
                          {'bufferView': 1, 'componentType': 5126, 'count': 2, 'type': 'VEC3'},
                          {'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3', 'sparse': {'count': 1,
                           'indices': {'bufferView': 2, 'componentType': 5121}, 'values': {'bufferView': 1}}}],
            'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}, {'primitives': [{'attributes': {'POSITION': 2}}]},
                       {'weights': [0.5], 'primitives': [{'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 0}]}]}]
            """;

    @TempDir
    Path folder;

    private MeshFile read(String rest) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(120).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(new float[] {0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0, 9, 5, 0, 0, 7, 0, 0});
        Files.write(folder.resolve("a.bin"), data.put(72, (byte) 1).array());
        return MeshFile.read(
                Files.writeString(folder.resolve("a.gltf"), ("{" + DATA + "," + rest + "}").replace('\'', '"')));
    }

    @Test
    void eachInstanceIsANodeUnderItsParent() throws IOException {
        MeshFile mesh = read("""
                'nodes': [{'name': 'Post', 'mesh': 0, 'scale': [2, 1, 1],
                           'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 1}}}}]""");
        assertThat(mesh.nodes())
                .extracting(MeshNode::name, node -> mesh.bounds(node).min().x())
                .containsExactly(tuple("Post", 10.0), tuple("Post #2", 14.0));
    }

    @Test
    void aSparseAccessorMayLieOverAStridedView() throws IOException {
        assertThat(read("'nodes': [{'mesh': 1}]").positions()).containsExactly(0, 0, 0, 5, 0, 0, 0, 1, 0);
    }

    @Test
    void aNodesMorphWeightsWinOverItsMeshes() throws IOException {
        assertThat(read("'nodes': [{'mesh': 2}]").bounds().max().x()).isEqualTo(1.5);
        assertThat(read("'nodes': [{'mesh': 2, 'weights': [2]}]").bounds().max().x())
                .isEqualTo(3);
    }

    @Test
    void aHiddenNodeAndItsChildrenStillCollide() throws IOException {
        MeshFile mesh = read("""
                'extensionsRequired': ['KHR_node_visibility'],
                'nodes': [{'children': [1], 'extensions': {'KHR_node_visibility': {'visible': false}}}, {'mesh': 0}]""");
        NodeRole role = mesh.nodes().get(0).role();
        assertThat(List.of(role.collides(false), role.isDrawn())).containsExactly(true, false);
    }

    @Test
    void anUnknownExtensionIsNamedEvenIfItIsNotRequired() throws IOException {
        assertThat(read("'extensionsUsed': ['MSFT_lod', 'KHR_materials_sheen'], 'nodes': [{'mesh': 0}]")
                        .warnings())
                .singleElement()
                .asString()
                .contains("MSFT_lod");
    }

    @Test
    void aShapeIsSpareWhereItsBodyHasAMesh() throws IOException {
        MeshFile mesh = read("""
                'extensions': {'OMI_physics_shape': {'shapes': [{'type': 'box'}]}},
                'nodes': [{'name': 'Car', 'children': [1, 2], 'extensions': {'OMI_physics_body': {'motion': {}}}},
                          {'name': 'Skin', 'mesh': 0},
                          {'name': 'Hull', 'extensions': {'OMI_physics_body': {'collider': {'shape': 0}}}},
                          {'name': 'Clip', 'extensions': {'OMI_physics_body': {'collider': {'shape': 0}}}},
                          {'name': 'Zone', 'extensions': {'OMI_physics_body': {'trigger': {'shape': 0}}}}]""");
        assertThat(mesh.nodes())
                .extracting(MeshNode::name, MeshNode::role)
                .containsExactly(
                        tuple("Skin", NodeRole.SOLID),
                        tuple("Car Hull", NodeRole.SPARE_SHAPE),
                        tuple("Clip shape", NodeRole.SHAPE));
    }

    /** The volumes are those of the closed forms. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "OMI| 'type': 'box', 'box': {'size': [1, 2, 3]}| 6| 2",
                "OMI| 'type': 'sphere', 'sphere': {'radius': 2}| 33.510| 4",
                "OMI| 'type': 'capsule', 'capsule': {'radius': 1, 'height': 5}| 13.614| 5",
                "OMI| 'type': 'cylinder'| 1.5708| 2",
                "KHR| 'type': 'capsule', 'capsule': {'radiusTop': 1, 'radiusBottom': 1, 'height': 3}| 13.614| 5",
                "KHR| 'type': 'cylinder', 'cylinder': {'radiusTop': 0, 'radiusBottom': 1, 'height': 3}| 3.1416| 3"
            })
    void shapesHaveTheirSizes(String vendor, String shape, double volume, double height) throws IOException {
        MeshFile mesh = read(
                vendor.equals("OMI")
                        ? "'extensions': {'OMI_physics_shape': {'shapes': [{" + shape
                                + "}]}}, 'nodes': [{'extensions': {'OMI_physics_body': {'collider': {'shape': 0}}}}]"
                        : "'extensions': {'KHR_implicit_shapes': {'shapes': [{" + shape
                                + "}]}}, 'nodes': [{'extensions': {'KHR_physics_rigid_bodies': {'collider': {'geometry': {'shape': 0}}}}}]");
        assertThat(volumeOf(mesh.positions(), mesh.triangles())).isCloseTo(volume, withinPercentage(1));
        assertThat(mesh.bounds().size().y()).isCloseTo(height, withinPercentage(1e-6));
    }

    @Test
    void aConvexShapeFillsTheDentsOfItsMesh() {
        IndexedTriangles box = IndexedTriangles.box(Vec3.ONE);
        IndexedTriangles hull = IndexedTriangles.joined(List.of(box, IndexedTriangles.box(Vec3.ONE.times(0.5))))
                .convexHull();
        assertThat(volumeOf(hull.positions(), hull.indices())).isCloseTo(1, withinPercentage(1e-6));
    }

    private static double volumeOf(double[] positions, int[] triangles) {
        double sum = 0;
        for (int i = 0; i < triangles.length; i += 3) {
            sum += Vec3.of(positions, 3 * triangles[i])
                    .dot(Vec3.of(positions, 3 * triangles[i + 1]).cross(Vec3.of(positions, 3 * triangles[i + 2])));
        }
        return sum / 6;
    }

    @ParameterizedTest
    @CsvSource({
        "Ground-navmesh2, PLAIN, DROPPED",
        "Ground-navmesh.001, PLAIN, DROPPED",
        "Wall_ColOnly_03, PLAIN, COLLISION_ONLY",
        "Floor_navmesh_blocker, PLAIN, SOLID",
        "Floor_navmesh_blocker, BLENDER_OBJ, SOLID",
        "Floor-navmesh_blocker, OBJ, SOLID",
        "Cube-colonly_Cube.001, OBJ, COLLISION_ONLY",
        "Cube-colonly.002_Cube.001, OBJ, COLLISION_ONLY",
        "Wall-colonly_Bricks, BLENDER_OBJ, COLLISION_ONLY",
        "navmesh, PLAIN, SOLID"
    })
    void aHintCountsAtTheEndOfAName(String name, NodeNames.Style style, NodeRole role) {
        assertThat(NodeNames.roles(List.of(name), style)).containsExactly(role);
    }
}
