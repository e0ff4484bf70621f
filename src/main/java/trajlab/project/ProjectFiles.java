package trajlab.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.TextFile;
import trajlab.mesh.MeshFile;
import trajlab.table.DataTable;

/** Reads and saves projects. Reading is lenient: a file that is broken becomes a problem, and the rest opens. */
public final class ProjectFiles {
    public static final String SETTINGS = "project.json";

    private final Path folder;
    private final Map<String, byte[]> overlay;
    private final Map<String, Problem> unread = new LinkedHashMap<>();
    private final Set<String> ids = new HashSet<>(Set.of(Project.SETTINGS_ID));

    private ProjectFiles(Path folder, Map<String, byte[]> overlay) {
        this.folder = folder;
        this.overlay = overlay;
    }

    /** Says whether the path is a project's folder or its project.json. */
    public static boolean isProject(Path path) {
        return Files.isRegularFile(folderOf(path).resolve(SETTINGS));
    }

    /** Returns the folder for a path that is either that or its project.json. */
    public static Path folderOf(Path path) {
        return path.endsWith(SETTINGS) && !Files.isDirectory(path) ? path.resolveSibling("") : path;
    }

    static boolean isOwn(String path) {
        return path.equals(SETTINGS) || path.equals(Classes.FILE) || path.matches(Scene.FOLDER + "(/[^/]+\\.json)?");
    }

