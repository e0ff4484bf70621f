package trajlab.netsim.replica;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyImpulse;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.DriveInput;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.NetworkLink;
import trajlab.netsim.NetworkMessage;
import trajlab.project.PlayerControls;
import trajlab.project.ReplicationFields;

/** A client's side of the bodies. It knows the scene, and all else from the bytes that reach it. */
public final class BodyPredictor {
    final ClientLog log;
    final NetworkLink down;
    final NetworkLink up;

    private final MatchScenario scenario;
    private final UpdateBuckets buckets;
    private final int index;
    private final MatchScenario.Player player;
    private final int lead;
    private final IntFunction<PlayerControls> controls;
    private final BodyReplicator server;
    private final PredictedThrows thrown;
    private final BodyState[] nothing;
    /** The newest of the server's states of each body, and its frame. */
    private final @Nullable BodyState[] known;

    private final int[] knownAt;

    private @Nullable BodyReplica replica;
    private int heard = -1;
    private int newestFrame = -1;
    private int newest = -1;
    private int earlier;
    private boolean owesAcknowledgement;

    BodyPredictor(
            MatchScenario scenario,
            BodyReplicator server,
            UpdateBuckets buckets,
            int index,
            IntFunction<PlayerControls> controls,
            BodyState[] start,
            List<NetworkMessage> messages) {
        this.scenario = scenario;
        this.buckets = buckets;
        this.index = index;
        this.controls = controls;
        player = scenario.players().get(index);
        lead = scenario.lead(player);
        log = new ClientLog(
                scenario,
                index,
                scenario.mode() == ReplicationMode.INTERPOLATE ? -InterpolatingReplica.lag(scenario, player) : lead);
        this.server = server;
        down = NetworkLink.toClient(scenario, player, scenario.timeOf(1), messages);
        up = NetworkLink.toServer(scenario, player, scenario.timeOf(1), messages);
        thrown = new PredictedThrows(scenario, buckets, index);
        nothing = Arrays.stream(start)
                .map(state -> state.stopped(BodyPhase.ABSENT))
                .toArray(BodyState[]::new);
        known = player.joinsAt() == 0 ? start.clone() : new BodyState[start.length];
        knownAt = new int[start.length];
        Arrays.fill(knownAt, player.joinsAt() == 0 ? 0 : -1);
        if (player.joinsAt() == 0) {
            BodyState[] own = start.clone();
            for (int i = 0; i < own.length; i++) {
                own[i] = ignores(i, own[i]) ? scenario.layout().start()[i] : own[i];
            }
            replica = replica(0, own);
            log.joinedAt = 0;
        }
    }

    private BodyReplica replica(int frame, BodyState[] states) {
        return switch (scenario.mode()) {
            case SNAP -> new SnappingReplica(scenario, player, frame, states);
            case INTERPOLATE -> new InterpolatingReplica(scenario, buckets, player, frame, states);
            case RESIMULATE -> new ResimulatingReplica(scenario, player, frame, states);
        };
    }

    public ClientLog log() {
        return log;
    }

    /** The bodies as it draws them for a frame that the server has sent by now. */
    public BodyState[] shownFor(int frame) {
        int tick = Math.max(frame - log.offset(), log.joinedAt);
        return replica instanceof InterpolatingReplica late
                        && tick > log.drawnFrames().last()
                ? late.statesAt(frame)
                : log.drawnFrames().at(tick);
    }

    /** Moves a body at once by a shot of its own, unless it has the frame by which the server will have done so. */
    public void predict(BodyImpulse impulse, int onServer) {
        if (replica != null && newestFrame < onServer) {
            replica.predict(impulse, onServer);
        }
    }

    /** Runs one tick of real time, and compares what it has drawn with the server's frames. */
    public void run(int tick) {
        play(tick);
        if (tick >= 0) {
            log.measure(server.simulation().frames());
        }
    }

