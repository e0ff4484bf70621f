package trajlab.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.files.BadInputException;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;

class GltfTest {
    /** A unit square as a strip, with spare accessors for a sparse vertex and for a skin. */
    private static final String SQUARE = """
            {'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}],
             'nodes': [{'name': 'Root', 'translation': [10, 0, 0], 'children': [1]}, {'mesh': 0}],
             'meshes': [{'primitives': [{'mode': 5, 'material': 0, 'attributes': {'POSITION': 0}}]}],
             'materials': [{'name': 'Brick'}], 'skins': [{'joints': [0]}], 'images': [{'uri': 'missing.png'}],
             'buffers': [{'uri': 'my%20data.bin', 'byteLength': 144}],
             'bufferViews': [{'buffer': 0, 'byteLength': 48}, {'buffer': 0, 'byteOffset': 48, 'byteLength': 64},
                             {'buffer': 0, 'byteOffset': 112, 'byteLength': 16},
                             {'buffer': 0, 'byteOffset': 128, 'byteLength': 12}],
             'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
                           {'bufferView': 1, 'componentType': 5126, 'count': 4, 'type': 'VEC4'},
                           {'bufferView': 2, 'componentType': 5121, 'count': 4, 'type': 'VEC4'},
                           {'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3',
                            'sparse': {'count': 1, 'indices': {'bufferView': 2, 'componentType': 5121},
                                       'values': {'bufferView': 3}}}]}
            """;

    @TempDir
    Path folder;

    private static byte[] buffer() {
        ByteBuffer data = ByteBuffer.allocate(144).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
        for (int vertex = 0; vertex < 4; vertex++) {
            data.putFloat(48 + 16 * vertex, 1);
        }
        return data.putFloat(136, 7).array();
    }

    private MeshFile read(String json) throws IOException {
        Files.write(folder.resolve("my data.bin"), buffer());
        return MeshFile.read(Files.writeString(folder.resolve("a.gltf"), json.replace('\'', '"')));
    }

    @Test
    void placesAStripUnderItsParent() throws IOException {
        MeshFile mesh = read(SQUARE);
        assertThat(mesh.bounds()).isEqualTo(new Aabb(new Vec3(10, 0, 0), new Vec3(11, 1, 0)));
        assertThat(TextMeshTest.normal(mesh, 0).z()).isEqualTo(1);
        assertThat(TextMeshTest.normal(mesh, 1).z()).isEqualTo(1);
        assertThat(mesh.nodes()).containsExactly(new MeshNode("Root", 0, 2, NodeRole.SOLID));
        assertThat(mesh.materials()).containsExactly("Brick");
        assertThat(mesh.files()).hasSize(2);
    }

    @Test
    void aMirrorKeepsTheFront() throws IOException {
        MeshFile mesh = read(SQUARE.replace("{'mesh': 0}", "{'mesh': 0, 'scale': [-1, 1, 1]}"));
        assertThat(TextMeshTest.normal(mesh, 0).z()).isEqualTo(1);
    }

    @Test
    void readsFansAndSparseVertices() throws IOException {
        MeshFile mesh = read(SQUARE.replace("'mode': 5", "'mode': 6").replace("'POSITION': 0", "'POSITION': 3"));
        assertThat(mesh.triangles()).containsExactly(0, 1, 2, 0, 2, 3);
        assertThat(mesh.bounds().max().z()).isEqualTo(7);
    }

    @Test
    void aSkinFollowsItsJointsAndNotItsNode() throws IOException {
        MeshFile mesh = read(SQUARE.replace("{'mesh': 0}", "{'mesh': 0, 'skin': 0, 'translation': [0, 50, 0]}")
                .replace("'POSITION': 0", "'POSITION': 0, 'JOINTS_0': 2, 'WEIGHTS_0': 1"));
        assertThat(mesh.bounds().max()).isEqualTo(new Vec3(11, 1, 0));
    }

    @Test
    void readsEmbeddedAndBinaryForms() throws IOException {
        String uri =
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer());
        assertThat(read(SQUARE.replace("my%20data.bin", uri)).triangleCount()).isEqualTo(2);

        byte[] json = SQUARE.replace("'uri': 'my%20data.bin', ", "")
                .replace('\'', '"')
                .getBytes(UTF_8);
        ByteBuffer glb = ByteBuffer.allocate(28 + json.length + 144).order(ByteOrder.LITTLE_ENDIAN);
        glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
        glb.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
        glb.putInt(144).put("BIN\0".getBytes(UTF_8)).put(buffer());
        Path file = Files.write(folder.resolve("a.glb"), glb.array());
        assertThat(MeshFile.read(file).bounds().max()).isEqualTo(new Vec3(11, 1, 0));

        Files.write(file, Arrays.copyOf(glb.array(), glb.capacity() - 9));
        assertThatThrownBy(() -> MeshFile.read(file)).hasMessageContaining("cut short");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'scenes'| 'extensionsRequired': ['EXT_meshopt_compression'], 'scenes'| EXT_meshopt_compression",
                "my%20data.bin| scheme:data.bin| only files given by a relative path",
                "my%20data.bin| other.bin| no such file",
                "'children': [1]| 'children': [0]| its own ancestor",
                "'children': [1]| 'children': [7]| nodes[7]",
                "'count': 4, 'type': 'VEC3'}| 'count': 400, 'type': 'VEC3'}| fit the data",
                "'count': 4, 'type': 'VEC3'}| 'count': 90000000, 'type': 'VEC3'}| limit of 20,000,000",
                "'2.0'| '1.0'| only 2 is read",
                "'scenes':| 'scenes'| line 1"
            })
    void namesTheFault(String from, String to, String message) {
        assertThatThrownBy(() -> read(SQUARE.replace(from, to)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.gltf", message);
    }
}
