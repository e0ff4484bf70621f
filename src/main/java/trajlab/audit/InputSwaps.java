package trajlab.audit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import trajlab.ballistics.TimedArc;
import trajlab.ballistics.World;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitTest.Encounter;
import trajlab.rewind.HitboxTimeline;
import trajlab.session.ActorLog;
import trajlab.session.ActorSample;
import trajlab.session.SessionHeader;
import trajlab.session.ShotRecord;

/** Redoes the server's test of a disputed shot with inputs replaced, until it gives the client's verdict. */
final class InputSwaps {
    /** Actors farther than this, in m, from the shot on both machines take no part. */
    private static final double NEAR = 3;

    /** Two rays that pass a wall closer together than this, in m, are taken to meet the same part of it. */
    static final double SAME_LINE = 0.02;

    /** A rewind is at a limit within this, in s, and on a frame within a tenth of it. */
    static final double AT_LIMIT = 1e-3;

    private final ShotEvidence evidence;
    private final MachineShot client;
    private final MachineShot server;
    private final Set<String> actors = new HashSet<>();
    private final Map<Set<SwappedInput>, StagedHitTest> staged = new HashMap<>();

    /** The causes that give the client's verdict: each alone, or all together. Empty if none does. */
    record Result(List<Cause> causes, boolean together) {}

    InputSwaps(ShotEvidence evidence, MachineShot client, MachineShot server) {
        this.evidence = evidence;
        this.client = client;
        this.server = server;
        for (StagedHitTest trial : List.of(
                evidence.clientTrial(),
                evidence.serverTrial(),
                evidence.historyTrialAt(server.shot().rewindTo()))) {
            for (HitboxTimeline figure : trial.figures()) {
                if (trial.test().nearest(figure, index -> true, NEAR) != null) {
                    actors.add(figure.id());
                }
            }
        }
    }

    Result run(HitTarget disputed) {
        List<SwappedInput> inputs = differingInputs();
        double tolerance = Math.max(evidence.tolerance(client), evidence.tolerance(server));
        // A grazing shot comes out as it was recorded only with hitboxes a little larger or smaller.
        double[] growths = DoubleStream.of(0, Math.min(tolerance, StagedHitTest.ROUNDING), tolerance / 2, tolerance)
                .flatMap(size -> DoubleStream.of(size, 0 - size))
                .distinct()
                .filter(growth -> !givesClientsVerdict(Set.of(), growth))
                .toArray();
        for (double growth : growths) {
            List<SwappedInput> singles = inputs.stream()
                    .filter(input -> givesClientsVerdict(Set.of(input), growth))
                    .toList();
            if (!singles.isEmpty()) {
                return new Result(named(singles, disputed), false);
            }
        }
        List<SwappedInput> decisive = inputsThatGiveTheClientsGeometry(inputs, tolerance);
        if (!decisive.isEmpty()) {
            return new Result(named(decisive, disputed), false);
        }
        for (double growth : growths) {
            for (int size = 2; size <= inputs.size(); size++) {
                List<SwappedInput> set = firstSet(inputs, size, 0, new ArrayList<>(), growth);
                if (!set.isEmpty()) {
                    return new Result(named(set, disputed), true);
                }
            }
        }
        return new Result(List.of(), false);
    }

    /**
     * Within its tolerance an engine may hit at 9 mm and miss at 4 mm, which no size of hitbox reproduces. It does give
     * equal results for equal inputs, so an input that takes the server's shot onto the client's line is the cause.
     */
    private List<SwappedInput> inputsThatGiveTheClientsGeometry(List<SwappedInput> inputs, double tolerance) {
        double before = gapToClient(swapped(Set.of()));
        return before < StagedHitTest.ROUNDING / 2
                ? List.of()
                : inputs.stream()
                        .filter(input -> swapped(Set.of(input)).allows(client.verdict(), tolerance)
                                && gapToClient(swapped(Set.of(input))) < before / 3)
                        .toList();
    }

