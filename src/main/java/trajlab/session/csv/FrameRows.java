package trajlab.session.csv;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.session.SessionWriter;
import trajlab.session.csv.PlayerRows.Player;
import trajlab.session.csv.PlayerRows.Seen;

/** Writes the rows of positions as frames and lives, with the script's other records between them. */
final class FrameRows {
    static final String RIG = "stand-in";

    /** A step faster than this, in m/s, and longer than a stride is a teleport. */
    private static final double FASTEST = 100;

    private static final double STRIDE = 2;

    private final ImportContext script;
    private final SessionWriter out;
    private final Map<Player, Seen> last = new HashMap<>();

    private FrameRows(ImportContext script, SessionWriter out) {
        this.script = script;
        this.out = out;
    }

    /** Returns how many frames it wrote. */
    static int write(ImportContext script, SessionWriter out, Progress progress) {
        List<Seen> rows = new ArrayList<>();
        script.players.all().forEach(player -> rows.addAll(player.rows));
        rows.sort(Comparator.comparingDouble(Seen::when));
        Deque<ImportContext.Cue> cues = new ArrayDeque<>(script.cues());
        FrameRows frames = new FrameRows(script, out);
        int count = 0;
        for (int from = 0, to = 0; from < rows.size(); from = to, count++) {
            double when = rows.get(from).when();
            while (to < rows.size() && rows.get(to).when() == when) {
                to++;
            }
            while (!cues.isEmpty() && cues.getFirst().time() < script.seconds(when)) {
                cues.removeFirst().records().accept(out);
            }
            frames.frame(rows.subList(from, to), rows.get(rows.size() - 1).when());
            progress.report((double) to / rows.size());
        }
        cues.forEach(cue -> cue.records().accept(out));
        return count;
    }

    private void frame(List<Seen> rows, double end) {
        double when = rows.get(0).when();
        double time = script.seconds(when);
        // The death is half a tick later, so that the shot which kills in this tick still finds its victim.
        double after = time + 0.5 / script.tickRate;
        List<SessionWriter.Part> actors = new ArrayList<>();
        List<SessionWriter.Part> ends = new ArrayList<>();
        for (Seen now : rows) {
            Player player = now.player();
            Seen before = last.put(player, now);
            if (before == null || !before.alive()) {
                if (!now.alive()) {
                    continue;
                }
                out.mark("spawn", time, player.id)
                        .put("rig", RIG)
                        .put("team", now.team().isEmpty() ? null : now.team())
                        .write();
            } else if (now.feet().distance(before.feet())
                    > Math.max(STRIDE, FASTEST * script.seconds(when - before.when()))) {
                out.mark("teleport", time, player.id).write();
            }
            actors.add(actor(now, before));
            if (!now.alive()) {
                ends.add(out.mark("death", after, player.id));
            } else if (when < end
                    && when == player.rows.get(player.rows.size() - 1).when()) {
                ends.add(out.mark("despawn", after, player.id));
            }
        }
        out.frame(time, actors)
                .put("tick", script.clock == ImportColumn.TICK ? when : null)
                .write();
        ends.forEach(SessionWriter.Part::write);
    }

    private SessionWriter.Part actor(Seen now, @Nullable Seen before) {
        Quat facing = Float.isNaN(now.yaw()) ? Quat.IDENTITY : Quat.aboutAxis(Vec3.Z, now.yaw());
        boolean posed = before == null || !before.alive() || before.crouch() != now.crouch();
        return out.actor(
                        now.player().id,
                        new Pose(now.feet(), facing),
                        posed ? DefaultRig.pose(now.crouch()) : List.of())
                .put("health", Float.isFinite(now.health()) ? (double) now.health() : null)
                .put("pitch", Math.rint(Math.toDegrees(now.pitch()) * 1000) / 1000 + 0.0);
    }
}
