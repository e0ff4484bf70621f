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
    EXPIRE;

    /** The name that files and commands use. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether it counts as "any hit". */
    public boolean isHit() {
        return this == BOUNCE || this == PENETRATE;
    }
}
