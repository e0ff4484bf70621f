package trajlab.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import trajlab.session.MachineLog;
import trajlab.session.Recording;
import trajlab.session.ShotRecord;

/** Pairs the shots of a recording, as far as its files have been read, and judges them. */
public final class Audit {
    private final Map<MachineLog, ClientClock> clocks = new HashMap<>();
    private final List<ShotEvidence> shots = new ArrayList<>();

    /** Pairs the shots, which is quick. Judging them is not. */
    public Audit(Recording recording) {
        MachineLog server = recording.server().orElse(null);
        recording.clients().forEach(client -> clocks.put(client, new ClientClock(client, server)));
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
                        client.map(clocks::get).orElse(null)));
            }
        }
        for (MachineLog client : recording.clients()) {
            for (ShotRecord shot : client.shots()) {
                if (shot.shooter().equals(client.header().player())
                        && (server == null || server.shot(shot.id()) == null)) {
                    shots.add(new ShotEvidence(recording, new MachineShot(client, shot), null, clocks.get(client)));
                }
            }
        }
        shots.sort(Comparator.comparingDouble(ShotEvidence::time));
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

    /** Judges every shot. */
    public List<Finding> findings() {
        return shots.stream().map(CauseClassifier::judge).toList();
    }

    /** How many findings have each cause that occurs, in the order of the causes. */
    public static Map<Cause, Integer> summary(List<Finding> findings) {
        Map<Cause, Integer> counts = new EnumMap<>(Cause.class);
        findings.forEach(finding -> counts.merge(finding.cause(), 1, Integer::sum));
        return counts;
    }

    /** The share, from 0 to 1, of the shots that both sides could record on which they differ. */
    public static double disputedShare(List<Finding> findings) {
        long compared = findings.stream()
                .filter(finding -> finding.cause().isCompared())
                .count();
        return findings.stream().filter(finding -> finding.cause().isDisputed()).count()
                / (double) Math.max(1, compared);
    }
}
