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

    final MatchScenario scenario;
    final UpdateBuckets buckets;
    /** What every machine has once it has loaded the scene. */
    final BodyState[] start;

    final List<NetworkMessage> messages;

    private final BodySimulation simulation;
    private final ThrowAuthority authority;
    private final List<Connection> connections = new ArrayList<>();

    /** Logs every packet in the list. */
    public BodyReplicator(MatchScenario scenario, List<NetworkMessage> messages) {
        this.scenario = scenario;
        this.messages = messages;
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
    public BodyPredictor connect(IntFunction<PlayerControls> controls) {
        Connection connection = new Connection(controls);
        connections.add(connection);
        return connection.client;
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
        Map<Integer, DriveInput> inputs = new HashMap<>();
        connections.forEach(from -> from.takeInput(simulation.frames().last(), inputs));
        simulation.step(inputs);
    }

    /** Carries out the frame's scripted events and throws, and sends the frame to the clients. */
    public void finishFrame() {
        int frame = simulation.frames().last();

        simulation.edit(states -> authority.apply(frame, states));
        // Clients take frame 0 from the scene, so what a shot changes in it is sent with frame 1.
        BodyState[] states = frame == 0 ? start : simulation.present();
        connections.forEach(to -> to.send(frame, states));
    }

    /** The server's end of one client's connection. */
    private final class Connection {
        final int index = connections.size();
        final MatchScenario.Player player = scenario.players().get(index);
        final UpdateOutbox outbox = new UpdateOutbox(scenario, buckets, start, player.joinsAt() == 0);
        final InputQueue queue = new InputQueue(scenario.countsJumps(), scenario.frameAt(INPUT_TIMEOUT));
        final BodyPredictor client;
        /** The newest frame in a packet from the client. */
        int heard = -1;

        Connection(IntFunction<PlayerControls> controls) {
            client = new BodyPredictor(BodyReplicator.this, index, controls, this::receive);
        }

        void receive(byte[] payload) {
            ClientPacket packet = ClientPacket.decode(payload);
            heard = Math.max(heard, packet.frame());
            outbox.acknowledge(packet.newest(), packet.earlier());
            queue.receive(packet.frame(), packet.inputs());
            packet.claims().forEach(claim -> authority.receive(index, claim));
        }

        void takeInput(int frame, Map<Integer, DriveInput> inputs) {
            client.up.deliverUpTo(scenario.timeOf(frame));
            int body = player.body();
            if (body >= 0 && simulation.present()[body].phase().isLoose()) {
                FrameInput taken = queue.take(frame);
                DriveInput before = simulation.present()[body].traits().input();
                DriveInput input = taken.input().after(before, scenario.countsJumps());
                inputs.put(body, input);
                client.log.noteApplied(
                        new FrameInput(frame, input, taken.source()), input.jumps() != before.jumps(), queue);
            }
        }

        void send(int frame, BodyState[] states) {
            double now = scenario.timeOf(frame);
            if ((player.joinsAt() == 0 || heard >= 0) && now < player.leavesAt()) {
                for (byte[] payload : outbox.publish(frame, states, heard)) {
                    client.log.down[frame] +=
                            client.down.send(NetworkMessage.Kind.SNAPSHOT, payload, now, client::receive);
                }
            }
        }
    }
}
