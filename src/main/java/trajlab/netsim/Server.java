package trajlab.netsim;

import static trajlab.project.NetworkFields.CULL_DISTANCE;
import static trajlab.project.NetworkFields.DOORS_NOT_REWOUND;
import static trajlab.project.NetworkFields.ORIGIN_ERROR;
import static trajlab.project.NetworkFields.PING;
import static trajlab.project.NetworkFields.POSES_NOT_REWOUND;
import static trajlab.project.NetworkFields.WRONG_SEED;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.rewind.Figure;
import trajlab.rewind.RewindRule;
import trajlab.session.Mark;

/** The authority: each tick it records the actors, takes the shots that have come, flies them, and tells the clients. */
final class Server {
    /** Every tick, for the eye. */
    final Machine view;
    /** The frames that it keeps for rewinding, which may be fewer. */
    final Machine history;

    final Referee referee;
    final RemoteShots remote;

    private final Scenario scenario;
    private final Entry settings;
    private final Cast cast;
    private final RewindRule rule;
    private final List<Client> clients;
    private final double sendInterval;
    private final List<ShotStory> flying = new ArrayList<>();
    private final List<ShotStory> claims = new ArrayList<>();
    private int tick;
    private int snapshots;

    Server(Scenario scenario, Cast cast, List<Client> clients, double sendInterval) {
        this.scenario = scenario;
        this.settings = scenario.settings();
        this.cast = cast;
        this.clients = clients;
        this.sendInterval = sendInterval;
        rule = NetworkFields.rule(settings);
        double whole = cast.timeOf(scenario.ticks() + 1);
        view = new Machine(Scenario.SERVER, 0, cast, whole);
        history = new Machine(Scenario.SERVER, 0, cast, whole);
        referee = new Referee(scenario, cast, view, history, rule);
        remote = new RemoteShots(scenario, sendInterval);
    }

    void runTick(int number) {
        tick = number;
        double now = cast.timeOf(tick);
        referee.beginTick(tick, clients);
        clients.forEach(client -> client.up.deliverUpTo(now));
        for (ShotStory shot : flying) {
            Attempt attempt = shot.server().orElseThrow();
            // A shot that is tested later than the last kept frame needs the present one too.
            if (attempt.instant() + attempt.flight().age() > history.frames.now()) {
                referee.keepFrame(tick);
            }
            if (attempt.advanceTo(now)) {
                referee.settle(shot, attempt, now);
            }
        }
        flying.removeIf(shot -> shot.server().orElseThrow().isOver());
        // A claim can overtake its shot.
        claims.removeIf(shot -> {
            if (shot.server().isPresent()) {
                referee.judgeClaim(shot, tick);
            }
            return !Double.isNaN(shot.arrivedAt());
        });
        if (now >= snapshots * sendInterval - Link.SAME_TIME) {
            snapshots++;
            clients.stream().filter(client -> now < client.leavesAt).forEach(client -> sendSnapshot(client, now));
        }
    }

    void claim(ShotStory shot) {
        claims.add(shot);
    }

    void fire(Client from, List<ShotStory> pellets) {
        double now = cast.timeOf(tick);
        for (ShotStory shot : pellets) {
            shot.arrivedAt = now;
            if (!view.has(from.member) && now < from.leavesAt) {
                shot.refusal = "the shooter was dead";
                shot.decidedAt = now;
            } else {
                shot.server = attempt(
                        shot.client().flight().launch(), from.player.entry().get(PING), now);
                flying.add(shot);
            }
        }
        if (pellets.get(0).server().isPresent()) {
            Vec3 origin = pellets.get(0).client().flight().launch().position();
            clients.stream()
                    .filter(client -> now < client.leavesAt && hears(client, origin))
                    .forEach(client -> remote.announce(pellets, client, now));
        }
    }

    private Attempt attempt(Launch sent, double ping, double now) {
        boolean hitscan = sent.type().hitscan();
        double instant = scenario.policy().rewinds(hitscan)
                ? Math.max(0, rule.rewindTo(now, sent.time(), ping, scenario.tickRate()))
                : now;
        boolean doorsStay = settings.get(DOORS_NOT_REWOUND);
        boolean posesStay = hitscan && settings.get(POSES_NOT_REWOUND);
        if (doorsStay || posesStay) {
            referee.keepFrame(tick);
        }
        Launch launch = Launch.of(
                        sent.type(), sent.position().plus(Vec3.Z, settings.get(ORIGIN_ERROR)), sent.direction())
                .withSeed(sent.seed() + (settings.get(WRONG_SEED) ? 1 : 0))
                .withTime(doorsStay ? now : instant)
                .withOwner(sent.owner())
                .withTeam(sent.team())
                .withPellet(sent.pellet());
        List<Figure> figures = new ArrayList<>();
        for (int i = 0; i < (hitscan ? cast.members.size() : scenario.players().size()); i++) {
            boolean door = cast.members.get(i).door();
            figures.add(new ServerFigure(history.actors.get(i), now, door && doorsStay, !door && posesStay));
        }
        return new Attempt(hitscan ? cast.fixedLevel : scenario.level(), launch, instant, figures);
    }

    private boolean hears(Client client, Vec3 place) {
        return cast.at(tick).get(client.member).root().position().distance(place) <= settings.get(CULL_DISTANCE);
    }

    private void sendSnapshot(Client client, double now) {
        List<Mark.@Nullable Kind> absent = new ArrayList<>();
        int bytes = Wire.PACKET + Wire.TIME + remote.snapshotBytes(client, now);
        for (int i = 0; i < cast.members.size(); i++) {
            boolean near = hears(client, cast.at(tick).get(i).root().position());
            absent.add(view.has(i) && near ? null : near && referee.isDead(i) ? Mark.Kind.DEATH : Mark.Kind.DESPAWN);
            bytes += absent.get(i) == null ? Wire.MOTION : 0;
        }
        int sent = tick;
        client.down.send(Message.Kind.SNAPSHOT, "", bytes, now, false, arrives -> client.picture.receive(sent, absent));
    }
}
