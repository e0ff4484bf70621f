package trajlab.session;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trajlab.files.Json;

/** Reads one connection. Only whole records reach the file. */
final class SenderConnection {
    static final int MAX_LINE_BYTES = 4 << 20;
    private static final int MAX_FIRST_BYTES = 64 << 10;
    private static final int MAX_DAMAGED_IN_A_ROW = 100;

    private final RecordingListener listener;
    private final Socket socket;
    private final Consumer<String> log;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final ByteArrayOutputStream records = new ByteArrayOutputStream();
    private @Nullable ReceivedFile file;
    private String stream = "";
    private String token = "";
    private int damagedInARow;

    SenderConnection(RecordingListener listener, Socket socket, Consumer<String> log) {
        this.listener = listener;
        this.socket = socket;
        this.log = log;
    }

    void receive() {
        String end = "left";
        try (socket) {
            try {
                read();
            } finally {
                save();
            }
        } catch (SocketTimeoutException idle) {
            end = "was cut off: it sent no record for "
                    + Json.number(listener.setup().idleMillis() / 1000.0) + " s";
        } catch (IOException | BadRecord failure) {
            end = "was cut off: " + failure.getMessage();
        }
        if (file != null) {
            if (line.size() > 0) {
                file.countDamaged();
            }
            file.countConnection(-1);
        }
        log.accept((file == null
                        ? "A sender at " + socket.getInetAddress().getHostAddress()
                        : file.header().machine()) + " " + end);
    }

    private void read() throws IOException {
        int idle = listener.setup().idleMillis();
        socket.setSoTimeout(idle);
        InputStream in = socket.getInputStream();
        byte[] chunk = new byte[MAX_FIRST_BYTES];
        long lastLine = System.nanoTime();
        for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
            int start = 0;
            for (int i = 0; i < count; i++) {
                if (chunk[i] == '\n') {
                    extendLine(chunk, start, i);
                    start = i + 1;
                    take();
                }
            }
            extendLine(chunk, start, count);
            save();
            if (file != null && start > 0) {
                lastLine = System.nanoTime();
            } else if (System.nanoTime() - lastLine > idle * 1_000_000L) {
                throw new SocketTimeoutException();
            }
        }
        take();
    }

    private void extendLine(byte[] chunk, int from, int to) throws IOException {
        if (line.size() + to - from > (file == null ? MAX_FIRST_BYTES : MAX_LINE_BYTES)) {
            throw new IOException(
                    "a line is longer than the limit of " + (file == null ? "64 kB for the first" : "4 MB"));
        }
        line.write(chunk, from, to - from);
    }

    private void take() throws IOException {
        byte[] bytes = line.toByteArray();
        line.reset();
        int start = 0;
        while (start < bytes.length && SessionFile.isPadding(bytes[start])) {
            start++;
        }
        if (start == bytes.length) {
            return;
        }
        Map<String, Object> fields;
        try {
            fields =
                    IndexedLine.parse(bytes, start, bytes.length - start, false).fields();
        } catch (BadRecord damaged) {
            if (file == null || ++damagedInARow > MAX_DAMAGED_IN_A_ROW) {
                throw new IOException("it does not send a recording", damaged);
            }
            file.countDamaged();
            return;
        }
        damagedInARow = 0;
        if ("hello".equals(fields.get("type")) && file == null) {
            stream = Objects.toString(fields.get("stream"), "");
            token = Objects.toString(fields.get("token"), "");
        } else if ("session".equals(fields.get("type"))) {
            begin(fields);
        } else if (file == null) {
            throw new IOException("it did not begin with a \"session\" line");
        } else if (file.isNew(fields, bytes)) {
            listener.reserve(bytes.length + 1);
            records.write(bytes);
            records.write('\n');
        }
    }

    private void begin(Map<String, Object> fields) throws IOException {
        if (!listener.accepts(token)) {
            throw new IOException("its token is wrong or missing");
        }
        save();
        ReceivedFile next = listener.fileFor(stream, SessionHeader.read(fields));
        Optional.ofNullable(file).ifPresent(last -> last.countConnection(-1));
        file = next;
        next.countConnection(1);
        log.accept(next.header().machine() + " is connected, and saved as " + next.path());
    }

    private void save() throws IOException {
        if (file != null && records.size() > 0) {
            byte[] bytes = records.toByteArray();
            records.reset();
            file.append(bytes);
        }
    }
}
