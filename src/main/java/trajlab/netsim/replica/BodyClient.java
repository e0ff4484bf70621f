package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import trajlab.netsim.Link;
import trajlab.netsim.Message;
import trajlab.netsim.Scenario;
import trajlab.netsim.body.BodyState;
import trajlab.netsim.body.Input;
import trajlab.netsim.body.Phase;
import trajlab.project.NetworkFields;
import trajlab.project.ReplicationFields;

/** One player's machine. It knows the scene, and all else from the bytes that reach it. */
final class BodyClient {
    final ClientLog log;
    final Link down;
    final Link up;

    private final Setup setup;
    private final Buckets buckets;
    private final int index;
    private final Setup.Player player;
    private final int lead;
    private final IntFunction<Controls> controls;
    private final Gunner gunner;
    private final Throws thrown;
    private final BodyState[] nothing;
    /** The newest of the server's states of each body, and its frame. */
    private final @Nullable BodyState[] known;

    private final int[] knownAt;
    private final List<Command.Fire> unheardShots = new ArrayList<>();
    private @Nullable Replica replica;
    private int heard = -1;
    private int newest = -1;
    private int earlier;
    private boolean owesAcknowledgement;

    BodyClient(
            Setup setup,
            Buckets buckets,
            int index,
            IntFunction<Controls> controls,
            BodyState[] start,
            List<Message> messages) {
        this.setup = setup;
        this.buckets = buckets;
        this.index = index;
        this.controls = controls;
        player = setup.players().get(index);
        lead = setup.lead(player);
        log = new ClientLog(setup, index, setup.mode() == Mode.INTERPOLATE ? -Interpolation.lag(setup, player) : lead);
        long seed = setup.settings().get(NetworkFields.SEED).longValue();
        down = new Link(Scenario.SERVER, player.name(), player.entry(), 1 / setup.tickRate(), seed, messages);
        up = new Link(player.name(), Scenario.SERVER, player.entry(), 1 / setup.tickRate(), seed, messages);
        gunner = new Gunner(setup, index);
        thrown = new Throws(setup, buckets, index);
        nothing = Arrays.stream(start).map(state -> state.stopped(Phase.ABSENT)).toArray(BodyState[]::new);
        known = player.joinsAt() == 0 ? start.clone() : new BodyState[start.length];
        knownAt = new int[start.length];
        Arrays.fill(knownAt, player.joinsAt() == 0 ? 0 : -1);
        if (player.joinsAt() == 0) {
            BodyState[] own = start.clone();
            for (int i = 0; i < own.length; i++) {
                own[i] = ignores(i, own[i]) ? setup.layout().start()[i] : own[i];
            }
            replica = replica(0, own);
            log.joinedAt = 0;
        }
    }

    private Replica replica(int frame, BodyState[] states) {
        return switch (setup.mode()) {
            case SNAP -> new Snapping(setup, player, frame, states);
            case INTERPOLATE -> new Interpolation(setup, buckets, player, frame, states);
            case RESIMULATE -> new Resimulation(setup, player, frame, states);
        };
    }

    /** Runs one tick of real time. A client that is there from the start begins its frame 0 before the server does. */
    void run(int tick, BodyServer server) {
        int frame = tick + lead;
        double now = tick / setup.tickRate();
        if (frame < 0) {
            return;
        }
        if ((player.joinsAt() > 0 && tick < setup.frameAt(player.joinsAt())) || now >= player.leavesAt()) {
            log.show(tick, nothing, false);
            return;
        }
        down.deliverUpTo(now);
        Replica bodies = replica == null ? join(tick) : replica;
        if (bodies == null) {
            log.show(tick, nothing, false);
            send(tick, new Command(frame, newest, earlier, List.of(), List.of(), List.of()), server);
            return;
        }
        bodies.correct(tick).ifPresent(log.corrections::add);
        List<Command.Claim> claims = thrown.advance(frame, bodies, heard);
        BodyState[] drawn = bodies.drawn();
        log.show(tick, drawn, true);
        boolean reliable = setup.settings().get(NetworkFields.RELIABLE);
        unheardShots.removeIf(shot -> !reliable || shot.frame() <= heard);
        unheardShots.addAll(gunner.fire(frame, drawn));
        Input input = player.body() < 0 ? null : read(frame);
        if (input != null || owesAcknowledgement || !claims.isEmpty() || !unheardShots.isEmpty()) {
            int redundancy = setup.settings().get(ReplicationFields.REDUNDANCY).intValue();
            List<Input> inputs =
                    log.inputs.subList(Math.max(0, log.inputs.size() - redundancy), log.inputs.size()).stream()
                            .map(FrameInput::input)
                            .toList();
            send(tick, new Command(frame, newest, earlier, inputs, claims, unheardShots), server);
        }
        bodies.step(input);
    }

    /** Starts once it has heard of every body: half a stack would fall over. */
    private @Nullable Replica join(int tick) {
        if (Arrays.stream(known).anyMatch(Objects::isNull)) {
            return null;
        }
        int frame = Arrays.stream(knownAt).max().orElse(0);
        BodyState[] states = Arrays.stream(known).map(Objects::requireNonNull).toArray(BodyState[]::new);
        setup.layout().attachments().follow(states, frame);
        for (int i = 0; i < states.length; i++) {
            states[i] = ignores(i, states[i]) ? setup.layout().start()[i] : states[i];
        }
        Replica begun = replica(frame, states);
        for (; frame < tick + lead; frame++) {
            begun.step(null);
        }
        replica = begun;
        log.joinedAt = tick;
        return begun;
    }

    private Input read(int frame) {
        Controls held = controls.apply(frame);
        if (held.jump()) {
            log.jumps.add(frame);
        }
        String fault = setup.settings().get(ReplicationFields.BAD_INPUTS);
        double gain =
                fault.equals("out-of-range") ? 10 : fault.equals("non-finite") && frame % 10 == 0 ? Double.NaN : 1;
        Input input = new Input(
                        (float) (gain * held.throttle()), (float) (gain * held.steering()), (float) held.direction(), 0)
                .withJumps(setup.countsJumps() ? log.jumps.size() : held.jump() ? 1 : 0);
        log.inputs.add(new FrameInput(frame, input, FrameInput.Source.LOCAL));
        return input;
    }

    private void send(int tick, Command command, BodyServer server) {
        byte[] payload = command.encode();
        int bytes = Update.HEADERS + payload.length;
        log.countUp(tick, bytes);
        up.send(
                Message.Kind.COMMAND,
                "",
                bytes,
                tick / setup.tickRate(),
                false,
                arrives -> server.receive(index, payload));
        owesAcknowledgement = false;
    }

    void receive(byte[] payload) {
        Update update = Update.decode(payload, setup.layout());
        heard = Math.max(heard, update.heard());
        note(update.number());
        int next = 0;
        for (int body = update.first(); body < update.end(); body++) {
            boolean listed =
                    next < update.items().size() && update.items().get(next).body() == body;
            BodyState state = listed ? update.items().get(next++).state() : known[body];
            owesAcknowledgement |= listed && state != null;
            if (state != null && update.frame() > knownAt[body] && (listed || state.phase() != Phase.AWAKE)) {
                known[body] = state;
                knownAt[body] = update.frame();
                if (replica != null && !thrown.overrules(body, state, update) && !ignores(body, state)) {
                    replica.hear(update.frame(), body, state);
                }
            }
        }
    }

    private boolean ignores(int body, BodyState state) {
        return state.phase() == Phase.ATTACHED && setup.ignoresAttachment(index, body);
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
