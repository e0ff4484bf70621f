package trajlab.mesh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.io.input.ReaderInputStream;
import trajlab.files.BadInputException;
import trajlab.files.TextEncoding;

/** Streams a text mesh line by line and word by word, without making a string for each number. */
final class WordReader implements Closeable {
    private static final int LONGEST_LINE = 16 << 20;
    private static final int LONGEST_NUMBER = 400;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final double[] TENS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private final Path file;
    private final InputStream in;
    private final boolean wide;
    private final double size;
    private final Progress progress;
    private final byte[] block = new byte[1 << 16];
    private byte[] line = new byte[256];
    private long consumed;
    private int blockAt;
    private int blockEnd;
    private boolean afterReturn;
    private int lineNumber;
    private int length;
    private int start;
    private int end;

    WordReader(Path file, Progress progress) throws IOException {
        this.file = file;
        this.progress = progress;
        long bytes = Files.size(file);
        PushbackInputStream stream = new PushbackInputStream(Files.newInputStream(file), TextEncoding.HEAD_BYTES);
        byte[] head = stream.readNBytes(TextEncoding.HEAD_BYTES);
        stream.unread(head);
        TextEncoding encoding = TextEncoding.of(head);
        wide = encoding.isUtf16();
        in = wide ? asUtf8(encoding.reader(stream)) : stream;
        // Other bytes pass through as they are; only names are decoded.
        in.skipNBytes(wide ? 0 : encoding.markLength());
        size = wide ? bytes / 2.0 : (double) bytes;
    }

    private static InputStream asUtf8(Reader text) throws IOException {
        return ReaderInputStream.builder().setReader(text).setCharset(UTF_8).get();
    }

    /** Moves to the next line, joining lines that end in a backslash. Returns false at the end of the file. */
    boolean nextLine() throws IOException {
        length = 0;
        end = 0;
        lineNumber++;
        while (blockAt < blockEnd || fill()) {
            int plainEnd = endOfPlainBytes();
            if (plainEnd > blockAt && length + plainEnd - blockAt <= line.length) {
                System.arraycopy(block, blockAt, line, length, plainEnd - blockAt);
                length += plainEnd - blockAt;
                blockAt = plainEnd;
                afterReturn = false;
                continue;
            }
            byte c = block[blockAt++];
            boolean secondHalf = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (c != '\n' && c != '\r') {
                append(c, plainEnd - blockAt);
            } else if (!secondHalf) {
                if (length == 0 || line[length - 1] != '\\' || line[0] == '#') {
                    return true;
                }
                line[length - 1] = ' ';
                lineNumber++;
            }
        }
        return length > 0;
    }

    private int endOfPlainBytes() {
        int at = blockAt;
        while (at < blockEnd && (block[at] & 0xFF) > '\r') {
            at++;
        }
        return at;
    }

    private void append(byte c, int more) {
        if (length + Math.max(0, more) >= line.length) {
            if (line.length >= LONGEST_LINE) {
                throw fault("the line is longer than 16 MB, so this is not a text mesh");
            }
            line = Arrays.copyOf(line, 2 * line.length);
        }
        line[length++] = c;
    }

    private boolean fill() throws IOException {
        progress.report(Math.min(1, (double) consumed / Math.max(1, size)));
        blockAt = 0;
        blockEnd = Math.max(0, in.read(block));
        consumed += blockEnd;
        return blockEnd > 0;
    }

    /** Moves to the next word. Returns false at the end of the line or at a comment. */
    boolean nextWord() {
        int at = end;
        while (at < length && (line[at] & 0xFF) <= ' ') {
            at++;
        }
        start = at;
        while (at < length && (line[at] & 0xFF) > ' ' && line[at] != '#') {
            at++;
        }
        end = at;
        return end > start;
    }

    /** Whether the present word is this lower-case keyword, in any case. */
    boolean is(String keyword) {
        if (end - start != keyword.length()) {
            return false;
        }
        for (int i = start; i < end; i++) {
            if ((line[i] | 0x20) != (keyword.charAt(i - start) | 0x20)) {
                return false;
            }
        }
        return true;
    }

    /** The rest of the line as a name. */
    String rest() {
        String text = text(end, length).trim();
        if (wide) {
            return text;
        }
        byte[] bytes = text.getBytes(ISO_8859_1);
        return TextEncoding.of(bytes).decode(bytes);
    }

    private String text(int from, int to) {
        return new String(line, from, to - from, wide ? UTF_8 : ISO_8859_1);
    }

    /** Reads the next word as a coordinate. A decimal comma is taken, as it can mean nothing else here. */
    double nextNumber() {
        if (!nextWord()) {
            throw fault("a vertex needs three numbers");
        }
        long digits = 0;
        int count = 0;
        int point = -1;
        for (int i = line[start] == '-' ? start + 1 : start; i < end; i++) {
            byte c = line[i];
            if (c >= '0' && c <= '9' && count < 15) {
                digits = 10 * digits + (c - '0');
                count++;
            } else if (c == '.' && point < 0) {
                point = count;
            } else {
                return slowNumber();
            }
        }
        if (count == 0) {
            return slowNumber();
        }
        // Both are exact doubles, so the quotient is correctly rounded.
        double value = (double) digits / TENS[point < 0 ? 0 : count - point];
        return line[start] == '-' ? -value : value;
    }

    private double slowNumber() {
        String text = text(start, end).replace(',', '.');
        boolean plain = text.length() <= LONGEST_NUMBER && NUMBER.matcher(text).matches();
        double value = plain ? Double.parseDouble(text) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw fault(quoted() + " is not a finite number");
        }
        return value;
    }

    /** Reads the whole number that the present word has before any slash. */
    int index() {
        int first = line[start] == '-' || line[start] == '+' ? start + 1 : start;
        int i = first;
        long value = 0;
        while (i < end && line[i] >= '0' && line[i] <= '9' && value < Integer.MAX_VALUE) {
            value = 10 * value + (line[i++] - '0');
        }
        if (i == first || value >= Integer.MAX_VALUE || (i < end && line[i] != '/')) {
            throw fault(quoted() + " is not a vertex number");
        }
        return (int) (line[start] == '-' ? -value : value);
    }

    /** The whole number after the present word's first slash, or 0 if there is none. */
    int secondIndex() {
        int i = start;
        while (i < end && line[i] != '/') {
            i++;
        }
        int sign = ++i < end && line[i] == '-' ? -1 : 1;
        int value = 0;
        for (i += sign < 0 ? 1 : 0; i < end && line[i] >= '0' && line[i] <= '9' && value < 100_000_000; i++) {
            value = 10 * value + (line[i] - '0');
        }
        return sign * value;
    }

    /** Reads the next word as a number, and gives 0 where it is missing or is none. */
    double nextNumberOrZero() {
        try {
            return nextNumber();
        } catch (BadInputException none) {
            return 0;
        }
    }

    private String quoted() {
        return '"' + text(start, Math.min(start + 40, end)) + '"';
    }

    int lineNumber() {
        return lineNumber;
    }

    BadInputException fault(String reason) {
        return new BadInputException(file, "line " + lineNumber, reason);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
