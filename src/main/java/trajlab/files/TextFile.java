package trajlab.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static trajlab.files.TextEncoding.WINDOWS_1252;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file's text, with what it takes to write the same bytes again. Bytes that would not survive are refused. */
public record TextFile(String text, Charset charset, boolean byteOrderMark) {
    /** The largest table or project file that is read. */
    public static final int MAX_MEGABYTES = 512;

    private static final Pattern GARBLED = Pattern.compile("\\P{ASCII}{4}|[ÂÃ][\\u00A0-\\u00BF]");
    private static final String MARK = "\uFEFF";

    public static TextFile utf8(String text) {
        return new TextFile(text, UTF_8, false);
    }

    public static TextFile read(Path file) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new BadInputException(file, "", "this is a folder or a device, not a file");
            }
            if (Files.size(file) > (long) MAX_MEGABYTES << 20) {
                throw new BadInputException(file, "", "it is larger than the limit of " + MAX_MEGABYTES + " MB");
            }
            return decode(file.toString(), Files.readAllBytes(file));
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        } catch (OutOfMemoryError tooLarge) {
            throw new BadInputException(
                    file, "", "it does not fit in memory; give Java more, as with TRAJLAB_JAVA_OPTS=-Xmx8g");
        }
    }

    /** Decodes bytes in the {@link TextEncoding} that they have. */
    public static TextFile decode(String source, byte[] bytes) {
        TextEncoding encoding = TextEncoding.of(bytes);
        String text = encoding.decode(bytes);
        if (text.indexOf('\uFFFD') >= 0) {
            refuseDamage(source, bytes, encoding);
        }
        if (text.indexOf(0) >= 0) {
            throw new BadInputException(source, "", notText(bytes));
        }
        return new TextFile(text, encoding.charset(), encoding.markLength() > 0);
    }

    private static void refuseDamage(String source, byte[] bytes, TextEncoding encoding) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes).position(encoding.markLength());
        try {
            encoding.charset().newDecoder().decode(buffer);
        } catch (CharacterCodingException failure) {
            String before = encoding.decode(Arrays.copyOf(bytes, buffer.position()));
            throw new BadInputException(source, "line " + lineAt(before, before.length()), notText(bytes));
        }
    }

    private static String notText(byte[] bytes) {
        return bytes.length > 2 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3
                ? "this is a workbook or an archive, not text; save it as CSV"
                : "this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8";
    }

    /** Returns the line, counted from 1, that holds the character at the offset. */
    public static int lineAt(String text, int offset) {
        int line = 1;
        for (int i = 0; i < offset; i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                line++;
            }
        }
        return line;
    }

    /** Returns the first line end that the text uses, or the fallback where it has none. */
    public String lineEnd(String fallback) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '\n') {
                return "\n";
            }
            if (text.charAt(i) == '\r') {
                return text.startsWith("\n", i + 1) ? "\r\n" : "\r";
            }
        }
        return fallback;
    }

    /** Returns where text that was taken for Windows-1252 looks like another code page or damaged UTF-8, or -1. */
    public int doubtfulOffset() {
        Matcher garbled = GARBLED.matcher(text);
        return charset.equals(WINDOWS_1252) && garbled.find() ? garbled.start() : -1;
    }

    public TextFile withText(String newText) {
        return new TextFile(newText, charset, byteOrderMark);
    }

    /** Says whether this file's encoding can hold the text. */
    public boolean canHold(String other) {
        return !charset.equals(WINDOWS_1252) || charset.newEncoder().canEncode(other);
    }

    public byte[] bytes() {
        return (byteOrderMark ? MARK + text : text).getBytes(charset);
    }
}
