package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Vec3;
import trajlab.project.LauncherFields;
import trajlab.project.ObjectFields;
import trajlab.ui.tools.Gizmo.Grip;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.tools.TapeTool;

class ParallelViewTest extends YardTest {
    private static boolean isParallel() {
        return get(() -> scene().viewport().camera().get().isParallel());
    }

    private static Color colourAt(Vec3 point) {
        return get(() -> {
            Vec3 pixel = scene().viewport().view().project(point);
            return scene().viewport().snapshot(null, null).getPixelReader().getColor((int) pixel.x(), (int) pixel.y());
        });
    }

    @Test
    void aLookAlongAnAxisIsParallelUntilItIsOrbitedButAChosenOneStays() {
        press(KeyCode.DIGIT7);
        assertThat(isParallel()).isTrue();
        press(KeyCode.DIGIT2);
        assertThat(isParallel()).isFalse();
        press(KeyCode.DIGIT5);
        press(KeyCode.DIGIT1);
        press(KeyCode.DIGIT4);
        assertThat(isParallel()).isTrue();
        press(KeyCode.DIGIT5);
        assertThat(isParallel()).isFalse();
    }

    @Test
    void solidsAreDrawnWhereTheyArePickedAndMoved() {
        press(KeyCode.DIGIT1);
        // The crate is much nearer than the target, so perspective would draw its top edge well above this.
        Color inside = colourAt(new Vec3(0.3, -3.5, 0.9));
        Color outside = colourAt(new Vec3(0.58, -3.5, 0.9));
        assertThat(inside.getRed()).isGreaterThan(inside.getBlue() + 0.1);
        assertThat(outside.getRed()).isLessThan(outside.getBlue() + 0.02);

        click(onScreen(new Vec3(0.3, -3.5, 0.9)));
        assertThat(selectedNames()).containsExactly("Crate");
        Vec3 square = grip(Grip.PLANE, 1);
        drag(onScreen(square), onScreen(square.plus(new Vec3(1, 0, 2))));
        assertThat(entry("Crate").get(ObjectFields.POSITION)).isEqualTo(new Vec3(1, -3, 2.5));
    }

    @Test
    void toolsWorkInThePlaneOfThePictureWhereNothingIsUnderThePointer() {
        press(KeyCode.DIGIT1);
        fx(() -> scene().editor().mode().set(SceneEditor.Mode.AIM));
        click(onScreen(new Vec3(0, 0, 3)));
        assertThat(entry("Gun").get(LauncherFields.DIRECTION).normalized().distance(new Vec3(2, 0, 1).normalized()))
                .isLessThan(0.02);

        fx(() -> scene().editor().mode().set(SceneEditor.Mode.TAPE));
        drag(onScreen(new Vec3(-2, 0, -1)), onScreen(new Vec3(1, 0, 3)));
        assertThat(get(() -> ((TapeTool) scene().tool()).length().orElseThrow()))
                .isCloseTo(5, within(1e-6));

        fx(() -> scene().editor().mode().set(SceneEditor.Mode.WALL));
        drag(onScreen(new Vec3(-2, 0, 0)), onScreen(new Vec3(1, 0, 0)));
        assertThat(get(() -> bench.message().getValue())).startsWith("The floor is seen on edge");

        drag(middle("#tile-sphere"), onScreen(new Vec3(2, 0, 2.5)));
        assertThat(entry("Sphere").get(ObjectFields.POSITION).with(2, 0)).isEqualTo(new Vec3(2, -0.5, 0));
    }
}