    private void play(int tick) {
        int frame = tick + lead;
        double now = tick / scenario.tickRate();
        if (frame < 0) {
            return;
        }
        if ((player.joinsAt() > 0 && tick < scenario.frameAt(player.joinsAt())) || now >= player.leavesAt()) {
            log.show(tick, nothing, false);
            return;
        }
        down.deliverUpTo(now);
        BodyReplica bodies = replica == null ? join(tick) : replica;
        if (bodies == null) {
            log.show(tick, nothing, false);
            send(tick, new ClientPacket(frame, newest, earlier, List.of(), List.of()));
            return;
        }
        bodies.correct(tick, newestFrame).ifPresent(log.corrections::add);
        List<ClientPacket.Claim> claims = thrown.advance(frame, bodies, heard);
        log.show(tick, bodies.drawn(), true);
        DriveInput input = player.body() < 0 ? null : read(frame);
        if (input != null || owesAcknowledgement || !claims.isEmpty()) {
            int redundancy =
                    scenario.settings().get(ReplicationFields.REDUNDANCY).intValue();
            List<DriveInput> inputs =
                    log.inputs.subList(Math.max(0, log.inputs.size() - redundancy), log.inputs.size()).stream()
                            .map(FrameInput::input)
                            .toList();
            send(tick, new ClientPacket(frame, newest, earlier, inputs, claims));
        }
        bodies.step(input);
    }

    /** Starts once it has heard of every body: half a stack would fall over. */
    private @Nullable BodyReplica join(int tick) {
        if (Arrays.stream(known).anyMatch(Objects::isNull)) {
            return null;
        }
        int frame = Arrays.stream(knownAt).max().orElse(0);
        BodyState[] states = Arrays.stream(known).map(Objects::requireNonNull).toArray(BodyState[]::new);
        scenario.layout().attachments().follow(states, frame);
        for (int i = 0; i < states.length; i++) {
            states[i] = ignores(i, states[i]) ? scenario.layout().start()[i] : states[i];
        }
        BodyReplica begun = replica(frame, states);
        for (; frame < tick + lead; frame++) {
            begun.step(null);
        }
        replica = begun;
        log.joinedAt = tick;
        return begun;
    }

    private DriveInput read(int frame) {
        PlayerControls held = controls.apply(frame);
        if (held.jump()) {
            log.jumps.add(frame);
        }
        String fault = scenario.settings().get(ReplicationFields.BAD_INPUTS);
        double gain =
                fault.equals("out-of-range") ? 10 : fault.equals("non-finite") && frame % 10 == 0 ? Double.NaN : 1;
        DriveInput input = new DriveInput(
                        (float) (gain * held.throttle()), (float) (gain * held.steering()), (float) held.direction(), 0)
                .withJumps(scenario.countsJumps() ? log.jumps.size() : held.jump() ? 1 : 0);
        log.inputs.add(new FrameInput(frame, input, FrameInput.Source.LOCAL));
        return input;
    }

    private void send(int tick, ClientPacket command) {
        byte[] payload = command.encode();
        int bytes = ServerPacket.HEADERS + payload.length;
        log.countUp(tick, bytes);
        up.send(
                NetworkMessage.Kind.COMMAND,
                "",
                bytes,
                tick / scenario.tickRate(),
                false,
                arrives -> server.receive(index, payload));
        owesAcknowledgement = false;
    }

    void receive(byte[] payload) {
        ServerPacket update = ServerPacket.decode(payload, scenario.layout());
        heard = Math.max(heard, update.heard());
        newestFrame = Math.max(newestFrame, update.frame());
        note(update.number());
        int next = 0;
        for (int body = update.first(); body < update.end(); body++) {
            boolean listed =
                    next < update.items().size() && update.items().get(next).body() == body;
            BodyState state = listed ? update.items().get(next++).state() : known[body];
            owesAcknowledgement |= listed && state != null;
            if (state != null && update.frame() > knownAt[body] && (listed || state.phase() != BodyPhase.AWAKE)) {
                known[body] = state;
                knownAt[body] = update.frame();
                if (replica != null && !thrown.overrules(body, state, update) && !ignores(body, state)) {
                    replica.hear(update.frame(), body, state);
                }
            }
        }
    }

    private boolean ignores(int body, BodyState state) {
        return state.phase() == BodyPhase.ATTACHED && scenario.ignoresAttachment(index, body);
    }

    private void note(int number) {
        int ahead = number - newest;
        if (ahead > 0) {
            earlier = ahead > 32 ? 0 : (int) (((long) earlier << 1 | 1) << (ahead - 1));
            newest = number;
        } else if (ahead < 0 && ahead >= -32) {
            earlier |= 1 << (-ahead - 1);
        }
    }
}
