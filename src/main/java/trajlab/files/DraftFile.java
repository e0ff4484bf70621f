package trajlab.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** The temporary file of a save. Its writer holds a lock on it, so one without a lock was left by a killed process. */
record DraftFile(Path path, FileChannel channel) implements Closeable {
    /** This process's drafts. Opening one to test its lock, and closing it again, would release the lock. */
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    static DraftFile in(Path folder) throws IOException {
        while (true) {
            Path path = folder.resolve(".trajlab-" + UUID.randomUUID() + ".tmp");
            OPEN.add(path.getFileName());
            DraftFile draft = new DraftFile(path, FileChannel.open(path, CREATE_NEW, WRITE));
            EditLock.lockIfSupported(draft.channel);
            // Another process may have deleted it just before it was locked.
            if (Files.exists(path)) {
                return draft;
            }
            draft.close();
        }
    }

    static void deleteAbandoned(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".trajlab-*.tmp")) {
            for (Path draft : drafts) {
                if (!OPEN.contains(draft.getFileName()) && Files.isRegularFile(draft, NOFOLLOW_LINKS)) {
                    deleteUnlessLocked(draft);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder may allow writing but not listing, and the save must still go ahead.
        }
    }

    private static void deleteUnlessLocked(Path draft) {
        try (FileChannel probe = FileChannel.open(draft, READ)) {
            if (probe.tryLock(0, Long.MAX_VALUE, true) != null) {
                Files.delete(draft);
            }
        } catch (IOException | OverlappingFileLockException notOurs) {
            // It belongs to another user, or another save is deleting it.
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(path);
        } finally {
            OPEN.remove(path.getFileName());
        }
    }
}
