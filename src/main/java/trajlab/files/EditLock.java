package trajlab.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * Lets processes that read, change and save a file take turns. The lock is on a file beside it, since each save
 * replaces the file itself. The system releases the lock of a process that is killed.
 */
public final class EditLock {
    private static final String NAME = ".trajlab.lock";
    private static final int MAX_TRIES = 10_000;

    private EditLock() {}

    /** Waits until no other edit runs in the file's folder, and runs this one. */
    public static synchronized <T> T holding(Path file, Supplier<T> edit) {
        if (!Files.isRegularFile(file)) {
            return edit.get();
        }
        try {
            Path lock = AtomicFile.target(file).resolveSibling(NAME);
            for (int tries = 0; tries < MAX_TRIES; tries++) {
                try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE, NOFOLLOW_LINKS)) {
                    lockIfSupported(channel);
                    if (channel.size() == 0) {
                        try {
                            return edit.get();
                        } finally {
                            // The byte tells those who wait for the deleted file to start again with a new one.
                            Files.deleteIfExists(lock);
                            channel.write(ByteBuffer.allocate(1));
                        }
                    }
                }
            }
            throw new BadInputException(
                    lock, "", "this lock file blocks editing; delete it if no other trajlab command is running");
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
    }

    static void lockIfSupported(FileChannel channel) {
        try {
            channel.lock();
        } catch (IOException unsupported) {
            // Some network drives have no locks, and saving there must still work.
        }
    }
}
