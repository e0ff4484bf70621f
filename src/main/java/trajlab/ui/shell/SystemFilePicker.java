package trajlab.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import trajlab.ui.app.FilePicker;

/** The platform's own file dialogs. Each starts where the last one ended. */
public final class SystemFilePicker implements FilePicker {
    private final Window owner;
    private @Nullable File folder;

    public SystemFilePicker(Window owner) {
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
        return remember(chooser.showOpenDialog(owner));
    }

    @Override
    public Optional<Path> create(String title, String suggestedName) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName);
        return remember(chooser.showSaveDialog(owner));
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder != null && folder.isDirectory() ? folder : null);
        return chooser;
    }

    private Optional<Path> remember(@Nullable File chosen) {
        folder = chosen == null ? folder : chosen.getParentFile();
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
