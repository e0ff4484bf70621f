package trajlab.rewind;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Response;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.TimedArc;
import trajlab.ballistics.World;
import trajlab.geometry.Arc;
import trajlab.geometry.Vec3;

/** A server's check of a hit that a client claims: it flies the shot again, and sees how near it comes. */
public final class ClaimCheck {
    /** A muzzle may be this far, in m, outside the sphere around its shooter. */
    private static final double ARMS_LENGTH = 1;

    /** Misses are measured up to this, in m. */
    private static final double WIDE = 50;

    private final History history;
    private final World level;
    private final double stepTime;
    private final double tolerance;

    /** Why a claim is refused. More may be added. */
    public enum Refusal {
        /** The history has no such actor or hitbox. */
        UNKNOWN_TARGET,
        /** The claimed time is after the newest frame. */
        IN_THE_FUTURE,
        /** The claimed time is before the oldest frame that is kept. */
        TOO_OLD,
        /** The target was not alive at that time. */
        TARGET_DEAD,
        /** The shot starts too far from its shooter. */
        FAR_FROM_SHOOTER,
        /** The level stops the shot before it reaches the target. */
        BLOCKED,
        /** The shot passes the hitbox by more than the tolerance. */
        MISSED
    }

    /**
     * The answer.
     *
     * @param refusal null if the claim stands
     * @param reason a sentence for a log
     */
    public record Result(@Nullable Refusal refusal, String reason) {
        /** Whether the claim stands. */
        public boolean accepted() {
            return refusal == null;
        }
    }

    /**
     * Sets up the check.
     *
     * @param level without the hitboxes
     * @param stepTime the flight is followed in straight steps this long, in s; longer ones cut its curve
     * @param tolerance how far from the hitbox the shot may pass, in m
     */
    public ClaimCheck(History history, World level, double stepTime, double tolerance) {
        if (!(stepTime >= 1e-4 && tolerance >= 0 && Double.isFinite(stepTime + tolerance))) {
            throw new IllegalArgumentException("the step time must be 0.1 ms or more, and the tolerance 0 or more");
        }
        this.history = history;
        this.level = level;
        this.stepTime = stepTime;
        this.tolerance = tolerance;
    }

    /** Checks that a launch, whose time is the server time that the client was drawing, hits a hitbox of an actor. */
    public Result check(Launch launch, String target, String hitbox) {
        return check(launch, 0, target, hitbox);
    }

    /**
     * The same for a claim that gives the age, in s, at which the projectile hit. The history need then reach back only
     * to the hit, so a projectile may fly for longer than the history lasts.
     */
    public Result check(Launch launch, double age, String target, String hitbox) {
        Actor victim = history.actor(target);
        int index = victim == null ? -1 : victim.rig().indexOf(hitbox);
        if (victim == null || index < 0) {
            return refuse(Refusal.UNKNOWN_TARGET, "there is no hitbox %s of %s", hitbox, target);
        }
        double claimed = launch.time() + age;
        double ago = history.now() - claimed;
        if (ago < -stepTime) {
            return refuse(Refusal.IN_THE_FUTURE, "the shot is %.0f ms ahead of the server", -1000 * ago);
        }
        if (claimed < history.oldest()) {
            double kept = history.now() - history.oldest();
            return refuse(
                    Refusal.TOO_OLD, "the shot is %.0f ms old, and history holds %.0f ms", 1000 * ago, 1000 * kept);
        }
        if (!victim.livesThrough(Math.min(claimed, history.now()), history.now())) {
            return refuse(
                    Refusal.TARGET_DEAD,
                    victim.isAliveAt(history.now()) ? "%s has respawned since" : "%s is dead",
                    target);
        }
        double stray = strayOfMuzzle(launch);
        if (stray > ARMS_LENGTH + tolerance) {
            return refuse(Refusal.FAR_FROM_SHOOTER, "the shot starts %.1f m from its shooter", stray);
        }
        if (launch.type().response(victim.rig().hitboxes().get(index).channel()) != Response.BLOCK) {
            return refuse(Refusal.MISSED, "the shot passes through %s of %s", hitbox, target);
        }
        // Hitboxes that would end the shot are left out, so that the tolerance can be measured beyond them.
        Shot shot = Shot.predict(level.plus(history.movers(box -> !box.endsShots())), launch);
        double gap = launch.type().hitscan() && reaches(shot, victim, index) ? 0 : gap(shot, victim, index);
        if (gap <= tolerance) {
            return new Result(null, "the shot reaches " + hitbox + " of " + target);
        }
        ShotEvent obstacle = shot.events().stream()
                .filter(event -> event.type().isHit())
                .findFirst()
                .orElse(null);
        if (obstacle != null && gap(Shot.predict(level.emptied().build(), launch), victim, index) <= tolerance) {
            return refuse(
                    Refusal.BLOCKED,
                    "%s is in the way, after %.1f m",
                    String.valueOf(obstacle.solid()),
                    obstacle.distance());
        }
        return gap >= WIDE
                ? refuse(Refusal.MISSED, "the shot goes nowhere near %s", target)
                : refuse(
                        Refusal.MISSED,
                        "the shot passes %.1f cm from %s of %s, and %.1f cm are allowed",
                        100 * gap,
                        hitbox,
                        target,
                        100 * tolerance);
    }

