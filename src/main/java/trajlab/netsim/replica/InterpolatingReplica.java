package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyImpulse;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.BodyWorld;
import trajlab.dynamics.DriveInput;
import trajlab.netsim.MatchScenario;
import trajlab.project.NetworkFields;
import trajlab.project.ReplicationFields;

/** Draws each body in the past, between two of the server's states. It simulates only what its player has thrown. */
final class InterpolatingReplica implements BodyReplica {
    /** A state that the body is known to have had from one frame until another. */
    private static final class Sample {
        final int from;
        final BodyState state;
        int until;

        Sample(int from, BodyState state) {
            this.from = from;
            this.state = state;
            until = from;
        }
    }

    private final MatchScenario scenario;
    private final UpdateBuckets buckets;
    private final int behind;
    private final List<List<Sample>> samples = new ArrayList<>();
    private final Map<Integer, BodyState> own = new TreeMap<>();
    private @Nullable BodyWorld world;
    private int now;

    InterpolatingReplica(
            MatchScenario scenario, UpdateBuckets buckets, MatchScenario.Player player, int frame, BodyState[] states) {
        this.scenario = scenario;
        this.buckets = buckets;
        behind = scenario.lead(player) + lag(scenario, player);
        now = frame;
        for (BodyState state : states) {
            samples.add(new ArrayList<>(List.of(new Sample(frame, state))));
        }
    }

    /** By how many frames it draws behind the server. It waits for at least one update, to have a state to move toward. */
    static int lag(MatchScenario scenario, MatchScenario.Player player) {
        double interval = 1 / scenario.settings().get(ReplicationFields.UPDATE_RATE);
        return scenario.frameAt(player.entry().get(NetworkFields.PING) / 2)
                + scenario.frameAt(Math.max(interval, player.entry().get(NetworkFields.INTERPOLATION_DELAY)));
    }

    @Override
    public void hear(int frame, int body, BodyState state) {
        List<Sample> known = samples.get(body);
        if (!own.isEmpty() && own.remove(body) != null) {
            known.clear();
        }
        Sample last = known.isEmpty() ? null : known.get(known.size() - 1);
        if (last != null && state.tellsSame(last.state)) {
            last.until = frame;
        } else {
            known.add(new Sample(frame, state));
        }
    }

    @Override
    public Optional<BodyCorrection> correct(int tick, int newestFrame) {
        return Optional.empty();
    }

    @Override
    public void predict(BodyImpulse impulse, int onServer) {
        // It predicts nothing but throws, so a shot's push shows when the server's states do.
    }

    @Override
    public BodyState[] present() {
        return states(now - behind, now);
    }

    @Override
    public void impose(int body, BodyState state) {
        own.put(body, state);
    }

    @Override
    public BodyState[] drawn() {
        return states(now - behind, Math.max(0, now - behind));
    }

    /** What it would draw for a frame that it has not reached, from the states that it has. */
    BodyState[] statesAt(int frame) {
        return states(frame, frame);
    }

    private BodyState[] states(int frame, int anchorsAt) {
        BodyState[] states = new BodyState[samples.size()];
        for (int i = 0; i < states.length; i++) {
            states[i] = between(i, frame);
        }
        own.forEach((body, state) -> states[body] = state);
        scenario.layout().attachments().follow(states, anchorsAt);
        return states;
    }

    private BodyState between(int body, int frame) {
        List<Sample> known = samples.get(body);
        while (known.size() > 1 && known.get(1).from <= now - behind - 1) {
            known.remove(0);
        }
        while (known.size() > 1 && known.get(1).from <= frame) {
            known = known.subList(1, known.size());
        }
        Sample from = known.get(0);
        if (known.size() == 1
                || !from.state.phase().isLoose()
                || !known.get(1).state.phase().isLoose()) {
            return from.state;
        }
        Sample to = known.get(1);
        int start = from.state.phase() == BodyPhase.ASLEEP
                ? Math.max(from.until, to.from - buckets.period(body))
                : from.until;
        return frame <= start
                ? from.state
                : from.state
                        .moving(from.state.velocity(), from.state.spin())
                        .withPose(from.state
                                .pose()
                                .interpolate(to.state.pose(), (frame - start) / (double) (to.from - start)));
    }

    @Override
    public void step(@Nullable DriveInput input) {
        if (!own.isEmpty()) {
            world = world == null ? new BodyWorld(scenario.layout()) : world;
            BitSet only = new BitSet();
            own.keySet().forEach(only::set);
            BodyState[] next = world.step(now, present(), Map.of(), only).states();
            own.replaceAll((body, state) -> next[body]);
        }
        now++;
    }
}
