package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Tooltip;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import trajlab.project.Scene;
import trajlab.ui.timeline.Lane;

class ShellTest extends WindowTest {
    @Test
    void theManualListsEveryKey() throws IOException {
        Path page = Path.of("docs/keys.md");
        String text = Files.readString(page);
        String wanted = text.substring(0, text.indexOf("| Menu |")) + get(shell.commands()::keyReference);
        if (Boolean.getBoolean("docs.update")) {
            Files.writeString(page, wanted);
        }
        assertThat(Files.readString(page))
                .as("run this test with -Ddocs.update=true")
                .isEqualTo(wanted);
    }

    @Test
    void aMenuOffersOnlyTheCommandsOfTheWorkspaceInFront() {
        click("View");
        assertThat(get(() -> find("#menu-legend"))).isPresent();
        assertThat(get(() -> find("#menu-frame-run"))).isEmpty();
        click("#menu-workspace-tables");
        assertThat(get(() -> bench.workspace().get())).isEqualTo("Tables");
        click("View");
        assertThat(get(() -> find("#menu-workspace-scene"))).isPresent();
        assertThat(get(() -> find("#menu-legend"))).isEmpty();
    }

    @Test
    void aTipAppearsUnderTheMouse() {
        moveTo(middle("#frame"));
        await(() -> Window.getWindows().stream()
                .anyMatch(
                        window -> window instanceof Tooltip tip && tip.getText().startsWith("Frame the selection")));
    }

    @Test
    void theWelcomeScreenOpensSamplesAndRecentProjects() throws IOException {
        Path copy = openSample("firing-range");
        click("#welcome");
        click("Warehouse");
        assertThat(get(() -> bench.problems().get())).isEmpty();
        assertThat(events("Door shut").get(0).solid().name()).isEqualTo("Sliding door");
        assertThat(events("Door open"))
                .anyMatch(event -> event.solid() != null && event.solid().isHitbox());
        click("#welcome");
        click("firing-range");
        assertThat(get(() -> bench.project().folder())).isEqualTo(copy);
    }

    @Test
    void everySceneOfTheSamplesShowsInBothThemesAndFitsTheSmallestWindow() throws IOException {
        openSample("projectile-model");
        for (Scene scene : get(() -> bench.project().scenes())) {
            fx(() -> {
                bench.document().showScene(scene.name());
                shell.commands().get("theme").run();
            });
            select(scene.launchers().get(0).name());
            assertThat(get(() -> bench.clock().lanes().get()))
                    .extracting(Lane::name)
                    .contains(scene.launchers().get(0).name());
        }
        fx(() -> List.of("units-source", "view-toughness", "euler-144")
                .forEach(id -> shell.commands().get(id).run()));
        settle();
        assertThat(stage.getWidth()).isEqualTo(1280);
        assertThat(middle("#frame").getX())
                .isLessThan(get(() ->
                        find("#inspector").orElseThrow().localToScreen(0, 0).getX()));
    }
}
