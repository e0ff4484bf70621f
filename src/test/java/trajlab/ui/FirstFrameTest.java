package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Vec3;
import trajlab.project.Fixture;
import trajlab.ui.app.Settings;
import trajlab.ui.command.Command;
import trajlab.ui.network.NetworkWorkspace;
import trajlab.ui.scene.SceneWorkspace;
import trajlab.ui.shell.Shell;
import trajlab.ui.shell.SystemFilePicker;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** The window as it starts, with only its first workspace built. */
class FirstFrameTest extends WindowTest {
    private Thread.UncaughtExceptionHandler failures;
    private Shell started;

    @BeforeEach
    void start() {
        failures = Thread.getDefaultUncaughtExceptionHandler();
        fx(() -> {
            Stage own = new Stage();
            started = WorkbenchApp.firstWorkspace(own, new Settings(folder), new SystemFilePicker(own));
        });
    }

    @AfterEach
    void close() {
        fx(() -> started.bench().close());
        Thread.setDefaultUncaughtExceptionHandler(failures);
    }

    @Test
    void everyCommandArrivesUnasked() {
        fx(() -> started.open(Path.of("sample-projects/firing-range")));
        assertThat(ids(started)).contains("workspace-lab").doesNotContain("lab-frame");
        fx(started::completeWhenDrawn);
        await(() -> started.commands().all().size() == shell.commands().all().size());
        assertThat(ids(started)).isEqualTo(ids(shell)).endsWith("workspace-balance");
    }

    @Test
    void aProjectOpensInTheWorkspaceThatItNames() {
        fx(() -> started.open(Path.of("sample-projects/lag-compensation")));
        assertThat(get(() -> started.bench().workspace().get())).isEqualTo(NetworkWorkspace.NAME);
        assertThat(ids(started)).isEqualTo(ids(shell));
    }

    @Test
    void theSampleTakesAKeyBeforeTheOtherWorkspacesAreBuiltAndThePaletteHasThemAll() {
        fx(() -> {
            Stage own = new Stage();
            Shell window = WorkbenchApp.start(own, new Settings(folder), List.of());
            try {
                assertThat(window.bench().project().name()).isEqualTo("Firing range");
                Viewport viewport = (Viewport) own.getScene().lookup("#viewport");
                viewport.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.G, false, false, false, false));
                assertThat(viewport.gridShown().get()).isFalse();
                assertThat(window.commands().all()).extracting(Command::id).doesNotContain("lab-frame");
                window.commands().get("palette").run();
                assertThat(window.commands().all()).extracting(Command::id).contains("lab-frame");
            } finally {
                own.hide();
            }
        });
    }

    @Test
    void theLastProjectReopensWithItsCameraAndWorkspace() {
        Path project = folder.resolve("mine");
        Fixture.standard(project);
        Camera camera = new Camera(new Vec3(1, 2, 3), 0.5, -0.25, 7);
        for (List<String> named : List.of(List.of(project.toString()), List.<String>of())) {
            Stage own = get(Stage::new);
            Shell window = get(() -> WorkbenchApp.start(own, new Settings(folder), named));
            try {
                await(() ->
                        !window.bench().project().isUntitled() && window.bench().isIdle());
                assertThat(LastProject.folder(new Settings(folder)))
                        .as("saved while the window is still open")
                        .contains(project);
                Viewport viewport = get(() -> ((SceneWorkspace) window.workspace(SceneWorkspace.NAME)).viewport());
                if (named.isEmpty()) {
                    assertThat(get(() -> viewport.camera().get())).isEqualTo(camera);
                    assertThat(get(() -> window.bench().workspace().get())).isEqualTo("Lab");
                }
                fx(() -> {
                    viewport.camera().set(camera);
                    window.complete();
                    window.bench().workspace().set("Lab");
                });
            } finally {
                fx(own::hide);
            }
        }
    }

    private static List<String> ids(Shell window) {
        return get(() -> window.commands().all().stream().map(Command::id).toList());
    }
}
