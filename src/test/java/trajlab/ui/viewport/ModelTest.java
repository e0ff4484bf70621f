package trajlab.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Vec3;

class ModelTest {
    private static double volume(Model model) {
        ModelPart part = model.parts().get(0);
        return IntStream.range(0, part.triangleCount())
                .mapToDouble(i -> part.corner(3 * i).dot(part.corner(3 * i + 1).cross(part.corner(3 * i + 2))) / 6)
                .sum();
    }

    @Test
    void theBoxHasTwelveEdgesAndTheConePointsUp() {
        assertThat(volume(Model.BOX)).isCloseTo(1, within(1e-6));
        assertThat(Model.BOX.parts().get(0).edgeCount()).isEqualTo(12);
        assertThat(volume(Model.CONE) / (Math.PI / 3)).isBetween(0.95, 1.0);
        ModelPart cone = Model.CONE.parts().get(0);
        assertThat(IntStream.range(0, 3 * cone.triangleCount()).mapToObj(cone::corner))
                .filteredOn(corner -> corner.z() > 0)
                .isNotEmpty()
                .allSatisfy(
                        corner -> assertThat(corner.distance(Vec3.Z.times(0.5))).isZero());
    }

    @Test
    void roundShapesAreClosedAndFaceOutward() {
        assertThat(volume(Model.SPHERE) / (4 * Math.PI / 3)).isBetween(0.95, 1.0);
        assertThat(volume(Model.CYLINDER) / Math.PI).isBetween(0.95, 1.0);
        assertThat(volume(Model.capsule(3)) / (4 * Math.PI / 3 + 3 * Math.PI)).isBetween(0.95, 1.0);
        assertThat(Model.capsule(3).bounds().max().z()).isCloseTo(2.5, within(1e-5));
        assertThat(Model.CYLINDER.bounds().max().z()).isCloseTo(0.5, within(1e-5));
        assertThat(List.of(Model.SPHERE, Model.CYLINDER))
                .allSatisfy(model -> assertThat(model.triangleCount()).isLessThan(700));
    }
}
