package trajlab.netsim;

import static trajlab.project.NetworkFields.EXTRAPOLATES;
import static trajlab.project.NetworkFields.INTERPOLATION_DELAY;
import static trajlab.project.NetworkFields.LEAVES_AT;
import static trajlab.project.NetworkFields.PING;
import static trajlab.project.NetworkFields.RELIABLE;
import static trajlab.project.NetworkFields.SEED;
import static trajlab.project.NetworkFields.SMOOTHING;

import java.util.ArrayList;
import java.util.List;
import trajlab.ballistics.Launch;
import trajlab.project.Entry;
import trajlab.rewind.Figure;
import trajlab.session.Mark;

/** One player's machine: it draws the others late, fires at what it draws, and tells the server. */
final class Client {
    final Scenario.Player player;
    final int member;
    final Machine view;
    final Picture picture;
    final Link down;
    final Link up;
    final double leavesAt;
    final List<ShotStory> shots = new ArrayList<>();

    private final Scenario scenario;
    private final Cast cast;
    private final List<Trigger> triggers = new ArrayList<>();
    private final List<ShotStory> flying = new ArrayList<>();
    private int tick;

    Client(Scenario scenario, Cast cast, Scenario.Player player, double sendInterval, List<Message> log) {
        this.scenario = scenario;
        this.cast = cast;
        this.player = player;
        Entry link = player.entry();
        member = cast.indexOf(player.id());
        double lag = link.get(PING) / 2 + (link.get(EXTRAPOLATES) ? 0 : link.get(INTERPOLATION_DELAY));
        view = new Machine(player.id(), lag, cast, cast.timeOf(scenario.ticks() + 1));
        picture = new Picture(cast, link.get(EXTRAPOLATES), link.get(SMOOTHING));
        long seed = scenario.settings().get(SEED).longValue();
        down = new Link(Scenario.SERVER, player.id(), link, sendInterval, seed, log);
        up = new Link(player.id(), Scenario.SERVER, link, sendInterval, seed, log);
        leavesAt = link.get(LEAVES_AT).orElse(Double.POSITIVE_INFINITY);
        scenario.weapons().stream()
                .filter(weapon -> weapon.owner().id().equals(player.id()))
                .forEach(weapon -> triggers.add(new Trigger(scenario, weapon)));
    }

    /** Draws its frames before a real time. Each shows one tick of the server's, {@link Machine#lag} later. */
    void runBefore(double time, Server server) {
        for (double now = cast.timeOf(tick) + view.lag();
                now < Math.min(time, leavesAt) - Link.SAME_TIME;
                now = cast.timeOf(++tick) + view.lag()) {
            down.deliverUpTo(now);
            draw();
            for (Trigger trigger : triggers) {
                while (trigger.next() <= cast.timeOf(tick) + Link.SAME_TIME) {
                    double sent = now;
                    trigger.pull(view)
                            .filter(launch -> view.has(member))
                            .ifPresent(launch -> fire(trigger, launch, sent, server));
                }
            }
            watch(now, server);
        }
    }

    private void draw() {
        view.beginFrame(cast.timeOf(tick));
        for (int i = 0; i < cast.members.size(); i++) {
            Mark.Kind absent = picture.absence(i, tick);
            if (absent != null) {
                view.remove(i, absent, cast.timeOf(tick));
            } else if (i == member) {
                view.show(
                        i,
                        cast.at(tick + (int) Math.round(view.lag() / cast.timeOf(1)))
                                .get(i));
            } else {
                view.show(i, picture.draw(i, tick));
            }
        }
    }

    private void fire(Trigger trigger, Launch launch, double now, Server server) {
        boolean hitscan = launch.type().hitscan();
        List<Figure> figures = new ArrayList<>(view.actors.subList(
                0, hitscan ? view.actors.size() : scenario.players().size()));
        List<ShotStory> pellets = new ArrayList<>();
        for (Launch pellet : launch.pellets()) {
            Attempt attempt = new Attempt(hitscan ? cast.fixedLevel : scenario.level(), pellet, pellet.time(), figures);
            String id = player.id() + "-" + (shots.size() + pellets.size() + 1);
            pellets.add(new ShotStory(id, trigger.weapon(), pellet.time() + view.lag(), attempt, cast));
        }
        shots.addAll(pellets);
        flying.addAll(pellets);
        up.send(
                Message.Kind.FIRE,
                pellets.get(0).id(),
                Wire.PACKET + Wire.LAUNCH,
                now,
                scenario.settings().get(RELIABLE),
                arrives -> server.fire(this, pellets));
    }

    private void watch(double now, Server server) {
        for (ShotStory shot : flying) {
            if (shot.client().advanceTo(cast.timeOf(tick))
                    && shot.client().hit().isPresent()
                    && scenario.policy().takesClaims()) {
                up.send(
                        Message.Kind.CLAIM,
                        shot.id(),
                        Wire.PACKET + Wire.CLAIM,
                        now,
                        scenario.settings().get(RELIABLE),
                        arrives -> server.claim(shot));
            }
        }
        flying.removeIf(shot -> shot.client().isOver());
    }
}
