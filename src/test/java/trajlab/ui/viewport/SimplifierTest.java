package trajlab.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Vec3;

class SimplifierTest {
    private static final List<Vec3> WALL = List.of(new Vec3(0, 0, 0), new Vec3(0, 40, 0), new Vec3(0, 0, 9));

    /** One large wall, and then a floor of 40 m squared in small triangles. */
    private static ModelPart level(int cells) {
        FloatList corners = new FloatList();
        WALL.forEach(corners::add);
        for (int i = 0; i < cells * cells; i++) {
            int row = i / cells;
            for (int[] at : new int[][] {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
                corners.add(new Vec3(i % cells + at[0], row + at[1], 0).times(40.0 / cells));
            }
        }
        return new ModelPart("", "", corners.toArray(), new float[0], new float[0]);
    }

    @Test
    void aHugeMeshKeepsItsLargeFacesAndItsArea() {
        ModelPart whole = level(400);
        ModelPart thin = Simplifier.simplified(whole, Simplifier.cellFor(List.of(whole)));
        assertThat(thin.triangleCount()).isBetween(30_000, 70_000);
        assertThat(IntStream.range(0, 3).mapToObj(thin::corner)).isEqualTo(WALL);
        double floor = IntStream.range(1, thin.triangleCount())
                .mapToDouble(face -> thin.faceNormal(face).z() / 2)
                .sum();
        assertThat(floor).isBetween(0.98 * 1600, 1600.01);
    }

    @Test
    void anOrdinaryMeshIsLeftWhole() {
        assertThat(Simplifier.cellFor(List.of(level(100)))).isZero();
    }
}
