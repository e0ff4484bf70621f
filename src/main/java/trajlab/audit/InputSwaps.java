package trajlab.audit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import trajlab.geometry.Pose;
import trajlab.rewind.HitboxTimeline;
import trajlab.session.ActorLog;
import trajlab.session.ActorSample;
import trajlab.session.SessionHeader;
import trajlab.session.ShotRecord;

/** Redoes the server's test of a disputed shot with inputs replaced, until it gives the client's verdict. */
final class InputSwaps {
    /** Actors farther than this, in m, from the shot on both machines take no part. */
    private static final double NEAR = 3;

    /** A rewind is at a limit within this, in s, and on a frame within a tenth of it. */
    static final double AT_LIMIT = 1e-3;

    private final ShotEvidence evidence;
    private final MachineShot client;
    private final MachineShot server;
    private final Set<String> actors = new HashSet<>();

    /** The causes that mend it: each alone, or all together. Empty if nothing does. */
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
        // A verdict that hangs on rounding needs hitboxes a little larger or smaller to come out as it was recorded.
        for (double growth : new double[] {0, StagedHitTest.SLACK, -StagedHitTest.SLACK}) {
            if (mends(Set.of(), growth)) {
                continue;
            }
            List<SwappedInput> singles = inputs.stream()
                    .filter(input -> mends(Set.of(input), growth))
                    .toList();
            if (!singles.isEmpty()) {
                return new Result(named(singles, disputed), false);
            }
            for (int size = 2; size <= inputs.size(); size++) {
                List<SwappedInput> set = firstSet(inputs, size, 0, new ArrayList<>(), growth);
                if (!set.isEmpty()) {
                    return new Result(named(set, disputed), true);
                }
            }
        }
        return new Result(List.of(), false);
    }

    private List<SwappedInput> differingInputs() {
        Set<SwappedInput> inputs = EnumSet.allOf(SwappedInput.class);
        if (server.log().tested(server.shot().id()).isEmpty()) {
            inputs.remove(SwappedInput.HISTORY);
        }
        if (client.log().path(client.shot().id()) == null) {
            inputs.remove(SwappedInput.PATH);
        }
        return List.copyOf(inputs);
    }

    private List<SwappedInput> firstSet(
            List<SwappedInput> inputs, int size, int from, List<SwappedInput> chosen, double growth) {
        if (chosen.size() == size) {
            return mends(Set.copyOf(chosen), growth) ? chosen : List.of();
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

    private boolean mends(Set<SwappedInput> replaced, double growth) {
        return evidence.serverTrial(
                        replaced, actors::contains, evidence.recording().world())
                .gives(client.verdict(), growth);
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
                server.log().tested(shot.id()).entrySet()) {
            ActorLog actor = server.log().actor(tested.getKey());
            if (actor != null && actors.contains(actor.id()) && actor.jumpsWithin(shot.rewindTo(), shot.time())) {
                Pose history = actor.rootAt(shot.rewindTo());
                ActorSample put = tested.getValue();
                if (put.position() != null && put.position().distance(history.position()) > StagedHitTest.SLACK) {
                    return true;
                }
            }
        }
        return false;
    }
}
