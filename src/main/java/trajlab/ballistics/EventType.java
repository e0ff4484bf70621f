package trajlab.ballistics;

import java.util.Locale;

/** What can happen to a shot. More may be added. */
public enum EventType {
    /** It rebounded from a surface. */
    BOUNCE,
    /** The centre entered a solid, or the sphere touched a hitbox that ends the shot. */
    PENETRATE,
    /** The centre left a solid. */
    EXIT,
    /** It lost all its speed inside a solid. */
    EMBED,
    /** A solid too tough to hold it put it back outside. */
    EJECT,
    /** It began to slide or roll. */
    SLIDE,
    /** It began to touch a solid whose channel overlaps. */
    OVERLAP,
    /** It exploded; {@link ShotEvent#blast} says what that reached. */
    EXPLODE,
    /** It came to rest. A solid that moves may dislodge it later. */
    STOP,
    /** Its lifetime, its range or its fuse ran out. */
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
