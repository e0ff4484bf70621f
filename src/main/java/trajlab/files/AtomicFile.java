package trajlab.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;

/** Saves a file so that a crash or a full disk leaves either the old bytes or the new ones. */
public final class AtomicFile {
    private AtomicFile() {}

    /**
     * Writes the bytes, making missing folders. A link is followed, and the file keeps its permissions.
     *
     * @throws BadInputException if it cannot be written; the old file is then untouched
     */
    public static void write(Path file, byte[] bytes) {
        try {
            boolean exists = Files.exists(file);
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            // A rename would replace a file that version control has locked by making it read-only.
            if (exists && !Files.isWritable(target)) {
                throw new AccessDeniedException(file.toString());
            }
            Path folder = Objects.requireNonNullElse(target.getParent(), target);
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path draft = folder.resolve(".trajlab-" + UUID.randomUUID() + ".tmp");
            try {
                writeThrough(draft, bytes);
                if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                Files.move(draft, target, ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
    }

    private static void writeThrough(Path file, byte[] bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE)) {
            ByteBuffer buffer = ByteBuffer.wrap(bytes);
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
            channel.force(true);
        }
    }
}
