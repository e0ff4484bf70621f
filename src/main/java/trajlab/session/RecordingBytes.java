package trajlab.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import trajlab.files.Limits;
import trajlab.files.TextEncoding;

/**
 * A recording's text as UTF-8 that can be read at any offset. Gzip and UTF-16 are unpacked once, as the reading goes
 * on, into a temporary file. It avoids FileChannel, which an interrupt closes for every thread.
 */
final class RecordingBytes implements Closeable {
    private static final int STEP = 1 << 18;

    private final Path file;
    private final RandomAccessFile text;
    private final @Nullable Path temporary;
    private final @Nullable FileInputStream packed;
    private final long packedSize;
    private @Nullable InputStream bytes;
    private @Nullable Reader wide;
    private boolean cutShort;

    RecordingBytes(Path file) throws IOException {
        this.file = file;
        packedSize = Files.size(file);
        byte[] start;
        try (InputStream in = Files.newInputStream(file)) {
            start = in.readNBytes(TextEncoding.HEAD_BYTES);
        }
        boolean gzip = start.length >= 2 && start[0] == 0x1f && start[1] == (byte) 0x8b;
        if (!gzip && !TextEncoding.of(start).isUtf16()) {
            text = new RandomAccessFile(file.toFile(), "r");
            temporary = null;
            packed = null;
            return;
        }
        temporary = Files.createTempFile("trajlab-", ".jsonl");
        text = new RandomAccessFile(temporary.toFile(), "rw");
        // Deleting it while it is open, where the system allows that, leaves nothing behind after a crash.
        if (!temporary.toFile().delete()) {
            temporary.toFile().deleteOnExit();
        }
        packed = new FileInputStream(file.toFile());
        try {
            // A buffering stream would drop what it holds when the gzip stream breaks off.
            PushbackInputStream in = new PushbackInputStream(
                    gzip ? new GZIPInputStream(packed, 1 << 15) : packed, TextEncoding.HEAD_BYTES);
            byte[] first = in.readNBytes(TextEncoding.HEAD_BYTES);
            in.unread(first);
            TextEncoding encoding = TextEncoding.of(first);
            wide = encoding.isUtf16() ? encoding.reader(in) : null;
            bytes = in;
        } catch (EOFException | ZipException broken) {
            cutShort = true;
        }
    }

    /** Whether the packed stream broke off. All before the break is there. */
    boolean isCutShort() {
        return cutShort;
    }

    /** The share of the file that lies before an offset which has just been read. */
    synchronized double share(long offset) throws IOException {
        if (packed == null) {
            return Math.min(1, offset / Math.max(1.0, (double) text.length()));
        }
        return bytes == null ? 1 : 1 - packed.available() / Math.max(1.0, (double) packedSize);
    }

    /** Reads some bytes, and returns 0 at the end of what there is so far. */
    int next(long offset, byte[] buffer, int at, int most) throws IOException {
        if (packed != null) {
            unpackUpTo(offset + 1);
        }
        synchronized (this) {
            text.seek(offset);
            return Math.max(0, text.read(buffer, at, most));
        }
    }

    synchronized byte[] read(long offset, int length) throws IOException {
        byte[] part = new byte[length];
        text.seek(offset);
        text.readFully(part);
        return part;
    }

    private void unpackUpTo(long size) throws IOException {
        while (bytes != null && text.length() < size) {
            byte[] block = new byte[STEP];
            int count;
            try {
                if (wide == null) {
                    count = bytes.read(block);
                } else {
                    block = narrowed(wide);
                    count = block.length == 0 ? -1 : block.length;
                }
            } catch (EOFException | ZipException broken) {
                cutShort = true;
                count = -1;
            }
            if (count < 0) {
                bytes = null;
            } else {
                append(block, count);
                Limits.checkUnpacked(
                        file, packedSize - Objects.requireNonNull(packed).available(), text.length());
            }
        }
    }

    private static byte[] narrowed(Reader reader) throws IOException {
        char[] chars = new char[STEP];
        int count = Math.max(0, reader.read(chars, 0, STEP - 1));
        if (count > 0 && Character.isHighSurrogate(chars[count - 1])) {
            count += Math.max(0, reader.read(chars, count, 1));
        }
        return new String(chars, 0, count).getBytes(UTF_8);
    }

    private synchronized void append(byte[] block, int count) throws IOException {
        text.seek(text.length());
        text.write(block, 0, count);
    }

    @Override
    public synchronized void close() throws IOException {
        text.close();
        if (packed != null) {
            packed.close();
        }
        if (temporary != null) {
            Files.deleteIfExists(temporary);
        }
    }
}
