package trajlab.audit;

/** What an experiment can replace in the server's test, in the order of the causes. */
public enum SwappedInput {
    ORIGIN,
    DIRECTION,
    /** The time that the client drew, in place of the time that the server rewound to. */
    TIME,
    /** The server's own history, in place of where it put the actors for the shot. */
    HISTORY,
    /** Adds the difference between where the client drew the actors and the server's history. */
    POSITION,
    /** The same for the hitboxes within the actors. */
    POSE,
    /** The client's hitbox shapes. */
    RIG,
    /** The path that the client recorded. */
    PATH
}
