package trajlab.netsim;

import static trajlab.project.NetworkFields.PING;
import static trajlab.project.NetworkFields.SEND_RATE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A scenario played to its end. The same scenario always gives the same run. */
public final class Run {
    /** Time, in s, for jitter and a few ticks. */
    private static final double SPARE = 0.25;

    private final Scenario scenario;
    private final Server server;
    private final List<Client> clients;
    private final List<Message> messages = new ArrayList<>();
    private final List<ShotStory> shots;

    /**
     * How fair a run was.
     *
     * @param onTarget the shots that the shooter saw hit a character
     * @param confirmed those of them that the server counted on the same character
     * @param hits all that the server counted
     * @param behindCover those of them whose victim the level hid by then
     */
    public record Score(int onTarget, int confirmed, int hits, int behindCover) {
        /** NaN if nothing was on target. */
        public double confirmedShare() {
            return confirmed / (double) onTarget;
        }

        /** NaN if nothing counted. */
        public double behindCoverShare() {
            return behindCover / (double) hits;
        }
    }

    Run(Scenario scenario, Cast cast) {
        this.scenario = scenario;
        double sendInterval = 1 / Math.min(scenario.settings().get(SEND_RATE), scenario.tickRate());
        clients = scenario.players().stream()
                .map(player -> new Client(scenario, cast, player, sendInterval, messages))
                .toList();
        server = new Server(scenario, cast, clients, sendInterval);
        for (int tick = 0; tick <= scenario.ticks(); tick++) {
            server.runTick(tick);
            for (Client client : clients) {
                client.runBefore(cast.timeOf(tick + 1), server);
            }
        }
        shots = clients.stream()
                .flatMap(client -> client.shots.stream())
                .sorted(Comparator.comparingDouble(ShotStory::firedAt))
                .toList();
        server.remote.show(shots, server.view, clients);
        messages.sort(Comparator.comparingDouble(Message::sent));
    }

    /** Plays a scenario that has passed {@link Scenario#check}. */
    public static Run play(Scenario scenario) {
        return new Run(scenario, new Cast(scenario));
    }

    public Scenario scenario() {
        return scenario;
    }

    public double duration() {
        return scenario.ticks() / scenario.tickRate();
    }

    /** The server first, then a client for each player. */
    public List<Machine> machines() {
        return Stream.concat(Stream.of(server.view), clients.stream().map(client -> client.view))
                .toList();
    }

    public Optional<Machine> machine(String name) {
        return machines().stream()
                .filter(machine -> machine.name().equals(name))
                .findFirst();
    }

    /** In the order of sending. */
    public List<Message> messages() {
        return List.copyOf(messages);
    }

    /** In the order of firing. */
    public List<ShotStory> shots() {
        return shots;
    }

    /** What the run's projectiles would cost, to all clients together, by a method. */
    public long projectileBytes(RemoteMethod method) {
        return server.remote.bytes(method);
    }

    /** Shots that the end of the run left undecided do not count. */
    public Score score() {
        List<ShotStory> done = shots.stream().filter(this::isSettled).toList();
        return new Score(
                (int) done.stream().filter(shot -> shot.seen().isPresent()).count(),
                (int) done.stream().filter(ShotStory::isConfirmed).count(),
                (int) done.stream().filter(shot -> shot.counted().isPresent()).count(),
                (int) done.stream().filter(ShotStory::isBehindCover).count());
    }

    /** Whether the run went on long enough for both machines to know what a shot hit. */
    boolean isSettled(ShotStory shot) {
        double ping = scenario.player(shot.shooter()).orElseThrow().entry().get(PING);
        double flight = shot.client().hit().isPresent() ? shot.client().endAge() : 0;
        return shot.counted != null || shot.firedAt() + flight + ping + SPARE <= duration();
    }

    /** The run as a recording: the text of each machine's file, by its name. */
    public Map<String, String> recording() {
        return new Transcript(this, server.history, clients).files();
    }
}
