package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyImpulse;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.DriveInput;
import trajlab.netsim.MatchScenario;

/** Predicts, but keeps no past: each of the server's states replaces the present one, though it is a round trip older. */
final class SnappingReplica extends BodyReplica {

    private final CorrectionThresholds thresholds;

    private final Map<Integer, BodyState> heard = new TreeMap<>();
    private BodyState[] states;

    SnappingReplica(MatchScenario scenario, MatchScenario.Player player, int frame, BodyState[] states) {
        super(scenario, player, frame);
        this.states = states;
        thresholds = new CorrectionThresholds(scenario);
    }

    @Override
    void hear(int frame, int body, BodyState state) {
        // It keeps its own count of jumps, or it would make each again until the server had.
        BodyState taken = body == driven ? state.withInput(states[body].traits().input()) : state;
        if (!taken.tellsSame(heard.getOrDefault(body, states[body]))) {
            heard.put(body, taken);
        }
    }

    @Override
    Optional<BodyCorrection> correct(int tick, int newestFrame) {
        if (heard.isEmpty()) {
            return Optional.empty();
        }
        BodyState[] before = states;
        states = before.clone();
        List<BodyCorrection.Cause> causes = new ArrayList<>();
        BitSet touched = new BitSet();
        heard.forEach((body, state) -> {
            thresholds.compare(body, state, before[body]).ifPresent(causes::add);
            states[body] = state;
            touched.set(body);
        });
        heard.clear();
        layout.attachments().follow(states, now);
        return thresholds.record(
                tick, now, causes, touched, List.<BodyState[]>of(before), List.<BodyState[]>of(states));
    }

    @Override
    BodyState[] present() {
        return states;
    }

    @Override
    void impose(int body, BodyState state) {
        states = states.clone();
        states[body] = state;
    }

    @Override
    void predict(BodyImpulse impulse, int onServer) {
        states = states.clone();
        impulse.onto(impulse.body(), states, layout).applyTo(states, layout);
    }

    @Override
    BodyState[] drawn() {
        return states;
    }

    @Override
    void step(@Nullable DriveInput input) {
        states = simulate(now++, states, input, null).states();
    }
}
