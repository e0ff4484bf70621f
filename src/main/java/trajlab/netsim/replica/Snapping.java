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

/** Predicts, but keeps no past: each of the server's states replaces the present one, though it is a round trip older. */
final class Snapping implements Replica {
    private final Setup setup;
    private final BodyWorld world;
    private final Thresholds thresholds;
    private final int driven;
    private final Map<Integer, BodyState> heard = new TreeMap<>();
    private BodyState[] states;
    private int now;

    Snapping(Setup setup, Setup.Player player, int frame, BodyState[] states) {
        this.setup = setup;
        this.states = states;
        world = new BodyWorld(setup.layout());
        thresholds = new Thresholds(setup);
        driven = player.body();
        now = frame;
    }

    @Override
    public void hear(int frame, int body, BodyState state) {
        // It keeps its own count of jumps, or it would make each again until the server had.
        BodyState taken = body == driven ? state.withInput(states[body].traits().input()) : state;
        if (!taken.tellsSame(heard.getOrDefault(body, states[body]))) {
            heard.put(body, taken);
        }
    }

    @Override
    public Optional<Correction> correct(int tick) {
        if (heard.isEmpty()) {
            return Optional.empty();
        }
        BodyState[] before = states;
        states = before.clone();
        List<Correction.Cause> causes = new ArrayList<>();
        BitSet touched = new BitSet();
        heard.forEach((body, state) -> {
            thresholds.compare(body, state, before[body]).ifPresent(causes::add);
            states[body] = state;
            touched.set(body);
        });
        heard.clear();
        setup.layout().attachments().follow(states, now);
        return causes.isEmpty()
                ? Optional.empty()
                : Optional.of(Thresholds.record(
                        tick, now, causes, touched, List.<BodyState[]>of(before), List.<BodyState[]>of(states)));
    }

    @Override
    public BodyState[] present() {
        return states;
    }

    @Override
    public void impose(int body, BodyState state) {
        states = states.clone();
        states[body] = state;
    }

    @Override
    public BodyState[] drawn() {
        return states;
    }

    @Override
    public void step(@Nullable Input input) {
        Map<Integer, Input> inputs = input == null
                ? Map.of()
                : Map.of(driven, input.after(states[driven].traits().input(), setup.countsJumps()));
        states = world.step(now++, states, inputs, null).states();
    }
}
