package trajlab.session;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.files.Limits;

/**
 * One machine's file, which is indexed a step at a time and may still be growing. One thread calls {@link #readMore},
 * and any may look at the logs meanwhile. The file is never changed.
 */
public final class SessionFile implements AutoCloseable {
    private static final int STEP_BYTES = 1 << 20;
    private static final int LINES_AT_ONCE = 256;
    private static final int MAX_WARNINGS = 1000;

    /** A file that has no header within so many lines is no recording. */
    private static final int MAX_LINES_BEFORE_HEADER = 100;

    private final Path path;
    private final RecordingBytes source;
    private final List<MachineLog> logs = new CopyOnWriteArrayList<>();
    private final List<RecordingWarning> warnings = new CopyOnWriteArrayList<>();
    private byte[] buffer = new byte[STEP_BYTES];
    /** The buffer holds the start of a line, whose end has not come yet. */
    private int held;

    private long bufferOffset;
    private long line = 1;
    private volatile long unlisted;
    private volatile long brokenLastLine;
    private volatile double progress;

    /** A stretch of the buffer: a record, or why it is none. A blank line has neither. */
    private record Parsed(
            int start,
            int end,
            @Nullable IndexedLine line,
            @Nullable BadRecord damage) {}

    private SessionFile(Path path, RecordingBytes source) {
        this.path = path;
        this.source = source;
    }

    /** Whether a file has a recording's extension. */
    public static boolean isSession(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return (name.endsWith(".jsonl") || name.endsWith(".jsonl.gz")) && !Files.isDirectory(file);
    }

    /** Opens a file and reads as far as its first header. */
    public static SessionFile open(Path path) {
        return open(path, false).orElseThrow();
    }

    /** The same, but gives nothing for a file that shows no sign of this format. A damaged recording is still refused. */
    static Optional<SessionFile> openUnlessForeign(Path path) {
        return open(path, true);
    }

    private static Optional<SessionFile> open(Path path, boolean mayBeForeign) {
        SessionFile file;
        try {
            file = new SessionFile(path, new RecordingBytes(path));
        } catch (IOException failure) {
            throw BadInputException.of(path, failure);
        }
        try {
            while (file.logs.isEmpty()) {
                if (!file.readMore() && file.logs.isEmpty()) {
                    throw file.noHeader();
                }
            }
            return Optional.of(file);
        } catch (BadInputException refused) {
            try (file) {
                if (mayBeForeign && file.logs.isEmpty() && !file.looksLikeRecording()) {
                    return Optional.empty();
                }
                throw refused;
            }
        }
    }

    /** Whether its start names this format, or holds a frame of actors as a recording that lost its header does. */
    private boolean looksLikeRecording() {
        try {
            byte[] start = new byte[STEP_BYTES];
            String text = new String(start, 0, source.next(0, start, 0, start.length), ISO_8859_1);
            return text.contains("trajlab-session") || (text.contains("\"frame\"") && text.contains("\"actors\""));
        } catch (IOException failure) {
            throw BadInputException.of(path, failure);
        }
    }

    public Path path() {
        return path;
    }

    /** Its logs: one for each {@code session} line. */
    public List<MachineLog> logs() {
        return List.copyOf(logs);
    }

    /** From 0 to 1. */
    public double progress() {
        return progress;
    }

    public List<RecordingWarning> warnings() {
        List<RecordingWarning> all = new ArrayList<>(warnings);
        if (unlisted > 0) {
            all.add(new RecordingWarning(path, 0, unlisted + " more lines are left out"));
        }
        long last = brokenLastLine;
        if (last > 0) {
            String what = source.isCutShort() ? "the gzip stream breaks off" : "the last line is cut off";
            all.add(new RecordingWarning(path, last, what + ", as after a crash; all before it was read"));
        }
        return all;
    }

    /** Indexes up to a megabyte more. Returns false at the end of the file; call again to follow it as it grows. */
    public boolean readMore() {
        try {
            if (held == buffer.length) {
                grow();
            }
            int count = source.next(bufferOffset + held, buffer, held, Math.min(STEP_BYTES, buffer.length - held));
            int start = takeEndedLines(held, held + count);
            held += count;
            if (count == 0) {
                boolean whole = take(parse(0, held), false);
                start = whole ? held : 0;
                brokenLastLine = whole && !source.isCutShort() ? 0 : line;
            } else {
                brokenLastLine = 0;
            }
            held -= start;
            bufferOffset += start;
            System.arraycopy(buffer, start, buffer, 0, held);
            progress = source.share(bufferOffset + held);
            return count > 0;
        } catch (IOException failure) {
            throw BadInputException.of(path, failure);
        }
    }

