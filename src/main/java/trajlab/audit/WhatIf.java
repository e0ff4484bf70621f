package trajlab.audit;

import java.util.ArrayList;
import java.util.List;
import trajlab.rewind.RewindRule;

/** Judges a recording's shots again as a server would that chose its rewind times otherwise. */
public final class WhatIf {
    private WhatIf() {}

    /** Chooses the time at which to test a shot that the server has. */
    @FunctionalInterface
    public interface Rewind {
        double timeFor(Finding finding);

        /** What the server did. */
        Rewind RECORDED = finding -> finding.shot().rewindTo();

        /** An engine's rule. Without the client's file, the recorded rewind time stands for what it drew. */
        static Rewind by(RewindRule rule) {
            return finding -> {
                double now = finding.shot().time();
                double drawn = Double.isNaN(finding.offset()) ? finding.shot().rewindTo() : now - finding.delay();
                double tickRate =
                        finding.evidence().server().orElseThrow().log().header().tickRate();
                return rule.rewindTo(now, drawn, finding.ping().orElse(now - drawn), tickRate);
            };
        }

        default Rewind shifted(double seconds) {
            return finding -> Math.min(finding.shot().time(), timeFor(finding) + seconds);
        }

        /**
         * Applies another cap. A shot that the old cap limited rewinds to what the client drew, plus the median error of the
         * server's other rewinds.
         */
        default Rewind capped(double seconds, List<Finding> findings) {
            double[] offsets = DisputePatterns.uncappedOffsets(findings);
            double usual = offsets.length == 0 ? 0 : offsets[offsets.length / 2];
            return finding -> {
                double now = finding.shot().time();

                double wanted = timeFor(finding);
                boolean wasHeld = finding.isCapped() && wanted == finding.shot().rewindTo() && finding.offset() > usual;
                return Math.max(now - seconds, wasHeld ? wanted - finding.offset() + usual : wanted);
            };
        }
    }

    /**
     * A shot whose verdict on the server would change.
     *
     * @param agrees whether the new verdict is the client's
     */
    public record Flip(Finding finding, double rewindTo, List<HitTarget> verdict, boolean agrees) {}

    /** Shots that the server refused, or whose recorded verdict does not follow from its record, are left out. */
    public static List<Flip> flips(List<Finding> findings, Rewind rewind) {
        List<Flip> flips = new ArrayList<>();
        for (Finding finding : findings) {
            ShotEvidence evidence = finding.evidence();
            if (evidence.server().filter(side -> side.refusal().isEmpty()).isEmpty()) {
                continue;
            }
            double time = rewind.timeFor(finding);
            StagedHitTest changed = evidence.serverTrialAt(time);
            // Within the engine's tolerance our replay may differ from the record at both times, which is no flip.
            StagedHitTest recorded = evidence.serverTrial();
            if (!changed.allows(finding.serverVerdict(), StagedHitTest.ROUNDING)
                    && !changed.gives(recorded.verdict(), 0)
                    && recorded.allows(
                            finding.serverVerdict(),
                            evidence.tolerance(evidence.server().orElseThrow()))) {
                List<HitTarget> verdict = changed.verdict();
                boolean agrees = evidence.client().isPresent()
                        && StagedHitTest.same(verdict, finding.clientVerdict(), changed.blast());
                flips.add(new Flip(finding, time, verdict, agrees));
            }
        }
        return flips;
    }
}
