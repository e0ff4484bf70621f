package trajlab.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** One machine's file that a {@link RecordingListener} writes, and how its sender is doing. It outlasts a lost connection. */
public final class ReceivedFile {
    /** A sender repeats these when it connects again, in case the listener is a new one. */
    private static final Set<String> REPEATED = Set.of("rig", "class", "spawn", "despawn", "death");

    private static final int MAX_REMEMBERED = 100_000;

    private final Path path;
    private final SessionHeader header;
    private final Set<UUID> repeated = new HashSet<>();
    private int connections;
    private long dropped;
    private long damaged;
    private double latest = Double.NEGATIVE_INFINITY;

    /** The least that our clock has been ahead of a frame's time. */
    private double leastLead = Double.POSITIVE_INFINITY;

    ReceivedFile(Path path, SessionHeader header) {
        this.path = path;
        this.header = header;
    }

    public Path path() {
        return path;
    }

    public Path folder() {
        return Objects.requireNonNull(path.getParent());
    }

    public SessionHeader header() {
        return header;
    }

    public synchronized boolean isConnected() {
        return connections > 0;
    }

    /** How many records its sender says that it left out. */
    public synchronized long dropped() {
        return dropped;
    }

    /** How many lines were no records, or were cut off. */
    public synchronized long damaged() {
        return damaged;
    }

    /** Such as "p1: 0.1 s behind, 12 dropped". It is behind by how much later its frames come than they have at best. */
    public synchronized String status() {
        double behind = System.nanoTime() / 1e9 - latest - leastLead;
        return header.machine() + ": "
                + (!isConnected()
                        ? "left"
                        : Double.isFinite(behind)
                                ? String.format(Locale.ROOT, "%.1f s behind", behind)
                                : "no frame yet")
                + (dropped > 0 ? ", " + dropped + " dropped" : "") + (damaged > 0 ? ", " + damaged + " damaged" : "");
    }

    synchronized void countConnection(int change) {
        connections += change;
    }

    synchronized void countDamaged() {
        damaged++;
    }

    /** Takes note of a record, and returns false if it is in the file already. */
    synchronized boolean isNew(Map<String, Object> fields, byte[] line) {
        String type = String.valueOf(fields.get("type"));
        if (type.equals("frame") && fields.get("time") instanceof Number time && time.doubleValue() > latest) {
            latest = time.doubleValue();
            leastLead = Math.min(leastLead, System.nanoTime() / 1e9 - latest);
        } else if (type.equals("dropped")) {
            dropped += Stream.of("frames", "lines")
                    .mapToLong(key -> fields.get(key) instanceof Number count ? count.longValue() : 0)
                    .sum();
        } else if (REPEATED.contains(type) && repeated.size() < MAX_REMEMBERED) {
            return repeated.add(UUID.nameUUIDFromBytes(line));
        }
        return true;
    }

    synchronized void append(byte[] lines) throws IOException {
        Files.write(path, lines, StandardOpenOption.APPEND);
    }
}
