package trajlab.ui.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the user for a path. The real one shows the platform's dialogs. */
public interface FilePicker {
    /** Asks for a file with one of these extensions, given without the dot. */
    Optional<Path> open(String title, List<String> extensions);

    /** Asks for a folder that exists. */
    default Optional<Path> folder(String title) {
        return open(title, List.of());
    }

    /** Asks for the name of a file or folder to make. */
    Optional<Path> create(String title, String suggestedName);
}
