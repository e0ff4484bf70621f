package trajlab.ui.app;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.table.DataTable;

/** Compares a project on disk with the one in memory and with their common ancestor, file by file. */
final class DiskChanges {
    private final Project onDisk;
    private final Project current;
    private final Map<String, byte[]> base;
    private final Map<String, byte[]> mine;
    private final Map<String, byte[]> theirs;

    /** Reads the project again. */
    DiskChanges(Project saved, Project current) {
        this.current = current;
        onDisk = reread(saved);
        base = ProjectFiles.files(saved);
        mine = ProjectFiles.files(current);
        theirs = ProjectFiles.files(onDisk);
    }

    /** The size and time of each of a project's files. While these stay the same, nothing needs to be read. */
    static Map<Path, String> stamps(Project project) {
        List<Path> files = new ArrayList<>();
        project.tables().keySet().forEach(path -> files.add(project.resolve(path)));
        project.namedTables().forEach(path -> files.add(project.resolve(path)));
        if (!project.isUntitled()) {
            files.addAll(List.of(project.resolve(ProjectFiles.SETTINGS), project.resolve("projectiles.json")));
            File[] scenes = project.resolve("scenes").toFile().listFiles((folder, name) -> name.endsWith(".json"));
            Stream.ofNullable(scenes).flatMap(Stream::of).forEach(scene -> files.add(scene.toPath()));
        }
        Map<Path, String> stamps = new HashMap<>();
        files.forEach(file -> stamps.put(
                file, file.toFile().lastModified() + " " + file.toFile().length()));
        return stamps;
    }

    private static Project reread(Project saved) {
        Project project = saved.isUntitled() ? saved : ProjectFiles.load(saved.folder());
        for (String path : saved.tables().keySet()) {
            boolean loose = saved.isUntitled()
                    ? Path.of(path).isAbsolute()
                    : !saved.namedTables().contains(path);
            if (loose && Files.exists(saved.resolve(path))) {
                project = project.withTable(path, DataTable.read(saved.resolve(path)));
            }
        }
        return project;
    }

    Project onDisk() {
        return onDisk;
    }

    /** The files that changed on disk. */
    List<String> changed() {
        return paths().filter(path -> differ(base, theirs, path)).toList();
    }

    /** The files that changed both on disk and in memory, in different ways. */
    List<String> conflicts() {
        return changed().stream()
                .filter(path -> differ(base, mine, path) && differ(theirs, mine, path))
                .toList();
    }

    /** Takes each file from the side that changed it. */
    Project merged(boolean mineWins) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        paths().forEach(path -> {
            boolean keepMine = differ(base, mine, path) && (mineWins || !differ(base, theirs, path));
            Optional.ofNullable((keepMine ? mine : theirs).get(path)).ifPresent(bytes -> files.put(path, bytes));
        });
        return paths().anyMatch(path -> differ(files, theirs, path))
                ? ProjectFiles.restore(Optional.of(current.folder()).filter(folder -> !current.isUntitled()), files)
                : onDisk;
    }

    private Stream<String> paths() {
        return Stream.of(mine, theirs, base)
                .flatMap(files -> files.keySet().stream())
                .distinct();
    }

    private static boolean differ(Map<String, byte[]> a, Map<String, byte[]> b, String path) {
        return !Arrays.equals(a.get(path), b.get(path));
    }
}
