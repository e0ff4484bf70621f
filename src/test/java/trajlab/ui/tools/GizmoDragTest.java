package trajlab.ui.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.ObjectFields;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.View;

class GizmoDragTest {
    private static final View VIEW = new View(Camera.HOME, 800, 500);
    private static final Snap SNAP = new Snap(0.1, 15, 0.1);
    private static final Entry BOX =
            ObjectFields.withShape(Entry.named("Box"), "box").with(ObjectFields.POSITION, new Vec3(0.123456789, 0, 1));

    private static Pointer at(Vec3 point) {
        Vec3 pixel = VIEW.project(point);
        return new Pointer(VIEW, pixel.x(), pixel.y(), false, false, 1);
    }

    private static GizmoChange drag(Gizmo gizmo, Snap snap, Vec3 from, Vec3... way) {
        GizmoDrag drag = new GizmoDrag(gizmo, gizmo.handleAt(at(from)).orElseThrow(), at(from));
        return Arrays.stream(way)
                .map(point -> drag.follow(at(point), snap))
                .toList()
                .get(way.length - 1);
    }

    @Test
    void keepsItsSizeOnScreen() {
        for (double distance : new double[] {0.5, 5000}) {
            View view = new View(new Camera(Vec3.ZERO, Math.PI / 2, 0, distance), 800, 500);
            Gizmo gizmo = new Gizmo(Gizmo.Type.MOVE, Pose.IDENTITY, view, false);
            assertThat(view.project(gizmo.shape(new Gizmo.Handle(Gizmo.Grip.AXIS, 0))
                                    .get(1))
                            .x())
                    .isCloseTo(400 + Gizmo.PIXELS, within(1e-6));
        }
    }

    @Test
    void anArrowMovesAlongItsAxisAndLeavesTheOtherNumbersAlone() {
        Gizmo gizmo = new Gizmo(Gizmo.Type.MOVE, ObjectFields.pose(BOX), VIEW, false);
        Vec3 grip = gizmo.pivot().plus(Vec3.Y, 0.8 * gizmo.size());
        assertThat(drag(gizmo, SNAP, grip, grip.plus(Vec3.Y, 1.23)).object(BOX).get(ObjectFields.POSITION))
                .isEqualTo(new Vec3(0.123456789, 1.2, 1));
        assertThat(drag(gizmo, Snap.OFF, grip, grip.plus(Vec3.Y, 1.23))
                        .object(BOX)
                        .get(ObjectFields.POSITION)
                        .y())
                .isEqualTo(1.23);
    }

    @Test
    void inLeftHandedAxesTheGreenHandleStandsOutTheOtherWay() {
        Gizmo gizmo = new Gizmo(Gizmo.Type.SCALE, Pose.IDENTITY, VIEW, true);
        Vec3 grip = Vec3.Y.times(-gizmo.size());
        assertThat(drag(gizmo, SNAP, grip, grip.times(2)).scale()).isEqualTo(new Vec3(1, 2, 1));
    }

    @Test
    void aRingTurnsPastHalfACircleAndCarriesOthersRoundThePivot() {
        Gizmo gizmo = new Gizmo(Gizmo.Type.ROTATE, Pose.IDENTITY, VIEW, false);
        DoubleFunction<Vec3> onRing = degrees ->
                Quat.fromDegrees(Vec3.Z.times(degrees)).rotate(Vec3.X).times(gizmo.size());
        GizmoChange change =
                drag(gizmo, SNAP, onRing.apply(225), onRing.apply(325), onRing.apply(425), onRing.apply(493));
        Entry turned = change.object(BOX.with(ObjectFields.POSITION, Vec3.X));
        assertThat(turned.get(ObjectFields.ROTATION)).isEqualTo(new Vec3(0, 0, -90));
        assertThat(turned.get(ObjectFields.POSITION)).isEqualTo(new Vec3(0, -1, 0));
        assertThat(change.launcher(Entry.named("Gun")).get(LauncherFields.DIRECTION))
                .isEqualTo(new Vec3(0, -1, 0));
    }

    @Test
    void scalingChangesEachShapesOwnSizesAndNeverReachesZero() {
        Gizmo gizmo = new Gizmo(Gizmo.Type.SCALE, ObjectFields.pose(BOX), VIEW, false);
        Vec3 grip = gizmo.pivot().plus(Vec3.Z, gizmo.size());
        GizmoChange doubled = drag(gizmo, SNAP, grip, grip.plus(Vec3.Z, gizmo.size()));
        assertThat(doubled.object(BOX).get(ObjectFields.SIZE)).isEqualTo(new Vec3(1, 1, 2));
        Entry pillar = doubled.object(ObjectFields.withShape(BOX, "cylinder"));
        assertThat(List.of(pillar.get(ObjectFields.RADIUS), pillar.get(ObjectFields.LENGTH_ALONG_Z)))
                .containsExactly(0.5, 2.0);
        assertThat(drag(gizmo, SNAP, grip, grip.plus(Vec3.Z, -3 * gizmo.size()))
                        .object(BOX)
                        .get(ObjectFields.SIZE)
                        .z())
                .isEqualTo(0.1);
    }

    @Test
    void keyframesMoveWithTheirObjectUnlessOneIsChosen() {
        Entry door = SceneEdits.withKeyframe(BOX, 2);
        GizmoChange up = GizmoChange.moving(Vec3.Z);
        assertThat(up.object(door).get(ObjectFields.KEYFRAMES))
                .extracting(key -> key.get(ObjectFields.POSITION).z())
                .containsExactly(2.0, 2.0);
        assertThat(up.keyframe(door, 1).get(ObjectFields.KEYFRAMES))
                .extracting(key -> key.get(ObjectFields.POSITION).z())
                .containsExactly(1.0, 2.0);
    }
}