    // The shooter sees itself ahead of the server and the others behind, so any kept frame will do.
    private double strayOfMuzzle(Launch launch) {
        Actor shooter = launch.owner() == null ? null : history.actor(launch.owner());
        double least = shooter == null ? 0 : Double.POSITIVE_INFINITY;
        for (double t = launch.time(); shooter != null && t < Double.POSITIVE_INFINITY; t = shooter.keyAfter(t)) {
            least = Math.min(least, shooter.rootAt(t).position().distance(launch.position()) - shooter.reachAt(t));
        }
        return least;
    }

    /** A quick test that accepts most hitscan claims without measuring the gap. */
    private boolean reaches(Shot shot, Actor victim, int hitbox) {
        TimedArc line = shot.stretches().get(0);
        double length =
                line.arc().positionAt(line.duration()).distance(line.arc().start());
        Query query = history.query();
        int hits = query.sphereCast(
                shot.launch().time(),
                line.arc().start(),
                line.arc().velocity(),
                shot.launch().type().radius() + tolerance,
                length);
        return IntStream.range(0, hits)
                .anyMatch(hit -> query.actor(hit) == victim
                        && query.hitbox(hit) == victim.rig().hitboxes().get(hitbox));
    }

    private double gap(Shot shot, Actor victim, int hitbox) {
        boolean flies = !shot.launch().type().hitscan();
        List<TimedArc> steps = new ArrayList<>();
        double age = 0;
        // A step ends at each event, or it would cut the corner of a bounce.
        for (ShotEvent event : flies ? shot.events() : List.<ShotEvent>of()) {
            while (age < event.time()) {
                double end = Math.min(event.time(), age + stepTime);
                Vec3 start = shot.stateAt(age).position();
                Vec3 way = shot.stateAt(end).position().minus(start);
                steps.add(new TimedArc(age, end - age, Arc.line(start, way.times(1 / (end - age)))));
                age = end;
            }
        }
        HitTest test = new HitTest(
                flies ? steps : shot.stretches(),
                shot.launch().type().radius(),
                shot.launch().time(),
                flies);
        HitTest.Encounter nearest = test.nearest(victim, index -> index == hitbox, WIDE);
        return nearest == null ? WIDE : nearest.gap();
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation would add a dependency to the library
    private static Result refuse(Refusal refusal, String format, Object... values) {
        return new Result(refusal, String.format(Locale.ROOT, format, values));
    }
}
