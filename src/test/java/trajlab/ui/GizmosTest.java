package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.scene.SnapshotParameters;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.EventType;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.ObjectFields;
import trajlab.ui.tools.Gizmo.Grip;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.viewport.Camera;

class GizmosTest extends YardTest {
    @Test
    void movingResolvesDuringTheDragAndIsOneUndoStep() {
        click(onScreen(ON_WALL));
        Vec3 arrow = grip(Grip.AXIS, 1);
        dragWithoutRelease(onScreen(arrow), onScreen(arrow.plus(Vec3.Y, -2)));
        assertThat(entry("Wall").get(ObjectFields.POSITION)).isEqualTo(new Vec3(3, -2, 1));
        assertThat(types("Gun")).containsExactly(EventType.EXPIRE);
        assertThat(((TextField) node("#position-y")).getText()).isEqualTo("-2");
        assertThat(get(() -> bench.clock().lanes().get().get(0).marks())).hasSize(1);
        robot.release(MouseButton.PRIMARY);
        assertThat(steps()).containsExactly("Move Wall");
        press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(types("Gun")).contains(EventType.EXIT);
        assertThat(get(() -> bench.document().dirty().get())).isFalse();
    }

    @Test
    void escapeCancelsADragWithoutATrace() {
        select("Wall");
        Vec3 square = grip(Grip.PLANE, 2);
        dragWithoutRelease(onScreen(square), onScreen(square.plus(new Vec3(-1, -1.5, 0))));
        assertThat(entry("Wall").get(ObjectFields.POSITION)).isEqualTo(new Vec3(2, -1.5, 1));
        press(KeyCode.ESCAPE);
        assertThat(entry("Wall").get(ObjectFields.POSITION)).isEqualTo(WALL);
        assertThat(steps()).isEmpty();
    }

    @Test
    void rotatingSnapsAndLocalSpaceFollowsIt() {
        select("Wall");
        press(KeyCode.E);
        Vec3 ring = grip(Grip.AXIS, 2);
        drag(
                onScreen(ring),
                onScreen(WALL.plus(Quat.fromDegrees(Vec3.Z.times(88)).rotate(ring.minus(WALL)))));
        assertThat(entry("Wall").get(ObjectFields.ROTATION)).isEqualTo(new Vec3(0, 0, 90));
        press(KeyCode.W);
        press(KeyCode.T);
        Vec3 arrow = grip(Grip.AXIS, 0);
        drag(onScreen(arrow), onScreen(arrow.plus(Vec3.Y, 1)));
        assertThat(entry("Wall").get(ObjectFields.POSITION)).isEqualTo(new Vec3(3, 1, 1));
    }

    @Test
    void scalingChangesTheSizeAndControlTurnsSnappingOff() {
        select("Crate");
        press(KeyCode.R);
        Vec3 centre = entry("Crate").get(ObjectFields.POSITION);
        Vec3 block = grip(Grip.AXIS, 2);
        dragWithoutRelease(onScreen(block), onScreen(centre.lerp(block, 1.53)));
        assertThat(entry("Crate").get(ObjectFields.SIZE)).isEqualTo(new Vec3(1, 1, 1.5));
        robot.press(shortcut());
        moveTo(onScreen(centre.lerp(block, 1.65)));
        await(() -> Math.abs(scene().editor()
                                .selected()
                                .get(0)
                                .get(ObjectFields.SIZE)
                                .z()
                        - 1.65)
                < 0.03);
    }

    @Test
    void aimsAtASurfaceAndFiresDownTheBarrel() {
        press(KeyCode.A);
        click(onScreen(new Vec3(-0.5, -3, 0.5)));
        assertThat(events("Gun").get(0).solid().name()).isEqualTo("Crate");
        press(KeyCode.SHORTCUT, KeyCode.Z);
        press(KeyCode.B);
        assertThat(get(() -> scene().viewport().view().eye()).distance(new Vec3(-3, 0, 1.5)))
                .isLessThan(1e-9);
        click(onScreen(ON_WALL));
        assertThat(events("Gun").get(0).position().distance(ON_WALL)).isLessThan(0.03);
        await(() -> bench.clock().time().get() > 0);
        press(KeyCode.ESCAPE);
        assertThat(get(() -> scene().viewport().camera().get().distance())).isEqualTo(12);
    }

    @Test
    void theProjectileLeavesTheCrosshairFreeInTheBarrelView() {
        press(KeyCode.B);
        fx(() -> bench.clock().seek(1e-4));
        settle();
        Image overlay = get(() -> {
            SnapshotParameters clear = new SnapshotParameters();
            clear.setFill(Color.TRANSPARENT);
            return scene().viewport().getChildren().get(1).snapshot(clear, null);
        });
        int x = (int) Math.rint(overlay.getWidth() / 2);
        int y = (int) Math.rint(overlay.getHeight() / 2);
        assertThat(overlay.getPixelReader().getColor(x, y + 15).getOpacity()).isPositive();
        assertThat(overlay.getPixelReader().getColor(x + 12, y + 15).getOpacity())
                .isZero();
        press(KeyCode.ESCAPE);
    }

    @Test
    void theCameraOrbitsFliesAndFrames() {
        Camera start = get(() -> scene().viewport().camera().get());
        robot.press(KeyCode.ALT);
        drag(onScreen(Vec3.ZERO), onScreen(Vec3.ZERO).add(100, 0));
        robot.release(KeyCode.ALT);
        assertThat(get(() -> scene().viewport().camera().get().yaw())).isCloseTo(start.yaw() - 0.5, within(0.01));
        robot.press(MouseButton.SECONDARY).press(KeyCode.E);
        await(() -> scene().viewport().camera().get().target().z() > 1);
        robot.release(KeyCode.E).release(MouseButton.SECONDARY);
        assertThat(get(() -> scene().editor().mode().get())).isEqualTo(SceneEditor.Mode.MOVE);
        select("Crate");
        press(KeyCode.DIGIT7);
        press(KeyCode.F);
        assertThat(get(() -> scene().viewport().view().eye()).with(2, 0).distance(new Vec3(0, -3, 0)))
                .isLessThan(1e-6);
    }
}
