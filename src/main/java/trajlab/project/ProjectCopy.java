package trajlab.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.mesh.MeshFile;
import trajlab.mesh.Progress;
import trajlab.table.DataTable;

/** Saves a project in another folder. */
final class ProjectCopy {
    private final Project from;
    private final Path folder;
    private final Set<String> inside = new LinkedHashSet<>();

    private final Set<String> named = new LinkedHashSet<>();

    private ProjectCopy(Project from, Path folder) {
        this.from = from;
        this.folder = folder;
    }

    static Project save(Project project, Path folder) {
        if (ProjectFiles.isProject(folder)) {
            throw new BadInputException(folder, "", "it already holds a project; choose another folder");
        }
        return new ProjectCopy(project, folder).save();
    }

    static Project relocated(Project project, Path folder) {
        return new ProjectCopy(project, folder).copy();
    }

    /** Lists the paths that the project's fields and tables name, as they are written there. */
    static Set<String> namedFiles(Project project) {
        ProjectCopy visitor = new ProjectCopy(project, project.folder());
        visitor.copy();
        return visitor.named;
    }

    private Project copy() {
        Map<String, DataTable> tables = new LinkedHashMap<>();
        from.tables().forEach((path, table) -> tables.put(moved(path), table));
        Project.Origin was = from.origin();
        return new Project(
                new Project.Origin(folder, false, was.settings(), was.classes(), Map.of()),
                moved(from.settings(), ProjectFields.ALL),
                Classes.of(from.classes().own().stream()
                        .map(entry -> moved(entry, ClassFields.ALL))
                        .toList()),
                from.mapScenes(scene -> scene.map(entry -> moved(entry, ObjectFields.ALL)))
                        .scenes(),
                tables);
    }

    private Project save() {
        Project copy = copy();
        Project.Origin was = from.origin();
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String path : List.copyOf(inside)) {
            addCompanions(from.resolve(path));
        }
        from.unreadFiles().forEach(problem -> moved(problem.file()));
        for (String path : inside) {
            if (!from.isUntitled() && Files.isRegularFile(from.resolve(path))) {
                files.put(path, bytesOf(from.resolve(path)));
            }
        }
        ProjectFiles.files(copy).forEach((path, bytes) -> {
            if (!was.unread().containsKey(path) || !files.containsKey(path)) {
                files.put(path, bytes);
            }
        });
        // A table outside is the game's own file: it is written only if it was edited.
        from.tables().forEach((path, table) -> {
            if (!inside.contains(moved(path)) && !table.isEdited()) {
                files.remove(moved(path));
            }
        });
        for (String path : files.keySet()) {
            if ((inside.contains(path) || ProjectFiles.isOwn(path)) && Files.exists(copy.resolve(path))) {
                throw new BadInputException(copy.resolve(path), "", "it would be overwritten; choose an empty folder");
            }
        }
        List<Path> fresh = files.keySet().stream()
                .map(copy::resolve)
                .filter(Files::notExists)
                .toList();
        try {
            files.forEach((path, bytes) -> AtomicFile.write(copy.resolve(path), bytes));
        } catch (BadInputException failure) {
            // Half a copy would stand in the way of the next try.
            fresh.stream().filter(Files::exists).forEach(file -> ProjectFiles.delete(file, new ArrayList<>()));
            throw failure;
        }
        return copy.withNamedTables();
    }

    /** A mesh keeps buffers, materials and textures in files beside it. */
    private void addCompanions(Path file) {
        try {
            if (MeshFile.isMesh(file)) {
                MeshFile.readWithAppearance(file, Progress.NONE).files().forEach(other -> moved(from.pathTo(other)));
            }
        } catch (BadInputException broken) {
            // It is copied as it is, and shows the same problem in its new place.
        }
    }

    private Entry moved(Entry entry, List<Property<?>> properties) {
        Entry edited = entry;
        for (Property<?> property : properties) {
            PropertyType<?> kind =
                    property.kind() instanceof PropertyType.ByName<?> byName ? byName.values() : property.kind();
            if (kind instanceof PropertyType.Text text
                    && text.isFile()
                    && entry.has(property)
                    && property.fault(entry).isEmpty()) {
                Object json = property.json(entry);
                Map<String, Object> paths = new LinkedHashMap<>(Json.members(json));
                paths.replaceAll((key, path) -> moved(path.toString()));
                Object renamed = json instanceof String path ? moved(path) : paths;
                edited = renamed.equals(json) ? edited : edited.withJson(property.key(), renamed);
            }
        }
        return edited;
    }

    private String moved(String path) {
        named.add(path);
        Path file = from.resolve(path);
        if (path.isEmpty() || (!Path.of(path).isAbsolute() && file.startsWith(from.folder()))) {
            // A path that goes out and comes back in would lead out of the new folder.
            String direct = path.startsWith("../") ? from.pathTo(file) : path;
            inside.add(direct);
            return direct;
        }
        boolean reachable = Objects.equals(file.getRoot(), folder.getRoot());
        return (reachable ? folder.relativize(file) : file).toString().replace('\\', '/');
    }

    private static byte[] bytesOf(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
    }
}
