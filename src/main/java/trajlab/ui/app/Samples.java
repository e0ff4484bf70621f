package trajlab.ui.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.TableRole;
import trajlab.project.Tables;

/** The sample projects that come with the program, and the project that File › New starts with. */
public final class Samples {
    private Samples() {}

    /** The folder that holds {@code sample-projects} and {@code docs}. */
    public static Path home() {
        return Path.of(System.getProperty("trajlab.home", "")).toAbsolutePath().normalize();
    }

    /** Their folders, the firing range first. */
    public static List<Path> all() {
        try (Stream<Path> folders = Files.list(home().resolve("sample-projects"))) {
            return folders.filter(ProjectFiles::isProject)
                    .sorted(Comparator.comparing((Path folder) -> !folder.endsWith("firing-range"))
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    public static boolean holds(Path folder) {
        return all().contains(folder);
    }

    /** An empty scene, with materials and a class to try at once. */
    public static Project starter() {
        Entry rifle = Entry.named("Rifle")
                .override(ClassFields.LAUNCH_SPEED, 900.0)
                .override(ClassFields.MASS, 0.004)
                .override(ClassFields.RADIUS, 0.0028);
        return Tables.withStarterRows(Project.untitled(), TableRole.TOUGHNESS).addClass(rifle);
    }
}
