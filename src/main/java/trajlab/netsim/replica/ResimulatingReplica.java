package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyImpulse;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.BodyWorld;
import trajlab.dynamics.DriveInput;
import trajlab.netsim.MatchScenario;

/**
 * Predicts, and keeps its states and inputs by frame. Where the server's state of a frame is too far from its own, it
 * goes back to that frame and simulates the wrong bodies again, with all that they touch or had touched. The others keep
 * their past.
 */
final class ResimulatingReplica extends BodyReplica {
    /** No packet is under way longer, in s. */
    private static final double LONGEST_DELAY = 3;

    private static final class Frame {
        BodyState[] states;
        /** The states that are known for certain: the server's, and those of the client's own throws. */
        final Map<Integer, BodyState> facts = new HashMap<>();

        final BitSet wrong = new BitSet();
        List<BodyWorld.Pair> pairs = List.of();

        @Nullable
        DriveInput input;

        Frame(BodyState[] states) {
            this.states = states;
        }
    }

    /** An impulse that the client gave a body in one frame, and that the server gives it by another. */
    private record OwnPush(int frame, BodyImpulse impulse, int onServer) {}

    /** A correction from before the server's own push must not undo these, so it applies them again. */
    private final List<OwnPush> pushes = new ArrayList<>();

    private final CorrectionThresholds thresholds;
    private final ErrorSmoothing smoothing;

    private final Frame[] ring;
    private final int first;
    private final Map<Integer, BodyCorrection.Cause> causes = new LinkedHashMap<>();

    private int rewindTo = Integer.MAX_VALUE;

    ResimulatingReplica(MatchScenario scenario, MatchScenario.Player player, int frame, BodyState[] states) {
        super(scenario, player, frame);
        thresholds = new CorrectionThresholds(scenario);
        smoothing = new ErrorSmoothing(scenario);

        ring = new Frame[scenario.lead(player) + scenario.frameAt(LONGEST_DELAY) + 4];
        first = frame;

        ring[now % ring.length] = new Frame(states);
    }

    private Frame at(int frame) {
        return ring[frame % ring.length];
    }

    @Override
    void hear(int frame, int body, BodyState state) {
        if (frame < first || frame <= now - ring.length || frame > now) {
            return;
        }
        Frame then = at(frame);
        boolean same = state.tellsSame(then.states[body]);
        if (!same || state.phase() == BodyPhase.AWAKE) {
            then.facts.put(body, state);
        }
        if (!same) {
            thresholds.compare(body, state, then.states[body]).ifPresent(cause -> {
                causes.putIfAbsent(body, cause);
                then.wrong.set(body);
                rewindTo = Math.min(rewindTo, frame);
            });
        }
    }

    @Override
    Optional<BodyCorrection> correct(int tick, int newestFrame) {
        pushes.removeIf(push -> push.onServer() <= newestFrame);
        if (causes.isEmpty()) {
            return Optional.empty();
        }
        BitSet touched = new BitSet();
        List<BodyState[]> before = new ArrayList<>();
        List<BodyState[]> after = new ArrayList<>();
        BodyState[] stepped = at(rewindTo).states;
        for (int frame = rewindTo; frame <= now; frame++) {
            Frame then = at(frame);
            before.add(then.states);
            then.states = merged(frame, stepped, touched);
            after.add(then.states);
            if (frame < now) {
                stepped = stepAgain(frame, touched);
            }
        }
        BodyState[] old = before.get(before.size() - 1);
        touched.stream().forEach(body -> smoothing.absorb(body, old[body], present()[body]));
        Optional<BodyCorrection> correction =
                thresholds.record(tick, rewindTo, List.copyOf(causes.values()), touched, before, after);
        causes.clear();
        rewindTo = Integer.MAX_VALUE;
        return correction;
    }

    /** A frame's old states, under those that were simulated again, under its facts. */
    private BodyState[] merged(int frame, BodyState[] stepped, BitSet touched) {
        Frame then = at(frame);
        BodyState[] states = then.states.clone();
        touched.stream().forEach(body -> states[body] = stepped[body]);
        for (OwnPush push : pushes) {
            if (push.frame() == frame && touched.get(push.impulse().body())) {
                push.impulse().applyTo(states, layout);
            }
        }
        then.facts.forEach((body, fact) -> states[body] = fact);
        touched.or(then.wrong);
        then.wrong.stream().forEach(body -> {
            for (BodyState state : List.of(states[body], then.states[body])) {
                BodyAttachment to = state.attachment();
                if (to != null && to.welded() && to.parent() < layout.bodyCount()) {
                    touched.set(to.parent());
                }
            }
        });
        then.wrong.clear();
        layout.attachments().follow(states, frame);
        return states;
    }

    private BodyState[] stepAgain(int frame, BitSet touched) {
        Frame then = at(frame);
        for (BodyWorld.Pair pair : then.pairs) {
            if (touched.get(pair.other()) && then.states[pair.one()].phase().isLoose()) {
                touched.set(pair.one());
            }
            if (touched.get(pair.one()) && then.states[pair.other()].phase().isLoose()) {
                touched.set(pair.other());
            }
        }
        BodyWorld.Step step = simulate(frame, then.states, then.input, touched);
        Stream<BodyWorld.Pair> kept = then.pairs.stream().filter(pair -> !touched.get(pair.one()));
        then.pairs = Stream.concat(kept, step.pairs().stream()).toList();
        return step.states();
    }

    @Override
    BodyState[] present() {
        return at(now).states;
    }

    @Override
    void impose(int body, BodyState state) {
        at(now).facts.put(body, state);
        at(now).states = present().clone();
        at(now).states[body] = state;
    }

    @Override
    void predict(BodyImpulse impulse, int onServer) {
        at(now).states = present().clone();
        BodyImpulse onSurface = impulse.onto(impulse.body(), present(), layout);
        onSurface.applyTo(present(), layout);
        pushes.add(new OwnPush(now, onSurface, onServer));
    }

    @Override
    BodyState[] drawn() {
        BodyState[] drawn = smoothing.apply(present());
        layout.attachments().follow(drawn, now);
        return drawn;
    }

    @Override
    void step(@Nullable DriveInput input) {
        Frame from = at(now);
        from.input = input;
        BodyWorld.Step step = simulate(now, from.states, input, null);
        from.pairs = step.pairs();
        ring[++now % ring.length] = new Frame(step.states());
        smoothing.fade();
    }
}
