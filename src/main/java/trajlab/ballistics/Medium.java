package trajlab.ballistics;

/** What governs a projectile's motion. */
public enum Medium {
    AIR,
    INSIDE,
    SLIDING,
    /** It has stopped or expired. */
    REST
}
