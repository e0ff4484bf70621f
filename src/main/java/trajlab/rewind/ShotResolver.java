package trajlab.rewind;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import trajlab.ballistics.Blast;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;

/**
 * Says whom a shot hit, and what damage it did. Fly the shot in a world that has the hitboxes, such as
 * {@link History#within}. The flight applies channels, materials, the owner's grace period and cover from blasts; this
 * class turns its events into damage. Every part of Trajectory Lab resolves shots in this way.
 */
public final class ShotResolver {
    private ShotResolver() {}

    /**
     * Damage to one actor.
     *
     * @param hitbox the hitbox that was hit; for a blast, the nearest without cover
     * @param event the hit, or the explosion
     */
    public record ActorDamage(String actor, Solid hitbox, ShotEvent event, double amount) {
        /** Whether the blast did it, and not the projectile itself. */
        public boolean isBlast() {
            return event.blast() != null;
        }
    }

    /** Whether an event is a direct hit on a hitbox: the shot entered it, ended at it, or bounced off it. */
    public static boolean isDirectHit(ShotEvent event) {
        Solid solid = event.solid();
        return solid != null && solid.isHitbox() && event.type().isHit();
    }

    /** Returns the first event at each solid that a shot entered, ended at, bounced off or exploded on, in order. */
    public static List<ShotEvent> contacts(Shot shot) {
        Set<Solid> met = new HashSet<>();
        return shot.events().stream()
                .filter(event -> event.type().isHit() || event.type() == EventType.EXPLODE)
                .filter(event -> event.solid() != null && met.add(event.solid()))
                .toList();
    }

    /**
     * Returns the damage that a shot has done so far: the direct hits in order, then the blast's. If its class damages
     * each actor once, only the strongest direct hit on each is listed, so a later call may list a stronger one instead.
     *
     * @param directDamage the damage of a direct hit, with the game's falloff and its multiplier for the hitbox
     */
    public static List<ActorDamage> damage(Shot shot, ToDoubleFunction<ShotEvent> directDamage) {
        List<ActorDamage> all = new ArrayList<>(directDamage(
                shot.launch().type(),
                shot.events().stream().filter(ShotResolver::isDirectHit).toList(),
                directDamage));
        for (ShotEvent event : shot.events()) {
            Blast blast = event.blast();
            for (Blast.Hit hit : blast == null ? List.<Blast.Hit>of() : perActor(blast)) {
                if (hit.solid().isHitbox() && hit.cover() == null) {
                    all.add(new ActorDamage(actorOf(hit.solid()), hit.solid(), event, hit.damage()));
                }
            }
        }
        return all;
    }

    /** The same for chosen direct hits of one projectile, such as those of a client's claims that the server accepts. */
    public static List<ActorDamage> directDamage(
            ProjectileClass type, List<ShotEvent> hits, ToDoubleFunction<ShotEvent> directDamage) {
        Map<Object, ActorDamage> counted = new LinkedHashMap<>();
        for (ShotEvent hit : hits) {
            Solid hitbox = Objects.requireNonNull(hit.solid());
            ActorDamage damage = new ActorDamage(actorOf(hitbox), hitbox, hit, directDamage.applyAsDouble(hit));
            counted.merge(
                    type.damageOnce() ? damage.actor() : hit,
                    damage,
                    (first, later) -> later.amount() > first.amount() ? later : first);
        }
        return List.copyOf(counted.values());
    }

    /** Returns one hit of a blast for each actor or object: its nearest solid without cover, or else its nearest. */
    public static List<Blast.Hit> perActor(Blast blast) {
        Map<String, Blast.Hit> chosen = new LinkedHashMap<>();
        for (Blast.Hit hit : blast.hits()) {
            chosen.merge(
                    actorOf(hit.solid()),
                    hit,
                    (nearer, farther) -> nearer.cover() != null && farther.cover() == null ? farther : nearer);
        }
        return List.copyOf(chosen.values());
    }

    /** The actor that a solid belongs to. A solid without one counts as an actor of its own, by its id. */
    public static String actorOf(Solid solid) {
        return Objects.requireNonNullElse(solid.actor(), solid.id());
    }
}
