package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodySimulation;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.DriveInput;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.NetworkMessage;
import trajlab.project.PlayerControls;

/** The server's side of the bodies. Each tick it takes the clients' inputs, steps, and sends what has changed. */
public final class BodyReplicator {
    /** A driven body's controls are let go after so long, in s, without an input. */
    private static final double INPUT_TIMEOUT = 0.5;

    private static final class Connection {
        final BodyPredictor client;
        final UpdateOutbox outbox;
        final InputQueue inputs;
        /** The newest frame in a packet from the client. */
        int heard = -1;

        Connection(BodyPredictor client, UpdateOutbox outbox, InputQueue inputs) {
            this.client = client;
            this.outbox = outbox;
            this.inputs = inputs;
        }
    }

    private final MatchScenario scenario;
    private final UpdateBuckets buckets;
    private final BodySimulation simulation;
    private final ThrowAuthority authority;
    /** What every machine has once it has loaded the scene. */
    private final BodyState[] start;

    private final List<Connection> connections = new ArrayList<>();

    public BodyReplicator(MatchScenario scenario) {
        this.scenario = scenario;
        buckets = new UpdateBuckets(scenario);
        simulation = new BodySimulation(scenario.layout());
        authority = new ThrowAuthority(scenario, buckets, simulation.stability());
        simulation.edit(states -> authority.apply(0, states));
        start = simulation.present();
    }

    public BodySimulation simulation() {
        return simulation;
    }

    /** Makes the client's side for the next of the scenario's players. */
    public BodyPredictor connect(
            MatchScenario.Player player, IntFunction<PlayerControls> controls, List<NetworkMessage> messages) {
        BodyPredictor client =
                new BodyPredictor(scenario, this, buckets, connections.size(), controls, start, messages);
        connections.add(new Connection(
                client,
                new UpdateOutbox(scenario, buckets, start, player.joinsAt() == 0),
                new InputQueue(scenario.countsJumps(), scenario.frameAt(INPUT_TIMEOUT))));
        return client;
    }

    /** In the order of the players. */
    public List<ClientLog> logs() {
        return connections.stream().map(connection -> connection.client.log).toList();
    }

    /** Takes a character's collider out of the world, or puts it back at its start. An index of -1 does nothing. */
    public void setAlive(int character, boolean alive) {
        if (character >= 0 && simulation.present()[character].phase().isPresent() != alive) {
            simulation.edit(states -> states[character] = alive
                    ? start[character].with(states[character].traits())
                    : states[character].stopped(BodyPhase.ABSENT));
        }
    }

    /** Steps to the next frame, with the inputs that have arrived. */
    public void step() {
        int frame = simulation.frames().last();
        BodyState[] states = simulation.present();
        Map<Integer, DriveInput> inputs = new HashMap<>();
        for (Connection from : connections) {
            from.client.up.deliverUpTo(scenario.timeOf(frame));
            ClientLog log = from.client.log;
            int body = log.player().body();
            if (body >= 0 && states[body].phase().isLoose()) {
                FrameInput taken = from.inputs.take(frame);
                DriveInput before = states[body].traits().input();
                DriveInput applied = taken.input().after(before, scenario.countsJumps());
                inputs.put(body, applied);
                log.noteApplied(
                        new FrameInput(frame, applied, taken.source()), applied.jumps() != before.jumps(), from.inputs);
            }
        }
        simulation.step(inputs);
    }

    /** Carries out the frame's scripted events and throws, and sends the frame to the clients. */
    public void finishFrame() {
        int frame = simulation.frames().last();
        double now = scenario.timeOf(frame);
        simulation.edit(states -> authority.apply(frame, states));
        // Clients take frame 0 from the scene, so what a shot changes in it is sent with frame 1.
        BodyState[] states = frame == 0 ? start : simulation.present();
        for (Connection to : connections) {
            MatchScenario.Player player = to.client.log.player();
            if ((player.joinsAt() == 0 || to.heard >= 0) && now < player.leavesAt()) {
                for (byte[] payload : to.outbox.publish(frame, states, to.heard)) {
                    int bytes = ServerPacket.HEADERS + payload.length;
                    to.client.log.countDown(frame, bytes);
                    to.client.down.send(
                            NetworkMessage.Kind.SNAPSHOT, "", bytes, now, false, arrives -> to.client.receive(payload));
                }
            }
        }
    }

    void receive(int player, byte[] payload) {
        ClientPacket packet = ClientPacket.decode(payload);
        Connection from = connections.get(player);
        from.heard = Math.max(from.heard, packet.frame());
        from.outbox.acknowledge(packet.newest(), packet.earlier());
        from.inputs.receive(packet.frame(), packet.inputs());
        packet.claims().forEach(claim -> authority.receive(player, claim));
    }
}
