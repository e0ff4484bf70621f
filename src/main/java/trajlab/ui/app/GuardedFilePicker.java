package trajlab.ui.app;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import trajlab.output.OutputGuard;
import trajlab.project.Project;

/** Refuses a name for an export that would replace a file of the project, or one that this window has opened. */
public final class GuardedFilePicker implements FilePicker {
    private final FilePicker picker;
    private final Supplier<List<Project>> projects;
    private final Set<Path> opened = new LinkedHashSet<>();

    GuardedFilePicker(FilePicker picker, Supplier<List<Project>> projects) {
        this.picker = picker;
        this.projects = projects;
    }

    /** Protects a file that was opened without this picker: dropped on the window, or named at the start. */
    public void protect(Path input) {
        opened.add(input);
    }

    @Override
    public Optional<Path> open(String title, List<String> extensions) {
        Optional<Path> chosen = picker.open(title, extensions);
        chosen.ifPresent(this::protect);
        return chosen;
    }

    @Override
    public Optional<Path> folder(String title) {
        return picker.folder(title);
    }

    @Override
    public Optional<Path> create(String title, String suggestedName) {
        Optional<Path> chosen = picker.create(title, suggestedName);
        chosen.ifPresent(output -> OutputGuard.check(output, opened, projects.get()));
        return chosen;
    }
}
