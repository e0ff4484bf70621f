package trajlab.files;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.BOMInputStream;

/**
 * How a file's bytes stand for text. Every reader asks {@link #of}.
 *
 * @param markLength the length of the byte order mark in bytes, or 0 without one
 */
public record TextEncoding(Charset charset, int markLength) {
    /** So many bytes from a file's start decide {@link #isUtf16} and {@link #markLength}. */
    public static final int HEAD_BYTES = 4;

    static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    /**
     * A byte order mark decides. Without one, a zero in every second byte means UTF-16, and what is not valid UTF-8 is
     * Windows-1252, in which Excel saves CSV. Only that last test reads the stream to its end.
     */
    public static TextEncoding of(InputStream bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        ByteOrderMark mark = marked.getBOM();
        if (mark != null) {
            return new TextEncoding(Charset.forName(mark.getCharsetName()), mark.length());
        }
        PushbackInputStream rest = new PushbackInputStream(marked, HEAD_BYTES);
        byte[] head = rest.readNBytes(HEAD_BYTES);
        if (head.length == HEAD_BYTES && (head[0] == 0) != (head[1] == 0) && (head[0] == 0) == (head[2] == 0)) {
            return new TextEncoding(head[0] == 0 ? UTF_16BE : UTF_16LE, 0);
        }
        rest.unread(head);
        try {
            new InputStreamReader(rest, UTF_8.newDecoder()).transferTo(Writer.nullWriter());
            return new TextEncoding(UTF_8, 0);
        } catch (CharacterCodingException notUtf8) {
            return new TextEncoding(WINDOWS_1252, 0);
        }
    }

    public static TextEncoding of(byte[] bytes) {
        for (byte b : bytes) {
            if (b <= 0) {
                return Uncheck.get(() -> of(new ByteArrayInputStream(bytes)));
            }
        }
        // Plain ASCII, as most names in a mesh are, needs no decoder.
        return new TextEncoding(UTF_8, 0);
    }

    public boolean isUtf16() {
        return charset.equals(UTF_16LE) || charset.equals(UTF_16BE);
    }

    /** Reads a stream from its start, leaving out the mark. */
    public Reader reader(InputStream bytes) throws IOException {
        bytes.readNBytes(markLength);
        return new InputStreamReader(bytes, charset);
    }

    /** Returns the text without the mark. Bytes that stand for no character become U+FFFD. */
    public String decode(byte[] bytes) {
        return new String(bytes, markLength, bytes.length - markLength, charset);
    }
}
