package trajlab.audit;

import trajlab.rewind.HitTest;

/** One hitbox of one actor. A verdict is a list of them. Hitbox names match in any case, as Unreal's do. */
public record HitTarget(String actor, String hitbox) {
    static HitTarget of(HitTest.Encounter encounter) {
        return new HitTarget(encounter.figure().id(), encounter.hitboxName());
    }

    public boolean is(HitTarget other) {
        return actor.equals(other.actor) && hitbox.equalsIgnoreCase(other.hitbox);
    }

    @Override
    public String toString() {
        return hitbox + " of " + actor;
    }
}
