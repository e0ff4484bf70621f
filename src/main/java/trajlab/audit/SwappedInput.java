package trajlab.audit;

/** What an experiment can replace in the server's test, in the order of the causes. */
public enum SwappedInput {
    ORIGIN,
    DIRECTION,
    /** The time that the client drew, for the time that the server rewound to. */
    TIME,
    /** The server's own history, for where it says that it put the actors. */
    HISTORY,
    /** Adds the difference between where the client drew the actors and the server's history. */
    POSITION,
    /** The same for the hitboxes within the actors. */
    POSE,
    /** The path that the client recorded. */
    PATH
}
