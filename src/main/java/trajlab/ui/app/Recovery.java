package trajlab.ui.app;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;

/**
 * Keeps unsaved work in one archive outside the project, replaced atomically. Each window locks a file beside its own
 * archive, so one whose lock is free was left by a crash.
 */
public final class Recovery implements AutoCloseable {
    /** Work that an earlier run left unsaved. */
    public record Orphan(Path archive, Project project, Instant time) {}

    private final Path folder;
    private final Path archive;
    private @Nullable FileChannel lock;
    private boolean closed;

    public Recovery(Path folder) {
        this.folder = folder;
        archive = folder.resolve(UUID.randomUUID() + ".zip");
    }

    /** Replaces the archive with this project's files. */
    public synchronized void keep(Project project) {
        if (closed) {
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            if (lock == null) {
                Files.createDirectories(folder);
                lock = FileChannel.open(lockOf(archive), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                lock.lock();
            }
            try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
                zip.setLevel(1);
                zip.setComment(project.isUntitled() ? "" : project.folder().toString());
                for (Map.Entry<String, byte[]> file :
                        ProjectFiles.files(project).entrySet()) {
                    zip.putNextEntry(new ZipEntry(file.getKey()));
                    zip.write(file.getValue());
                }
            }
        } catch (IOException failure) {
            throw BadInputException.of(archive, failure);
        }
        AtomicFile.write(archive, bytes.toByteArray());
    }

    /** Deletes the archive: the work is saved, or the user gave it up. */
    public synchronized void forget() {
        delete(archive);
    }

    public void discard(Orphan orphan) {
        delete(orphan.archive());
        delete(lockOf(orphan.archive()));
    }

    /** Finds what crashes have left, newest first. */
    public List<Orphan> orphans() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".zip") && !file.equals(archive))
                    .flatMap(file -> read(file).stream())
                    .sorted(Comparator.comparing(Orphan::time).reversed())
                    .toList();
        } catch (IOException noFolder) {
            return List.of();
        }
    }

    private static Optional<Orphan> read(Path file) {
        try (FileChannel probe = FileChannel.open(lockOf(file), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                ZipFile zip = new ZipFile(file.toFile())) {
            if (probe.tryLock() == null) {
                return Optional.empty();
            }
            Map<String, byte[]> files = new LinkedHashMap<>();
            for (ZipEntry entry : zip.stream().toList()) {
                files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
            Optional<Path> home = Optional.ofNullable(zip.getComment())
                    .filter(text -> !text.isEmpty())
                    .map(Path::of);
            Instant time = Files.getLastModifiedTime(file).toInstant();
            return Optional.of(new Orphan(file, ProjectFiles.restore(home, files), time));
        } catch (IOException | OverlappingFileLockException | BadInputException inUseOrBroken) {
            return Optional.empty();
        }
    }

    private static Path lockOf(Path archive) {
        return archive.resolveSibling(archive.getFileName() + ".lock");
    }

    private static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            System.err.println("trajlab: " + BadInputException.of(file, failure).getMessage());
        }
    }

    /** Frees the lock. An archive that is still there is offered at the next start. */
    @Override
    public synchronized void close() {
        closed = true;
        try {
            if (lock != null) {
                lock.close();
                delete(lockOf(archive));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
