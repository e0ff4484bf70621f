package trajlab.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Rig;

/**
 * Writes one machine's recording, in metres with Z up. Call it from one thread, which only copies numbers; a thread of
 * its own formats and writes them. Every frame has its actors' places. Their hitboxes' poses wait in a ring, and are
 * written only around shots.
 *
 * <p>A map of fields may hold text, numbers, booleans, {@link Vec3}, {@link Quat}, and lists and maps of them.
 */
public final class Recorder implements AutoCloseable {
    private final double margin;
    private final RecordingWriterThread scribe;
    private final Thread thread;
    private QueuedRecord seen = new QueuedRecord();
    private QueuedRecord put = new QueuedRecord();
    private QueuedRecord line = new QueuedRecord();

    /** The first line of a recording, and how many poses to keep. */
    public static final class Builder {
        private final Map<String, Object> header = new HashMap<>();
        private final Map<String, String> tags = new HashMap<>();
        private double ringSeconds = 2;
        private double margin = 0.3;

        private Builder(double tickRate, Map<String, String> role) {
            if (!(tickRate > 0 && Double.isFinite(tickRate))) {
                throw new IllegalArgumentException("tickRate must be above 0, not " + tickRate);
            }
            header.putAll(Map.of("format", "trajlab-session/1", "axes", "trajlab", "tickRate", tickRate));
            header.putAll(role);
        }

        /** Adds a field such as {@code match}, {@code clock}, {@code maxRewind} or {@code level}. */
        public Builder with(String key, Object value) {
            header.put(key, value);
            return this;
        }

        /** Adds a tag such as {@code build}, {@code map} or {@code region}, by which matches are grouped and compared. */
        public Builder tag(String key, String value) {
            tags.put(key, value);
            return with("tags", tags);
        }

        /** How long poses are kept (2 s), and how long before and after a shot they are written (0.3 s). */
        public Builder poses(double keptSeconds, double marginSeconds) {
            if (!(marginSeconds >= 0 && keptSeconds >= marginSeconds)) {
                throw new IllegalArgumentException("marginSeconds must be from 0 to keptSeconds");
            }
            ringSeconds = keptSeconds;
            margin = marginSeconds;
            return this;
        }

        /**
         * Sends the recording to {@code trajlab listen} or the workbench, which need not be running yet.
         *
         * @param token empty if the listener has none
         * @throws UnknownHostException if the host's name, which is looked up now, is not known
         */
        public Recorder send(String host, int port, String token) throws UnknownHostException {
            return new Recorder(
                    this, new SocketWriter(new InetSocketAddress(InetAddress.getByName(host), port), token));
        }

        /** Starts a file, or a new recording at the end of one. */
        public Recorder open(Path file) throws IOException {
            return new Recorder(
                    this, Files.newBufferedWriter(file, UTF_8, StandardOpenOption.CREATE, StandardOpenOption.APPEND));
        }
    }

    private Recorder(Builder settings, Writer file) {
        margin = settings.margin;
        scribe = new RecordingWriterThread(file, settings.ringSeconds);
        record("session", settings.header);
        thread = new Thread(scribe, "trajlab-recorder");
        thread.setDaemon(true);
        thread.start();
    }

    /** Starts to set up the recorder of a server that runs so many ticks a second. */
    public static Builder server(double tickRate) {
        return new Builder(tickRate, Map.of("role", "server"));
    }

    /** A client's times are the server times that it is drawing. */
    public static Builder client(String player, double tickRate) {
        return new Builder(tickRate, Map.of("role", "client", "player", player));
    }

    /** Records a set of hitboxes under an id. Call it before the first spawn that names it. */
    public void rig(String id, Rig rig) {
        record(
                "rig",
                Map.of(
                        "id",
                        id,
                        "hitboxes",
                        rig.hitboxes().stream().map(Recorder::fields).toList()));
    }

