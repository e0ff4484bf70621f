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
import trajlab.dynamics.BodyWorld;
import trajlab.dynamics.DriveInput;
import trajlab.netsim.MatchScenario;

/** Predicts, but keeps no past: each of the server's states replaces the present one, though it is a round trip older. */
final class SnappingReplica implements BodyReplica {
    private final MatchScenario scenario;
    private final BodyWorld world;
    private final CorrectionThresholds thresholds;
    private final int driven;
    private final Map<Integer, BodyState> heard = new TreeMap<>();
    private BodyState[] states;
    private int now;

    SnappingReplica(MatchScenario scenario, MatchScenario.Player player, int frame, BodyState[] states) {
        this.scenario = scenario;
        this.states = states;
        world = new BodyWorld(scenario.layout());
        thresholds = new CorrectionThresholds(scenario);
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
    public Optional<BodyCorrection> correct(int tick, int newestFrame) {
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
        scenario.layout().attachments().follow(states, now);
        return causes.isEmpty()
                ? Optional.empty()
                : thresholds.record(
                        tick, now, causes, touched, List.<BodyState[]>of(before), List.<BodyState[]>of(states));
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
    public void predict(BodyImpulse impulse, int onServer) {
        states = states.clone();
        impulse.onto(impulse.body(), states, scenario.layout()).applyTo(states, scenario.layout());
    }

    @Override
    public BodyState[] drawn() {
        return states;
    }

    @Override
    public void step(@Nullable DriveInput input) {
        Map<Integer, DriveInput> inputs = input == null
                ? Map.of()
                : Map.of(driven, input.after(states[driven].traits().input(), scenario.countsJumps()));
        states = world.step(now++, states, inputs, null).states();
    }
}
