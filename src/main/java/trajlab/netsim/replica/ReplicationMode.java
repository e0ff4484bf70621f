package trajlab.netsim.replica;

/** What a client does with the server's states. */
public enum ReplicationMode {
    /** It simulates, and sets each body to the server's state as that arrives, old as it is. */
    SNAP,
    /** It simulates nothing, and draws the bodies late, between two states. */
    INTERPOLATE,
    /** It simulates, and where the server disagrees it rewinds and simulates again. */
    RESIMULATE
}
