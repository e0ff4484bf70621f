package trajlab.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trajlab.analysis.ParallelBatch;
import trajlab.mesh.Progress;
import trajlab.session.MachineLog;
import trajlab.session.Recording;
import trajlab.session.ShotRecord;

/** Pairs the shots of a recording, as far as its files have been read, and judges them. */
public final class Audit {
    private final Map<MachineLog, ClientClock> clocks = new HashMap<>();
    private final List<ShotEvidence> shots = new ArrayList<>();

    private final Recording recording;
    private final double tolerance;
    private @Nullable ReplaySettings settings;

    /** Pairs the shots, which is quick. Judging them is not. Each machine's tolerance is estimated. */
    public Audit(Recording recording) {
        this(recording, Double.NaN);
    }

    /** The same with one tolerance for every machine, in m; NaN estimates them. */
    public Audit(Recording recording, double tolerance) {
        this.recording = recording;
        this.tolerance = tolerance;
        MachineLog server = recording.server().orElse(null);
        recording.clients().forEach(client -> clocks.put(client, new ClientClock(recording, client)));
        if (server != null) {
            for (ShotRecord shot : server.shots()) {
                Optional<MachineLog> client = recording.client(shot.shooter());
                MachineShot own = client.flatMap(log ->
                                Optional.ofNullable(log.shot(shot.id())).map(known -> new MachineShot(log, known)))
                        .orElse(null);
                shots.add(new ShotEvidence(
                        recording,
                        own,
                        new MachineShot(server, shot),
                        client.map(clocks::get).orElse(null),
                        this::settings));
            }
        }
        for (MachineLog client : recording.clients()) {
            for (ShotRecord shot : client.shots()) {
                if (shot.shooter().equals(client.header().player())
                        && (server == null || server.shot(shot.id()) == null)) {
                    shots.add(new ShotEvidence(
                            recording, new MachineShot(client, shot), null, clocks.get(client), this::settings));
                }
            }
        }
        shots.sort(Comparator.comparingDouble(ShotEvidence::time));
    }

    /** The first call replays a sample of the match. */
    synchronized ReplaySettings settings() {
        if (settings == null) {
            settings = ReplaySettings.estimate(recording, shots, tolerance);
        }
        return settings;
    }

    /** Takes over the settings of an earlier audit of the same match, in place of estimating them. */
    synchronized void reuse(ReplaySettings earlier) {
        settings = earlier;
    }

    Recording recording() {
        return recording;
    }

    /** In the order of the server's time. */
    public List<ShotEvidence> shots() {
        return List.copyOf(shots);
    }

    /** What to add to a log's clock, near a time on it, to get the server's. */
    public double shiftOf(MachineLog log, double time) {
        ClientClock clock = clocks.get(log);
        return clock == null ? 0 : clock.roughShift(time);
    }

    public static Finding judge(ShotEvidence shot) {
        return CauseClassifier.judge(shot);
    }

    /** Judges every shot, on all cores. */
    public List<Finding> findings() {
        settings();
        return ParallelBatch.map(shots.size(), index -> judge(shots.get(index)), Progress.NONE);
    }

    /** How many findings have each cause that occurs, in the order of the causes. */
    public static Map<Cause, Integer> summary(List<Finding> findings) {
        Map<Cause, Integer> counts = new EnumMap<>(Cause.class);
        findings.forEach(finding -> counts.merge(finding.cause(), 1, Integer::sum));
        return counts;
    }

    /** How many shots both sides could record. With none, nothing is known about disputes. */
    public static long compared(List<Finding> findings) {
        return findings.stream().filter(finding -> finding.cause().isCompared()).count();
    }

    /** One sentence on how many shots are disputed. */
    public static String headline(List<Finding> findings) {
        return compared(findings) == 0
                ? "Disputed: unknown, since no shot is in both the server's and its shooter's file."
                : String.format(
                        Locale.ROOT,
                        "Disputed: %.1f%% of the shots that both sides could record.",
                        100 * disputedShare(findings));
    }

    /** The share, from 0 to 1, of the shots that both sides could record on which they differ. */
    public static double disputedShare(List<Finding> findings) {
        return findings.stream().filter(finding -> finding.cause().isDisputed()).count()
                / (double) Math.max(1, compared(findings));
    }
}
