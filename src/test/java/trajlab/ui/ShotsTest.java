package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.EventType;
import trajlab.geometry.Vec3;
import trajlab.ui.display.EventRow;
import trajlab.ui.tools.Gizmo;

/** The projectile model, as it is edited and seen in the workbench. */
class ShotsTest extends YardTest {
    private void tick(String query) {
        middle(query);
        click(get(() -> find(query).orElseThrow().localToScreen(8, 8)));
    }

    @Test
    void aClassOverridesAndGoesBackToWhatItInherits() {
        select("Gun");
        enter("#class-speed", "900 fps");
        assertThat(events("Gun").get(0).velocity().length()).isCloseTo(274.32, within(0.01));
        click("#class-speed-reset");
        assertThat(((TextField) node("#class-speed")).getText()).isEqualTo("370");
        choose("#class-responses-WorldStatic", "overlap");
        assertThat(types("Gun")).containsExactly(EventType.OVERLAP, EventType.EXPIRE);
    }

    @Test
    void anEventIsLinkedToItsMarkerAndTheCursor() {
        click("#dock-events");
        assertThat(node("through 0.1 m")).isNotNull();
        click("Exit");
        assertThat(get(() -> bench.clock().time().get()))
                .isEqualTo(events("Gun").get(1).time());
        click(onScreen(ON_CRATE));
        click(onScreen(events("Gun").get(0).position()));
        assertThat(((EventRow) ((TableView<?>) node("#events"))
                                .getSelectionModel()
                                .getSelectedItem())
                        .object())
                .isEqualTo("Wall");
    }

    @Test
    void aKeyframeMovesTheWallOutOfALaterShot() {
        select("Wall");
        press(KeyCode.K);
        assertThat(get(() -> bench.clock().time().get())).isEqualTo(1);
        Vec3 arrow = grip(Gizmo.Grip.AXIS, 1);
        drag(onScreen(arrow), onScreen(arrow.plus(Vec3.Y, -3)));
        assertThat(types("Gun")).contains(EventType.EXIT);
        click("#timeline");
        double time = get(() -> bench.clock().time().get());
        assertThat(time).isBetween(0.2, 0.8);
        assertThat(get(() -> scene().viewport()
                        .solids()
                        .bodies()
                        .get(0)
                        .bounds()
                        .centre()
                        .y()))
                .isCloseTo(-3 * time, within(1e-9));
        select("Gun");
        enter("#fireTime", "900 ms");
        assertThat(types("Gun")).containsExactly(EventType.EXPIRE);
    }

    @Test
    void aBlastSaysWhatItHitsAndTheOverlayHowFarAnEngineStrays() {
        select("Gun");
        fx(() -> shell.commands().get("euler-20").run());
        await(() -> !scene().overlay().overlays().isEmpty());
        // Semi-implicit Euler falls g·t·dt/2 too far.
        assertThat(get(() -> scene().overlay().overlays().get(0).endGap())).isBetween(0.05, 0.5);
        tick("#class-explodeOnContact");
        enter("#class-blastRadius", "6");
        click("#dock-events");
        assertThat(node("radius 6 m: 2 hit, 0 covered")).isNotNull();
        click("Explode");
        assertThat(node("In the blast")).isNotNull();
    }

    @Test
    void pelletsAndHitscanAreListed() {
        select("Gun");
        enter("#class-pellets", "3");
        tick("#class-hitscan");
        click("#dock-events");
        assertThat(node("Gun #2")).isNotNull();
        assertThat(events("Gun")).allMatch(event -> event.time() == 0);
    }

    @Test
    void theKeysPlayAndStep() {
        press(KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(get(() -> bench.clock().tick())).isEqualTo(10);
        press(KeyCode.SHIFT, KeyCode.SPACE);
        await(() -> bench.clock().time().get() == 0);
        press(KeyCode.END);
        assertThat(get(() -> bench.clock().time().get())).isEqualTo(0.5);
        press(KeyCode.SPACE);
        assertThat(get(() -> bench.clock().direction().get())).isEqualTo(1);
    }
}
