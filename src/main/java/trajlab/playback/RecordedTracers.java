package trajlab.playback;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;
import trajlab.audit.SampledPath;
import trajlab.audit.ShotEvidence;
import trajlab.audit.StagedHitTest;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitTest;
import trajlab.session.ShotRecord;

/** Finds the shots of a recording that are in the air at a time. */
public final class RecordedTracers {
    /** A shot stays on screen this long after its end, in s, and none is drawn for longer than the second figure. */
    private static final double LINGER = 0.15;

    private static final double LONGEST = 20;
    private static final double FARTHEST = 150;
    /** A projectile trails this much of its flight, in s. */
    private static final double TRAIL = 1;

    private static final int MAX = 64;

    private final List<Finding> findings;
    private Map<ShotEvidence, SampledPath> paths = Map.of();

    RecordedTracers(List<Finding> findings) {
        this.findings = findings;
    }

    /** The shot in focus is left out, since its explanation draws it. */
    List<ShownShot> at(double now, String focus) {
        List<ShownShot> tracers = new ArrayList<>();
        Map<ShotEvidence, SampledPath> used = new HashMap<>();
        int first = firstAfter(findings, now - LONGEST);
        for (int i = firstAfter(findings, now + ShotNarration.SAME_TIME) - 1; i >= first && tracers.size() < MAX; i--) {
            Finding finding = findings.get(i);
            ShotRecord shot = finding.shot();
            double since = now - finding.evidence().time();
            boolean flies = finding.evidence().flies();
            if ((!flies && since > LINGER)
                    || shot.blast()
                    || shot.isEstimated()
                    || finding.id().equals(focus)) {
                continue;
            }
            SampledPath path = Objects.requireNonNullElseGet(paths.get(finding.evidence()), () -> path(finding));
            used.put(finding.evidence(), path);
            double age = flies ? since + shot.time() - shot.rewindTo() : path.duration();
            if (!path.path().isEmpty() && age <= path.duration() + LINGER) {
                List<Vec3> line = path.between(flies ? age - TRAIL : 0, age);
                tracers.add(new ShownShot(finding.id(), line, Optional.of(path.at(age)), List.of(), List.of()));
            }
        }
        paths = used;
        return tracers;
    }

    /** Its path, up to the last actor that it is recorded to have hit. */
    private static SampledPath path(Finding finding) {
        ShotEvidence evidence = finding.evidence();
        StagedHitTest trial = evidence.server().isPresent() ? evidence.serverTrial() : evidence.clientTrial();
        List<HitTarget> hit =
                evidence.server().or(evidence::client).orElseThrow().verdict();
        SampledPath whole = new SampledPath(trial.test().path());
        Optional<HitTest.Encounter> last = hit.isEmpty() ? Optional.empty() : trial.nearest(hit.get(hit.size() - 1));
        if (last.isPresent()) {
            return new SampledPath(trial.test().until(last.get().age()).path());
        } else if (trial.test().flies() || whole.path().isEmpty()) {
            return whole;
        }
        double length = whole.at(whole.duration()).distance(finding.shot().origin());
        double share = FARTHEST / Math.max(FARTHEST, length);
        return new SampledPath(trial.test().until(whole.duration() * share).path());
    }

    /** The index of the first of some findings, in the order of time, that is later than a time. */
    public static int firstAfter(List<Finding> findings, double time) {
        int low = 0;
        int high = findings.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (findings.get(middle).evidence().time() <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
