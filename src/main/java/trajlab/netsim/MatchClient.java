package trajlab.netsim;

import static trajlab.project.NetworkFields.AMMO;
import static trajlab.project.NetworkFields.EXTRAPOLATES;
import static trajlab.project.NetworkFields.INTERPOLATION_DELAY;
import static trajlab.project.NetworkFields.JITTER;
import static trajlab.project.NetworkFields.RELIABLE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotListener;
import trajlab.ballistics.Simulation;
import trajlab.dynamics.BodyImpulse;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.FrameHistory;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.netsim.NetworkLink.Direction;
import trajlab.netsim.replica.BodyPredictor;
import trajlab.project.Entry;
import trajlab.project.PlayerControls;
import trajlab.rewind.HitboxSolids;
import trajlab.rewind.HitboxTimeline;

/**
 * One player's machine. It predicts the bodies and its own character, and draws the other characters late. It fires at
 * its picture of that earlier time, and tells the server.
 */
final class MatchClient {
    final MatchScenario.Player player;
    /** Its character's index in the roster, or -1. */
    final int member;

    final SimulatedMachine view;
    final SnapshotInterpolator snapshots;
    final RemoteProjectiles projectiles;
    final NetworkLink down;
    final NetworkLink up;
    /** By the id of the launcher, for those with a limited stock. */
    final Map<String, PredictedAmmo> ammo = new LinkedHashMap<>();

    private final MatchScenario scenario;
    private final MatchServer server;
    private final @Nullable BodyPredictor bodies;
    /** Its own character, in real time. */
    private final @Nullable HitboxTimeline own;

    private final List<WeaponScript> weapons;
    private final List<Vec3> aims = new ArrayList<>();
    private final Map<Shot, SimulatedShot> fired = new HashMap<>();
    private final Simulation flights;
    private int drawnTick;
    private double now;

    MatchClient(MatchServer server, MatchScenario.Player player, IntFunction<PlayerControls> controls) {
        this.server = server;
        this.player = player;
        ActorRoster roster = server.roster;
        Entry link = player.entry();
        scenario = roster.scenario;
        member = roster.indexOf(player.name());
        down = new NetworkLink(scenario, player, Direction.DOWN, scenario.sendInterval(), server.messages);
        up = new NetworkLink(scenario, player, Direction.UP, scenario.sendInterval(), server.messages);
        bodies = scenario.hasPhysics() ? server.bodies.connect(frame -> noteAim(controls.apply(frame))) : null;
        FrameHistory predicted =
                bodies == null ? server.view.bodyFrames : bodies.log().drawnFrames();
        own = member < 0 ? null : roster.figure(player, predicted);
        snapshots = new SnapshotInterpolator(scenario, roster, link);
        double lag = player.ping() / 2 + (link.get(EXTRAPOLATES) ? 0 : link.get(INTERPOLATION_DELAY));
        view = new SimulatedMachine(player.name(), lag, roster, new FrameHistory(scenario.tickRate()), this::pose);
        projectiles = new RemoteProjectiles(view, down, player.ping());
        weapons = WeaponScript.of(view, this::carried);
        flights = new Simulation(
                view.level.plus(new HitboxSolids(view.actors, view.frameTimes::after, () -> 0, hitbox -> true)));
        flights.addListener(new ShotListener() {
            @Override
            public void onEvent(Shot flight, ShotEvent event) {
                see(Objects.requireNonNull(fired.get(flight)), event);
            }
        });
        double timeout = isReliable()
                ? Double.POSITIVE_INFINITY
                : player.ping() + link.get(JITTER) + 4 * scenario.sendInterval();
        for (WeaponScript script : weapons) {
            Entry launcher = script.weapon.entry();
            launcher.get(AMMO).ifPresent(rounds -> ammo.put(launcher.id(), new PredictedAmmo(script.weapon, timeout)));
        }
    }

    private boolean isReliable() {
        return scenario.settings().get(RELIABLE);
    }

    private PlayerControls noteAim(PlayerControls controls) {
        Optional.ofNullable(controls.fireAt()).ifPresent(aims::add);
        return controls;
    }

    private Pose pose(int character, int hitbox, int tick) {
        if (own == null || character != member) {
            return snapshots.pose(character, view.actors.get(character).life(), hitbox, tick);
        }
        int ahead = (int) Math.round(view.lag() * scenario.tickRate());
        return ReplicatedActor.poseOf(own, hitbox, scenario.timeOf(tick + ahead));
    }

