package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import trajlab.ballistics.Launch;
import trajlab.netsim.Message;
import trajlab.netsim.Scenario;
import trajlab.netsim.body.BodyState;
import trajlab.netsim.body.BodyWorld;
import trajlab.netsim.body.Gunfire;
import trajlab.netsim.body.Input;
import trajlab.netsim.body.Stability;

/** The authority. Each tick it tells the clients of its frame, takes what they have sent, and steps to the next. */
final class BodyServer {
    /** A driven body's controls are let go after so long, in s, without an input. */
    private static final double PATIENCE = 0.5;

    final List<BodyState[]> frames = new ArrayList<>();
    final Gunfire gunfire;
    final Stability stability;

    private static final class Connection {
        final BodyClient client;
        final Outbox outbox;
        final InputQueue inputs;
        /** The newest frame in a packet from the client. */
        int heard = -1;

        Connection(BodyClient client, Outbox outbox, InputQueue inputs) {
            this.client = client;
            this.outbox = outbox;
            this.inputs = inputs;
        }
    }

    private final Setup setup;
    private final Buckets buckets;
    private final BodyWorld world;
    private final Authority authority;
    private final Gunner gunner;
    private final List<Connection> connections = new ArrayList<>();
    private final List<Command.Fire> shots = new ArrayList<>();
    private final Set<List<Integer>> fired = new HashSet<>();

    BodyServer(Setup setup, Buckets buckets) {
        this.setup = setup;
        this.buckets = buckets;
        world = new BodyWorld(setup.layout());
        stability = new Stability(setup.layout());
        authority = new Authority(setup, buckets, stability);
        gunfire = new Gunfire(setup.layout(), frames);
        gunner = new Gunner(setup, -1);
        frames.add(setup.layout().start());
        authority.apply(0, frames.get(0));
    }

    void connect(BodyClient client) {
        connections.add(new Connection(
                client,
                new Outbox(setup, buckets, frames.get(0), client.log.player().joinsAt() == 0),
                new InputQueue(setup.countsJumps(), setup.frameAt(PATIENCE))));
    }

    void publish(int frame) {
        double now = frame / setup.tickRate();
        for (Connection to : connections) {
            Setup.Player player = to.client.log.player();
            if ((player.joinsAt() == 0 || to.heard >= 0) && now < player.leavesAt()) {
                for (byte[] payload : to.outbox.publish(frame, frames.get(frame), to.heard)) {
                    int bytes = Update.HEADERS + payload.length;
                    to.client.log.countDown(frame, bytes);
                    to.client.down.send(
                            Message.Kind.SNAPSHOT, "", bytes, now, false, arrives -> to.client.receive(payload));
                }
            }
        }
    }

    void receive(int player, byte[] payload) {
        Command command = Command.decode(payload);
        Connection from = connections.get(player);
        from.heard = Math.max(from.heard, command.frame());
        from.outbox.acknowledge(command.newest(), command.earlier());
        from.inputs.receive(command.frame(), command.inputs());
        command.claims().forEach(claim -> authority.receive(player, claim));
        for (Command.Fire shot : command.shots()) {
            if (shot.weapon() < setup.weapons().size()
                    && setup.weapons().get(shot.weapon()).player() == player
                    && shot.origin().isFinite()
                    && shot.direction().isFinite()
                    && shot.direction().lengthSquared() > 0
                    && fired.add(List.of(shot.weapon(), shot.number()))) {
                shots.add(shot);
            }
        }
    }

    void step(int frame) {
        BodyState[] states = frames.get(frame);
        Map<Integer, Input> inputs = new HashMap<>();
        for (Connection from : connections) {
            from.client.up.deliverUpTo(frame / setup.tickRate());
            ClientLog log = from.client.log;
            int body = log.player().body();
            if (body >= 0 && states[body].phase().isLoose()) {
                FrameInput taken = from.inputs.take(frame);
                Input before = states[body].traits().input();
                Input applied = taken.input().after(before, setup.countsJumps());
                inputs.put(body, applied);
                log.noteApplied(
                        new FrameInput(frame, applied, taken.source()), applied.jumps() != before.jumps(), from.inputs);
            }
        }
        BodyWorld.Step step = world.step(frame, states, inputs, null);
        stability.watch(frame, step);
        frames.add(step.states());
        shots.addAll(gunner.fire(frame, states));
        shots.stream().filter(shot -> shot.frame() <= frame).forEach(shot -> fire(shot, frame));
        shots.removeIf(shot -> shot.frame() <= frame);
        gunfire.advance();
        authority.apply(frame + 1, step.states());
    }

    private void fire(Command.Fire shot, int frame) {
        Setup.Weapon weapon = setup.weapons().get(shot.weapon());
        Launch base = weapon.volley().launch();
        gunfire.fire(
                weapon.player() < 0
                        ? Scenario.SERVER
                        : setup.players().get(weapon.player()).name(),
                weapon.volley().type(),
                shot.frame(),
                Launch.of(base.type(), shot.origin(), shot.direction())
                        .withSeed(base.seed() + 2L * shot.number())
                        .withTime(frame / setup.tickRate())
                        .withOwner(base.owner())
                        .withTeam(base.team()));
    }
}
