package trajlab.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitTest.Encounter;
import trajlab.rewind.HitboxTimeline;
import trajlab.session.ActorLog;
import trajlab.session.HitRecord;
import trajlab.session.MachineLog;
import trajlab.session.SessionHeader;
import trajlab.session.ShotRecord;

/** Goes through the causes for one shot, in their order, and measures what a reader needs beside the cause. */
final class CauseClassifier {
    /** A miss by more than this, in m, was not aimed at that actor. */
    private static final double NEAR_MISS = 1;

    /** Without a stated limit, rewinds are tried this far back, in s. */
    private static final double LONGEST_REWIND = 0.5;

    private final ShotEvidence evidence;
    private final List<String> missing = new ArrayList<>();
    private List<Cause> causes = List.of();
    private List<ShotEvidence.Window> wouldHit = List.of();
    private @Nullable HitTarget target;
    private double missDistance = Double.NaN;
    /** A name for the explanation: what blocked the shot, or whose verdict does not follow. */
    private String culprit = "";

    private CauseClassifier(ShotEvidence evidence) {
        this.evidence = evidence;
    }

    static Finding judge(ShotEvidence evidence) {
        return new CauseClassifier(evidence).finding();
    }

    private Finding finding() {
        MachineShot client = evidence.client().orElse(null);
        MachineShot server = evidence.server().orElse(null);
        Cause cause =
                server == null ? withoutServer() : client == null ? withoutClient(server) : compare(client, server);
        double offset = server == null
                ? Double.NaN
                : server.shot().rewindTo() - evidence.drawnTime(target == null ? "" : target.actor());
        boolean damageDiffers = cause == Cause.AGREED
                && client != null
                && server != null
                && Math.abs(client.damage() - server.damage()) > 1e-3;
        Finding finding = new Finding(
                evidence,
                cause,
                causes,
                target,
                offset,
                missDistance,
                server == null ? Double.NaN : headDistance(),
                damageDiffers,
                server != null && isBehindCover(server),
                List.copyOf(missing),
                wouldHit,
                "");
        return Explanation.added(finding, culprit);
    }

    private Cause withoutServer() {
        target = evidence.client()
                .flatMap(side -> side.verdict().stream().findFirst())
                .orElse(null);
        MachineLog log = evidence.recording().server().orElse(null);
        return log == null || evidence.time() < log.start() || evidence.expectedAt() > log.end()
                ? Cause.NOT_RECORDED
                : Cause.SHOT_LOST;
    }

    private Cause withoutClient(MachineShot server) {
        aimedAt(server);
        if (target != null
                && server.verdict().isEmpty()
                && !server.log().header().hasStandIns()) {
            SessionHeader header = server.log().header();
            double longest = Double.isNaN(header.maxRewind()) ? header.history() : header.maxRewind();
            double from = server.shot().time() - (Double.isNaN(longest) ? LONGEST_REWIND : longest);
            wouldHit = evidence.windows(
                    target.actor(),
                    verdict -> !verdict.isEmpty(),
                    Math.min(from, server.shot().rewindTo()),
                    server.shot().time());
        }
        return Cause.SERVER_ONLY;
    }

    private void aimedAt(MachineShot server) {
        target = server.verdict().stream().findFirst().orElse(null);
        if (target == null && !server.shot().isEstimated()) {
            Optional<Encounter> nearest = evidence.serverTrial().nearest(any -> true, NEAR_MISS);
            target = nearest.map(HitTarget::of).orElse(null);
            missDistance = gapOf(nearest);
        }
    }

    private Cause compare(MachineShot client, MachineShot server) {
        List<HitTarget> seen = client.verdict();
        List<HitTarget> counted = server.verdict();
        if (server.refusal().isPresent()) {
            target = seen.stream().findFirst().orElse(null);
            return Cause.REJECTED;
        }
        if (StagedHitTest.same(seen, counted, server.shot().blast())) {
            aimedAt(server);
            return Cause.AGREED;
        }
        Optional<HitTarget> onlySeen = firstNotIn(seen, counted);
        Optional<HitTarget> onlyCounted = firstNotIn(counted, seen);
        HitTarget disputed = onlySeen.or(() -> onlyCounted).orElseGet(() -> seen.get(0));
        target = disputed;
        StagedHitTest clients = evidence.clientTrial();
        StagedHitTest servers = evidence.serverTrial();
        missDistance = gapOf((onlySeen.isPresent() ? servers : clients).nearest(disputed));

        World open = evidence.recording().world().emptied().build();
        if (onlySeen.filter(one -> isBlocked(
                                server, servers, evidence.serverTrial(Set.of(), any -> true, open), clients, one))
                        .isPresent()
                || onlyCounted
                        .filter(one -> isBlocked(client, clients, evidence.clientTrial(open), servers, one))
                        .isPresent()) {
            return Cause.BLOCKED;
        }
        Optional<HitTarget> culled = onlyCounted.filter(one -> isCulled(client, one.actor()));
        if (culled.isPresent()) {
            target = culled.get();
            return Cause.NOT_VISIBLE;
        }
        boolean clientFollows = follows(client, clients, seen, counted);
        boolean serverFollows = follows(server, servers, counted, seen);
        if (!clientFollows || !serverFollows) {
            culprit = serverFollows ? "client" : "server";
            return Cause.UNEXPLAINED;
        }
        missing.clear();
        for (HitTarget one : seen) {
            ActorLog actor = server.log().actor(one.actor());
            if (actor != null && counted.stream().noneMatch(one::is) && hasDied(actor, server.shot())) {
                target = one;
                return Cause.TARGET_DEAD;
            }
        }
        InputSwaps.Result result = new InputSwaps(evidence, client, server).run(disputed);
        causes = result.causes();
        return causes.isEmpty() ? Cause.UNEXPLAINED : result.together() ? Cause.COMBINED : causes.get(0);
    }

