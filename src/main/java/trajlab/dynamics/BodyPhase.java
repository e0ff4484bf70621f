package trajlab.dynamics;

/** What a body is doing. */
public enum BodyPhase {
    /** A piece of something whole, a body that has left the world, or one that a client has not heard of. */
    ABSENT,
    /** Its pieces have taken its place. */
    BROKEN,
    /** It stands where the scene has it: a destructible that is not dynamic, or a supported piece of one. */
    FIXED,
    AWAKE,
    ASLEEP,
    ATTACHED;

    public boolean isPresent() {
        return this != ABSENT && this != BROKEN;
    }

    /** Whether it moves by itself, so that only the solver can say where it is. */
    public boolean isLoose() {
        return this == AWAKE || this == ASLEEP;
    }
}
