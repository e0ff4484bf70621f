package trajlab.ballistics;

/** What a projectile class does at the solids of a collision channel. */
public enum Response {
    /** It bounces or penetrates. */
    BLOCK,
    /** It reports {@link EventType#OVERLAP} and flies on unchanged. */
    OVERLAP,
    /** It passes through, without an event. */
    IGNORE
}
