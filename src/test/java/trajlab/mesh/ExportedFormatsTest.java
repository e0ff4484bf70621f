package trajlab.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.files.BadInputException;
import trajlab.geometry.Aabb;
import trajlab.geometry.Axes;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** Files that Blender wrote, and those that go through Assimp. */
class ExportedFormatsTest {
    private static final Path YARD = Path.of("src/test/resources/meshes");

    @TempDir
    Path folder;

    private static MeshNode node(MeshFile mesh, String name) {
        return mesh.nodes().stream()
                .filter(node -> node.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static void assertBox(Aabb box, Vec3 min, Vec3 max) {
        assertThat(box.min().distance(min) + box.max().distance(max))
                .as("%s", box)
                .isLessThan(1e-4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"yard.fbx", "yard-z-up.fbx", "yard.dae", "yard.obj"})
    void everyExportOfTheYardStandsWhereItDidInBlender(String name) {
        MeshFile mesh = MeshFile.readWithAppearance(YARD.resolve(name), Progress.NONE);
        Map.of(
                        "Wall", List.of(new Vec3(5, -1, 0), new Vec3(5.25, 2, 3)),
                        "Twin", List.of(new Vec3(12, 4, 0), new Vec3(14, 6, 2)),
                        "Post", List.of(new Vec3(1, -6, 0), new Vec3(2, -4, 4)))
                .forEach((node, box) -> assertBox(
                        mesh.bounds(node(mesh, node)).transformed(Axes.GLTF.internalFromLocal()),
                        box.get(0),
                        box.get(1)));
        assertThat(node(mesh, "Crate").role()).isEqualTo(NodeRole.DRAWN_ONLY);
        assertThat(node(mesh, "UCX_Crate_01").role()).isEqualTo(NodeRole.COLLISION_ONLY);
        assertThat(mesh.materials()).containsExactlyInAnyOrder("Wall", "Planks");
        // Blender's linear (0.5, 0.2, 0.05).
        assertThat(mesh.appearance("Planks").orElseThrow().rgb()).isEqualTo(0xBC7C3F);
        TriangleMesh solid = TriangleMesh.of(mesh.positions(), mesh.triangles());
        assertThat(IntStream.range(0, solid.faceCount()).map(solid::part))
                .allMatch(part -> solid.isClosed(part) && !solid.facesInward(part));
    }

    @ParameterizedTest
    @ValueSource(strings = {"yard.fbx", "yard.obj"})
    void aTextureBesideTheFileIsFoundOnlyWhenAskedFor(String name) {
        MeshFile mesh = MeshFile.readWithAppearance(YARD.resolve(name), Progress.NONE);
        assertThat(mesh.files()).contains(YARD.resolve("old_bricks.png"));
        assertThat(mesh.texturePoints()).hasSize(6 * mesh.triangleCount()).contains(1f);
        assertThat(MeshFile.read(YARD.resolve(name)).texturePoints()).isEmpty();
    }

    @Test
    void aTextFbxHonoursItsUnitAndPivot() throws IOException {
        // In inches. The triangle turns a quarter about Y around the pivot (10, 0, 0).
        Path file = Files.writeString(folder.resolve("flap.fbx"), """
                ; FBX 7.4.0 project file
                FBXHeaderExtension: { FBXHeaderVersion: 1003
                 FBXVersion: 7400
                }
                GlobalSettings: { Version: 1000
                 Properties70: { P: "UnitScaleFactor", "double", "Number", "",2.54
                 }
                }
                Objects: {
                 Geometry: 1, "Geometry::Flap", "Mesh" {
                  Vertices: *9 { a: 10,0,0,110,0,0,10,100,0
                  }
                  PolygonVertexIndex: *3 { a: 0,1,-3
                  }
                 }
                 Model: 2, "Model::Flap", "Mesh" { Version: 232
                  Properties70: {
                   P: "RotationPivot", "Vector3D", "Vector", "",10,0,0
                   P: "Lcl Rotation", "Lcl Rotation", "", "A",0,90,0
                  }
                 }
                }
                Connections: { C: "OO",2,0
                 C: "OO",1,2
                }
                """);
        MeshFile mesh = MeshFile.read(file);
        assertBox(mesh.bounds(node(mesh, "Flap")), new Vec3(0.254, 0, -2.54), new Vec3(0.254, 2.54, 0));
    }

    @Test
    void aDracoMeshKeepsTheSceneAroundIt() throws IOException {
        // A tetrahedron with legs of 2, 3 and 4, as draco_encoder packs it.
        String json = """
                {'asset': {'version': '2.0'}, 'extensionsRequired': ['KHR_draco_mesh_compression'],
                 'nodes': [{'name': 'Rock', 'mesh': 0, 'translation': [10, 0, 0],
                            'extensions': {'KHR_node_visibility': {'visible': false}}}],
                 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1, 'extensions':
                     {'KHR_draco_mesh_compression': {'bufferView': 0, 'attributes': {'POSITION': 0}}}}]}],
                 'accessors': [{'componentType': 5126, 'count': 4, 'type': 'VEC3'},
                               {'componentType': 5123, 'count': 12, 'type': 'SCALAR'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': 82}],
                 'buffers': [{'byteLength': 82, 'uri': 'data:application/octet-stream;base64,RFJBQ08CAgEBAAAABAQAAwAAAS8BARAB/wAAAQAJAwAAAAAAAAAAAAAAAACAQAAAAAAAAEBAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAA=='}]}
                """.replace('\'', '"');
        MeshFile mesh = MeshFile.read(Files.writeString(folder.resolve("rock.gltf"), json));
        assertThat(mesh.triangleCount()).isEqualTo(4);
        assertThat(node(mesh, "Rock").role()).isEqualTo(NodeRole.INVISIBLE);
        assertBox(mesh.bounds(), new Vec3(10, 0, 0), new Vec3(12, 3, 4));

        Path broken = Files.writeString(folder.resolve("broken.gltf"), json.replace("RFJBQ08", "AAAAAAA"));
        assertThatThrownBy(() -> MeshFile.read(broken))
                .hasMessageStartingWith(broken + ": ")
                .hasMessageContaining("Draco");
    }

    @Test
    void aDamagedFileGetsOneMessage() throws IOException {
        Path cut = Files.write(
                folder.resolve("cut.fbx"), Arrays.copyOf(Files.readAllBytes(YARD.resolve("yard.fbx")), 9000));
        assertThatThrownBy(() -> MeshFile.read(cut))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(cut + ": it cannot be read as FBX: ");
    }

    @Test
    void aReaderThatDiesLeavesThisProgramRunning() {
        Progress killing = share -> ProcessHandle.current()
                .children()
                .filter(child -> child.info().command().orElse("").contains("java"))
                .forEach(ProcessHandle::destroyForcibly);
        assertThatThrownBy(() -> MeshFile.read(YARD.resolve("yard.fbx"), killing))
                .hasMessageContaining("reader crashed");
    }

    @Test
    void cancellingEndsTheReader() {
        long before = ProcessHandle.current().children().count();
        assertThatThrownBy(() -> MeshFile.read(YARD.resolve("yard.fbx"), share -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(ProcessHandle.current().children().count()).isLessThanOrEqualTo(before);
    }

    @Test
    void theManualListsEveryFormat() throws IOException {
        String page = Files.readString(Path.of("docs/importing.md"));
        assertThat(MeshFormat.allExtensions()).allMatch(extension -> page.contains("`." + extension + "`"));
        assertThat(Files.readString(Path.of("README.md"))).contains(MeshFormat.titleList());
    }
}
