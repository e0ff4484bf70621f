package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.netsim.body.Attachment;
import trajlab.netsim.body.Attachments;
import trajlab.netsim.body.BodyState;
import trajlab.netsim.body.BodyWorld;
import trajlab.netsim.body.Input;
import trajlab.netsim.body.Phase;

/**
 * Predicts, and keeps its states and inputs by frame. Where the server's state of a frame is too far from its own, it
 * goes back to that frame and simulates the wrong bodies again, with all that they touch or had touched. The others keep
 * their past.
 */
final class Resimulation implements Replica {
    /** No packet is under way longer, in s. */
    private static final double LONGEST_DELAY = 3;

    private static final class Frame {
        BodyState[] states;
        /** The states that are known for certain: the server's, and those of the client's own throws. */
        final Map<Integer, BodyState> facts = new HashMap<>();

        final BitSet wrong = new BitSet();
        int[] pairs = {};

        @Nullable
        Input input;

        Frame(BodyState[] states) {
            this.states = states;
        }
    }

    private final Attachments attachments;
    private final BodyWorld world;
    private final Thresholds thresholds;
    private final Smoothing smoothing;
    private final int driven;
    private final boolean counter;
    private final Frame[] ring;
    private final int first;
    private final Map<Integer, Correction.Cause> causes = new LinkedHashMap<>();
    private int now;
    private int rewindTo = Integer.MAX_VALUE;

    Resimulation(Setup setup, Setup.Player player, int frame, BodyState[] states) {
        attachments = setup.layout().attachments();
        world = new BodyWorld(setup.layout());
        thresholds = new Thresholds(setup);
        smoothing = new Smoothing(setup);
        driven = player.body();
        counter = setup.countsJumps();
        ring = new Frame[setup.lead(player) + setup.frameAt(LONGEST_DELAY) + 4];
        first = frame;
        now = frame;
        ring[now % ring.length] = new Frame(states);
    }

    private Frame at(int frame) {
        return ring[frame % ring.length];
    }

    @Override
    public void hear(int frame, int body, BodyState state) {
        if (frame < first || frame <= now - ring.length || frame > now) {
            return;
        }
        Frame then = at(frame);
        boolean same = state.tellsSame(then.states[body]);
        if (!same || state.phase() == Phase.AWAKE) {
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
    public Optional<Correction> correct(int tick) {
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
        Correction correction = Thresholds.record(tick, rewindTo, List.copyOf(causes.values()), touched, before, after);
        causes.clear();
        rewindTo = Integer.MAX_VALUE;
        return Optional.of(correction);
    }

    /** A frame's old states, under those that were simulated again, under its facts. */
    private BodyState[] merged(int frame, BodyState[] stepped, BitSet touched) {
        Frame then = at(frame);
        BodyState[] states = then.states.clone();
        touched.stream().forEach(body -> states[body] = stepped[body]);
        then.facts.forEach((body, fact) -> states[body] = fact);
        touched.or(then.wrong);
        then.wrong.stream().forEach(body -> {
            for (BodyState state : List.of(states[body], then.states[body])) {
                Attachment to = state.attachment();
                if (to != null && to.welded() && to.parent() < states.length) {
                    touched.set(to.parent());
                }
            }
        });
        then.wrong.clear();
        attachments.follow(states, frame);
        return states;
    }

    private BodyState[] stepAgain(int frame, BitSet touched) {
        Frame then = at(frame);
        int[] old = then.pairs;
        for (int i = 0; i < old.length; i++) {
            if (touched.get(old[i ^ 1]) && then.states[old[i]].phase().isLoose()) {
                touched.set(old[i]);
            }
        }
        BodyWorld.Step step = world.step(frame, then.states, inputs(then), touched);
        then.pairs = IntStream.concat(
                        IntStream.range(0, old.length)
                                .filter(i -> !touched.get(old[i & ~1]))
                                .map(i -> old[i]),
                        IntStream.of(step.pairs()))
                .toArray();
        return step.states();
    }

    private Map<Integer, Input> inputs(Frame frame) {
        Input input = frame.input;
        return input == null
                ? Map.of()
                : Map.of(driven, input.after(frame.states[driven].traits().input(), counter));
    }

    @Override
    public BodyState[] present() {
        return at(now).states;
    }

    @Override
    public void impose(int body, BodyState state) {
        at(now).facts.put(body, state);
        at(now).states = present().clone();
        at(now).states[body] = state;
    }

    @Override
    public BodyState[] drawn() {
        BodyState[] drawn = smoothing.apply(present());
        attachments.follow(drawn, now);
        return drawn;
    }

    @Override
    public void step(@Nullable Input input) {
        Frame from = at(now);
        from.input = input;
        BodyWorld.Step step = world.step(now, from.states, inputs(from), null);
        from.pairs = step.pairs();
        ring[++now % ring.length] = new Frame(step.states());
        smoothing.fade();
    }
}
