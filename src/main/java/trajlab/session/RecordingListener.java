package trajlab.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.files.Json;

/** Takes recordings from running games over TCP, and saves each machine's as a file in a folder for its match. */
public final class RecordingListener implements AutoCloseable {
    public static final String LOOPBACK = "127.0.0.1";
    public static final int PORT = 7878;
    public static final int MEGABYTES = 10_000;
    static final int MAX_CONNECTIONS = 128;
    private static final int MAX_FILES = 10_000;
    private static final int MAX_NAME = 48;

    private final Setup setup;
    private final Consumer<String> log;
    private final ServerSocket server;
    private final Thread acceptor;
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final List<ReceivedFile> files = new CopyOnWriteArrayList<>();
    private final Map<String, ReceivedFile> streams = new HashMap<>();
    private final Map<String, Path> folders = new HashMap<>();
    private final AtomicLong written = new AtomicLong();

    /**
     * Where to listen and to save.
     *
     * @param port 0 for any that is free
     * @param token what senders must give; empty for none
     * @param level stands in the servers' headers, since a sender may not name a path
     */
    public record Setup(
            Path folder,
            String address,
            int port,
            String token,
            long maxBytes,
            int idleMillis,
            @Nullable Path level) {
        public static final int IDLE_MILLIS = 30_000;
    }

    /** Starts to listen. The log gets a sentence for each connection that begins or ends, on any thread. */
    public RecordingListener(Setup setup, Consumer<String> log) {
        this.setup = setup;
        this.log = log;
        try {
            InetAddress address = InetAddress.getByName(setup.address());
            if (!address.isLoopbackAddress() && setup.token().isEmpty()) {
                throw new BadInputException(
                        setup.address(), "", "other machines can reach this address, so it needs a token");
            }
            createFolder();
            server = new ServerSocket(setup.port(), MAX_CONNECTIONS, address);
        } catch (IOException failure) {
            throw new BadInputException(
                    setup.address() + ":" + setup.port(), "", "it cannot be listened on: " + failure.getMessage());
        }
        acceptor = start(this::accept);
    }

    private void createFolder() {
        try {
            Files.createDirectories(setup.folder());
        } catch (IOException failure) {
            throw BadInputException.of(setup.folder(), failure);
        }
    }

    public Setup setup() {
        return setup;
    }

    public int port() {
        return server.getLocalPort();
    }

    /** In the order in which they began. */
    public List<ReceivedFile> files() {
        return List.copyOf(files);
    }

    /** Whether something has been received, and every sender has left. */
    public boolean isFinished() {
        return !files.isEmpty() && sockets.isEmpty();
    }

    private static Thread start(Runnable task) {
        Thread thread = new Thread(task, "trajlab-listener");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private void accept() {
        while (!server.isClosed()) {
            try {
                Socket socket = server.accept();
                if (sockets.size() >= MAX_CONNECTIONS || server.isClosed()) {
                    socket.close();
                    log.accept("A sender was refused: the limit is " + MAX_CONNECTIONS + " connections");
                    continue;
                }
                sockets.add(socket);
                start(() -> {
                    try {
                        new SenderConnection(this, socket, log).receive();
                    } finally {
                        sockets.remove(socket);
                    }
                });
            } catch (IOException failure) {
                if (!server.isClosed()) {
                    log.accept("Listening stopped: " + failure.getMessage());
                }
                return;
            }
        }
    }

    boolean accepts(String token) {
        return setup.token().isEmpty()
                || MessageDigest.isEqual(token.getBytes(UTF_8), setup.token().getBytes(UTF_8));
    }

    /** Counts bytes against the limit before they are written. */
    void reserve(int bytes) throws IOException {
        if (written.addAndGet(bytes) > setup.maxBytes()) {
            throw new IOException("the limit of " + Json.number(setup.maxBytes() / 1e6) + " MB on disk is reached");
        }
    }

    /** The file of a stream that has sent this header before, or else a new one that begins with it. */
    synchronized ReceivedFile fileFor(String stream, SessionHeader header) throws IOException {
        ReceivedFile known = streams.get(stream);
        if (known != null && known.header().fields().equals(header.fields())) {
            return known;
        }
        if (files.size() >= MAX_FILES) {
            throw new IOException("the limit of " + MAX_FILES + " files is reached");
        }
        Map<String, Object> fields = Json.with(Json.with(header.fields(), "level", null), "sentLevel", header.level());
        Path level = setup.level();
        if (level != null && header.isServer()) {
            fields = Json.with(
                    fields, "level", level.toAbsolutePath().normalize().toString());
        }
        byte[] line = (Json.write(fields) + "\n").getBytes(UTF_8);
        reserve(line.length);
        String match = Objects.toString(header.match(), "");
        Path folder = folders.get(match);
        // Where matches have no names, a machine that begins again begins the next one.
        if (folder == null || (match.isEmpty() && hasMachine(folder, header))) {
            folder = Files.createDirectory(
                    unused(setup.folder(), match.isEmpty() ? "match" : "match-" + plain(match), ""));
            folders.put(match, folder);
        }
        Path path = unused(folder, header.isServer() ? "server" : "client-" + plain(header.machine()), ".jsonl");
        Files.write(path, line, StandardOpenOption.CREATE_NEW);
        ReceivedFile file = new ReceivedFile(path, header);
        files.add(file);
        if (!stream.isEmpty()) {
            streams.put(stream, file);
        }
        return file;
    }

    private boolean hasMachine(Path folder, SessionHeader header) {
        return files.stream()
                .anyMatch(file -> file.folder().equals(folder)
                        && Objects.equals(file.header().player(), header.player()));
    }

    private static String plain(String name) {
        return name.substring(0, Math.min(MAX_NAME, name.length())).replaceAll("[^A-Za-z0-9_-]", "_");
    }

    private static Path unused(Path folder, String name, String extension) {
        Path path = folder.resolve(name + extension);
        for (int count = 2; Files.exists(path, LinkOption.NOFOLLOW_LINKS); count++) {
            path = folder.resolve(name + "-" + count + extension);
        }
        return path;
    }

    @Override
    public void close() {
        try {
            server.close();
            // The port is free only once that thread has woken.
            acceptor.join();
            for (Socket socket : sockets) {
                socket.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }
}
