package trajlab.playback;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;
import trajlab.audit.SampledPath;
import trajlab.audit.ShotEvidence;
import trajlab.audit.ShotEvidence.Window;
import trajlab.audit.StagedHitTest;
import trajlab.rewind.HitTest;
import trajlab.session.ShotRecord;

/**
 * An audited shot, with each side's hitboxes and path ready to draw.
 *
 * @param actors those whom either side hit, or most nearly
 * @param age the projectile's age at which it was decided; 0 for hitscan
 * @param rewinds the times that the server could have rewound to
 * @param windows those of them at which it hits the target's actor
 * @param agreeing those at which it hits as the client did
 */
public record StagedShot(
        Finding finding,
        Optional<Take> client,
        Optional<Take> server,
        Set<String> actors,
        double age,
        Window rewinds,
        List<Window> windows,
        List<Window> agreeing) {

    /**
     * One machine's test of it.
     *
     * @param end the age of its last hit that counts, or else of its end
     * @param nearest where it meets the target, or passes it most nearly
     */
    public record Take(StagedHitTest trial, List<HitTarget> verdict, double end, Optional<HitTest.Encounter> nearest) {
        public static Take of(StagedHitTest trial, Finding finding) {
            Optional<HitTarget> target = Optional.ofNullable(finding.target());
            List<HitTest.Encounter> hits = trial.hits();
            double end = hits.size() < trial.maxHits()
                    ? new SampledPath(trial.test().path()).duration()
                    : hits.get(hits.size() - 1).age();
            Optional<HitTest.Encounter> nearest = target.flatMap(wanted -> hits.stream()
                    .filter(hit -> wanted.is(new HitTarget(hit.figure().id(), hit.hitboxName())))
                    .findFirst()
                    .or(() -> trial.nearest(wanted)));
            return new Take(trial, trial.verdict(), end, nearest);
        }

        /** Whether our replay gives the verdict that a machine recorded. */
        public boolean matches(List<HitTarget> recorded) {
            return verdict.size() == recorded.size()
                    && verdict.stream().allMatch(hit -> recorded.stream().anyMatch(hit::is));
        }

        public SampledPath path() {
            return new SampledPath(trial.test().path());
        }

        /** By how much it misses the target, in m; 0 if it hits. */
        public double gap() {
            return nearest.map(near -> near.gap() > 1e-5 ? near.gap() : 0).orElse(0.0);
        }
    }

    public static StagedShot of(Finding finding) {
        ShotEvidence evidence = finding.evidence();
        boolean replayed = !finding.shot().isEstimated();
        Optional<Take> client =
                evidence.client().filter(any -> replayed).map(any -> Take.of(evidence.clientTrial(), finding));
        Optional<Take> server =
                evidence.server().filter(any -> replayed).map(any -> Take.of(evidence.serverTrial(), finding));
        Set<String> actors = Stream.of(
                        Stream.ofNullable(finding.target()),
                        finding.clientVerdict().stream(),
                        finding.serverVerdict().stream())
                .flatMap(targets -> targets.map(HitTarget::actor))
                .collect(Collectors.toSet());
        double age = Stream.concat(server.stream(), client.stream())
                .filter(take -> take.trial().test().flies())
                .flatMap(take -> take.nearest().stream())
                .mapToDouble(HitTest.Encounter::age)
                .findFirst()
                .orElse(0);
        ShotRecord shot = finding.shot();
        double drawn = shot.rewindTo() - (Double.isNaN(finding.offset()) ? 0 : finding.offset());
        double earliest = Math.min(shot.rewindTo(), drawn);
        Window rewinds = new Window(
                Math.min(shot.time() - 0.2, earliest - 0.4 * (shot.time() - earliest)),
                Math.max(shot.time(), Math.max(shot.rewindTo(), drawn)));
        HitTarget target = finding.target();
        Function<Predicate<List<HitTarget>>, List<Window>> windows = wanted -> target == null || server.isEmpty()
                ? List.of()
                : evidence.windows(target.actor(), wanted, rewinds.from(), rewinds.to());
        List<HitTarget> seen = finding.clientVerdict();
        List<Window> hitting = windows.apply(verdict -> !verdict.isEmpty());
        List<Window> agreeing = seen.isEmpty()
                ? List.of()
                : windows.apply(verdict -> verdict.stream().anyMatch(seen.get(0)::is));
        return new StagedShot(finding, client, server, actors, age, rewinds, hitting, agreeing);
    }

    /** The server's take, or else the client's. */
    public Optional<Take> main() {
        return server.or(() -> client);
    }

    public boolean flies() {
        return main().filter(take -> take.trial().test().flies()).isPresent();
    }

    /** Whether it is a projectile that nobody says hit anyone, so that its arc says more than whom it passed. */
    public boolean isThrow() {
        return flies()
                && finding.clientVerdict().isEmpty()
                && finding.serverVerdict().isEmpty();
    }

    /** The world time at which it has the age 0. */
    public double instant() {
        return server.isPresent()
                ? finding.shot().rewindTo()
                : finding.evidence().time();
    }

    /** How much of its flight the server ran at once, as it arrived. */
    public double caughtUp() {
        return Math.max(0, finding.evidence().time() - instant());
    }

    /** The server's time at which it reached an age. */
    public double timeAt(double someAge) {
        return Math.max(finding.evidence().time(), instant() + someAge);
    }
}
