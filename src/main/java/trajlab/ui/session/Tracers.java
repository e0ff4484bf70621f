package trajlab.ui.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.paint.Color;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;
import trajlab.audit.SampledPath;
import trajlab.audit.ShotEvidence;
import trajlab.audit.StagedHitTest;
import trajlab.rewind.HitTest;
import trajlab.session.ShotRecord;
import trajlab.ui.playback.ShotOverlay;
import trajlab.ui.timeline.Clock;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Draws the shots that are in the air at the time cursor, other than the chosen one. */
final class Tracers implements Layer {
    /** A shot stays on screen this long after its end, in s, and none is drawn for longer than the second figure. */
    private static final double LINGER = 0.15;

    private static final double LONGEST = 20;
    private static final double FARTHEST = 150;
    /** A projectile trails this much of its flight, in s. */
    private static final double TRAIL = 1;

    private static final int MAX = 64;

    private final OpenMatch match;
    private final Clock clock;
    private Map<ShotEvidence, SampledPath> paths = Map.of();

    Tracers(OpenMatch match, Clock clock) {
        this.match = match;
        this.clock = clock;
    }

    @Override
    public void draw(Painter painter) {
        double now = clock.time().get();
        // They would cross the picture of a shot that is being studied.
        boolean studied = clock.direction().get() == 0
                && match.chosen()
                        .get()
                        .filter(shot -> Math.abs(shot.evidence().time() - now) < 0.5)
                        .isPresent();
        List<Finding> all = studied ? List.of() : match.findings();
        Map<ShotEvidence, SampledPath> used = new HashMap<>();
        int drawn = 0;
        for (int i = firstAfter(all, now + FocusedShot.SAME_TIME) - 1; i >= 0 && drawn < MAX; i--) {
            Finding finding = all.get(i);
            ShotRecord shot = finding.shot();
            double since = now - finding.evidence().time();
            if (since > LONGEST) {
                break;
            }
            boolean flies = finding.evidence().flies();
            if ((!flies && since > LINGER)
                    || shot.blast()
                    || shot.isEstimated()
                    || match.chosen().get().equals(Optional.of(finding))) {
                continue;
            }
            SampledPath path = Objects.requireNonNullElseGet(
                    paths.get(finding.evidence()),
                    () -> match.attempt(() -> path(finding)).orElse(new SampledPath(List.of())));
            used.put(finding.evidence(), path);
            double age = flies ? since + shot.time() - shot.rewindTo() : path.duration();
            if (!path.path().isEmpty() && age <= path.duration() + LINGER) {
                Color colour = painter.theme().colour("text").deriveColor(0, 1, 1, 0.6);
                ShotOverlay.line(painter, path.between(flies ? age - TRAIL : 0, age), colour, 1.2, LineDepth.ON_TOP);
                painter.dot(path.at(age), colour, 3);
                drawn++;
            }
        }
        paths = used;
    }

    /** Its path, up to the last actor that it is recorded to have hit. */
    private static SampledPath path(Finding finding) {
        ShotEvidence evidence = finding.evidence();
        StagedHitTest trial = evidence.server().isPresent() ? evidence.serverTrial() : evidence.clientTrial();
        List<HitTarget> hit =
                evidence.server().or(evidence::client).orElseThrow().verdict();
        SampledPath whole = new SampledPath(trial.test().path());
        double end = hit.isEmpty()
                ? Double.NaN
                : trial.nearest(hit.get(hit.size() - 1))
                        .map(HitTest.Encounter::age)
                        .orElse(Double.NaN);
        if (Double.isNaN(end) && !trial.test().flies() && !whole.path().isEmpty()) {
            end = whole.duration()
                    * FARTHEST
                    / Math.max(
                            FARTHEST,
                            whole.at(whole.duration()).distance(finding.shot().origin()));
        }
        return Double.isNaN(end)
                ? whole
                : new SampledPath(trial.test().until(end).path());
    }

    static int firstAfter(List<Finding> findings, double time) {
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
