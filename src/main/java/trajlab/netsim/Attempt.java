package trajlab.netsim;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.rewind.Figure;
import trajlab.rewind.HitTest;
import trajlab.rewind.HitTest.Encounter;

/**
 * One machine's flight of a shot: through the level, and against the actors that it has, as their frames come in.
 * Its instant is on the clock that the machine draws.
 */
public final class Attempt {
    private final Shot flight;
    private final HitTest test;
    private final World level;
    final List<Figure> figures;
    private double checkedAge;
    private boolean over;
    private @Nullable Encounter hit;
    private @Nullable Explosion explosion;

    /**
     * A blast, tested against the actors as they were at its age.
     *
     * @param touched every hitbox that it reaches without cover, nearest first
     * @param covered the actors within its radius that the level shields
     */
    public record Explosion(double age, Vec3 centre, List<Encounter> touched, List<String> covered) {}

    /** The launch's time is the one at which it meets the level's moving objects. */
    Attempt(World level, Launch launch, double instant, List<Figure> figures) {
        this.level = level;
        this.figures = figures;
        flight = Shot.predict(level, launch);
        test = new HitTest(
                flight.stretches(),
                launch.type().radius(),
                instant,
                !launch.type().hitscan());
    }

    /** Its path through the level. Where it hits an actor, it ends sooner: at {@link #endAge}. */
    public Shot flight() {
        return flight;
    }

    /** The actors' time at age 0. */
    public double instant() {
        return test.instant();
    }

    /** The first hitbox that it touched, a door's too. */
    public Optional<Encounter> hit() {
        return Optional.ofNullable(hit);
    }

    public Optional<Explosion> explosion() {
        return Optional.ofNullable(explosion);
    }

    /** 0 for hitscan. */
    public double endAge() {
        return hit != null && test.flies() ? hit.age() : flight.age();
    }

    /** The first event at which the level turned it aside or stopped it, if it hit no actor. */
    public Optional<ShotEvent> obstacle() {
        return flight.events().stream()
                .filter(event -> hit == null && event.solid() != null)
                .filter(event -> event.type() == EventType.BOUNCE || event.type() == EventType.STOP)
                .findFirst();
    }

    boolean isOver() {
        return over;
    }

    /** Tests it up to the actors' time of the newest frame. Returns whether it has ended just now. */
    boolean advanceTo(double time) {
        if (over) {
            return false;
        }
        double age = time - test.instant();
        HitTest known = test.flies() ? test.until(age) : test;
        String owner = flight.launch().owner();
        hit = figures.stream()
                .filter(figure -> !figure.id().equals(owner))
                .flatMap(figure -> known.touches(figure, checkedAge).stream())
                .min(Comparator.comparingDouble(Encounter::age).thenComparingDouble(Encounter::gap))
                .orElse(null);
        checkedAge = Math.max(0, age);
        over = hit != null || age >= flight.age() - Link.SAME_TIME;
        if (over) {
            explode();
        }
        return over;
    }

    private void explode() {
        if (hit == null) {
            flight.events().stream()
                    .filter(event -> event.type() == EventType.EXPLODE)
                    .forEach(event -> explodeAt(event.time(), event.position()));
        } else if (flight.launch().type().explodeOnContact()
                || flight.launch().type().fuse() != null) {
            explodeAt(endAge(), hit.centre());
        }
    }

    private void explodeAt(double age, Vec3 centre) {
        ProjectileClass type = flight.launch().type();
        HitTest blast = HitTest.ray(centre, Vec3.X, 0, type.blastRadius(), test.instant() + age);
        List<Encounter> touched = new ArrayList<>();
        List<String> covered = new ArrayList<>();
        for (Figure figure : figures) {
            List<Encounter> reached = blast.touches(figure, 0);
            boolean exposed = !type.blastNeedsSight()
                    || reached.stream()
                            .anyMatch(near -> Sight.isClear(
                                    level,
                                    centre,
                                    near.surface(),
                                    flight.launch().time() + age));
            if (exposed) {
                touched.addAll(reached);
            } else if (!reached.isEmpty()) {
                covered.add(figure.id());
            }
        }
        touched.sort(Comparator.comparingDouble(Encounter::gap));
        explosion = new Explosion(age, centre, List.copyOf(touched), List.copyOf(covered));
    }
}
