package trajlab.ballistics;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;

/**
 * One projectile: a growing list of closed-form segments and events.
 *
 * <p>It can be advanced in any steps, and has the same bits wherever they fall. Reading it never changes it, so a
 * finished shot can be scrubbed both ways and shared between threads. Only one thread may advance it.
 */
public final class Shot {
    /** After this many events a shot expires, with a {@link #warning}. */
    static final int MAX_EVENTS = 10_000;

    private final Launch launch;
    private final ShotLog log;
    private final ShotContext context;
    private final FlightModel flight;
    private double age;

    private Shot(World world, Launch launch) {
        this.launch = launch;
        context = new ShotContext(world, launch);
        log = context.log;
        flight = launch.type().movement() == Movement.EXACT
                ? new Flight(context, context.start)
                : new TickedFlight(context);
    }

    /** Makes a shot that has not moved yet. For a class with pellets, fire each of {@link Launch#pellets}. */
    public static Shot fire(World world, Launch launch) {
        return new Shot(world, launch);
    }

    /** Fires a shot and advances it to its end. */
    public static Shot predict(World world, Launch launch) {
        Shot shot = fire(world, launch);
        shot.advanceTo(Double.POSITIVE_INFINITY);
        return shot;
    }

    /** Predicts many shots on all cores. The results are in order, and the same as one by one. */
    public static List<Shot> predictAll(World world, List<Launch> launches) {
        return launches.parallelStream().map(launch -> predict(world, launch)).toList();
    }

    /** Flies on to an age, committing nothing past it, and returns the events on the way. Hitscan ends at once. */
    public List<ShotEvent> advanceTo(double newAge) {
        if (Double.isNaN(newAge)) {
            throw new IllegalArgumentException("the age must be a number");
        }
        int before = log.events().size();
        if (newAge >= age) {
            age = newAge;
            fly(launch.type().hitscan() ? Double.POSITIVE_INFINITY : age);
        }
        return List.copyOf(log.events().subList(before, log.events().size()));
    }

    private void fly(double until) {
        ShotEnding ending = context.ending;
        while (true) {
            flight.advanceTo(until);
            if (!ending.hasStopped()) {
                return;
            }
            RestWatch.Waking waking = ending.wake(context.around, until);
            if (waking == null) {
                ending.waitForFuse(context.around, until);
                return;
            }
            flight.resume(waking.state(), waking.struck());
            String cap = context.countStep();
            if (cap != null) {
                ending.cap(log.atFlightTime(waking.state().time()), cap);
            }
        }
    }

    /** Flies the rest of the way through another world, as when a solid has been added, moved or removed. */
    void moveTo(World world) {
        flight.worldChanged(age, context.moveTo(world));
    }

    /** How it was fired. */
    public Launch launch() {
        return launch;
    }

    /** All that has happened to it so far, in order. */
    public List<ShotEvent> events() {
        return log.events();
    }

    /** Whether nothing more will happen to it. */
    public boolean hasEnded() {
        return context.ending.isOver();
    }

    /** How far it has been advanced, or the age at which it ended. */
    public double age() {
        return hasEnded() ? last().time() : age;
    }

    /** Says which cap ended it early, or what its engine lets it tunnel through; null if neither happened. */
    public @Nullable String warning() {
        return log.events().stream()
                .map(ShotEvent::warning)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /**
     * Returns its state at an age that it has been advanced to; at an event, the state just after. Before 0 it is at
     * the muzzle. After its end it stays where it ended, and rides along if that is in or on a moving solid.
     */
    public ShotState stateAt(double atAge) {
        return log.stateAt(hasEnded() ? atAge : Math.min(atAge, age));
    }

    /**
     * Returns states along all of its path so far, with one at each end of every segment, close enough for the lines
     * between them to stay within the tolerance, in m, and for speed to change little along each.
     */
    public List<ShotState> path(double tolerance) {
        return pathFrom(0, tolerance);
    }

    /** The part of its {@link #path} whose segments start at a flight time or later. */
    public List<ShotState> pathFrom(double time, double tolerance) {
        return log.path(
                time, RangeChecks.positive("tolerance", tolerance), hasEnded() ? Double.POSITIVE_INFINITY : age);
    }

    /** The exact curves of its path so far. For hitscan their times only put them in order. */
    public List<TimedArc> stretches() {
        return log.stretches(age);
    }

    /** Its state at a time of its {@link #stretches}, which tells the points of a hitscan shot apart too. */
    public ShotState stateAtFlightTime(double time) {
        return log.atFlightTime(time);
    }

    /** The positions of {@link #path}. */
    public List<Vec3> positions(double tolerance) {
        return path(tolerance).stream().map(ShotState::position).toList();
    }

    private ShotEvent last() {
        return log.events().get(log.events().size() - 1);
    }
}
