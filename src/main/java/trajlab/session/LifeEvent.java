package trajlab.session;

/** A moment in an actor's life. */
public record LifeEvent(Kind kind, double time, String actor) {
    public enum Kind {
        SPAWN,
        TELEPORT,
        DEATH,
        /** On a client, also being culled. */
        DESPAWN
    }
}
