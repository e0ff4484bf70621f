package trajlab.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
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
    void aParallelViewShowsEveryDepthAtOneScaleAndSeesBehindTheEye() {
        Camera camera = Camera.HOME.with(Camera.Lens.PARALLEL);
        Vec3 point = camera.target().plus(camera.right(), 2).plus(camera.up(), -1);
        Vec3 pixel = view(Camera.HOME).project(point).with(2, 0);
        for (double depth : new double[] {-300, 0, 300}) {
            Vec3 slid = point.plus(camera.forward(), depth);
            assertThat(view(camera).shows(view(camera).project(slid))).isTrue();
            assertThat(view(camera).project(slid).with(2, 0).distance(pixel)).isLessThan(1e-9);
            Ray ray = view(camera).ray(pixel.x(), pixel.y());
            assertThat(ray.at(ray.origin().distance(slid)).distance(slid)).isLessThan(1e-9);
        }
        assertThat(view(camera.zoomed(point, 0.5)).project(point).with(2, 0).distance(pixel))
                .isLessThan(1e-9);
    }

    @Test
    void turningKeepsTheEyeAndOrbitingTheTarget() {
        assertThat(Camera.HOME.turned(80, -30).eye().distance(Camera.HOME.eye()))
                .isLessThan(1e-9);
        assertThat(Camera.HOME.orbited(80, -30).target()).isEqualTo(Camera.HOME.target());
    }

    @ParameterizedTest
    @EnumSource
    void framingFillsTheViewWithoutCuttingAnythingOff(Camera.Lens lens) {
        List<Vec3> corners = Camera.corners(new Aabb(new Vec3(100, 0, 0), new Vec3(160, 20, 5)));
        View view = view(Camera.HOME.with(lens).framing(corners, 1.2));
        DoubleSummaryStatistics across =
                corners.stream().map(view::project).mapToDouble(Vec3::x).summaryStatistics();
        assertThat(corners)
                .allMatch(corner ->
                        view.project(corner).y() > 0 && view.project(corner).y() < 500);
        assertThat(across.getMin()).isCloseTo(130, within(1e-6));
        assertThat(across.getMax()).isCloseTo(670, within(1e-6));
    }
}
