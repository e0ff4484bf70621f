package trajlab.rewind;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.World;

/**
 * A server's memory of where the hitboxes were. Each tick, begin a frame and record the actors; old frames are dropped.
 * One thread records. While it does not, any number may ask, each through a {@link Query} of its own.
 */
public final class History {
    private final double length;
    private final List<Actor> actors = new ArrayList<>();
    private final Map<String, Actor> byId = new HashMap<>();
    private final SortedTimes keys = new SortedTimes();
    private double first = Double.POSITIVE_INFINITY;
    private double now = Double.NEGATIVE_INFINITY;
    private double before = Double.NEGATIVE_INFINITY;
    final BoundingSpheres proximities = new BoundingSpheres();

    /** Keeps this many seconds. */
    public History(double length) {
        if (!(length >= 0 && Double.isFinite(length))) {
            throw new IllegalArgumentException("a history's length must be 0 s or more, not " + length);
        }
        this.length = length;
    }

    /** Adds an actor, which can be hit from its first frame on. */
    public Actor add(String id, Rig rig) {
        Actor actor = new Actor(this, id, rig);
        if (byId.putIfAbsent(id, actor) != null) {
            throw new IllegalArgumentException("there is an actor " + id + " already");
        }
        actor.slot = actors.size();
        actors.add(actor);
        proximities.makeRoom(actors.size());
        return actor;
    }

    /** Forgets an actor and its past. */
    public void remove(Actor actor) {
        if (byId.remove(actor.id(), actor)) {
            actors.remove(actor.slot);
            proximities.remove(actor.slot);
            for (int i = actor.slot; i < actors.size(); i++) {
                actors.get(i).slot = i;
            }
            actor.slot = -1;
        }
    }

    /** The actor of that id; null if there is none. */
    public @Nullable Actor actor(String id) {
        return byId.get(id);
    }

    /** A view of the actors, in the order in which they were added. */
    public List<Actor> actors() {
        return Collections.unmodifiableList(actors);
    }

    /** Begins the frame that {@link Actor#record} writes to. Times must rise. */
    public void beginFrame(double time) {
        if (!(time > now && Double.isFinite(time))) {
            throw new IllegalArgumentException("a frame must be later than the last, at " + now + ", not at " + time);
        }
        before = now;
        now = time;
        first = Math.min(first, time);
        keys.add(time);
        keys.dropBefore(time - length);
        proximities.beginFrame(time, time - length);
    }

    /** The time of the newest frame. */
    public double now() {
        return now;
    }

    /** The earliest time that it can answer for. A query for an earlier time is answered for this one. */
    public double oldest() {
        return Math.max(first, now - length);
    }

    /** How much it keeps, in s. */
    public double length() {
        return length;
    }

    /** Makes a query. Keep it and ask again: it then allocates nothing. */
    public Query query() {
        return new Query(this);
    }

    /**
     * Returns the world with the hitboxes in it, where they were at each instant. A {@code Simulation} on it that
     * fast-forwards a shot meets them in the past, and goes on meeting them as frames are recorded. An actor that has
     * died since is not hit, even if it has respawned.
     */
    public World within(World world) {
        return world.with(movers(hitbox -> true));
    }

    HitboxSolids movers(Predicate<Hitbox> wanted) {
        return new HitboxSolids(actors, this::frameAfter, this::now, wanted);
    }

    /** The first frame, death or teleport after a time; infinite if there is none. */
    public double frameAfter(double time) {
        return keys.after(time);
    }

    Actor actorAt(int slot) {
        return actors.get(slot);
    }

    int size() {
        return actors.size();
    }

    double frameBefore() {
        return before;
    }

    void addKey(double time) {
        keys.add(time);
    }
}