    /** How its player has moved a weapon since time 0. A rolling body carries one without turning it. */
    private Pose carried(double drawn) {
        double real = drawn + view.lag();
        if (own != null) {
            return own.rootAt(real)
                    .times(Objects.requireNonNull(player.figure()).rootAt(0).inverse());
        }
        FrameHistory frames = Objects.requireNonNull(bodies).log().drawnFrames();
        BodyState body = frames.at(frames.frameAt(real))[player.body()];
        return Pose.at(body.position()
                .minus(scenario.layout().body(player.body()).start().position()));
    }

    /** Runs one tick of real time: a step of its physics, then the picture that falls within that tick. */
    void runTick(int tick) {
        if (bodies != null) {
            bodies.run(tick);
        }
        now = scenario.timeOf(tick);
        // A player aims at the picture that is on the screen, which is that of the tick before.
        double seen = Math.min(flights.time(), scenario.timeOf(tick - 1) - view.lag());
        for (Vec3 aim : seen < 0 ? List.<Vec3>of() : aims) {
            weapons.forEach(script -> script.pullAt(aim, seen).ifPresent(launch -> fire(script.weapon, launch)));
        }
        aims.clear();
        double end = Math.min(scenario.timeOf(tick + 1), player.leavesAt()) - NetworkLink.SAME_TIME;
        for (; scenario.timeOf(drawnTick) + view.lag() < end; drawnTick++) {
            double drawn = scenario.timeOf(drawnTick);
            now = drawn + view.lag();
            down.deliverUpTo(now);
            snapshots.draw(drawnTick, view);
            if (bodies != null) {
                view.bodyFrames.add(bodies.shownFor(drawnTick));
            }

            weapons.forEach(script -> script.due(drawn).forEach(launch -> fire(script.weapon, launch)));
            flights.advanceTo(drawn);
        }
    }

    private void fire(MatchScenario.Weapon weapon, Launch launch) {
        PredictedAmmo stock = ammo.get(weapon.entry().id());
        boolean alive = member >= 0
                ? view.has(member)
                : view.bodyFrames.at(drawnTick)[player.body()].phase().isPresent();
        if (!alive || (stock != null && stock.onClient() == 0)) {
            return;
        }
        List<SimulatedShot> pellets = new ArrayList<>();
        for (Launch pellet : launch.pellets()) {
            Shot flight = Shot.fire(flights.world(), pellet);
            pellets.add(new SimulatedShot(
                    fired.size() + 1, weapon, launch.time() + view.lag(), player.ping(), flight, server.history));
            fired.put(flight, pellets.get(pellets.size() - 1));
        }
        server.shots.addAll(pellets);
        if (stock != null) {
            stock.spendOnClient(pellets.get(0), now);
        }
        send(NetworkMessage.Kind.FIRE, pellets.get(0), MessageSizes.LAUNCH, () -> server.fire(this, pellets));
        pellets.forEach(pellet -> pellet.lostOnce = pellets.get(0).lostOnce);
        flights.add(pellets.stream().map(SimulatedShot::client).toList());
    }

    /** Acts on an event of one of its own shots: it claims a hit on a player, and predicts the push on a body. */
    private void see(SimulatedShot shot, ShotEvent event) {
        if (scenario.policy().takesClaims() && shot.isHitOnPlayer(event)) {
            send(NetworkMessage.Kind.CLAIM, shot, MessageSizes.CLAIM, () -> server.claim(shot, event));
        }
        if (bodies != null) {
            Launch launch = shot.client().launch();
            double arrives = scenario.timeOf(scenario.frameAt(shot.firedAt() + player.ping() / 2));
            double starts = scenario.policy().rewinds(launch.type().hitscan()) ? launch.time() : arrives;
            int onServer = scenario.frameAt(Math.max(arrives, starts + event.time()));
            BodyImpulse.ofBlast(shot.client(), event).forEach(impulse -> bodies.predict(impulse, onServer));
            BodyImpulse.ofContact(shot.client(), event).forEach(impulse -> bodies.predict(impulse, onServer));
        }
    }

    private void send(NetworkMessage.Kind kind, SimulatedShot shot, int payload, Runnable onArrival) {
        shot.lostOnce |=
                !up.send(kind, shot.id(), MessageSizes.PACKET + payload, now, isReliable(), arrives -> onArrival.run());
    }
}
