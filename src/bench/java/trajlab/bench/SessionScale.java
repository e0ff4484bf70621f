package trajlab.bench;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import trajlab.audit.Audit;
import trajlab.audit.Finding;
import trajlab.geometry.Axes;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.rewind.Crowd;
import trajlab.session.MachineLog;
import trajlab.session.RecordedHitboxes;
import trajlab.session.Recording;
import trajlab.session.Session;
import trajlab.session.SessionWriter;

/**
 * Writes a match of 10 players at 64 Hz with every pose, and reads it. The arguments are its length in minutes (40), and {@code gzip} to pack it first. Run
 * it with {@code JAVA_TOOL_OPTIONS=-Xmx1g}.
 */
public final class SessionScale {
    private static final int PLAYERS = 10;
    private static final int RATE = 64;

    /** The poses repeat after this many ticks, so that their text is made once. */
    private static final int LOOP = 201;

    private static final class Packer extends GZIPOutputStream {
        Packer(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(1);
        }
    }

    private SessionScale() {}

    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("trajlab-match", ".jsonl");
        Path packed = Path.of(file + ".gz");
        try {
            double seconds = 60 * (args.length > 0 ? Double.parseDouble(args[0]) : 40);
            write(file, (int) (seconds * RATE));
            if (args.length > 1) {
                try (OutputStream out = new Packer(Files.newOutputStream(packed))) {
                    Files.copy(file, out);
                }
            }
            // Otherwise the system writes the file out during the index, and not during the scan.
            try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            measure(args.length > 1 ? packed : file, file, seconds);
        } finally {
            Files.deleteIfExists(packed);
            Files.delete(file);
        }
    }

    private static void write(Path file, int ticks) throws IOException {
        Random random = new Random(1);
        Crowd crowd = new Crowd(PLAYERS, 1, random);
        String[] actors = new String[LOOP];
        for (int tick = 0; tick < LOOP; tick++) {
            StringBuilder line = new StringBuilder();
            SessionWriter part = new SessionWriter(line, Axes.TRAJLAB);
            double time = tick / (double) RATE;
            part.frame(
                            0,
                            IntStream.range(0, PLAYERS)
                                    .mapToObj(player -> actor(part, crowd, player, time))
                                    .toList())
                    .write();
            actors[tick] = line.substring(line.indexOf(", \"actors\"")).replace(" ", "");
        }
        try (Writer text = Files.newBufferedWriter(file)) {
            SessionWriter out = new SessionWriter(text, Axes.TRAJLAB);
            out.header(null, RATE).put("maxRewind", 0.25).write();
            out.rig("soldier", crowd.rig).write();
            crowd.actors.forEach(actor ->
                    out.mark("spawn", 0, actor.id()).put("rig", "soldier").write());
            for (int tick = 0; tick < ticks; tick++) {
                double time = tick / (double) RATE;
                text.append("{\"type\":\"frame\",\"time\":")
                        .append(Double.toString(time))
                        .append(actors[tick % LOOP]);
                // Some 2,600 shots in 40 minutes, as in a real match. Each misses narrowly, which takes most work.
                if (tick > RATE && tick % 59 == 0) {
                    Vec3 head = crowd.root(tick % PLAYERS, (tick - 6) % LOOP / (double) RATE)
                            .position()
                            .plus(Vec3.Z, 2);
                    Vec3 origin = head.plus(Level.heading(random, 0, 1), 20);
                    out.shot("s" + tick, "p" + (tick + 1) % PLAYERS, time, origin, head.minus(origin))
                            .put("rewindTo", time - 0.1)
                            .write();
                }
            }
        }
    }

    static SessionWriter.Part actor(SessionWriter out, Crowd crowd, int player, double time) {
        double[] poses = crowd.poses(player, time);
        List<Pose> hitboxes = IntStream.range(0, Crowd.HITBOXES)
                .mapToObj(i -> Pose.of(poses, Pose.SIZE * i))
                .toList();
        return out.actor("p" + player, crowd.root(player, time), hitboxes);
    }

    private static void measure(Path file, Path plain, double seconds) throws IOException {
        long start = System.nanoTime();
        try (Session session = Session.open(List.of(file))) {
            Recording recording = session.recordings().get(0);
            pose(recording, 0);
            double firstFrame = since(start);
            session.readAll();
            double indexed = since(start);
            List<Finding> findings = new Audit(recording).findings();
            double audited = since(start);
            double slowestSeek = new Random(2)
                    .doubles(200, 0, seconds)
                    .map(time -> pose(recording, time))
                    .max()
                    .orElseThrow();
            System.gc();
            long heap =
                    Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
            double scan = scan(plain);
            System.out.printf(
                    Locale.ROOT,
                    "%.2f GB, %d shots, heap limit %d MB, %d MB in use%nfirst frame %.2f s; slowest of 200 seeks %.1f ms%n"
                            + "Jackson's token scan %.1f s; index %.1f s; index and audit %.1f s, %.2fx the scan%n",
                    Files.size(file) / 1e9,
                    findings.size(),
                    Runtime.getRuntime().maxMemory() >> 20,
                    heap >> 20,
                    firstFrame,
                    1000 * slowestSeek,
                    scan,
                    indexed,
                    audited,
                    audited / scan);
        }
    }

    /** Returns how long it takes to get every hitbox at a time. */
    private static double pose(Recording recording, double time) {
        long start = System.nanoTime();
        MachineLog log = recording.logs().get(0);
        for (RecordedHitboxes figure : recording.figures(log, time)) {
            IntStream.range(0, figure.rig().size()).forEach(i -> figure.hitboxInWorld(i, time));
        }
        return since(start);
    }

    private static double scan(Path file) throws IOException {
        long start = System.nanoTime();
        try (JsonParser parser = new JsonFactory().createParser(file.toFile())) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
        }
        return since(start);
    }

    private static double since(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
