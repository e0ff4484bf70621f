package trajlab.ballistics;

/** What governs a projectile's motion. */
public enum Medium {
    /** It is in free flight. */
    AIR,
    /** It is inside a solid that slows it. */
    INSIDE,
    /** It slides or rolls on a surface. */
    SLIDING,
    /** It has stopped or expired. */
    REST
}
