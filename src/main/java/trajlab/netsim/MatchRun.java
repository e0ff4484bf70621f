package trajlab.netsim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.ShotEvent;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.ShotImpacts;
import trajlab.dynamics.StabilityMonitor;
import trajlab.netsim.replica.ClientLog;
import trajlab.project.BodyFields;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.PlayerControls;
import trajlab.project.Project;
import trajlab.session.RecordedLevel;

/**
 * A scenario played on a server and its clients, a tick at a time. The same scenario and controls always give the same
 * run. A tick of real time is a frame of the server's. Play it on one thread; once it is over, any may read its machines.
 */
public final class MatchRun {
    /** Time, in s, for jitter and a few ticks. */
    private static final double SPARE = 0.25;

    private final MatchScenario scenario;
    final MatchServer server;
    private int tick;
    private int sortedShots;
    private int sortedMessages;

    /**
     * How fair a run was to the players who shot.
     *
     * @param onTarget the shots that the shooter saw hit a character
     * @param confirmed those of them that the server counted on the same character
     * @param hits all that the server counted
     * @param behindCover those of them whose victim was hidden by then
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

    private MatchRun(MatchScenario scenario, Map<String, IntFunction<PlayerControls>> live) {
        this.scenario = scenario;
        server = new MatchServer(scenario);
        for (MatchScenario.Player player : scenario.players()) {
            IntFunction<PlayerControls> controls =
                    live.getOrDefault(player.name(), PlayerControls.scripted(player.entry(), scenario.tickRate()));
            server.clients.add(new MatchClient(server, player, controls));
        }
        // A client that is there from the start begins its frame 0 before the server does.
        int lead = scenario.players().stream().mapToInt(scenario::lead).reduce(0, Math::max);
        for (int early = -lead; early < 0; early++) {
            for (MatchClient client : server.clients) {
                client.runTick(early);
            }
        }
        runTick();
    }

    /** Plays to the end by the scripts. */
    public static MatchRun play(MatchScenario scenario) {
        return play(scenario, () -> false);
    }

    /** The same, but it stops early once that is asked for. */
    public static MatchRun play(MatchScenario scenario, BooleanSupplier cancelled) {
        MatchRun run = begin(scenario, Map.of());
        while (!run.isOver() && !cancelled.getAsBoolean()) {
            run.advance();
        }
        return run;
    }

    /** Plays tick 0. The controls of the named players are asked for once in each frame, in place of their scripts. */
    public static MatchRun begin(MatchScenario scenario, Map<String, IntFunction<PlayerControls>> live) {
        return new MatchRun(scenario, live);
    }

    /** Plays the next tick. */
    public void advance() {
        tick++;
        runTick();
    }

    private void runTick() {
        server.runTick(tick);
        server.clients.forEach(client -> client.runTick(tick));
    }

    public boolean isOver() {
        return tick >= scenario.ticks();
    }

    public MatchScenario scenario() {
        return scenario;
    }

    /** The latest tick that has been played. */
    public int lastTick() {
        return tick;
    }

    /** How much has been played, in s. */
    public double duration() {
        return timeOf(tick);
    }

    public double timeOf(int anyTick) {
        return scenario.timeOf(anyTick);
    }

    /** The played tick that a time is in, or the nearest. */
    public int tickAt(double time) {
        return (int) Math.max(0, Math.min(tick, Math.floor(time * scenario.tickRate() + 1e-6)));
    }

    /** The server first, then a client for each player. */
    public List<SimulatedMachine> machines() {
        return Stream.concat(Stream.of(server.view), server.clients.stream().map(client -> client.view))
                .toList();
    }

    public Optional<SimulatedMachine> machine(String name) {
        return machines().stream()
                .filter(machine -> machine.name().equals(name))
                .findFirst();
    }

    /** The names of the characters, then of the doors and the bodies. */
    public List<String> actorIds() {
        List<String> ids = new ArrayList<>();
        server.roster.truth.forEach(figure -> ids.add(figure.id()));
        server.roster.doors.values().forEach(door -> ids.add(door.name()));
        scenario.layout().bodies().forEach(body -> ids.add(body.name()));
        return ids;
    }

    /** In the order of sending. The first reader sorts them, and any other waits for that. */
    public synchronized List<NetworkMessage> messages() {
        if (sortedMessages < server.messages.size()) {
            server.messages.sort(Comparator.comparingDouble(NetworkMessage::sent));
            sortedMessages = server.messages.size();
        }
        return Collections.unmodifiableList(server.messages);
    }

    /** The messages by which a client heard of the server's shots. */
    public Stream<NetworkMessage> shotsHeardBy(String client) {
        return messages().stream()
                .filter(one -> one.kind() == NetworkMessage.Kind.MULTICAST
                        && !one.lost()
                        && one.to().equals(client));
    }

