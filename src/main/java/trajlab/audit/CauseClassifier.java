package trajlab.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitTest.Encounter;
import trajlab.rewind.HitboxTimeline;
import trajlab.session.ActorLog;
import trajlab.session.MachineLog;
import trajlab.session.SessionHeader;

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
    /** The machine that was blocked, or whose verdict does not follow from its record. */
    private @Nullable MachineShot culprit;

    private CauseClassifier(ShotEvidence evidence) {
        this.evidence = evidence;
    }

    static Finding judge(ShotEvidence evidence) {
        // A server may make its mistake in only some shots. Where it does not fit, the history is taken as it is.
        MachineShot server = evidence.server().orElse(null);
        ReplaySettings settings = evidence.settings();
        if (server != null
                && !settings.mistakes().isEmpty()
                && !evidence.replay(server).allows(server.verdict(), evidence.tolerance(server))) {
            return new CauseClassifier(
                            evidence.with(new ReplaySettings(settings.tolerances(), Map.of(), settings.partCounts())))
                    .finding();
        }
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
        StaleActor stale = causes.contains(Cause.NOT_REWOUND) || causes.contains(Cause.TELEPORT)
                ? StaleActor.culprit(evidence).orElse(null)
                : null;
        return new Finding(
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
                        stale,
                        "")
                .explained(culprit);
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

        Optional<HitTarget> culled = onlyCounted.filter(one -> isCulled(client, one.actor()));
        if (culled.isPresent()) {
            target = culled.get();
            return Cause.NOT_VISIBLE;
        }
        List<HitTarget> lost =
                seen.stream().filter(one -> counted.stream().noneMatch(one::is)).toList();
        if (findLife(server, lost, this::hasDied)) {
            return Cause.TARGET_DEAD;
        }
        World open = evidence.recording().world().emptied().build();
        MachineShot blocked = null;
        if (onlySeen.isPresent()
                && isBlocked(
                        server, servers, evidence.serverTrial(Set.of(), any -> true, open), clients, onlySeen.get())) {
            blocked = server;
        } else if (onlyCounted.isPresent()
                && isBlocked(client, clients, evidence.clientTrial(open), servers, onlyCounted.get())) {
            blocked = client;
        }
        // The swaps can take a wall into account only if it is in the level, or if a ray's record says where it is.
        if (blocked != null
                && evidence.recording().level().isEmpty()
                && !(servers.isRay() && blocked.worldStop().isPresent())) {
            culprit = blocked;
            return Cause.BLOCKED;
        }
        boolean clientFollows = follows(client, counted);
        boolean serverFollows = follows(server, seen);
        if (clientFollows && serverFollows) {
            InputSwaps.Result result = new InputSwaps(evidence, client, server).run(disputed);
            causes = result.causes();
            if (!causes.isEmpty()) {
                return result.together() ? Cause.COMBINED : causes.get(0);
            }
        }
        // Some games record a respawn without the death before it.
        if (findLife(
                server,
                lost,
                actor -> actor.isAliveAt(lifeSeen(actor))
                        && !actor.livesThrough(lifeSeen(actor), server.shot().time()))) {
            missing.clear();
            return Cause.TARGET_DEAD;
        }
        MachineShot faulty = !serverFollows ? server : clientFollows ? null : client;
        if (blocked != null && (faulty == null || (faulty.equals(blocked) && !evidence.isCheckableOn(blocked.log())))) {
            culprit = blocked;
            missing.clear();
            return Cause.BLOCKED;
        }
        culprit = faulty;
        return Cause.UNEXPLAINED;
    }

    /** Takes as the target the first of some hitboxes whose actor, on the server, meets a condition. */
    private boolean findLife(MachineShot server, List<HitTarget> targets, Predicate<ActorLog> condition) {
        for (HitTarget one : targets) {
            ActorLog actor = server.log().actor(one.actor());
            if (actor != null && condition.test(actor)) {
                target = one;
                return true;
            }
        }
        return false;
    }

    /** A time within the life that the client shot at. */
    private double lifeSeen(ActorLog actor) {
        return evidence.drawnTime(actor.id());
    }

    /** Whether it was dead when the shot arrived, or had died and respawned since the client drew it. */
    private boolean hasDied(ActorLog actor) {
        double arrived = evidence.shot().time();
        boolean livedAtBoth = actor.isAliveAt(arrived) && actor.isAliveAt(lifeSeen(actor));
        return actor.endAtOrBefore(arrived) > (livedAtBoth ? lifeSeen(actor) : Double.NEGATIVE_INFINITY);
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
        if (side.finalWorldHit().isPresent()
                && side.worldStop().map(stop -> stop.distance(origin) < reach).orElse(true)) {
            return true;
        }
        return evidence.recording().level().isPresent()
                && own.verdict().stream().noneMatch(wanted::is)
                && unobstructed.verdict().stream().anyMatch(wanted::is);
    }

    private static boolean isCulled(MachineShot client, String actor) {
        ActorLog drawn = client.log().actor(actor);
        double time = client.shot().time();
        return client.log().frameCount() > 0 && (drawn == null || (!drawn.isAliveAt(time) && !drawn.isDeadAt(time)));
    }

    /** Checks a recorded verdict against that machine's own inputs, and notes what it did not record. */
    private boolean follows(MachineShot side, List<HitTarget> other) {
        if (!evidence.canFly(side)) {
            note("class");
            return false;
        }
        StagedHitTest trial = evidence.replay(side);
        List<HitTarget> verdict = side.verdict();
        if (trial.allows(verdict, evidence.tolerance(side))) {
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
        if (missing.isEmpty() && side.log().header().isServer() && !evidence.hasTested() && !evidence.flies()) {
            if (!side.shot().hasRewindTime()) {
                note("rewindTo");
            }
            note("tested");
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
