package trajlab.mesh;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.files.BadInputException;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;

class TextMeshTest {
    private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

    @TempDir
    Path folder;

    private MeshFile read(String name, byte[] bytes) throws IOException {
        return MeshFile.read(Files.write(folder.resolve(name), bytes));
    }

    private MeshFile obj(String text) throws IOException {
        return read("a.obj", text.getBytes(UTF_8));
    }

    /** Twice the area of a triangle, along its normal. */
    static Vec3 normal(MeshFile mesh, int face) {
        Vec3[] p = new Vec3[3];
        for (int i = 0; i < 3; i++) {
            p[i] = Vec3.of(mesh.positions(), 3 * mesh.triangles()[3 * face + i]);
        }
        return p[1].minus(p[0]).cross(p[2].minus(p[0]));
    }

    @Test
    void keepsObjectsAndMaterialsInUse() throws IOException {
        MeshFile mesh = obj(CORNERS + "v 9 9 9\nf 1 2 3\no My Wall\nusemtl Unused\nusemtl Red brick\n"
                + "f 1/1/1 2//2 3/3 # a comment\no Empty\no My Wall\nf -4 -3 \\\n -2");
        assertThat(mesh.nodes()).extracting(MeshNode::name).containsExactly("Mesh", "My Wall", "My Wall #2");
        assertThat(mesh.materials()).containsExactly("Red brick");
        assertThat(mesh.faceMaterials()).containsExactly(-1, 0, 0);
        assertThat(mesh.bounds()).isEqualTo(new Aabb(Vec3.ZERO, new Vec3(1, 1, 0)));
    }

    @Test
    void bringsAReopenedGroupTogether() throws IOException {
        MeshFile mesh = obj(CORNERS + "g a\nf 1 2 3\ng b\nf 2 3 1\ng a\nf 3 1 2\n");
        assertThat(mesh.nodes())
                .containsExactly(new MeshNode("a", 0, 2, NodeRole.SOLID), new MeshNode("b", 2, 1, NodeRole.SOLID));
        assertThat(mesh.triangles()).containsExactly(0, 1, 2, 2, 0, 1, 1, 2, 0);
    }

    @ParameterizedTest
    @CsvSource({"2 1|1 1|1 2|0 2|0 0|2 0, 3", "0 0|2 1|4 0|2 3, 4", "3 3|2 3|2 1|1 1|1 3|0 3|0 0|1 0|3 0, 7"})
    void aConcaveFaceStaysWithinItsOutline(String outline, double area) throws IOException {
        List<String> points = List.of(outline.split("\\|", -1));
        StringBuilder face = new StringBuilder("f");
        for (int i = 1; i <= points.size(); i++) {
            face.append(' ').append(i);
        }
        MeshFile mesh = obj("v " + String.join(" 5\nv ", points) + " 5\n" + face);
        assertThat(mesh.triangleCount()).isEqualTo(points.size() - 2);
        double sum = 0;
        for (int i = 0; i < mesh.triangleCount(); i++) {
            assertThat(normal(mesh, i).z()).isNotNegative();
            sum += normal(mesh, i).z() / 2;
        }
        assertThat(sum).isEqualTo(area);
    }

    @Test
    void readsEveryEncodingAndLineEnd() throws IOException {
        String text = "v 0.1 -2,5 1e2\nv 0.12345678901234567 +1 .5\nv 0 1 0\no Tür\nf 1 2 3\n";
        for (byte[] bytes : List.of(
                ("\uFEFF" + text).getBytes(UTF_8),
                text.replace("\n", "\r\n").getBytes(UTF_16),
                text.replace('\n', '\r').replace(' ', '\t').getBytes(Charset.forName("windows-1252")))) {
            MeshFile mesh = read("a.OBJ", bytes);
            assertThat(mesh.positions()).startsWith(0.1, -2.5, 100, 0.12345678901234566, 1, 0.5);
            assertThat(mesh.nodes().get(0).name()).isEqualTo("Tür");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "f 1 2 4; line 4: the face uses vertex 4, but the file has 3",
                "f 0 1 2; line 4: the face uses vertex 0",
                "f 1 2; line 4: a face needs at least three",
                "f 1 2 x; \"x\" is not a vertex number",
                "v 1 nan 2; \"nan\" is not a finite number",
                "v 1 1e999 2; is not a finite number",
                "v 1 2; a vertex needs three numbers",
                "l 1 2; it holds no triangles"
            })
    void namesTheFault(String line, String message) {
        assertThatThrownBy(() -> obj(CORNERS + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.obj", message);
    }

    @Test
    void collisionNamesSetTheRoles() {
        assertThat(NodeNames.roles(
                        List.of(
                                "Crate",
                                "UCX_Crate_01",
                                "Wall-col",
                                "Cube-colonly_Cube.001",
                                "Cube",
                                "Old$NOIMP",
                                "COLOR"),
                        NodeNames.Style.OBJ))
                .containsExactly(
                        NodeRole.DRAWN_ONLY,
                        NodeRole.COLLISION_ONLY,
                        NodeRole.SOLID,
                        NodeRole.COLLISION_ONLY,
                        NodeRole.DRAWN_ONLY,
                        NodeRole.DROPPED,
                        NodeRole.SOLID);
    }

    @Test
    void readsTextStlWithSeveralSolids() throws IOException {
        String facet = "facet normal 0 0 0\n outer loop\n vertex 0 0 0\n VERTEX 1 0 0\n vertex 0 2 0\n endloop\n";
        MeshFile mesh =
                read("a.stl", ("solid A\n" + facet + "endsolid A\nSOLID B\n" + facet + "endsolid").getBytes(UTF_8));
        assertThat(mesh.nodes()).extracting(MeshNode::name).containsExactly("A", "B");
        assertThat(normal(mesh, 1).z()).isEqualTo(2);
    }

    @Test
    void aBinaryStlMayBeginWithSolid() throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(134).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put("solid".getBytes(UTF_8)).putInt(80, 1).putFloat(108, 3).putFloat(124, 4);
        assertThat(read("a.stl", bytes.array()).bounds().max()).isEqualTo(new Vec3(3, 4, 0));
        assertThatThrownBy(() -> read("a.stl", bytes.putInt(80, 2).array())).hasMessageContaining("cut short");
        assertThatThrownBy(() -> read("a.stl", bytes.putInt(80, 20_000_001).array()))
                .hasMessageContaining("limit of 20,000,000 triangles");
    }

    @Test
    void aReadCanBeCancelled() throws IOException {
        Path file = Files.writeString(folder.resolve("a.obj"), CORNERS + "f 1 2 3\n".repeat(50_000));
        assertThatThrownBy(() -> MeshFile.read(file, share -> {
                    if (share > 0.5) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
    }
}
