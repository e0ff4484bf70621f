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
import trajlab.ui.balance.BalanceWorkspace;
import trajlab.ui.controls.Theme;
import trajlab.ui.lab.LabWorkspace;
import trajlab.ui.network.NetworkWorkspace;
import trajlab.ui.scene.SceneWorkspace;
import trajlab.ui.session.SessionWorkspace;
import trajlab.ui.shell.Shell;
import trajlab.ui.shell.SystemFilePicker;
import trajlab.ui.shell.Workspace;
import trajlab.ui.tables.TablesWorkspace;

/** The JavaFX application: builds the window and opens what the command line names, or else the last project or a sample. */
public final class WorkbenchApp extends Application {
    /** The workspaces, in the order of their tabs. */
    private static final List<Map.Entry<String, Workspace.Factory>> WORKSPACES = List.of(
            Map.entry(SceneWorkspace.NAME, SceneWorkspace::new),
            Map.entry(TablesWorkspace.NAME, TablesWorkspace::new),
            Map.entry(NetworkWorkspace.NAME, NetworkWorkspace::new),
            Map.entry(SessionWorkspace.NAME, SessionWorkspace::new),
            Map.entry(LabWorkspace.NAME, LabWorkspace::new),
            Map.entry(BalanceWorkspace.NAME, BalanceWorkspace::new));

    /** Builds the whole window, without showing it. */
    public static Shell window(Stage stage, Settings settings, FilePicker files) {
        Shell shell = firstWorkspace(stage, settings, files);
        shell.complete();
        return shell;
    }

    /** Builds as much of the window as its first frame shows. */
    static Shell firstWorkspace(Stage stage, Settings settings, FilePicker files) {
        Theme.install();
        Shell shell = new Shell(stage, settings, files, WORKSPACES);
        stage.setOnHiding(event -> LastProject.remember(shell));
        return shell;
    }

    @Override
    public void start(Stage stage) {
        start(stage, new Settings(Settings.usualFolder()), getParameters().getRaw());
    }

    /** Opens the window on these paths. */
    static Shell start(Stage stage, Settings settings, List<String> given) {
        List<String> named = given.isEmpty()
                ? LastProject.folder(settings).map(Path::toString).stream().toList()
                : given;
        Shell shell = firstWorkspace(stage, settings, new SystemFilePicker(stage));
        Samples.all().stream()
                .filter(any -> named.isEmpty())
                .findFirst()
                .ifPresentOrElse(
                        shell.bench().storage()::openSample,
                        () -> shell.bench().storage().show(Samples.empty(), false));
        shell.show();
        // A project goes first, so that the other files open within it.
        named.stream()
                .map(Path::of)
                .sorted(Comparator.comparing(path -> !ProjectFiles.isProject(path)))
                .forEach(path -> Platform.runLater(() -> shell.open(path)));
        Platform.runLater(shell.bench().storage()::offerRecovery);
        if (given.isEmpty()) {
            Platform.runLater(() -> LastProject.restore(
                    shell, WORKSPACES.stream().map(Map.Entry::getKey).toList()));
        }
        shell.completeWhenDrawn();
        return shell;
    }
}
