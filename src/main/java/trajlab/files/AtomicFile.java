package trajlab.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;

/** Saves a file so that a crash or a full disk leaves either the old bytes or the new ones. */
public final class AtomicFile {
    private interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /**
     * Writes the bytes, making missing folders. A link is followed, and the file keeps its permissions.
     *
     * @throws BadInputException if it cannot be written; the old file is then untouched
     */
    public static void write(Path file, byte[] bytes) {
        save(file, out -> out.write(bytes));
    }

    /** The same for UTF-8 text that is too long to hold. The writer may fail with an {@link UncheckedIOException}. */
    public static void writeText(Path file, Consumer<Appendable> writer) {
        save(file, out -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
            writer.accept(text);
            text.flush();
        });
    }

    private static void save(Path file, Content content) {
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
                writeThrough(draft, content);
                if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                Files.move(draft, target, ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        } catch (UncheckedIOException failure) {
            throw BadInputException.of(file, Objects.requireNonNull(failure.getCause()));
        }
    }

    private static void writeThrough(Path file, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE)) {
            content.writeTo(Channels.newOutputStream(channel));
            channel.force(true);
        }
    }
}