    /** How differently a test and the client's pass the hitboxes that either machine hit, in m. */
    private double gapToClient(StagedHitTest test) {
        StagedHitTest drawn = evidence.clientTrial();
        double most = 0;
        for (HitTarget target : Stream.concat(client.verdict().stream(), server.verdict().stream())
                .toList()) {
            Encounter ours = test.nearest(target).orElse(null);
            Encounter theirs = drawn.nearest(target).orElse(null);
            if (ours == null || theirs == null) {
                return Double.NaN;
            }
            Vec3 point = ours.figure()
                    .hitboxInWorld(ours.hitbox(), test.test().timeAt(ours.age()))
                    .toWorld(theirs.figure()
                            .hitboxInWorld(theirs.hitbox(), drawn.test().timeAt(theirs.age()))
                            .toLocal(theirs.centre()));
            double sideways = test.isRay() ? test.distanceFromRay(point) : point.distance(ours.centre());
            most = Math.max(most, Math.max(sideways, Math.abs(ours.gap() - theirs.gap())));
        }
        return most;
    }

    private List<SwappedInput> differingInputs() {
        Set<SwappedInput> inputs = EnumSet.allOf(SwappedInput.class);
        if (!evidence.hasPlaced()) {
            inputs.remove(SwappedInput.HISTORY);
        }
        if (client.log().path(client.shot().id()) == null) {
            inputs.remove(SwappedInput.PATH);
        }
        // A rig that only one file has is the same object on both machines.
        if (evidence.serverActors(actors::contains).stream()
                .allMatch(actor -> evidence.drawn(actor.id())
                        .map(drawn -> drawn.rig().equals(actor.rig()))
                        .orElse(true))) {
            inputs.remove(SwappedInput.RIG);
        }
        return List.copyOf(inputs);
    }

