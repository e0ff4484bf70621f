package trajlab.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.dynamics.BodyState;
import trajlab.geometry.Pose;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.SimulatedMachine;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.netsim.replica.ClientLog;
import trajlab.playback.ShownActor.Drawing;
import trajlab.project.BodyFields;
import trajlab.project.NetworkFields;
import trajlab.project.Project;
import trajlab.project.Scene;

/** A simulated run as a source. */
public final class SimulatedMatch implements MatchSource {
    private final MatchRun run;
    private final boolean predictsBodies;
    private final Scene level;
    private final SimulatedBodies bodies;

    /**
     * Follows a run, which may still grow.
     *
     * @param predictsBodies whether a client's bodies are those that it predicts or smooths, in place of those of the
     *     instant at which it draws the other players and tests its shots
     */
    public SimulatedMatch(MatchRun run, boolean predictsBodies) {
        this.run = run;
        this.predictsBodies = predictsBodies;
        bodies = new SimulatedBodies(run);
        Scene scene = run.scenario().solved().scene();
        level = scene.withObjects(scene.objects().stream()
                .filter(object -> !BodyFields.isBody(object))
                .toList());
    }

    public MatchRun run() {
        return run;
    }

    /** What a client made of the bodies; empty for the server, and in a scene without physics. */
    public Optional<ClientLog> client(String machine) {
        return run.clients().stream()
                .filter(log -> log.player().name().equals(machine))
                .findFirst();
    }

    /** The frame of the physics that a machine shows at a time. */
    public int frameOf(String machine, double time) {
        return Math.max(
                0, run.tickAt(time) + client(machine).map(ClientLog::offset).orElse(0));
    }

    /** The server's bodies in a frame, or in the last one that it has reached. */
    public List<ShownActor> serverBodies(int frame) {
        return bodies.inStates(run.states(Math.min(frame, run.lastTick())), frame);
    }

    private List<BodyState> states(String machine, double time) {
        return client(machine).map(log -> log.drawn(run.tickAt(time))).orElseGet(() -> run.states(run.tickAt(time)));
    }

    @Override
    public MachineFrame frameAt(String machine, double time) {
        SimulatedMachine found = run.machine(machine).orElseThrow();
        boolean predicted = predictsBodies && run.scenario().hasPhysics();
        int frame = frameOf(machine, time);
        double drawn = predicted ? run.timeOf(frame) : Math.max(0, time - found.lag());
        Stream<ShownActor> others = found.actorsAt(predicted ? run.timeOf(run.tickAt(time)) : time).stream()
                .filter(actor -> bodies.indexOf(actor.id()) < 0)
                .map(actor -> actor.scenery()
                        ? ShownActor.of(actor, Drawing.BY_LEVEL, null, "")
                        : ShownActor.of(actor, Drawing.MOVING, null, label(actor.id(), time)));
        List<ShownActor> own = predicted
                ? bodies.inStates(states(machine, time), Math.min(frame, run.tickAt(time)))
                : bodies.asSolids(found.bodiesAt(time), drawn);
        List<ShownActor> actors = Stream.concat(others, own.stream()).toList();
        Project project = run.scenario().solved().project();
        MachineFrame shown = new MachineFrame(project, Optional.of(level), drawn, actors, List.of());
        return predicted && client(machine).isPresent() ? shown.withGhosts(serverBodies(frame)) : shown;
    }

    /** A character is in the scene before its player has joined. */
    private String label(String character, double time) {
        MatchScenario.Player player = run.scenario().player(character).orElseThrow();
        return character
                + (time < player.joinsAt() ? ", not joined yet" : time >= player.leavesAt() ? ", has left" : "");
    }

    @Override
    public List<ShownShot> tracersAt(String machine, double time, String focus) {
        return new SimulatedTracers(run, run.machine(machine).orElseThrow(), time, focus).all();
    }

    @Override
    public Optional<Pose> rootAt(String machine, String actor, double time) {
        int body = bodies.indexOf(actor);
        if (body < 0 || !predictsBodies) {
            return run.machine(machine).flatMap(found -> found.rootAt(actor, time));
        }
        return Optional.of(states(machine, time).get(body))
                .filter(state -> state.phase().isPresent())
                .map(BodyState::pose);
    }

    @Override
    public List<Correction> corrections(String machine) {
        List<Correction> all = new ArrayList<>();
        for (BodyCorrection one : client(machine).map(ClientLog::corrections).orElse(List.of())) {
            String body = run.scenario().layout().body(one.worst().body()).name();
            double time = run.timeOf(one.tick());
            double error = one.worst().error();
            all.add(new Correction(
                    machine, all.size(), time, tick(), one.frames(), body, reason(one), error, one.touched()));
        }
        return all;
    }

    private static String reason(BodyCorrection correction) {
        if (correction.worst().reason() != BodyCorrection.Reason.EVENT) {
            return NetworkFields.choice(correction.worst().reason());
        }
        BodyCorrection.Step last = correction.steps().get(correction.frames());
        return switch (last.resimulated().get(0).phase()) {
            case BROKEN -> "broken";
            case ABSENT -> "removed";
            case ATTACHED -> "attached";
            case FIXED -> "appeared";
            case AWAKE, ASLEEP -> "came loose";
        };
    }

    @Override
    public Correction.Step step(Correction correction, int step) {
        BodyCorrection made =
                client(correction.machine()).orElseThrow().corrections().get(correction.index());
        BodyCorrection.Step frame = made.steps().get(step);
        return new Correction.Step(
                bodies.some(made.bodies(), frame.replaced()),
                bodies.some(made.bodies(), frame.resimulated()),
                made.frames() == 0 ? "after the snap" : "as simulated again");
    }

    @Override
    public List<String> machines() {
        return run.machines().stream().map(SimulatedMachine::name).toList();
    }

    @Override
    public List<String> actorIds() {
        return run.actorIds();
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
