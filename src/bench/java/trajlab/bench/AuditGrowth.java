package trajlab.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import trajlab.audit.Audit;
import trajlab.audit.Finding;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.rewind.Crowd;
import trajlab.session.Session;
import trajlab.session.SessionWriter;

/**
 * Audits one match with 30 players and with 300, and compares how the time for a shot and the time for a frame grow.
 * Both machines record {@code tested} for every actor, and every second shot is disputed.
 */
public final class AuditGrowth {
    private static final int RATE = 32;
    private static final int TICKS = 6 * RATE;
    private static final int ROUNDS = 7;

    private record Cost(double perFrame, double perShot, String causes) {}

    private AuditGrowth() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("trajlab-crowd");
        try {
            List<List<Path>> matches = List.of(write(folder, 30), write(folder, 300));
            Cost[][] costs = new Cost[2][ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                costs[0][round] = measure(matches.get(0));
                costs[1][round] = measure(matches.get(1));
            }
            Cost few = report(30, costs[0]);
            Cost many = report(300, costs[1]);
            System.out.printf(
                    Locale.ROOT,
                    "ten times the players: a frame takes %.1fx as long, and a shot %.1fx%n",
                    many.perFrame() / few.perFrame(),
                    many.perShot() / few.perShot());
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    private static Cost report(int players, Cost[] rounds) {
        Cost best = new Cost(
                Arrays.stream(rounds).mapToDouble(Cost::perFrame).min().orElseThrow(),
                Arrays.stream(rounds).mapToDouble(Cost::perShot).min().orElseThrow(),
                rounds[0].causes());
        System.out.printf(
                Locale.ROOT,
                "%d players: %.3f ms to index a frame, %.2f ms to audit a shot; %s%n",
                players,
                best.perFrame() / 1e6,
                best.perShot() / 1e6,
                best.causes());
        return best;
    }

    private static Cost measure(List<Path> files) {
        long start = System.nanoTime();
        try (Session session = Session.read(files)) {
            long indexed = System.nanoTime();
            List<Finding> findings = new Audit(session.recordings().get(0)).findings();
            return new Cost(
                    (indexed - start) / (double) (TICKS * files.size()),
                    (System.nanoTime() - indexed) / (double) findings.size(),
                    Audit.summary(findings).toString());
        }
    }

    private static List<Path> write(Path folder, int players) throws IOException {
        Crowd crowd = new Crowd(players, 1, new Random(1));
        return List.of(
                write(folder.resolve(players + "-server.jsonl"), crowd, null),
                write(folder.resolve(players + "-client.jsonl"), crowd, "p0"));
    }

    /** Writes the file of a player's client, or for null the server's. */
    private static Path write(Path file, Crowd crowd, @Nullable String player) throws IOException {
        try (Writer text = Files.newBufferedWriter(file)) {
            SessionWriter out = new SessionWriter(text, Axes.TRAJLAB);
            out.header(player, RATE).write();
            out.rig("soldier", crowd.rig).write();
            crowd.actors.forEach(actor ->
                    out.mark("spawn", 0, actor.id()).put("rig", "soldier").write());
            for (int tick = 0; tick < TICKS; tick++) {
                out.frame(tick / (double) RATE, actors(out, crowd, tick / (double) RATE))
                        .write();
                if (tick > RATE && tick < TICKS - RATE && tick % 3 == 0) {
                    shoot(out, crowd, tick, player == null);
                }
            }
        }
        return file;
    }

    /** The client hits a head from above. For every second shot the server rewinds too little, and misses. */
    private static void shoot(SessionWriter out, Crowd crowd, int tick, boolean server) {
        double drawn = tick / (double) RATE;
        int target = 1 + tick % (crowd.actors.size() - 1);
        Vec3 head = crowd.root(target, drawn).toWorld(Vec3.of(crowd.poses(target, drawn), 0));
        boolean late = server && tick % 2 == 0;
        double tested = late ? drawn + 0.25 : drawn;
        out.shot("s" + tick, "p0", server ? drawn + 0.3 : drawn, head.plus(Vec3.Z, 20), Vec3.Z.times(-1))
                .put("rewindTo", server ? tested : null)
                .all("tested", actors(out, crowd, tested))
                .write();
        if (!late) {
            out.hit("s" + tick, "p" + target, "head").write();
        }
    }

    private static List<SessionWriter.Part> actors(SessionWriter out, Crowd crowd, double time) {
        return IntStream.range(0, crowd.actors.size())
                .mapToObj(player -> SessionScale.actor(out, crowd, player, time))
                .toList();
    }
}
