package trajlab.netsim.replica;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyImpulse;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.DriveInput;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.NetworkLink;
import trajlab.netsim.NetworkLink.Direction;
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
    private final Consumer<byte[]> server;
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

    /** Hands each of its packets to the server's side once that has arrived. */
    BodyPredictor(BodyReplicator shared, int index, IntFunction<PlayerControls> controls, Consumer<byte[]> server) {
        this.index = index;
        this.controls = controls;
        this.server = server;
        scenario = shared.scenario;
        buckets = shared.buckets;
        player = scenario.players().get(index);
        lead = scenario.lead(player);
        log = new ClientLog(scenario, index, shared.simulation().frames());
        down = new NetworkLink(scenario, player, Direction.DOWN, scenario.timeOf(1), shared.messages);
        up = new NetworkLink(scenario, player, Direction.UP, scenario.timeOf(1), shared.messages);
        thrown = new PredictedThrows(scenario, buckets, index);
        BodyState[] start = shared.start;
        nothing = Arrays.stream(start)
                .map(state -> state.stopped(BodyPhase.ABSENT))
                .toArray(BodyState[]::new);
        known = player.joinsAt() == 0 ? start.clone() : new BodyState[start.length];
        knownAt = new int[start.length];
        Arrays.fill(knownAt, player.joinsAt() == 0 ? 0 : -1);
        if (player.joinsAt() == 0) {
            begin(0, 0, start.clone());
        }
    }

    private BodyReplica begin(int tick, int frame, BodyState[] states) {
        Arrays.setAll(states, i -> ignores(i, states[i]) ? scenario.layout().start()[i] : states[i]);
        log.joinedAt = tick;
        replica = switch (scenario.mode()) {
            case SNAP -> new SnappingReplica(scenario, player, frame, states);
            case INTERPOLATE -> new InterpolatingReplica(scenario, buckets, player, frame, states);
            case RESIMULATE -> new ResimulatingReplica(scenario, player, frame, states);
        };
        return replica;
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

    /** Runs one tick of real time. */
    public void run(int tick) {
        int frame = tick + lead;
        double now = scenario.timeOf(tick);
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
            send(tick, List.of());
            return;
        }
        bodies.correct(tick, newestFrame).ifPresent(log.corrections::add);
        List<ClientPacket.Claim> claims = thrown.advance(frame, bodies, heard);
        log.show(tick, bodies.drawn(), true);
        DriveInput input = player.body() < 0 ? null : read(frame);
        if (input != null || owesAcknowledgement || !claims.isEmpty()) {
            send(tick, claims);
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
        BodyReplica begun = begin(tick, frame, states);
        while (begun.now < tick + lead) {
            begun.step(null);
        }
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

    /** Each packet repeats the latest inputs, in case earlier packets are lost. */
    private void send(int tick, List<ClientPacket.Claim> claims) {
        int redundancy = scenario.settings().get(ReplicationFields.REDUNDANCY).intValue();
        List<FrameInput> latest = log.inputs.subList(Math.max(0, log.inputs.size() - redundancy), log.inputs.size());
        List<DriveInput> inputs = latest.stream().map(FrameInput::input).toList();
        byte[] payload = new ClientPacket(tick + lead, newest, earlier, inputs, claims).encode();
        int bytes = up.send(NetworkMessage.Kind.COMMAND, payload, scenario.timeOf(tick), server);
        if (tick >= 0) {
            log.up[tick] += bytes;
        }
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