    private static Map<String, Object> fields(Hitbox hitbox) {
        Map<String, Object> fields = new HashMap<>(Map.of(
                "name",
                hitbox.name(),
                "position",
                hitbox.rest().position(),
                "rotation",
                hitbox.rest().rotation()));
        if (hitbox.shape() instanceof Box box) {
            fields.putAll(Map.of("shape", "box", "size", box.size()));
        } else if (hitbox.shape() instanceof Capsule capsule) {
            fields.putAll(Map.of("shape", "capsule", "radius", capsule.radius(), "length", capsule.length()));
        } else if (hitbox.shape() instanceof Sphere sphere) {
            fields.putAll(Map.of("shape", "sphere", "radius", sphere.radius()));
        }
        return fields;
    }

    /** Records that an actor starts a life, with a rig that has been recorded. Times are in seconds. */
    public void spawn(double time, String id, String rig) {
        record("spawn", Map.of("time", time, "id", id, "rig", rig));
    }

    /** Records that an actor jumps to a new place, so that its motion is not interpolated across this time. */
    public void teleport(double time, String id) {
        record("teleport", Map.of("time", time, "id", id));
    }

    /** Records that an actor dies. */
    public void death(double time, String id) {
        record("death", Map.of("time", time, "id", id));
    }

    /** Records that an actor leaves this machine's world. */
    public void despawn(double time, String id) {
        record("despawn", Map.of("time", time, "id", id));
    }

    /** Call it for each actor, with its hitboxes relative to it and in the rig's order. Then call {@link #frame}. */
    public void actor(String id, Pose root, List<Pose> hitboxes) {
        seen.add(id, root, hitboxes);
    }

    /** The same from x, y, z, qx, qy, qz and qw for each hitbox. It allocates nothing once the ring is full. */
    public void actor(String id, Pose root, double[] hitboxes) {
        int count = hitboxes.length / Pose.SIZE;
        int at = seen.add(id, root, count);
        System.arraycopy(hitboxes, 0, seen.numbers(), at, count * Pose.SIZE);
    }

    /** Ends a frame at a time, with the actors that were added since the last one. */
    public void frame(double time) {
        seen.time = time;
        seen = scribe.send(seen, QueuedRecord.Kind.FRAME);
    }

    /** On the server, call it for each actor where the rewind really put it. Then call {@link #shot}. */
    public void tested(String id, Pose root, List<Pose> hitboxes) {
        put.add(id, root, hitboxes);
    }

    /**
     * Records a shot, and the poses around it.
     *
     * @param direction after spread
     * @param more such as {@code rewindTo}, {@code class} and {@code seed}; and for a projectile {@code flightTime},
     *     which says for how many seconds more poses are wanted
     */
    public void shot(String id, String shooter, double time, Vec3 origin, Vec3 direction, Map<String, ?> more) {
        Map<String, Object> fields = new HashMap<>(more);
        fields.putAll(Map.of("id", id, "shooter", shooter, "time", time, "origin", origin, "direction", direction));
        put.head = head("shot", fields);
        put.time = (more.get("rewindTo") instanceof Number to ? Math.min(time, to.doubleValue()) : time) - margin;
        put.until = time + (more.get("flightTime") instanceof Number flight ? flight.doubleValue() : 0) + margin;
        put = scribe.send(put, QueuedRecord.Kind.SHOT);
    }

    /** Records that this machine counts a shot as a hit on an actor's hitbox. */
    public void hit(String shot, String target, String hitbox) {
        record("hit", Map.of("shot", shot, "target", target, "hitbox", hitbox));
    }

    /** Records that a shot hit a named part of the level, at a position. */
    public void worldHit(String shot, String name, Vec3 position) {
        record("hit", Map.of("shot", shot, "world", name, "position", position));
    }

    /** Any record: a {@code class}, a {@code path}, a {@code hit} with more fields, or a type of the game's own. */
    public void record(String type, Map<String, ?> fields) {
        line.head = head(type, fields);
        line = scribe.send(line, QueuedRecord.Kind.LINE);
    }

    private static String head(String type, Map<String, ?> fields) {
        return JsonAppender.members(JsonAppender.quote(new StringBuilder("{\"type\":"), type), fields)
                .toString();
    }

    /**
     * Writes all that is left.
     *
     * @throws IOException if the writing stopped at any time, as on a full disk
     */
    @Override
    public void close() throws IOException {
        scribe.close();
        try {
            thread.join();
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
        IOException failure = scribe.failure();
        if (failure != null) {
            throw failure;
        }
    }
}
