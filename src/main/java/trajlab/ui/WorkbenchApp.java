package trajlab.ui;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import trajlab.project.ProjectFiles;
import trajlab.ui.app.FilePicker;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Settings;
import trajlab.ui.app.Storage;
import trajlab.ui.controls.Theme;
import trajlab.ui.lab.LabWorkspace;
import trajlab.ui.network.NetworkWorkspace;
import trajlab.ui.scene.SceneWorkspace;
import trajlab.ui.session.SessionWorkspace;
import trajlab.ui.shell.Shell;
import trajlab.ui.shell.SystemFilePicker;
import trajlab.ui.shell.Workspace;
import trajlab.ui.tables.TablesWorkspace;

/** The JavaFX application: builds the window and opens what the command line names, or else a sample. */
public final class WorkbenchApp extends Application {
    /** The workspaces, in the order of their tabs. */
    private static final List<Map.Entry<String, Workspace.Factory>> WORKSPACES = List.of(
            Map.entry(SceneWorkspace.NAME, SceneWorkspace::new),
            Map.entry(TablesWorkspace.NAME, TablesWorkspace::new),
            Map.entry(NetworkWorkspace.NAME, NetworkWorkspace::new),
            Map.entry(SessionWorkspace.NAME, SessionWorkspace::new),
            Map.entry(LabWorkspace.NAME, LabWorkspace::new));

    /** Builds the whole window, without showing it. */
    public static Shell window(Stage stage, Settings settings, FilePicker files) {
        Shell shell = firstWorkspace(stage, settings, files);
        shell.complete();
        return shell;
    }

    /** Builds as much of the window as its first frame shows. */
    static Shell firstWorkspace(Stage stage, Settings settings, FilePicker files) {
        Theme.loadFonts();
        return new Shell(stage, settings, files, WORKSPACES);
    }

    @Override
    public void start(Stage stage) {
        Shell shell = firstWorkspace(stage, new Settings(Settings.usualFolder()), new SystemFilePicker(stage));
        Storage storage = shell.bench().storage();
        // A project goes first, so that the other files open within it.
        List<Path> paths = getParameters().getRaw().stream()
                .map(Path::of)
                .sorted(Comparator.comparing(path -> !ProjectFiles.isProject(path)))
                .toList();
        if (paths.isEmpty() && !Samples.all().isEmpty()) {
            storage.openSample(Samples.all().get(0));
        } else {
            storage.show(Samples.starter(), false);
        }
        stage.show();
        paths.forEach(path -> Platform.runLater(() -> shell.open(path)));
        Platform.runLater(storage::offerRecovery);
        shell.completeWhenDrawn();
    }
}