    private List<SwappedInput> firstSet(
            List<SwappedInput> inputs, int size, int from, List<SwappedInput> chosen, double growth) {
        if (chosen.size() == size) {
            return givesClientsVerdict(Set.copyOf(chosen), growth) ? chosen : List.of();
        }
        for (int i = from; i < inputs.size(); i++) {
            List<SwappedInput> more = new ArrayList<>(chosen);
            more.add(inputs.get(i));
            List<SwappedInput> found = firstSet(inputs, size, i + 1, more, growth);
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    private boolean givesClientsVerdict(Set<SwappedInput> replaced, double growth) {
        return swapped(replaced).gives(client.verdict(), growth);
    }

    private StagedHitTest swapped(Set<SwappedInput> replaced) {
        return staged.computeIfAbsent(replaced, any -> {
            World level = evidence.recording().world();
            StagedHitTest test = evidence.serverTrial(replaced, actors::contains, level);
            if (!isOnClientsLine(test)
                    || isOnClientsLine(evidence.serverTrial())
                    || !levelHasServersWall()
                    || client.hits().isEmpty()) {
                return withRecordedWalls(test);
            }
            // Along the client's own line, its record says better than our level whether an edge stops the ray.
            StagedHitTest open = evidence.serverTrial(
                    replaced, actors::contains, level.emptied().build());
            return client.worldStop().map(open::stoppedAt).orElse(open);
        });
    }

    private boolean isOnClientsLine(StagedHitTest test) {
        ShotRecord shot = client.shot();
        return shot.className() == null
                && test.isRay()
                && test.distanceFromRay(shot.origin()) < StagedHitTest.ROUNDING
                && test.distanceFromRay(shot.origin().plus(shot.direction(), 10)) < StagedHitTest.ROUNDING;
    }

    private boolean levelHasServersWall() {
        return evidence.recording().level().isPresent()
                && server.worldStop()
                        .map(wall -> LevelFit.touches(evidence.recording().world(), wall, server.shot()))
                        .orElse(true);
    }

    /** Stops a ray at the walls that the machines' world hits show and that the level, if there is one, lacks. */
    private StagedHitTest withRecordedWalls(StagedHitTest test) {
        if (!test.isRay()) {
            return test;
        }
        Vec3 serverWall = server.worldStop().orElse(null);
        if (evidence.recording().level().isPresent()) {
            // The engine may hit an edge of the level that our ray just misses.
            boolean grazed = serverWall != null
                    && test.distanceFromRay(serverWall) < StagedHitTest.ROUNDING
                    && passes(evidence.serverTrial(), serverWall);
            return serverWall == null || (levelHasServersWall() && !grazed) ? test : test.stoppedAt(serverWall);
        }
        StagedHitTest stopped =
                serverWall != null && test.distanceFromRay(serverWall) < SAME_LINE ? test.stoppedAt(serverWall) : test;
        // A wall that the server's own ray went through does not exist on the server.
        return client.worldStop()
                .filter(wall -> test.distanceFromRay(wall) < SAME_LINE
                        && evidence.serverTrial().distanceFromRay(wall) >= SAME_LINE)
                .map(stopped::stoppedAt)
                .orElse(stopped);
    }

    private static boolean passes(StagedHitTest ray, Vec3 point) {
        TimedArc line = ray.test().path().get(0);
        return line.arc().positionAt(line.duration()).distance(line.arc().start())
                > point.distance(line.arc().start()) + SAME_LINE;
    }

    private List<Cause> named(List<SwappedInput> inputs, HitTarget disputed) {
        Long ours = client.shot().seed();
        Long theirs = server.shot().seed();
        return inputs.stream()
                .map(input -> switch (input) {
                    case ORIGIN -> Cause.ORIGIN_MISMATCH;
                    case DIRECTION ->
                        ours != null && theirs != null && !ours.equals(theirs)
                                ? Cause.SEED_MISMATCH
                                : Cause.AIM_MISMATCH;
                    case TIME -> wrongTime(evidence.drawnTime(disputed.actor()));
                    case HISTORY -> misplacedActorJumped() ? Cause.TELEPORT : Cause.NOT_REWOUND;
                    case POSITION -> Cause.POSITION_MISMATCH;
                    case POSE -> Cause.POSE_MISMATCH;
                    case RIG -> Cause.RIG_MISMATCH;
                    case PATH -> Cause.PATH_MISMATCH;
                })
                .toList();
    }

    private Cause wrongTime(double drawn) {
        SessionHeader header = server.log().header();
        ShotRecord shot = server.shot();
        double rewound = shot.time() - shot.rewindTo();
        if (Math.abs(rewound - header.maxRewind()) <= AT_LIMIT) {
            return Cause.REWIND_CAPPED;
        }
        if (Math.abs(rewound - header.history()) <= AT_LIMIT) {
            return Cause.HISTORY_EXPIRED;
        }
        boolean onFrame =
                server.log().frameAtOrBefore(shot.rewindTo() + AT_LIMIT / 10) >= shot.rewindTo() - AT_LIMIT / 10;
        // An offset of just one tick, give or take the digits written, is no rounding.
        boolean withinTick = Math.abs(shot.rewindTo() - drawn) < 1 / header.tickRate() - 2e-6;
        return onFrame && withinTick ? Cause.TICK_ROUNDING : Cause.REWIND_OFFSET;
    }

    private boolean misplacedActorJumped() {
        ShotRecord shot = server.shot();
        for (Map.Entry<String, ActorSample> tested :
                evidence.placed(evidence.serverActors(actors::contains)).entrySet()) {
            ActorLog actor = server.log().actor(tested.getKey());
            if (actor != null && actor.jumpsWithin(shot.rewindTo(), shot.time())) {
                Pose history = actor.rootAt(shot.rewindTo());
                ActorSample put = tested.getValue();
                if (put.position() != null && put.position().distance(history.position()) > StagedHitTest.ROUNDING) {
                    return true;
                }
            }
        }
        return false;
    }
}
