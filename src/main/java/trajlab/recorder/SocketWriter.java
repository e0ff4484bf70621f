package trajlab.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sends a recording's lines to a listener. It never waits for the network, connects again, and counts what it drops. */
final class SocketWriter extends Writer {
    private static final int MAX_WAITING = 8 << 20;
    private static final int BATCH = 64 << 10;
    private static final long SECOND = 1_000_000_000;

    /** Frames mean nothing without these, so they are never dropped, and each connection begins with them. */
    private static final Pattern SETUP = Pattern.compile("\\{\"type\":\"(session|rig|class|spawn|despawn|death)\"");

    private final InetSocketAddress address;
    private final StringBuilder setup;
    private final StringBuilder line = new StringBuilder();
    private final Deque<String> waiting = new ArrayDeque<>();
    private final ByteBuffer reply = ByteBuffer.allocate(1);
    private ByteBuffer out = ByteBuffer.allocate(0);
    private @Nullable SocketChannel channel;
    private boolean sendsRecords;
    private int waitingSize;
    private long dropped;
    private long lastActive = System.nanoTime() - SECOND;

    SocketWriter(InetSocketAddress address, String token) {
        this.address = address;
        setup = JsonAppender.members(
                        new StringBuilder("{\"type\":\"hello\""),
                        Map.of("stream", UUID.randomUUID().toString(), "token", token))
                .append("}\n");
    }

    @Override
    public void write(char[] text, int from, int count) {
        for (int i = from; i < from + count; i++) {
            line.append(text[i]);
            if (text[i] == '\n') {
                if (waitingSize < MAX_WAITING || SETUP.matcher(line).lookingAt()) {
                    waiting.add(line.toString());
                    waitingSize += line.length();
                } else {
                    dropped++;
                }
                line.setLength(0);
            }
        }
    }

    @Override
    public void flush() throws IOException {
        long now = System.nanoTime();
        try {
            if (channel == null && now - lastActive >= SECOND) {
                lastActive = now;
                channel = SocketChannel.open();
                channel.configureBlocking(false);
                channel.connect(address);
                out = UTF_8.encode(setup.toString());
            }
            if (channel != null && channel.finishConnect()) {
                if (channel.read(reply.clear()) < 0) {
                    throw new IOException("closed");
                }
                while ((out.hasRemaining() || refill(now)) && channel.write(out) > 0) {
                    lastActive = now;
                }
            }
        } catch (IOException lost) {
            if (sendsRecords) {
                dropped += UTF_8.decode(out)
                        .chars()
                        .filter(letter -> letter == '\n')
                        .count();
            }
            sendsRecords = false;
            disconnect();
        }
    }

    private boolean refill(long now) {
        // A blank line keeps a quiet connection open.
        StringBuilder batch = new StringBuilder(now - lastActive > 5 * SECOND ? "\n" : "");
        while (!waiting.isEmpty() && batch.length() < BATCH) {
            String next = waiting.remove();
            waitingSize -= next.length();
            setup.append(SETUP.matcher(next).lookingAt() ? next : "");
            batch.append(next);
        }
        batch.append(dropped == 0 ? "" : "{\"type\":\"dropped\",\"lines\":" + dropped + "}\n");
        dropped = 0;
        out = UTF_8.encode(batch.toString());
        sendsRecords = true;
        return out.hasRemaining();
    }

    private void disconnect() throws IOException {
        if (channel != null) {
            channel.close();
            channel = null;
        }
    }

    /** Tries for two seconds at most to send what is left. */
    @Override
    public void close() throws IOException {
        for (long start = System.nanoTime();
                (!waiting.isEmpty() || out.hasRemaining()) && System.nanoTime() - start < 2 * SECOND; ) {
            flush();
            LockSupport.parkNanos(SECOND / 200);
        }
        disconnect();
    }
}
