package trajlab.ui.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;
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

    public static Optional<Path> named(String name) {
        return all().stream().filter(folder -> folder.endsWith(name)).findFirst();
    }

    public static boolean holds(Path folder) {
        return all().contains(folder);
    }

    /** An empty scene, with materials and a class to try at once. */
    public static Project empty() {
        Entry rifle = Entry.named("Rifle")
                .override(ClassFields.LAUNCH_SPEED, 900.0)
                .override(ClassFields.MASS, 0.004)
                .override(ClassFields.RADIUS, 0.0028);
        return Tables.withStarterRows(Project.untitled(), TableRole.TOUGHNESS).addClass(rifle);
    }

    /** The same with a floor, and a figure for scale. */
    public static Project starter() {
        return empty().mapScenes(scene -> scene.withObjects(starterObjects()));
    }

    /** Empties a scene that is still as a new project has it, for something that brings its own floor. */
    public static Scene withoutStarterObjects(Scene scene) {
        boolean untouched = scene.launchers().isEmpty()
                && scene.objects().stream()
                        .map(Entry::values)
                        .toList()
                        .equals(starterObjects().stream().map(Entry::values).toList());
        return untouched ? scene.withObjects(List.of()) : scene;
    }

    private static List<Entry> starterObjects() {
        Entry ground = ObjectFields.withShape(Entry.named("Ground"), "box")
                .with(ObjectFields.SIZE, new Vec3(40, 40, 0.2))
                .with(ObjectFields.POSITION, new Vec3(0, 0, -0.1))
                .with(ObjectFields.MATERIAL, "Concrete")
                .with(ObjectFields.LOCKED, true);
        Entry figure = ObjectFields.withShape(Entry.named("Figure"), "character")
                .with(ObjectFields.POSITION, new Vec3(-3, 3, 0));
        return List.of(ground, figure);
    }
}
