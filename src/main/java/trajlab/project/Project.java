package trajlab.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.table.DataTable;

/**
 * The document: an immutable value. An edit returns a new project that shares all that it did not touch, or the same
 * project if nothing changed. {@link ProjectFiles} reads and saves it.
 */
public final class Project {
    /** The id of {@link #settings}. */
    public static final String SETTINGS_ID = "project.json";

    /**
     * Where it came from.
     *
     * @param unread the files that could not be read, by path; a save never touches them
     */
    record Origin(Path folder, boolean untitled, JsonFile settings, JsonFile classes, Map<String, Problem> unread) {
        Origin withUnread(Map<String, Problem> changed) {
            return new Origin(folder, untitled, settings, classes, changed);
        }
    }

    private final Origin origin;
    private final Entry settings;
    private final Classes classes;
    private final List<Scene> scenes;
    private final Map<String, DataTable> tables;

    Project(Origin origin, Entry settings, Classes classes, List<Scene> scenes, Map<String, DataTable> tables) {
        this.origin = origin;
        this.settings = settings;
        this.classes = classes.over(settings, tables);
        this.scenes = List.copyOf(scenes);
        this.tables = tables;
    }

    /** Makes a project with one empty scene and no folder of its own. Until it gets one, give it absolute paths. */
    public static Project untitled() {
        JsonFile settings = JsonFile.create("project");
        Origin origin =
                new Origin(Path.of("").toAbsolutePath(), true, settings, JsonFile.create("projectiles"), Map.of());
        return new Project(
                origin,
                new Entry(SETTINGS_ID, settings.values()),
                Classes.of(List.of()),
                List.of(Scene.empty("main")),
                Map.of());
    }

    Origin origin() {
        return origin;
    }

    public Path folder() {
        return origin.folder;
    }

    public boolean isUntitled() {
        return origin.untitled;
    }

    public String name() {
        String name = settings.get(ProjectFields.NAME);
        return !name.isEmpty() ? name : isUntitled() ? "Untitled" : String.valueOf(folder().getFileName());
    }