    /** Whether it was dead when the shot arrived, or had died and respawned since the time that was tested. */
    private static boolean hasDied(ActorLog actor, ShotRecord shot) {
        double died = actor.endAtOrBefore(shot.time());
        return died > (actor.isAliveAt(shot.time()) ? shot.rewindTo() : Double.NEGATIVE_INFINITY);
    }

    private static Optional<HitTarget> firstNotIn(List<HitTarget> targets, List<HitTarget> others) {
        return targets.stream()
                .filter(one -> others.stream().noneMatch(one::is))
                .findFirst();
    }

    private static double gapOf(Optional<Encounter> encounter) {
        return encounter.map(near -> Math.max(0, near.gap())).orElse(Double.NaN);
    }

    /** Whether a side hit the world, by its own record or in the level, before it got to the other's target. */
    private boolean isBlocked(
            MachineShot side, StagedHitTest own, StagedHitTest unobstructed, StagedHitTest other, HitTarget wanted) {
        Vec3 origin = side.shot().origin();
        double reach = other.nearest(wanted)
                .map(near -> near.centre().distance(origin))
                .orElse(Double.POSITIVE_INFINITY);
        List<HitRecord> hits = side.hits();
        // A shot that went on to hit an actor got through what it hit before.
        HitRecord last = hits.isEmpty() ? null : hits.get(hits.size() - 1);
        if (last != null
                && last.world() != null
                && (last.position() == null || last.position().distance(origin) < reach)) {
            culprit = last.world();
            return true;
        }
        if (evidence.recording().level().isEmpty()
                || own.verdict().stream().anyMatch(wanted::is)
                || unobstructed.verdict().stream().noneMatch(wanted::is)) {
            return false;
        }
        culprit = "the level";
        return true;
    }

    private static boolean isCulled(MachineShot client, String actor) {
        ActorLog drawn = client.log().actor(actor);
        double time = client.shot().time();
        return client.log().frameCount() > 0 && (drawn == null || (!drawn.isAliveAt(time) && !drawn.isDeadAt(time)));
    }

    /** Checks a recorded verdict against that machine's own inputs, and notes what it did not record. */
    private boolean follows(MachineShot side, StagedHitTest trial, List<HitTarget> verdict, List<HitTarget> other) {
        if (!evidence.canFly(side)) {
            note("class");
            return false;
        }
        if (trial.allows(verdict)) {
            return true;
        }
        List<HitTarget> concerned = new ArrayList<>(verdict);
        concerned.addAll(other);
        concerned.addAll(trial.verdict());
        for (HitTarget one : concerned) {
            Optional<HitboxTimeline> figure = trial.figures().stream()
                    .filter(known -> known.id().equals(one.actor()))
                    .findFirst();
            double age = trial.nearest(one)
                    .map(near -> trial.test().timeAt(near.age()))
                    .orElse(0.0);
            if (figure.isEmpty()) {
                note(side.log().actor(one.actor()) == null ? "frame" : "rig");
            } else if (figure.get().rig().size() > 1
                    && figure.get() instanceof StagedActor staged
                    && !staged.hasPoseAt(age)) {
                note("pose");
            }
        }
        return false;
    }

    private void note(String what) {
        if (!missing.contains(what)) {
            missing.add(what);
        }
    }

    private double headDistance() {
        HitTarget known = target;
        return known == null || evidence.shot().isEstimated()
                ? Double.NaN
                : gapOf(evidence.serverTrial(
                                Set.of(),
                                known.actor()::equals,
                                evidence.recording().world())
                        .nearest(one -> one.hitbox().toLowerCase(Locale.ROOT).contains("head"), 10));
    }

    private boolean isBehindCover(MachineShot server) {
        World level = evidence.recording().world();
        double now = server.shot().time();
        Vec3 origin = server.shot().origin();
        return !level.solids().isEmpty()
                && server.verdict().stream()
                        .flatMap(one -> Optional.ofNullable(server.log().actor(one.actor())).stream())
                        .flatMap(actor -> evidence.recording().figure(actor, now).stream())
                        .anyMatch(victim -> IntStream.range(0, victim.rig().size())
                                .mapToObj(i ->
                                        victim.hitboxInWorld(i, now).position().minus(origin))
                                .allMatch(line -> level.raycast(origin, line, line.length(), now) != null));
    }
}
