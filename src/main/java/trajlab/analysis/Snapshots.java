package trajlab.analysis;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.TextFile;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;

/** Named copies of a project's own files and tables, kept as {@code snapshots/NAME.zip} in its folder. */
public final class Snapshots {
    private static final String FOLDER = "snapshots";
    private static final String EXTENSION = ".zip";
    private static final int MAX_BYTES = TextFile.MAX_MEGABYTES << 20;

    private Snapshots() {}

    public static List<String> names(Project project) {
        Path folder = project.folder().resolve(FOLDER);
        if (project.isUntitled() || !Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(EXTENSION))
                    .map(name -> name.substring(0, name.length() - EXTENSION.length()))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw BadInputException.of(folder, failure);
        }
    }

    /** Keeps the project as it is in memory, unsaved edits included. No earlier snapshot is replaced. */
    public static void save(Project project, String name) {
        Path file = file(project, name);
        if (names(project).stream().anyMatch(other -> Names.same(other, name))) {
            throw new BadInputException(file, "", "there is already a snapshot " + Json.quote(name));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            Files.createDirectories(project.folder().resolve(FOLDER));
            for (Map.Entry<String, byte[]> own : ProjectFiles.files(project).entrySet()) {
                zip.putNextEntry(new ZipEntry(own.getKey()));
                zip.write(own.getValue());
            }
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
        AtomicFile.write(file, bytes.toByteArray());
    }

    public static Project open(Project project, String name) {
        Path file = file(project, name);
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(
                    file, "", "there is no snapshot " + Json.quote(name) + Names.hint(name, names(project)));
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        int room = MAX_BYTES;
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(each -> !each.isDirectory()).toList()) {
                byte[] bytes = zip.getInputStream(entry).readNBytes(room);
                room -= bytes.length;
                files.put(entry.getName(), bytes);
            }
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
        if (room == 0 || !files.containsKey(ProjectFiles.SETTINGS)) {
            throw new BadInputException(
                    file,
                    "",
                    room == 0
                            ? "it holds more than the limit of " + TextFile.MAX_MEGABYTES + " MB"
                            : "this is not a snapshot, as it has no " + ProjectFiles.SETTINGS);
        }
        return ProjectVersions.fromFiles(project, files);
    }

    private static Path file(Project project, String name) {
        if (project.isUntitled()) {
            throw new BadInputException(
                    "snapshot", "", "save the project first, as its snapshots are kept in its folder");
        } else if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._+-]{0,79}")) {
            throw new BadInputException(
                    "snapshot",
                    "",
                    "a snapshot's name has up to 80 letters, digits, spaces, dots and dashes, and starts with a letter or digit");
        }
        return project.folder().resolve(FOLDER).resolve(name + EXTENSION);
    }
}
