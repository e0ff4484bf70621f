package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
    void theSampleIsDrawnBeforeThePanelsAndKeepsItsPlace() {
        Stage own = get(Stage::new);
        CompletableFuture<Shell> opened = new CompletableFuture<>();
        Viewport first = get(() -> {
            WorkbenchApp.start(own, new Settings(folder), List.of(), opened::complete);
            return (Viewport) own.getScene().lookup(".viewport-3d");
        });
        try {
            await(opened::isDone);
            nextFrame();
            Viewport later = get(() -> (Viewport) own.getScene().lookup("#viewport"));
            assertThat(get(() -> opened.join().bench().project().name())).isEqualTo("Firing range");
            assertThat(get(() -> first.solids().bodies()))
                    .hasSameSizeAs(get(() -> later.solids().bodies()))
                    .isNotEmpty();
            assertThat(get(() -> first.localToScene(0, 0).distance(later.localToScene(0, 0))))
                    .isLessThan(4);
            assertThat(get(first::getWidth)).isCloseTo(get(later::getWidth), within(4.0));
            assertThat(get(first::getHeight)).isCloseTo(get(later::getHeight), within(4.0));
        } finally {
            fx(own::hide);
        }
    }

    @Test
    void theLastProjectReopensWithItsCameraAndWorkspace() {
        Path project = folder.resolve("mine");
        Fixture.standard(project);
        Camera camera = new Camera(new Vec3(1, 2, 3), 0.5, -0.25, 7);
        for (List<String> named : List.of(List.of(project.toString()), List.<String>of())) {
            Stage own = get(Stage::new);
            CompletableFuture<Shell> opened = new CompletableFuture<>();
            fx(() -> WorkbenchApp.start(own, new Settings(folder), named, opened::complete));
            try {
                await(() -> opened.isDone()
                        && !opened.join().bench().project().isUntitled()
                        && opened.join().bench().isIdle());
                Shell window = opened.join();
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
