package trajlab.netsim;

import static trajlab.project.NetworkFields.AMMO;
import static trajlab.project.NetworkFields.KILL_TRADES;
import static trajlab.project.NetworkFields.ORIGIN_ERROR;
import static trajlab.project.NetworkFields.WRONG_SEED;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotListener;
import trajlab.ballistics.Simulation;
import trajlab.dynamics.FrameHistory;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.netsim.replica.BodyReplicator;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.rewind.RewindRule;
import trajlab.session.LifeEvent;

/** The authority. Each tick it steps the bodies, records the characters, flies the shots, and tells the clients. */
final class MatchServer {
    final BodyReplicator bodies;
    final ActorRoster roster;
    final SimulatedMachine view;
    final ServerHistory history;
    /** In the order of the players. They are added before the first tick. */
    final List<MatchClient> clients = new ArrayList<>();
    /** Those of every machine. */
    final List<NetworkMessage> messages = new ArrayList<>();

    final List<SimulatedShot> shots = new ArrayList<>();

    private record Claim(SimulatedShot shot, ShotEvent hit) {}

    private final MatchScenario scenario;
    private final Entry settings;
    private final RewindRule rule;
    private final double cullDistance;
    private final HitValidator validator;
    private final List<WeaponScript> weapons;
    private final Map<WeaponScript, Integer> spent = new HashMap<>();
    private final Simulation flights;
    private final Map<Shot, SimulatedShot> flying = new LinkedHashMap<>();
    private final List<Claim> claims = new ArrayList<>();
    private Vec3[] positions = {};
    private int ownShots;
    private int snapshots;
    private double now;

    MatchServer(MatchScenario scenario) {
        this.scenario = scenario;
        settings = scenario.settings();
        rule = NetworkFields.rule(settings);
        cullDistance = settings.get(NetworkFields.CULL_DISTANCE);
        bodies = new BodyReplicator(scenario, messages);
        FrameHistory frames = bodies.simulation().frames();
        roster = new ActorRoster(scenario, frames);
        view = new SimulatedMachine(MatchScenario.SERVER, 0, roster, frames, roster::pose);
        history = new ServerHistory(view);
        validator = new HitValidator(history, bodies);
        flights = new Simulation(view.level);
        flights.addListener(new ShotListener() {
            @Override
            public void onEvent(Shot flight, ShotEvent event) {
                validator.apply(Objects.requireNonNull(flying.get(flight)), event, now);
            }
        });
        weapons = WeaponScript.of(view, time -> Pose.IDENTITY);
    }

    void runTick(int tick) {
        now = scenario.timeOf(tick);
        if (tick > 0) {
            bodies.step();
        }
        BitSet spawned = validator.beginTick(tick);
        clients.stream()
                .filter(client -> client.member >= 0 && spawned.get(client.member))
                .forEach(client -> client.ammo.values().forEach(PredictedAmmo::refill));
        positions = roster.truth.stream()
                .map(figure -> figure.rootAt(now).position())
                .toArray(Vec3[]::new);
        if (!flying.isEmpty()) {
            history.keepFrame();
        }
        flights.advanceTo(now);
        clients.forEach(client -> client.up.deliverUpTo(now));
        weapons.forEach(script -> script.due(now).forEach(launch -> fireOwn(script, launch)));
        flying.values().removeIf(shot -> shot.noteEnd(now));
        // A claim can overtake its shot, and then waits for it.
        claims.removeIf(claim -> {
            if (claim.shot().server().isPresent()) {
                validator.judgeClaim(claim.shot(), claim.hit(), now);
            }
            return !Double.isNaN(claim.shot().arrivedAt());
        });
        bodies.finishFrame();
        if (now >= snapshots * scenario.sendInterval() - NetworkLink.SAME_TIME) {
            snapshots++;
            clients.stream().filter(client -> client.player.isConnectedAt(now)).forEach(this::sendSnapshot);
        }
    }

    void claim(SimulatedShot shot, ShotEvent hit) {
        claims.add(new Claim(shot, hit));
    }

