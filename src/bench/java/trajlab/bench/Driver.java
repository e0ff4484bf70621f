package trajlab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import javafx.application.Platform;
import javafx.stage.Stage;
import trajlab.ui.QueuedFilePicker;
import trajlab.ui.Startup;
import trajlab.ui.WorkbenchApp;
import trajlab.ui.app.Settings;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.scene.SceneWorkspace;
import trajlab.ui.shell.Shell;

/** Opens the real workbench for a script, and lets the script's thread act on it and wait for it. */
final class Driver {
    final Stage stage;
    final Shell shell;
    final Workbench bench;
    final SceneWorkspace scene;

    private final QueuedFilePicker picks = new QueuedFilePicker();

    Driver(double width, double height) throws IOException {
        Startup.prepare();
        Platform.startup(() -> {});
        Path config = Files.createTempDirectory("trajlab-bench");
        Files.writeString(config.resolve("settings.properties"), "width=" + width + "\nheight=" + height + "\n");
        stage = get(Stage::new);
        shell = get(() -> WorkbenchApp.window(stage, new Settings(config), picks));
        bench = shell.bench();
        scene = (SceneWorkspace) shell.workspace(SceneWorkspace.NAME);
        run(shell::show);
    }

    static <T> T get(Callable<T> query) {
        FutureTask<T> task = new FutureTask<>(query);
        Platform.runLater(task);
        try {
            return task.get();
        } catch (InterruptedException | ExecutionException failure) {
            throw new IllegalStateException(failure);
        }
    }

    static void run(Runnable action) {
        get(Executors.callable(action));
    }

    static void nextFrame() {
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        Platform.runLater(new RepaintScheduler(() -> Platform.runLater(() -> drawn.complete(true)))::request);
        drawn.join();
    }

    /** Acts, and waits until all that follows from it has been drawn. */
    void act(Runnable action) {
        run(action);
        do {
            nextFrame();
        } while (!get(() -> bench.isIdle()
                && (scene.viewport().getScene() == null
                        || scene.viewport().solids().isSettled())));
        nextFrame();
        nextFrame();
    }

    void command(String id) {
        act(() -> shell.commands().get(id).run());
    }

    /** Says what the next file dialog answers. */
    void willPick(Path path) {
        picks.add(path);
    }
}
