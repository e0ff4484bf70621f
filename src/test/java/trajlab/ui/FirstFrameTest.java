package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import trajlab.ui.app.Settings;
import trajlab.ui.command.Command;
import trajlab.ui.network.NetworkWorkspace;
import trajlab.ui.shell.Shell;
import trajlab.ui.shell.SystemFilePicker;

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
        assertThat(ids(started)).isEqualTo(ids(shell)).endsWith("workspace-lab");
    }

    @Test
    void aProjectOpensInTheWorkspaceThatItNames() {
        fx(() -> started.open(Path.of("sample-projects/lag-compensation")));
        assertThat(get(() -> started.bench().workspace().get())).isEqualTo(NetworkWorkspace.NAME);
        assertThat(ids(started)).isEqualTo(ids(shell));
    }

    private static List<String> ids(Shell window) {
        return get(() -> window.commands().all().stream().map(Command::id).toList());
    }
}