    /** Takes the pellets of one pull of a client's trigger. */
    void fire(MatchClient from, List<SimulatedShot> pellets) {
        PredictedAmmo ammo = from.ammo.get(pellets.get(0).weapon().entry().id());
        // A client stops firing once it shows its own death, so every shot from a dead shooter is a trade.
        boolean dead = from.member >= 0 && !view.has(from.member) && now < from.player.leavesAt();
        String refusal = dead && !settings.get(KILL_TRADES)
                ? "the shooter was dead"
                : ammo != null && !ammo.spendOnServer() ? "the weapon was empty" : null;
        for (SimulatedShot shot : pellets) {
            shot.arrivedAt = now;
            if (refusal == null) {
                Launch launch = rewound(shot.client().launch(), from.player.ping());
                shot.server = Shot.fire(history.worldFor(launch), launch);
            } else {
                shot.refusal = refusal;
                shot.decidedAt = now;
            }
        }
        if (refusal == null) {
            launch(pellets);
        }
    }

    /** A client's launch as the server fires it: at the time that it rewinds to, and with any faults. */
    private Launch rewound(Launch sent, double ping) {
        double instant = scenario.policy().rewinds(sent.type().hitscan())
                ? Math.max(0, rule.rewindTo(now, sent.time(), ping, scenario.tickRate()))
                : now;
        return sent.withAim(sent.position().plus(Vec3.Z, settings.get(ORIGIN_ERROR)), sent.direction())
                .withSeed(sent.seed() + (settings.get(WRONG_SEED) ? 1 : 0))
                .withTime(instant);
    }

    /** Fires a launcher that no player owns. */
    private void fireOwn(WeaponScript script, Launch launch) {
        MatchScenario.Weapon weapon = script.weapon;
        if (spent.merge(script, 1, Integer::sum) > weapon.entry().get(AMMO).orElse(Double.POSITIVE_INFINITY)) {
            return;
        }
        List<SimulatedShot> pellets = new ArrayList<>();
        for (Launch pellet : launch.pellets()) {
            SimulatedShot shot = new SimulatedShot(
                    ++ownShots, weapon, launch.time(), 0, Shot.fire(history.worldFor(pellet), pellet), history);
            shot.server = shot.client();
            shot.arrivedAt = now;
            pellets.add(shot);
        }
        shots.addAll(pellets);
        launch(pellets);
    }

    private void launch(List<SimulatedShot> pellets) {
        pellets.forEach(shot -> flying.put(shot.serverFlight(), shot));
        flights.add(pellets.stream().map(SimulatedShot::serverFlight).toList());
        Vec3 origin = pellets.get(0).client().launch().position();
        clients.stream()
                .filter(client -> client.player.isConnectedAt(now) && hears(client, origin))
                .forEach(client -> client.projectiles.announce(pellets, now));
    }

    private boolean hears(MatchClient client, Vec3 place) {
        return client.member < 0 || positions[client.member].distance(place) <= cullDistance;
    }

    private void sendSnapshot(MatchClient client) {
        LifeEvent.@Nullable Kind[] absent = new LifeEvent.Kind[positions.length];
        int bytes = client.projectiles.snapshotBytes(now) + client.ammo.size() * MessageSizes.AMMO;
        for (int i = 0; i < absent.length; i++) {
            boolean near = hears(client, positions[i]);
            absent[i] = view.has(i) && near
                    ? null
                    : near && validator.isDead(i) ? LifeEvent.Kind.DEATH : LifeEvent.Kind.DESPAWN;
            bytes += absent[i] == null ? MessageSizes.MOTION : 0;
        }
        if (absent.length > 0 || bytes > 0) {
            double sent = now;
            Map<PredictedAmmo, Integer> rounds = new HashMap<>();
            client.ammo.values().forEach(ammo -> rounds.put(ammo, ammo.onServer()));
            int size = MessageSizes.PACKET + MessageSizes.TIME + bytes;
            client.down.send(NetworkMessage.Kind.SNAPSHOT, "", size, sent, false, arrives -> {
                client.snapshots.receive(scenario.frameAt(sent), absent);
                rounds.forEach((ammo, count) -> ammo.receive(count, sent, arrives));
            });
        }
    }
}
