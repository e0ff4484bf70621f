package trajlab.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;

class CameraTest {
    private static View view(Camera camera) {
        return new View(camera, 800, 500);
    }

    @Test
    void aPixelsRayMeetsThePointProjectedThere() {
        Vec3 point = new Vec3(3, -2, 1);
        Vec3 pixel = view(Camera.HOME).project(point);
        Ray ray = view(Camera.HOME).ray(pixel.x(), pixel.y());
        assertThat(ray.at(ray.origin().distance(point)).distance(point)).isLessThan(1e-9);
    }

    @Test
    void zoomKeepsThePointUnderThePointer() {
        Vec3 point = new Vec3(3, -2, 1);
        Vec3 before = view(Camera.HOME).project(point);
        Vec3 after = view(Camera.HOME.zoomed(point, 0.5)).project(point);
        assertThat(after.distance(before.with(2, before.z() / 2))).isLessThan(1e-9);
    }

    @Test
    void turningKeepsTheEyeAndOrbitingTheTarget() {
        assertThat(Camera.HOME.turned(80, -30).eye().distance(Camera.HOME.eye()))
                .isLessThan(1e-9);
        assertThat(Camera.HOME.orbited(80, -30).target()).isEqualTo(Camera.HOME.target());
    }

    @Test
    void framingFillsTheViewWithoutCuttingAnythingOff() {
        List<Vec3> corners = Camera.corners(new Aabb(new Vec3(100, 0, 0), new Vec3(160, 20, 5)));
        View view = view(Camera.HOME.framing(corners, 1.6));
        DoubleSummaryStatistics across =
                corners.stream().map(view::project).mapToDouble(Vec3::x).summaryStatistics();
        assertThat(corners)
                .allMatch(corner ->
                        view.project(corner).y() > 0 && view.project(corner).y() < 500);
        assertThat(across.getMin()).isCloseTo(40, within(1e-6));
        assertThat(across.getMax()).isCloseTo(760, within(1e-6));
    }
}