    /** Returns its name or, where tables were opened without a project, theirs. */
    public String title() {
        List<String> files = tables.keySet().stream()
                .filter(path -> isUntitled()
                        && Path.of(path).isAbsolute()
                        && !namedTables().contains(path))
                .map(path -> path.substring(path.lastIndexOf('/') + 1))
                .toList();
        return files.isEmpty()
                ? name()
                : files.get(0) + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : "");
    }

    /** Finds a file that the project names. */
    public Path resolve(String path) {
        return folder().resolve(path).normalize();
    }

    /** Returns the path by which the project would name a file. */
    public String pathTo(Path file) {
        Path target = file.toAbsolutePath().normalize();
        boolean reachable = !isUntitled() && Objects.equals(target.getRoot(), folder().getRoot());
        return (reachable ? folder().relativize(target) : target).toString().replace('\\', '/');
    }

    /** Returns the values of project.json; {@link ProjectFields} describes them. */
    public Entry settings() {
        return settings;
    }

    public Project withSettings(UnaryOperator<Entry> edit) {
        Entry edited = edit.apply(settings);
        return edited.equals(settings) ? this : new Project(origin, edited, classes, scenes, tables).withNamedTables();
    }

    /** Returns the built-in channels and then the project's own. */
    public List<String> channels() {
        return Stream.concat(ClassFields.BUILT_IN_CHANNELS.stream(), settings.get(ProjectFields.CHANNELS).stream())
                .distinct()
                .toList();
    }

    /** Returns the scenes; there is always one. */
    public List<Scene> scenes() {
        return scenes;
    }

    public Optional<Scene> scene(String name) {
        return scenes.stream().filter(scene -> scene.name().equals(name)).findFirst();
    }

    /** Returns the scene called main, or else the first. */
    public Scene mainScene() {
        return scene("main").orElse(scenes.get(0));
    }

    /**
     * Replaces all scenes.
     *
     * @throws BadInputException if none would be left, or two would share a file
     */
    public Project withScenes(List<Scene> changed) {
        if (changed.isEmpty()) {
            throw new BadInputException(Scene.FOLDER, "", "a project needs at least one scene");
        }
        Set<String> names = new LinkedHashSet<>();
        for (Scene scene : changed) {
            if (!names.add(DataTable.fold(scene.name())) || origin.unread.containsKey(scene.path())) {
                throw new BadInputException(scene.path(), "", "there is already a scene of that name");
            }
        }
        return changed.equals(scenes) ? this : new Project(origin, settings, classes, changed, tables);
    }

    public Project withScene(String name, UnaryOperator<Scene> edit) {
        return mapScenes(scene -> scene.name().equals(name) ? edit.apply(scene) : scene);
    }

    public Project mapScenes(UnaryOperator<Scene> edit) {
        return withScenes(scenes.stream().map(edit).toList());
    }

    /** Lets the scenes follow a change made elsewhere, such as a rename. A preview stays one. */
    Project followInScenes(UnaryOperator<Scene> edit) {
        return mapScenes(scene -> scene.isPreview() ? edit.apply(scene).asPreview() : edit.apply(scene));
    }

    /** Adds a scene that is only looked at, in place of any earlier such scene. */
    public Project withPreview(Scene scene) {
        return withScenes(
                Stream.concat(scenes.stream().filter(other -> !other.isPreview()), Stream.of(scene.asPreview()))
                        .toList());
    }

    public Project addScene(Scene scene) {
        return withScenes(Stream.concat(scenes.stream(), Stream.of(scene)).toList());
    }

    public Classes classes() {
        return classes;
    }

    /** Adds a class, under the next free name if its own is taken. */
    public Project addClass(Entry added) {
        return ClassEdits.add(this, added);
    }

    Project withOwnClasses(List<Entry> own) {
        return own.equals(classes.own())
                ? this
                : new Project(origin, settings, Classes.of(own), scenes, tables).withNamedTables();
    }

    /** Finds the settings, a class, an object or a launcher. */
    public Optional<Entry> find(String id) {
        return Stream.concat(Stream.of(settings), classes.all().stream())
                .filter(entry -> entry.id().equals(id))
                .findFirst()
                .or(() -> scenes.stream()
                        .flatMap(scene -> scene.find(id).stream())
                        .findFirst());
    }

    public Project edit(String id, UnaryOperator<Entry> edit) {
        return edit(Set.of(id), edit);
    }

    /**
     * Edits entries of any sort. What names a renamed class or owner follows it, and a class field that lives in the
     * game's weapon table is written there.
     */
    public Project edit(Collection<String> ids, UnaryOperator<Entry> edit) {
        Set<String> chosen = Set.copyOf(ids);
        Project edited = chosen.contains(SETTINGS_ID) ? withSettings(edit) : this;
        for (Entry before : classes.all()) {
            if (chosen.contains(before.id())) {
                edited = ClassEdits.edit(edited, before.id(), edit);
            }
        }
        return edited.mapScenes(scene -> scene.edit(chosen, edit));
    }

    /** Deletes objects, launchers and classes. The children of a class keep the values that it gave them. */
    public Project remove(Collection<String> ids) {
        Project edited = mapScenes(scene -> scene.remove(ids));
        for (String id : ids) {
            edited = ClassEdits.remove(edited, id);
        }
        return edited;
    }

    /** Returns the tables that it names, and others that the user has opened, by path. */
    public Map<String, DataTable> tables() {
        return tables;
    }

    public Optional<DataTable> table(String path) {
        return Optional.ofNullable(tables.get(path));
    }

    /** Replaces or adds a table. It is saved to that path. */
    public Project withTable(String path, DataTable table) {
        if (tables.get(path) == table) {
            return this;
        }
        // A table that was only missing may be created; one that is broken stays protected.
        Origin known =
                origin.unread.containsKey(path) && !origin.unread.get(path).isError()
                        ? origin.withUnread(Json.with(origin.unread, path, null))
                        : origin;
        return new Project(known, settings, classes, scenes, Json.with(tables, path, table));
    }

    /** Forgets a table. Its file is left alone. */
    public Project withoutTable(String path) {
        return tables.containsKey(path)
                ? new Project(origin, settings, classes, scenes, Json.with(tables, path, null))
                : this;
    }

    /** Edits the table at that path, if there is one. */
    public Project editTable(String path, UnaryOperator<DataTable> edit) {
        return table(path).map(table -> withTable(path, edit.apply(table))).orElse(this);
    }

    /** Returns the paths of the tables that its settings and classes name. */
    public Set<String> namedTables() {
        Set<String> paths = new LinkedHashSet<>();
        for (TableRole role : TableRole.values()) {
            paths.addAll(role.paths(this));
        }
        return paths;
    }

    /** Returns why files could not be read. Faults of tables that it no longer names are left out. */
    public List<Problem> unreadFiles() {
        Set<String> named = namedTables();
        return origin.unread.values().stream()
                .filter(problem -> ProjectFiles.isOwn(problem.file()) || named.contains(problem.file()))
                .toList();
    }

    /** Reads the tables that are newly named. This is the one place where an edit reads the disk. */
    Project withNamedTables() {
        Map<String, DataTable> read = tables;
        Map<String, Problem> unread = origin.unread;
        for (String path : namedTables()) {
            if (read.containsKey(path) || unread.containsKey(path)) {
                continue;
            }
            try {
                read = Json.with(read, path, DataTable.read(resolve(path)));
            } catch (BadInputException fault) {
                boolean optional =
                        !Files.exists(resolve(path)) && !path.equals(settings.get(ProjectFields.CLASS_TABLE));
                Problem problem = optional
                        ? Problem.warning(path, "", "no such file; default values are used for this table", "")
                        : Problem.of(path, fault);
                unread = Json.with(unread, path, problem);
            }
        }
        return read.size() == tables.size() && unread.size() == origin.unread.size()
                ? this
                : new Project(origin.withUnread(unread), settings, classes, scenes, read);
    }
}
