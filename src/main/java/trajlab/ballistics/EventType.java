package trajlab.ballistics;

import java.util.Locale;

/** What can happen to a shot. More may be added. */
public enum EventType {
    BOUNCE,
    /** The centre entered a solid, or the sphere touched a hitbox that ends the shot. */
    PENETRATE,
    EXIT,
    EMBED,
    EJECT,
    SLIDE,
    OVERLAP,
    EXPLODE,
    STOP,
    EXPIRE,
    /** An engine's movement has carried it through a solid that should have stopped it. */
    TUNNEL;

    /** The name that files and commands use. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether it counts as "any hit". */
    public boolean isHit() {
        return this == BOUNCE || this == PENETRATE;
    }
}
