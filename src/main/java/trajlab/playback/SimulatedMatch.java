package trajlab.playback;

import java.util.List;
import java.util.Optional;
import trajlab.dynamics.BodySpec;
import trajlab.dynamics.BodyState;
import trajlab.geometry.Pose;
import trajlab.netsim.MatchRun;
import trajlab.netsim.PosedActor;
import trajlab.netsim.SimulatedMachine;

/**
 * A simulated run as a source.
 *
 * @param predictedBodies whether a client's bodies are those that it predicts or smooths, in place of those of the
 *     instant at which it draws the other players
 */
public record SimulatedMatch(MatchRun run, boolean predictedBodies) implements MatchSource {
    @Override
    public List<String> machines() {
        return run.machines().stream().map(SimulatedMachine::name).toList();
    }

    @Override
    public List<String> actorIds() {
        return run.actorIds();
    }

    @Override
    public List<PosedActor> actorsAt(String machine, double time) {
        return run.machine(machine).map(found -> found.actorsAt(time)).orElse(List.of());
    }

    @Override
    public Optional<Pose> rootAt(String machine, String actor, double time) {
        Optional<BodySpec> body = run.scenario().layout().bodies().stream()
                .filter(spec -> spec.name().equals(actor))
                .findFirst();
        if (body.isEmpty() || !predictedBodies) {
            return run.machine(machine).flatMap(found -> found.rootAt(actor, time));
        }
        int tick = run.tickAt(time);
        BodyState state = run.clients().stream()
                .filter(client -> client.player().name().equals(machine))
                .findFirst()
                .map(client -> client.drawn(tick))
                .orElseGet(() -> run.states(tick))
                .get(body.get().index());
        return state.phase().isPresent() ? Optional.of(state.pose()) : Optional.empty();
    }

    @Override
    public double start() {
        return 0;
    }

    @Override
    public double end() {
        return run.duration();
    }

    @Override
    public double tick() {
        return run.timeOf(1);
    }
}