    private void grow() {
        if (held > Limits.SESSION_LINE_BYTES) {
            throw new BadInputException(path, "line " + line, "it is longer than the limit of 64 MB a line");
        }
        buffer = Arrays.copyOf(buffer, Math.min(2 * held, Limits.SESSION_LINE_BYTES + 1));
    }

    /** Takes the lines that end between two places in the buffer, and returns where the next one starts. */
    private int takeEndedLines(int from, int to) {
        int[] starts = new int[LINES_AT_ONCE + 1];
        int next = from;
        while (next < to) {
            int count = 0;
            while (next < to && count < LINES_AT_ONCE) {
                next = LineParser.lineEnd(buffer, next, to) + 1;
                if (next <= to) {
                    starts[++count] = next;
                }
            }
            // Parsing is nearly all of the work, and only what follows needs the file's order.
            IntStream.range(0, count)
                    .parallel()
                    .mapToObj(i -> parse(starts[i], starts[i + 1] - 1))
                    .forEachOrdered(one -> {
                        take(one, true);
                        line++;
                    });
            starts[0] = starts[count];
        }
        return starts[0];
    }

    private Parsed parse(int from, int to) {
        int start = from;
        // A byte order mark may begin any line, where files were joined; a crash may leave zeros.
        while (start < to && isPadding(buffer[start])) {
            start++;
        }
        try {
            return new Parsed(
                    start, to, start == to ? null : IndexedLine.parse(buffer, start, to - start, false), null);
        } catch (BadRecord damaged) {
            return new Parsed(start, to, null, damaged);
        }
    }

    /** Returns false if a line that has no end yet is not a whole record either. */
    private boolean take(Parsed one, boolean ended) {
        IndexedLine parsed = one.line();
        if (parsed == null) {
            if (ended && one.damage() != null) {
                lose(one.damage());
            }
            return ended || one.damage() == null;
        }
        if ("session".equals(parsed.fields().get("type"))) {
            begin(parsed);
        }
        try {
            if (logs.isEmpty()) {
                throw new BadRecord("it comes before the \"session\" line");
            }
            logs.get(logs.size() - 1).add(parsed, bufferOffset + one.start(), one.end() - one.start(), line);
        } catch (BadRecord unusable) {
            lose(unusable);
        }
        return true;
    }

    static boolean isPadding(byte value) {
        return (value >= 0 && value <= ' ') || value == (byte) 0xef || value == (byte) 0xbb || value == (byte) 0xbf;
    }

    // Without its header nothing after it has a meaning, so a bad one stops the file.
    private void begin(IndexedLine parsed) {
        try {
            logs.add(new MachineLog(path, source, SessionHeader.read(parsed.fields())));
        } catch (BadRecord bad) {
            throw new BadInputException(path, "line " + line, String.valueOf(bad.getMessage()));
        }
    }

    private void lose(BadRecord why) {
        if (logs.isEmpty() && warnings.size() >= MAX_LINES_BEFORE_HEADER) {
            throw noHeader();
        }
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(new RecordingWarning(path, line, why.getMessage() + "; the line is left out"));
        } else {
            countUnlisted();
        }
    }

    private synchronized void countUnlisted() {
        unlisted++;
    }

    private BadInputException noHeader() {
        String wanted = "a recording begins with a line such as {\"type\": \"session\", \"format\": \""
                + SessionHeader.FORMAT + "\", ...}";
        List<RecordingWarning> seen = warnings();
        return seen.isEmpty()
                ? new BadInputException(path, "", "the file is empty; " + wanted)
                : new BadInputException(
                        path,
                        seen.get(0).place(),
                        seen.get(0).cause().replaceAll("[;,] (the line is|as after).*", "") + "; " + wanted);
    }

    @Override
    public void close() {
        try {
            source.close();
        } catch (IOException failure) {
            throw BadInputException.of(path, failure);
        }
    }
}
