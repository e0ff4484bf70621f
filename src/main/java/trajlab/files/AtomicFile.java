package trajlab.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Saves a file so that a crash or a full disk leaves either the old bytes or the new ones. A pipe or a device is
 * written to as it is.
 */
public final class AtomicFile {
    private static final int MAX_LINKS = 40;
    private static final Pattern DESCRIPTOR = Pattern.compile("/(?:dev|proc/\\d+(?:/task/\\d+)?)/fd/(\\d+)");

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

    /** Whether the path leads to a pipe, a device, or an open descriptor such as {@code /dev/stdout}. */
    public static boolean isStream(Path file) {
        try {
            return DESCRIPTOR.matcher(target(file).toString()).matches()
                    || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
    }

    /** Follows links, also to a file that does not exist yet, but not from a descriptor to the file behind it. */
    static Path target(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0; links < MAX_LINKS; links++) {
            Path folder = path.getParent();
            if (folder != null && Files.isDirectory(folder)) {
                path = folder.toRealPath().resolve(path.getFileName());
            }
            if (!Files.isSymbolicLink(path)
                    || DESCRIPTOR.matcher(path.toString()).matches()) {
                return path;
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
    }

    private static void save(Path file, Content content) {
        try {
            if (isStream(file)) {
                stream(target(file), content);
            } else {
                replace(target(file), content);
            }
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        } catch (UncheckedIOException failure) {
            throw BadInputException.of(file, Objects.requireNonNull(failure.getCause()));
        }
    }

    private static void stream(Path target, Content content) throws IOException {
        Matcher descriptor = DESCRIPTOR.matcher(target.toString());
        String number = descriptor.matches() ? descriptor.group(1) : "";
        if (number.equals("1") || number.equals("2")) {
            // Opened anew, a redirected stream would get an offset of its own, and what is printed next would overwrite
            // this.
            content.writeTo(new FileOutputStream(number.equals("1") ? FileDescriptor.out : FileDescriptor.err));
            return;
        }
        try (OutputStream out = Files.newOutputStream(target, WRITE, APPEND)) {
            content.writeTo(out);
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        boolean exists = Files.exists(target);
        // A rename would replace a file that version control has locked by making it read-only.
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Path folder = Objects.requireNonNullElse(target.getParent(), target);
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        DraftFile.deleteAbandoned(folder);
        try (DraftFile draft = DraftFile.in(folder)) {
            content.writeTo(Channels.newOutputStream(draft.channel()));
            draft.channel().force(true);
            if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft.path(), Files.getPosixFilePermissions(target));
            }
            Files.move(draft.path(), target, ATOMIC_MOVE);
        }
    }
}
