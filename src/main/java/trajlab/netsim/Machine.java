package trajlab.netsim;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Shot;
import trajlab.geometry.Vec3;
import trajlab.rewind.Actor;
import trajlab.rewind.History;
import trajlab.rewind.Times;
import trajlab.session.Mark;

/** What the server, or one client, had in its world over a run. Times that are passed in are real times. */
public final class Machine {
    private final String name;
    private final double lag;
    final Cast cast;
    final History frames;
    final Times frameTimes = new Times();
    final List<Actor> actors = new ArrayList<>();
    final List<Mark> marks = new ArrayList<>();
    final List<Projectile> projectiles = new ArrayList<>();
    private final boolean[] present;

    /**
     * A projectile as this machine shows it.
     *
     * @param flight the path that it follows here
     * @param appears the real time at which it is first shown
     * @param ageZero the real time at which it is, or would have been, at the muzzle
     * @param waits whether it hangs at the muzzle until then; if not, it comes from behind
     */
    public record Projectile(
            ShotStory story, Shot flight, double appears, double ageZero, boolean waits, double vanishes) {
        /** Empty while it is not shown. */
        public Optional<Vec3> positionAt(double time) {
            if (time < appears || time > vanishes) {
                return Optional.empty();
            }
            double age = time - ageZero;
            Vec3 position = flight.stateAt(age).position();
            return Optional.of(
                    age < 0 && !waits ? position.plus(flight.stateAt(age).velocity(), age) : position);
        }
    }

    Machine(String name, double lag, Cast cast, double historyLength) {
        this.name = name;
        this.lag = lag;
        this.cast = cast;
        frames = new History(historyLength);
        cast.members.forEach(member -> actors.add(frames.add(member.id(), member.rig())));
        present = new boolean[actors.size()];
    }

    /** "server", or its player's name. */
    public String name() {
        return name;
    }

    /** How far behind real time it draws the others: half the ping, and the interpolation delay. 0 for the server. */
    public double lag() {
        return lag;
    }

    /** The living actors and the doors that it has. */
    public List<Placed> actorsAt(double time) {
        double drawn = Math.max(0, time - lag);
        List<Placed> placed = new ArrayList<>();
        for (int i = 0; i < actors.size(); i++) {
            if (actors.get(i).isAliveAt(drawn)) {
                placed.add(Placed.of(actors.get(i), drawn, cast.members.get(i).door()));
            }
        }
        return placed;
    }

    /** Hitscan shots are not among them. */
    public List<Projectile> projectiles() {
        return List.copyOf(projectiles);
    }

    /** Spawns, deaths and despawns, on the clock that it draws; add {@link #lag} for real time. */
    public List<Mark> marks() {
        return List.copyOf(marks);
    }

    void beginFrame(double drawnTime) {
        frames.beginFrame(drawnTime);
        frameTimes.add(drawnTime);
    }

    /** Records an actor in the present frame, spawning it if it was not there. */
    void show(int member, Cast.Stance stance) {
        if (!present[member]) {
            present[member] = true;
            actors.get(member).respawn(frames.now());
            marks.add(new Mark(Mark.Kind.SPAWN, frames.now(), actors.get(member).id()));
        }
        actors.get(member).record(stance.root(), stance.hitboxes());
    }

    void remove(int member, Mark.Kind why, double drawnTime) {
        if (present[member]) {
            present[member] = false;
            actors.get(member).die(drawnTime);
            marks.add(new Mark(why, drawnTime, actors.get(member).id()));
        }
    }

    boolean has(int member) {
        return present[member];
    }

    @Nullable
    Actor actor(String id) {
        return frames.actor(id);
    }
}
