package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.DriveInput;
import trajlab.geometry.Pose;
import trajlab.netsim.MatchScenario;
import trajlab.project.NetworkFields;
import trajlab.project.ReplicationFields;

/**
 * Draws each body in the past, between two of the server's states. It simulates only what its player has thrown, so a
 * shot's push shows when the server's states do.
 */
final class InterpolatingReplica extends BodyReplica {
    /** A state that the body is known to have had from one frame until another. */
    private record Sample(int from, int until, BodyState state) {}

    private final UpdateBuckets buckets;
    private final int behind;
    private final List<List<Sample>> samples = new ArrayList<>();
    private final Map<Integer, BodyState> own = new TreeMap<>();

    InterpolatingReplica(
            MatchScenario scenario, UpdateBuckets buckets, MatchScenario.Player player, int frame, BodyState[] states) {
        super(scenario, player, frame);
        this.buckets = buckets;
        behind = scenario.lead(player) + lag(scenario, player);

        for (BodyState state : states) {
            samples.add(new ArrayList<>(List.of(new Sample(frame, frame, state))));
        }
    }

    /** By how many frames it draws behind the server. It waits for at least one update, to have a state to move toward. */
    static int lag(MatchScenario scenario, MatchScenario.Player player) {
        double interval = 1 / scenario.settings().get(ReplicationFields.UPDATE_RATE);
        return scenario.frameAt(player.ping() / 2)
                + scenario.frameAt(Math.max(interval, player.entry().get(NetworkFields.INTERPOLATION_DELAY)));
    }

    @Override
    void hear(int frame, int body, BodyState state) {
        List<Sample> known = samples.get(body);
        if (!own.isEmpty() && own.remove(body) != null) {
            known.clear();
        }
        Sample last = known.isEmpty() ? null : known.get(known.size() - 1);
        if (last != null && state.tellsSame(last.state)) {
            known.set(known.size() - 1, new Sample(last.from, frame, last.state));
        } else {
            known.add(new Sample(frame, frame, state));
        }
    }

    @Override
    BodyState[] present() {
        return states(now - behind, now);
    }

    @Override
    void impose(int body, BodyState state) {
        own.put(body, state);
    }

    @Override
    BodyState[] drawn() {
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
        layout.attachments().follow(states, anchorsAt);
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
        if (frame <= start) {
            return from.state;
        }
        Pose pose = from.state.pose().interpolate(to.state.pose(), (frame - start) / (double) (to.from - start));
        return from.state.moving(from.state.velocity(), from.state.spin()).withPose(pose);
    }

    @Override
    void step(@Nullable DriveInput input) {
        if (!own.isEmpty()) {

            BitSet only = new BitSet();
            own.keySet().forEach(only::set);
            BodyState[] next = simulate(now, present(), null, only).states();
            own.replaceAll((body, state) -> next[body]);
        }
        now++;
    }
}
