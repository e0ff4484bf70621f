package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import trajlab.netsim.Message;
import trajlab.netsim.body.BodyState;
import trajlab.netsim.body.Gunfire;
import trajlab.netsim.body.Phase;
import trajlab.netsim.body.Stability;

/**
 * A set-up played on a server and its clients, a tick at a time. The same set-up and controls always give the same run.
 * Tick and frame are one on the server. For one thread at a time.
 */
public final class BodyRun {
    private final Setup setup;
    private final BodyServer server;
    private final List<BodyClient> clients = new ArrayList<>();
    private final List<Message> messages = new ArrayList<>();
    private int tick;

    private BodyRun(Setup setup, Map<String, IntFunction<Controls>> live) {
        this.setup = setup;
        Buckets buckets = new Buckets(setup);
        server = new BodyServer(setup, buckets);
        for (Setup.Player player : setup.players()) {
            IntFunction<Controls> controls =
                    live.getOrDefault(player.name(), Controls.scripted(player.entry(), setup.tickRate()));
            clients.add(new BodyClient(setup, buckets, clients.size(), controls, server.frames.get(0), messages));
            server.connect(clients.get(clients.size() - 1));
        }
        for (int early = -setup.players().stream().mapToInt(setup::lead).max().orElse(0); early < 0; early++) {
            for (BodyClient client : clients) {
                client.run(early, server);
            }
        }
        exchange();
    }

    /** Plays to the end by the scripts. */
    public static BodyRun play(Setup setup) {
        return play(setup, () -> false);
    }

    /** The same, but it stops early once that is asked for. */
    public static BodyRun play(Setup setup, BooleanSupplier cancelled) {
        BodyRun run = begin(setup, Map.of());
        while (!run.isOver() && !cancelled.getAsBoolean()) {
            run.advance();
        }
        return run;
    }

    /** Plays tick 0. The controls of the named players are asked for once in each frame, in place of their scripts. */
    public static BodyRun begin(Setup setup, Map<String, IntFunction<Controls>> live) {
        return new BodyRun(setup, live);
    }

    public void advance() {
        server.step(tick++);
        exchange();
    }

    private void exchange() {
        server.publish(tick);
        for (BodyClient client : clients) {
            client.run(tick, server);
            client.log.measure(server.frames);
        }
    }

    public boolean isOver() {
        return tick >= setup.ticks();
    }

    public Setup setup() {
        return setup;
    }

    /** The latest tick that has been played. */
    public int lastTick() {
        return tick;
    }

    public double timeOf(int anyTick) {
        return anyTick / setup.tickRate();
    }

    /** The played tick that a time is in, or the nearest. */
    public int tickAt(double time) {
        return (int) Math.max(0, Math.min(tick, Math.floor(time * setup.tickRate() + 1e-6)));
    }

    /** The server's states. */
    public List<BodyState> states(int frame) {
        return Collections.unmodifiableList(Arrays.asList(server.frames.get(frame)));
    }

    /** In the order of the players. */
    public List<ClientLog> clients() {
        return clients.stream().map(client -> client.log).toList();
    }

    public List<Message> messages() {
        return Collections.unmodifiableList(messages);
    }

    public List<Gunfire.Fired> shots() {
        return server.gunfire.fired();
    }

    public List<Gunfire.Push> pushes() {
        return server.gunfire.pushes();
    }

    /** Each time that a destructible object was damaged. */
    public List<Gunfire.Wear> wear() {
        return server.gunfire.wear();
    }

    /** The signs that the set-up is unstable. */
    public List<Stability.Warning> warnings() {
        return server.stability.warnings();
    }

    /** The frame from which nothing is awake on the server. */
    public OptionalInt restsFrom() {
        int frame = tick;
        while (frame >= 0 && Arrays.stream(server.frames.get(frame)).noneMatch(state -> state.phase() == Phase.AWAKE)) {
            frame--;
        }
        return frame == tick ? OptionalInt.empty() : OptionalInt.of(frame + 1);
    }

    /** The run as a recording: the text of each machine's file, by its name. */
    public Map<String, String> recording() {
        return BodyTranscript.files(this);
    }
}
