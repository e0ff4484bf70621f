package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trajlab.netsim.body.BodyState;
import trajlab.netsim.body.BodyWorld;
import trajlab.netsim.body.Input;
import trajlab.netsim.body.Phase;
import trajlab.project.NetworkFields;
import trajlab.project.ReplicationFields;

/** Draws each body in the past, between two of the server's states. It simulates only what its player has thrown. */
final class Interpolation implements Replica {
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

    private final Setup setup;
    private final Buckets buckets;
    private final int behind;
    private final List<List<Sample>> samples = new ArrayList<>();
    private final Map<Integer, BodyState> own = new TreeMap<>();
    private @Nullable BodyWorld world;
    private int now;

    Interpolation(Setup setup, Buckets buckets, Setup.Player player, int frame, BodyState[] states) {
        this.setup = setup;
        this.buckets = buckets;
        behind = setup.lead(player) + lag(setup, player);
        now = frame;
        for (BodyState state : states) {
            samples.add(new ArrayList<>(List.of(new Sample(frame, state))));
        }
    }

    /** By how many frames it draws behind the server. It waits for at least one update, to have a state to move toward. */
    static int lag(Setup setup, Setup.Player player) {
        double interval = 1 / setup.settings().get(ReplicationFields.UPDATE_RATE);
        return setup.frameAt(player.entry().get(NetworkFields.PING) / 2)
                + setup.frameAt(Math.max(interval, player.entry().get(NetworkFields.INTERPOLATION_DELAY)));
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
    public Optional<Correction> correct(int tick) {
        return Optional.empty();
    }

    @Override
    public BodyState[] present() {
        return states(now);
    }

    @Override
    public void impose(int body, BodyState state) {
        own.put(body, state);
    }

    @Override
    public BodyState[] drawn() {
        return states(Math.max(0, now - behind));
    }

    private BodyState[] states(int anchorsAt) {
        BodyState[] states = new BodyState[samples.size()];
        for (int i = 0; i < states.length; i++) {
            states[i] = between(i, now - behind);
        }
        own.forEach((body, state) -> states[body] = state);
        setup.layout().attachments().follow(states, anchorsAt);
        return states;
    }

    private BodyState between(int body, int frame) {
        List<Sample> known = samples.get(body);
        while (known.size() > 1 && known.get(1).from <= frame) {
            known.remove(0);
        }
        Sample from = known.get(0);
        if (known.size() == 1
                || !from.state.phase().isLoose()
                || !known.get(1).state.phase().isLoose()) {
            return from.state;
        }
        Sample to = known.get(1);
        int start =
                from.state.phase() == Phase.ASLEEP ? Math.max(from.until, to.from - buckets.period(body)) : from.until;
        return frame <= start
                ? from.state
                : from.state
                        .moving(from.state.velocity(), from.state.spin())
                        .withPose(from.state
                                .pose()
                                .interpolate(to.state.pose(), (frame - start) / (double) (to.from - start)));
    }

    @Override
    public void step(@Nullable Input input) {
        if (!own.isEmpty()) {
            world = world == null ? new BodyWorld(setup.layout()) : world;
            BitSet only = new BitSet();
            own.keySet().forEach(only::set);
            BodyState[] next = world.step(now, present(), Map.of(), only).states();
            own.replaceAll((body, state) -> next[body]);
        }
        now++;
    }
}
