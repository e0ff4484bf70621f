package trajlab.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;
import trajlab.analysis.ParallelBatch;
import trajlab.mesh.Progress;
import trajlab.session.MachineLog;
import trajlab.session.Recording;
import trajlab.session.RecordingWarning;

/** Audits a recording again and again as its files grow, judging only the shots that may have changed. */
public final class RunningAudit {
    /** A shot this long before a file's end, in s, has all its frames. */
    private static final double SETTLED = 10;

    /** Each core judges about this many shots between two reports. */
    private static final int SHOTS_PER_CORE = 8;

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
        double settledBefore = settled;
        int batchSize = SHOTS_PER_CORE * Runtime.getRuntime().availableProcessors();
        while (findings.size() < shots.size()) {
            List<ShotEvidence> batch =
                    shots.subList(findings.size(), Math.min(shots.size(), findings.size() + batchSize));
            // The keys come first, so that a record which arrives during the judging has the shot judged again.
            List<List<Object>> keys = batch.stream().map(RunningAudit::key).toList();
            List<Finding> results = ParallelBatch.map(
                    batch.size(),
                    i -> {
                        Finding old = batch.get(i).time() < settledBefore ? known.get(keys.get(i)) : null;
                        return old != null ? old : Audit.judge(batch.get(i));
                    },
                    Progress.NONE);
            for (int i = 0; i < batch.size(); i++) {
                findings.add(results.get(i));
                judged.put(keys.get(i), results.get(i));
                partly.accept(findings, (double) findings.size() / shots.size());
            }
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

    private static List<Object> key(ShotEvidence shot) {
        return List.of(shot.shot().id(), records(shot.client()), records(shot.server()));
    }

    // A hit or a path may come late.
    private static int records(Optional<MachineShot> side) {
        return side.map(one ->
                        1 + one.hits().size() + (one.log().path(one.shot().id()) == null ? 0 : 1))
                .orElse(0);
    }
}