    /** In the order of firing. */
    public synchronized List<SimulatedShot> shots() {
        if (sortedShots < server.shots.size()) {
            List<String> names = machines().stream().map(SimulatedMachine::name).toList();
            server.shots.sort(Comparator.comparingDouble(SimulatedShot::firedAt)
                    .thenComparingInt(shot -> names.indexOf(shot.shooter())));
            sortedShots = server.shots.size();
        }
        return Collections.unmodifiableList(server.shots);
    }

    /** The projectiles that a machine shows. Hitscan shots are not among them. */
    public List<ShownProjectile> projectiles(SimulatedMachine machine) {
        Stream<SimulatedShot> projectiles = shots().stream().filter(shot -> !shot.isHitscan());
        for (MatchClient client : server.clients) {
            if (client.player.name().equals(machine.name())) {
                return client.projectiles.shown(projectiles);
            }
        }
        return projectiles
                .filter(shot -> shot.server != null)
                .map(RemoteProjectiles::onServer)
                .toList();
    }

    /** What the run's projectiles would cost, to all clients together, by a method. */
    public long projectileBytes(RemoteProjectileMethod method) {
        return server.clients.stream()
                .mapToLong(client -> client.projectiles.bytes(method))
                .sum();
    }

    /** The ammunition of each player's weapon that has a limited stock. */
    public List<PredictedAmmo> ammo() {
        return server.clients.stream()
                .flatMap(client -> client.ammo.values().stream())
                .toList();
    }

    /** The server's own shots do not count, and nor do those that the end of the run left undecided. */
    public Score score() {
        List<SimulatedShot> done = server.shots.stream()
                .filter(shot -> !shot.isServers() && isSettled(shot))
                .toList();
        return new Score(
                (int) done.stream().filter(shot -> shot.seen().isPresent()).count(),
                (int) done.stream().filter(SimulatedShot::isConfirmed).count(),
                (int) done.stream().filter(shot -> shot.counted().isPresent()).count(),
                (int) done.stream().filter(SimulatedShot::isBehindCover).count());
    }

    /** Whether the run went on long enough for both machines to know what a shot hit. */
    boolean isSettled(SimulatedShot shot) {
        double flight = shot.hitsOnPlayers(shot.client())
                .mapToDouble(ShotEvent::time)
                .max()
                .orElse(0);
        return shot.isServers()
                || shot.counted().isPresent()
                || shot.firedAt() + flight + shot.ping() + SPARE <= duration();
    }

    /** The server's states of the bodies. */
    public List<BodyState> states(int frame) {
        return List.of(server.view.bodyFrames.at(frame))
                .subList(0, scenario.layout().bodyCount());
    }

    /** What each client made of the bodies, in the order of the players. Empty unless the scenario has physics. */
    public List<ClientLog> clients() {
        return server.bodies.logs();
    }

    public List<ShotImpacts.Push> pushes() {
        return server.bodies.simulation().impacts().pushes();
    }

    /** Each time that a destructible object was damaged. */
    public List<ShotImpacts.Wear> wear() {
        return server.bodies.simulation().impacts().wear();
    }

    /** The signs that the set-up is unstable. */
    public List<StabilityMonitor.Warning> warnings() {
        return scenario.hasPhysics() ? server.bodies.simulation().stability().warnings() : List.of();
    }

    /** The frame from which nothing is awake on the server. */
    public OptionalInt restsFrom() {
        int frame = tick;
        while (frame >= 0
                && Arrays.stream(server.view.bodyFrames.at(frame))
                        .noneMatch(state -> state.phase() == BodyPhase.AWAKE)) {
            frame--;
        }
        return frame == tick ? OptionalInt.empty() : OptionalInt.of(frame + 1);
    }

    /**
     * The run as a recording: the text of each machine's file, by its name.
     *
     * @param level the path from those files to a saved copy of {@link #level}; null if there is none
     */
    public Map<String, String> recording(@Nullable String level) {
        return RunRecorder.files(this, level);
    }

    /** As much of the recording as the audit needs for one shot: the server's and the shooter's frames around it. */
    public Map<String, String> recordingOf(SimulatedShot shot) {
        return RunRecorder.filesOf(this, shot);
    }

    /** The project that a recording needs as its level: the scene without its launchers, and without the recorded actors. */
    public Project level() {
        List<Entry> rest = scenario.solved().scene().objects().stream()
                .filter(object -> !ObjectFields.isCharacter(object)
                        && !BodyFields.isBody(object)
                        && !server.roster.doors.containsKey(object.id()))
                .toList();
        return RecordedLevel.projectFor(scenario.solved().project(), rest);
    }
}