    /** Says whether the file is the settings, the classes or a scene of some project. */
    public static boolean isOwnFile(Path file) {
        Path path = file.toAbsolutePath().normalize();
        return Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent)
                .limit(2)
                .anyMatch(folder -> isOwn(folder.relativize(path).toString().replace('\\', '/')) && isProject(folder));
    }

    /** Lists the project's own files and all that it names: tables, meshes with their buffers, and sounds. */
    public static List<Path> pathsOf(Project project) {
        Set<String> paths = new LinkedHashSet<>(ProjectCopy.namedFiles(project));
        paths.addAll(project.origin().unread().keySet());
        if (!project.isUntitled()) {
            paths.addAll(List.of(SETTINGS, Classes.FILE));
            project.scenes().forEach(scene -> paths.add(scene.path()));
        }
        return paths.stream()
                .flatMap(path -> withBuffers(project.resolve(path)).stream())
                .toList();
    }

    /** Returns the file and, if it is a .gltf that can be read, the files beside it that hold its triangles. */
    public static List<Path> withBuffers(Path file) {
        try {
            return DataTable.fold(file.toString()).endsWith(".gltf")
                    ? MeshFile.read(file).files()
                    : List.of(file);
        } catch (BadInputException broken) {
            return List.of(file);
        }
    }

    /**
     * Opens a project by its folder or its project.json.
     *
     * @throws BadInputException if there is no project.json, or it is of another format or a newer one
     */
    public static Project load(Path path) {
        if (!isProject(path)) {
            String cause = Files.exists(path)
                    ? "this is not a project: a project is a folder with a " + SETTINGS
                    : "no such file or folder";
            throw new BadInputException(path, "", cause);
        }
        return new ProjectFiles(folderOf(path), Map.of()).read(false);
    }

    /** Rebuilds a project from its {@link #files}, as after a crash. An empty folder stands for an untitled project. */
    public static Project restore(Optional<Path> folder, Map<String, byte[]> files) {
        return new ProjectFiles(folder.orElse(Path.of("")), files).read(folder.isEmpty());
    }

    private Project read(boolean untitled) {
        JsonFile settings = own(SETTINGS, "project", file -> file).orElse(JsonFile.create("project"));
        Problem refusal = unread.get(SETTINGS);
        if (refusal != null && refusal.place().equals("format")) {
            throw new BadInputException(folder.resolve(SETTINGS), refusal.place(), refusal.cause());
        }
        List<Entry> classes = new ArrayList<>();
        JsonFile classFile = own(Classes.FILE, "projectiles", file -> {
                    classes.addAll(file.entries(Classes.FILE, "classes", ids));
                    return file;
                })
                .orElse(JsonFile.create("projectiles"));
        List<Scene> scenes = readScenes();
        Map<String, DataTable> tables = new LinkedHashMap<>();
        overlay.forEach((path, bytes) -> {
            if (!isOwn(path)) {
                tables.put(path, DataTable.parse(path, TextFile.decode(path, bytes)));
            }
        });
        Project.Origin origin =
                new Project.Origin(folder.toAbsolutePath().normalize(), untitled, settings, classFile, unread);
        return new Project(
                        origin, new Entry(Project.SETTINGS_ID, settings.values()), Classes.of(classes), scenes, tables)
                .withNamedTables();
    }

    private List<Scene> readScenes() {
        Set<String> paths = new TreeSet<>(overlay.keySet());
        if (overlay.isEmpty() && Files.isDirectory(folder.resolve(Scene.FOLDER))) {
            try (Stream<Path> files = Files.list(folder.resolve(Scene.FOLDER))) {
                files.forEach(file -> paths.add(Scene.FOLDER + "/" + file.getFileName()));
            } catch (IOException failure) {
                unread.put(Scene.FOLDER, Problem.of(Scene.FOLDER, BadInputException.of(folder, failure)));
            }
        }
        List<Scene> scenes = new ArrayList<>();
        for (String path : paths) {
            if (path.matches(Scene.FOLDER + "/[^./][^/]*\\.json")) {
                String name = path.substring(Scene.FOLDER.length() + 1, path.length() - ".json".length());
                own(path, "scene", file -> Scene.of(name, file, ids)).ifPresent(scenes::add);
            }
        }
        if (scenes.isEmpty()) {
            Scene main = Scene.empty("main");
            scenes.add(unread.containsKey(main.path()) ? Scene.empty("untitled") : main);
        }
        return scenes;
    }

    private <T> Optional<T> own(String path, String sort, Function<JsonFile, T> reading) {
        byte[] bytes = overlay.get(path);
        if (bytes == null && !Files.exists(folder.resolve(path))) {
            return Optional.empty();
        }
        try {
            TextFile text = bytes == null ? TextFile.read(folder.resolve(path)) : TextFile.decode(path, bytes);
            return Optional.of(reading.apply(JsonFile.parse(path, text, sort)));
        } catch (BadInputException fault) {
            unread.put(path, Problem.of(path, fault));
            return Optional.empty();
        }
    }

    /** Returns what a save would leave in each file, by its path from the folder. Nothing is written. */
    public static Map<String, byte[]> files(Project project) {
        Project.Origin origin = project.origin();
        Map<String, byte[]> files = new LinkedHashMap<>();
        project.tables().forEach((path, table) -> files.put(path, table.bytes()));
        project.scenes().stream()
                .filter(scene -> !scene.isPreview())
                .forEach(scene -> files.put(scene.path(), scene.bytes()));
        List<Entry> classes = project.classes().own();
        if (origin.classes().text() != null || !classes.isEmpty()) {
            files.put(
                    Classes.FILE,
                    origin.classes().bytes(JsonFile.with(origin.classes().values(), "classes", classes)));
        }
        // Last, so that a save that is cut short never leaves it naming a table that is not there.
        files.put(SETTINGS, origin.settings().bytes(project.settings().values()));
        return files;
    }

    /**
     * Writes the files that differ from those of the project as it was last read or saved, and deletes the scenes
     * that it has lost since. Of an untitled project only the tables that are files of their own are written.
     *
     * @return the files that were written or deleted
     * @throws BadInputException if a file cannot be written, or would replace one that could not be read
     */
    public static List<Path> save(Project project, Project lastSaved) {
        Map<String, byte[]> before = files(lastSaved);
        Map<String, byte[]> changed = files(project);
        Set<String> kept = Set.copyOf(changed.keySet());
        changed.entrySet()
                .removeIf(
                        file -> project.isUntitled() && !Path.of(file.getKey()).isAbsolute());
        changed.entrySet()
                .removeIf(file -> before.containsKey(file.getKey())
                        ? Arrays.equals(file.getValue(), before.get(file.getKey()))
                        : holds(project.resolve(file.getKey()), file.getValue()));
        for (String path : changed.keySet()) {
            if (isOwn(path) && leadsOut(project.folder(), project.resolve(path))) {
                throw new BadInputException(
                        project.resolve(path),
                        "",
                        "a link leads out of the project, so it is not written; use Save as");
            }
            if (project.origin().unread().containsKey(path) && Files.exists(project.resolve(path))) {
                throw new BadInputException(
                        project.resolve(path),
                        "",
                        "it could not be read, so it is not overwritten; fix or move it, then save again");
            }
        }
        List<Path> touched = new ArrayList<>();
        changed.forEach((path, bytes) -> {
            AtomicFile.write(project.resolve(path), bytes);
            touched.add(project.resolve(path));
        });
        for (Scene scene : lastSaved.scenes()) {
            if (!kept.contains(scene.path())
                    && !scene.isPreview()
                    && !project.isUntitled()
                    && !leadsOut(project.folder(), project.resolve(scene.path()))) {
                delete(project.resolve(scene.path()), touched);
            }
        }
        return touched;
    }

    private static boolean leadsOut(Path folder, Path file) {
        Path existing = file;
        while (existing != null && !Files.exists(existing)) {
            existing = existing.getParent();
        }
        try {
            return existing != null
                    && existing.startsWith(folder)
                    && !existing.toRealPath().startsWith(folder.toRealPath());
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
    }

    private static boolean holds(Path file, byte[] bytes) {
        try {
            return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
        } catch (IOException missing) {
            return false;
        }
    }

    static void delete(Path file, List<Path> touched) {
        try {
            // Where the file system ignores case, a scene renamed from "a" to "A" is still this file.
            for (Path written : touched) {
                if (Files.exists(file) && Files.exists(written) && Files.isSameFile(file, written)) {
                    return;
                }
            }
            Files.deleteIfExists(file);
            touched.add(file);
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
    }

    /**
     * Saves the project in a folder that holds none yet. Meshes, sounds and tables within its old folder are copied;
     * those outside it stay where they are and are named from the new folder.
     *
     * @return the project as it is read from there
     */
    public static Project saveAs(Project project, Path folder) {
        return ProjectCopy.save(project, folder.toAbsolutePath().normalize());
    }

    /** Returns the project as {@link #saveAs} would leave it, and writes nothing. Earlier undo steps follow a save so. */
    public static Project relocated(Project project, Path folder) {
        return ProjectCopy.relocated(project, folder.toAbsolutePath().normalize());
    }
}
