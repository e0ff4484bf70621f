package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ShotEvent;
import trajlab.project.ObjectFields;

/** The designer's first job, from an empty project to a saved one. */
class FirstLevelTest extends WindowTest {
    @Test
    void importsALevelFiresThroughItStepsSavesAndReopens() throws IOException {
        Path level = Files.writeString(
                folder.resolve("level.obj"),
                Levels.box("Partition", "MI_OldBricks_02", 2, -2, 0, 2.1, 2, 3)
                        + Levels.box("Backstop", "grey", 8, -2, 0, 9, 2, 3));
        press(KeyCode.SHORTCUT, KeyCode.N);
        willPick(level);
        press(KeyCode.SHORTCUT, KeyCode.I);
        choose("#import-axes", "Blender, CAD (Z up)");
        assertThat(((Label) node("#import-size")).getText()).isEqualTo("7 × 4 m, 3 m high");
        choose("#import-material-grey", "Steel");
        click("Import");
        assertThat(entry("level").get(ObjectFields.MATERIALS))
                .isEqualTo(Map.of("MI_OldBricks_02", "Brick", "grey", "Steel"));

        click("#tile-launcher");
        enter("#position-x", "0");
        enter("#position-y", "0");
        enter("#position-z", "150 cm");
        enter("#direction-x", "1");
        enter("#direction-y", "0");
        enter("#direction-z", "0");
        enter("#class-speed", "2*150");
        assertThat(events("Launcher"))
                .extracting(ShotEvent::type)
                .containsExactly(EventType.PENETRATE, EventType.EMBED, EventType.STOP);

        click("Brick");
        enter("#toughness", "20");
        ShotEvent exit = events("Launcher").get(1);
        double deceleration = 20e6 * Math.PI * 0.0028 * 0.0028 / 0.004;
        assertThat(exit.type()).isEqualTo(EventType.EXIT);
        assertThat(exit.velocity().length()).isCloseTo(Math.sqrt(300 * 300 - 2 * deceleration * 0.1), within(0.01));

        press(KeyCode.F6);
        press(KeyCode.RIGHT);
        assertThat(((Label) node("#time-readout")).getText()).isEqualTo("0.0167 s   tick 1");
        press(KeyCode.SHORTCUT, KeyCode.LEFT);
        assertThat(get(() -> bench.clock().time().get())).isEqualTo(exit.time());

        Path saved = folder.resolve("My range");
        willPick(saved);
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(stage.getTitle()).isEqualTo("My range – Trajectory Lab");
        press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(events("Launcher").get(1).type()).isEqualTo(EventType.EMBED);
        press(KeyCode.SHORTCUT, KeyCode.Y);
        press(KeyCode.SHORTCUT, KeyCode.N);
        willPick(saved.resolve("project.json"));
        press(KeyCode.SHORTCUT, KeyCode.O);
        assertThat(events("Launcher").get(1).velocity()).isEqualTo(exit.velocity());
        assertThat(entry("level").get(ObjectFields.FILE)).isEqualTo("../level.obj");
    }
}
