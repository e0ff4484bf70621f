package trajlab.netsim;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.dynamics.BodyMovers;
import trajlab.dynamics.FrameHistory;
import trajlab.geometry.Pose;
import trajlab.rewind.ActorLives;
import trajlab.rewind.SortedTimes;
import trajlab.session.LifeEvent;

/**
 * What the server, or one client, tested its shots against over a run: characters, doors and bodies, all at one drawn
 * time. The times that are passed to its public methods are real times.
 */
public final class SimulatedMachine {
    private final String name;
    private final double lag;

    private final boolean[] present;
    private final BodyMovers bodies;

    final MatchScenario scenario;
    final ActorRoster roster;
    final SortedTimes frameTimes = new SortedTimes();
    /** In the order of the roster. */
    final List<ReplicatedActor> actors = new ArrayList<>();
    /** The bodies, by the frame that is drawn. */
    final FrameHistory bodyFrames;
    /** The scenery and the bodies. */
    final World level;

    private final List<LifeEvent> marks = new ArrayList<>();

    SimulatedMachine(
            String name, double lag, ActorRoster roster, FrameHistory bodyFrames, ReplicatedActor.Sampler poses) {
        this.name = name;
        this.lag = lag;

        this.roster = roster;
        this.bodyFrames = bodyFrames;
        scenario = roster.scenario;
        for (int member = 0; member < roster.players.size(); member++) {
            ActorLives life = new ActorLives();
            // A lifeline without events would be alive.
            life.die(-Double.MAX_VALUE);
            actors.add(new ReplicatedActor(roster, member, life, frameTimes, poses));
        }
        present = new boolean[actors.size()];
        bodies = new BodyMovers(scenario.layout(), bodyFrames, 0);
        level = scenario.hasPhysics()
                ? scenario.layout().scenery().with(bodies)
                : scenario.layout().scenery();
    }

    /** "server", or its player's name. */
    public String name() {
        return name;
    }

    boolean isServer() {
        return name.equals(MatchScenario.SERVER);
    }

    /** How far behind real time it draws the others: half the ping, and the interpolation delay. 0 for the server. */
    public double lag() {
        return lag;
    }

    /** The living characters, the doors and the bodies. A client has its own character in the present. */
    public List<PosedActor> actorsAt(double time) {
        double drawn = Math.max(0, time - lag);
        return Stream.concat(PosedActor.living(actors, drawn), sceneryAt(drawn).stream())
                .toList();
    }

    /** Where it shows one of those actors; empty while it does not have it. */
    public Optional<Pose> rootAt(String actor, double time) {
        double drawn = Math.max(0, time - lag);
        int member = roster.indexOf(actor);
        if (member >= 0) {
            ReplicatedActor character = actors.get(member);
            return character.isAliveAt(drawn) ? Optional.of(character.rootAt(drawn)) : Optional.empty();
        }
        return sceneryAt(drawn).stream()
                .filter(found -> found.id().equals(actor))
                .map(PosedActor::root)
                .findFirst();
    }

    /** The bodies that it has, as solids whose motion is on the drawn clock. */
    public List<Solid> bodiesAt(double time) {
        return bodyFrames.last() < 0 ? List.of() : bodies.solidsAt(Math.max(0, time - lag));
    }

    /** Spawns, teleports, deaths and despawns, on the clock that it draws; add {@link #lag} for real time. */
    public List<LifeEvent> marks() {
        return List.copyOf(marks);
    }

    /** The doors and the bodies at a drawn time. */
    List<PosedActor> sceneryAt(double drawn) {
        Stream<PosedActor> posed = bodiesAt(drawn + lag).stream().map(body -> PosedActor.of(body.name(), body, drawn));
        return Stream.concat(roster.doorsAt(drawn), posed).toList();
    }

    /** Has a character in a frame, and spawns it if it was not there. Returns whether it spawns or teleports. */
    boolean show(int member, int tick) {
        boolean jumps = !present[member] || roster.teleports(member, tick);
        if (jumps) {
            mark(member, present[member] ? LifeEvent.Kind.TELEPORT : LifeEvent.Kind.SPAWN, scenario.timeOf(tick));
        }
        return jumps;
    }

    void remove(int member, LifeEvent.Kind why, double drawnTime) {
        if (present[member]) {
            mark(member, why, drawnTime);
        }
    }

    private void mark(int member, LifeEvent.Kind kind, double time) {
        ReplicatedActor actor = actors.get(member);
        switch (kind) {
            case SPAWN -> actor.life().spawn(time);
            case TELEPORT -> actor.life().teleport(time);
            case DEATH, DESPAWN -> actor.life().die(time);
        }
        present[member] = kind == LifeEvent.Kind.SPAWN || kind == LifeEvent.Kind.TELEPORT;
        marks.add(new LifeEvent(kind, time, actor.id()));
    }

    boolean has(int member) {
        return present[member];
    }
}
