package trajlab.ballistics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The projectiles of a running game: spawn them, tick, and listen. For one thread.
 *
 * <p>Listeners hear the events of a call in the order of world time. They may spawn shots and change the world.
 */
public final class Simulation {
    private final List<Shot> flying = new ArrayList<>();
    private final List<ShotListener> listeners = new CopyOnWriteArrayList<>();
    private World world;
    private double time;

    private record Heard(Shot shot, ShotEvent event) {
        double worldTime() {
            return shot.launch().time() + event.time();
        }
    }

    /** Starts at world time 0. */
    public Simulation(World world) {
        this.world = world;
    }

    /** The world time that it has reached, in s. */
    public double time() {
        return time;
    }

    /** The world that new shots are fired into. */
    public World world() {
        return world;
    }

    /** Changes the world from now on, for the shots in flight too. Keep the same {@link Solid} for what stays. */
    public void setWorld(World value) {
        world = value;
        flying.forEach(shot -> shot.moveTo(value));
    }

    /** Adds a listener for the events of every shot. */
    public void addListener(ShotListener listener) {
        listeners.add(listener);
    }

    /** Removes a listener that was added. */
    public void removeListener(ShotListener listener) {
        listeners.remove(listener);
    }

    /** The shots that have not ended, oldest first. */
    public List<Shot> shots() {
        return List.copyOf(flying);
    }

    /** Fires now, whatever time the launch has, and returns one shot for each pellet. */
    public List<Shot> spawn(Launch launch) {
        return fastForward(launch, 0);
    }

    /**
     * Spawns a launch that was fired some seconds ago and catches it up, calling the listeners on the way. The result
     * has the same bits as if it had been spawned then and ticked.
     */
    public List<Shot> fastForward(Launch launch, double seconds) {
        List<Shot> shots = launch.withTime(time - RangeChecks.atLeastZero("seconds", seconds)).pellets().stream()
                .map(pellet -> Shot.fire(world, pellet))
                .toList();
        add(shots);
        return shots;
    }

    /**
     * Takes over shots that {@link Shot#fire} made, and catches them up from their launch times. Each keeps the world
     * that it was fired into, until {@link #setWorld} is called.
     */
    public void add(List<Shot> shots) {
        flying.addAll(shots);
        catchUp(shots);
    }

    /** Lets some seconds pass. */
    public void tick(double seconds) {
        advanceTo(time + RangeChecks.atLeastZero("seconds", seconds));
    }

    /** Goes on to a world time. Unlike a sum of ticks, that gathers no rounding error. */
    public void advanceTo(double worldTime) {
        RangeChecks.atLeastZero("the time from now", worldTime - time);
        time = worldTime;
        catchUp(flying);
    }

    private void catchUp(List<Shot> shots) {
        List<Heard> heard = new ArrayList<>();
        boolean anyEnded = false;
        for (Shot shot : shots) {
            for (ShotEvent event : shot.advanceTo(time - shot.launch().time())) {
                heard.add(new Heard(shot, event));
            }
            anyEnded |= shot.hasEnded();
        }
        if (anyEnded) {
            flying.removeIf(Shot::hasEnded);
        }
        heard.sort(Comparator.comparingDouble(Heard::worldTime));
        for (Heard one : heard) {
            listeners.forEach(listener -> tell(listener, one.shot(), one.event()));
        }
    }

    private static void tell(ShotListener listener, Shot shot, ShotEvent event) {
        listener.onEvent(shot, event);
        if (event.type().isHit()) {
            listener.onAnyHit(shot, event);
        }
        switch (event.type()) {
            case BOUNCE -> listener.onBounce(shot, event);
            case PENETRATE -> listener.onPenetrate(shot, event);
            case EXIT -> listener.onExit(shot, event);
            case EMBED -> listener.onEmbed(shot, event);
            case STOP -> listener.onStop(shot, event);
            case OVERLAP -> listener.onBeginOverlap(shot, event);
            case EXPLODE -> listener.onExplode(shot, event);
            case EJECT, SLIDE, EXPIRE, TUNNEL -> {}
        }
    }
}
