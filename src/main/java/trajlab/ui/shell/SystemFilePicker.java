package trajlab.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import trajlab.project.ProjectFiles;
import trajlab.ui.app.FilePicker;

/** The platform's own file dialogs. Each starts where the last one ended. */
public final class SystemFilePicker implements FilePicker {
    private final Stage owner;
    private @Nullable File folder;

    public SystemFilePicker(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> open(String title, List<String> extensions) {
        FileChooser chooser = chooser(title);
        // On Linux the patterns are matched by case.
        List<String> patterns = extensions.stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .toList();
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(String.join(", ", extensions), patterns));
        return ask(chooser::showOpenDialog);
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder != null && folder.isDirectory() ? folder : null);
        return ask(chooser::showDialog);
    }

    @Override
    public Optional<Path> create(String title, String suggestedName) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName);
        // A name without an extension is a new folder, which does not belong inside another project.
        for (File above = folder; above != null && !suggestedName.contains("."); above = above.getParentFile()) {
            if (ProjectFiles.isProject(above.toPath()) && above.getParentFile() != null) {
                chooser.setInitialDirectory(above.getParentFile());
            }
        }
        return ask(chooser::showSaveDialog);
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder != null && folder.isDirectory() ? folder : null);
        return chooser;
    }

    private Optional<Path> ask(Function<Window, @Nullable File> dialog) {
        boolean maximised = owner.isMaximized();
        File chosen = dialog.apply(owner);
        // On Linux, JavaFX forbids resizing while a dialog is open, which ends the maximised state.
        // The window manager takes a moment to allow it again.
        if (maximised) {
            PauseTransition released = new PauseTransition(Duration.millis(200));
            released.setOnFinished(event -> owner.setMaximized(true));
            released.play();
        }
        folder = chosen == null ? folder : chosen.getParentFile();
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
