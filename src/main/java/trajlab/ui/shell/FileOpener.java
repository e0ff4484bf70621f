package trajlab.ui.shell;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import trajlab.files.BadInputException;
import trajlab.project.ProjectFiles;
import trajlab.ui.app.Workbench;

/** Opens what is dropped, picked or named on the command line: as a project, or in the workspace that knows its kind. */
record FileOpener(Shell shell, Workbench bench, Map<String, Workspace> workspaces) {
    void acceptDropsOn(Node target) {
        target.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        target.setOnDragDropped(event -> {
            List<File> dropped = event.getDragboard().getFiles();
            event.setDropCompleted(!dropped.isEmpty());
            dropped.forEach(file -> Platform.runLater(() -> open(file.toPath())));
        });
    }

    void open(Path path) {
        if (!Files.exists(path)) {
            throw new BadInputException(path, "", "no such file or folder");
        }
        Path file = path.toAbsolutePath().normalize();
        bench.files().protect(file);
        if (!ProjectFiles.isProject(file)) {
            shell.complete();
        }
        Optional<Path> home = Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .limit(2)
                .filter(ProjectFiles::isProject)
                .findFirst()
                .filter(folder -> file.toString().matches(".*([/\\\\]scenes[/\\\\][^/\\\\]+|projectiles)\\.json"));
        boolean unclaimed =
                Files.isDirectory(file) && workspaces.values().stream().noneMatch(each -> each.opensFolder(file));
        if (unclaimed || ProjectFiles.isProject(file) || home.isPresent()) {
            bench.storage().open(home.orElse(file));
            return;
        }
        String name = file.toString().toLowerCase(Locale.ROOT);
        for (Map.Entry<String, Workspace> workspace : workspaces.entrySet()) {
            if (Files.isDirectory(file)
                    ? workspace.getValue().opensFolder(file)
                    : workspace.getValue().extensions().stream()
                            .anyMatch(extension -> name.endsWith("." + extension))) {
                shell.welcome().setVisible(false);
                bench.workspace().set(workspace.getKey());
                workspace.getValue().open(file);
                if (bench.project().isUntitled()
                        && bench.project().table(bench.project().pathTo(file)).isPresent()) {
                    // The starter project's panels say nothing about a table opened on its own.
                    shell.dock().showProblems();
                }
                return;
            }
        }
        throw new BadInputException(
                path, "", "this kind of file is not opened; these are: " + String.join(", ", shell.extensions()));
    }
}
