package trajlab.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;
import trajlab.session.MachineLog;
import trajlab.session.Recording;
import trajlab.session.RecordingWarning;

/** Audits a recording again and again as its files grow, judging only the shots that may have changed. */
public final class RunningAudit {
    /** A shot this long before a file's end, in s, has all its frames. */
    private static final double SETTLED = 10;

    private final Recording recording;
    private final Map<MachineLog, Double> ends = new HashMap<>();
    private Map<List<Object>, Finding> known = Map.of();
    private ReplaySettings settings = ReplaySettings.AS_RECORDED;
    private int estimatedFrom;
    private @Nullable List<RecordingWarning> warnings;

    public RunningAudit(Recording recording) {
        this.recording = recording;
    }

    /** Judges an audit's shots, and reports the findings so far and the progress after each. */
    public List<Finding> judge(Audit audit, ObjDoubleConsumer<List<Finding>> partly) {
        double settled = Double.POSITIVE_INFINITY;
        Map<MachineLog, Double> now = new HashMap<>();
        for (MachineLog log : recording.logs()) {
            double before = ends.getOrDefault(log, Double.NEGATIVE_INFINITY);
            now.put(log, log.end());
            if (log.end() != before) {
                settled = Math.min(settled, before + audit.shiftOf(log, before) - SETTLED);
            }
        }
        List<ShotEvidence> shots = audit.shots();
        // The settings are estimated again, and every shot judged again, each time that the match has grown by a tenth.
        int records = shots.stream()
                .mapToInt(shot -> records(shot.client()) + records(shot.server()))
                .sum();
        if (records >= estimatedFrom * 1.1) {
            settings = audit.settings();
            estimatedFrom = records;
            warnings = null;
            known = Map.of();
        }
        audit.reuse(settings);
        List<Finding> findings = new ArrayList<>();
        Map<List<Object>, Finding> judged = new HashMap<>();
        for (ShotEvidence shot : shots) {
            List<Object> key = List.of(shot.shot().id(), records(shot.client()), records(shot.server()));
            Finding old = shot.time() < settled ? known.get(key) : null;
            Finding finding = old != null ? old : Audit.judge(shot);
            findings.add(finding);
            judged.put(key, finding);
            partly.accept(findings, (double) findings.size() / shots.size());
        }
        known = judged;
        ends.putAll(now);
        return findings;
    }

    /** What a replay finds wrong with the recorder. It is renewed only when the settings are. */
    public List<RecordingWarning> warnings(Audit audit) {
        if (warnings == null) {
            warnings = ReplayChecks.of(audit);
        }
        return warnings;
    }

    // A hit or a path may come late.
    private static int records(Optional<MachineShot> side) {
        return side.map(one ->
                        1 + one.hits().size() + (one.log().path(one.shot().id()) == null ? 0 : 1))
                .orElse(0);
    }
}
