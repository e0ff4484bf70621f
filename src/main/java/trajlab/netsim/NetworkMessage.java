package trajlab.netsim;

/**
 * One packet between two machines, in real time.
 *
 * @param arrives when it arrives or, if it is lost, would have
 * @param shot the id of the shot that it is about; empty for a snapshot
 */
public record NetworkMessage(
        Kind kind, String from, String to, double sent, double arrives, boolean lost, int bytes, String shot) {
    public enum Kind {
        SNAPSHOT,
        FIRE,
        CLAIM,
        /** The server tells the clients of a shot. The owner hears it too, and does not fire it again. */
        MULTICAST,
        /** A client's packet about physics objects: its inputs, throws and acknowledgements. */
        COMMAND
    }
}
