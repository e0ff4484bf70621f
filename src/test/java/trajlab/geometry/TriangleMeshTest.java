package trajlab.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TriangleMeshTest {
    private static final Soup CUBE = Soup.box(Vec3.ZERO, Vec3.ONE);

    @Test
    void duplicatesOfEitherWindingAreDropped() {
        TriangleMesh mesh = new Soup().add(CUBE).add(CUBE).add(CUBE.flipped()).mesh();
        assertThat(mesh.faceCount()).isEqualTo(12);
        assertThat(mesh.isClosed(0)).isTrue();
        assertThat(mesh.facesInward(0)).isFalse();
    }

    @Test
    void aBoxWithoutALidIsOpen() {
        Soup soup = new Soup().add(CUBE);
        soup.triangles().remove(0);
        assertThat(soup.mesh().isClosed(0)).isFalse();
    }

    @Test
    void aDoubleSidedSheetEnclosesNothing() {
        Quat tilt = Quat.fromDegrees(new Vec3(10, 20, 30));
        Soup sheet = new Soup().quad(Vec3.ZERO, Vec3.X, Vec3.Y).quad(Vec3.ZERO, Vec3.X.negated(), Vec3.Y);
        TriangleMesh mesh = sheet.map(tilt::rotate).mesh();
        assertThat(mesh.faceCount()).isEqualTo(4);
        assertThat(mesh.isClosed(0)).isFalse();
    }

    @Test
    void mixedWindingStillEnclosesAVolume() {
        Soup soup = new Soup();
        soup.triangles().addAll(CUBE.triangles().subList(0, 6));
        soup.triangles().addAll(CUBE.flipped().triangles().subList(6, 12));
        assertThat(soup.mesh().partsAround(Vec3.ZERO)).containsExactly(0);
    }

    @Test
    void onlyAnInwardPartWhollyWithinAnotherIsEnclosed() {
        TriangleMesh mesh = Soup.box(Vec3.ZERO, Vec3.ONE.times(4))
                .add(CUBE.flipped())
                .add(CUBE.map(p -> p.plus(Vec3.X, 2)).flipped())
                .add(CUBE.map(p -> p.plus(Vec3.Y, 1.2)))
                .mesh();
        assertThat(IntStream.range(0, 4).map(mesh::enclosingPart)).containsExactly(-1, 0, -1, -1);
    }

    @Property(seed = "1")
    void aPointUnderAVertexOrAnEdgeIsCountedOnce(@ForAll long seed) {
        Random random = new Random(seed);
        Vec3 p = new Vec3(random.nextInt(9) - 4, random.nextInt(9) - 4, random.nextInt(4) - 1.5).times(0.125);
        TriangleMesh mesh = CUBE.quartered().quartered().mesh();
        boolean onTheSide = Math.abs(p.x()) == 0.5 || Math.abs(p.y()) == 0.5;
        if (!onTheSide) {
            assertThat(mesh.partsAround(p)).containsExactly(0);
        }
        TriangleMesh two = Soup.box(Vec3.Z.times(3), Vec3.ONE)
                .quartered()
                .add(Soup.box(Vec3.Z.times(-3), Vec3.ONE))
                .mesh();
        assertThat(two.partsAround(p)).isEmpty();
    }

    @Test
    void anEmptyMeshIsNeverHit() {
        TriangleMesh mesh = new Soup().mesh();
        assertThat(mesh.sweep(Arc.line(Vec3.ZERO, Vec3.X), 1, 0, 1, Shape.ALL)).isNull();
        assertThat(mesh.raycast(Vec3.ZERO, Vec3.X, 1, Shape.ALL)).isNull();
    }

    @Test
    void aBadVertexIsRefused() {
        assertThatThrownBy(() -> new Soup()
                        .add(Vec3.X, Vec3.Y, new Vec3(Double.NaN, 0, 0))
                        .mesh())
                .hasMessageContaining("vertex 2");
    }
}
