package trajlab.netsim.body;

import static trajlab.netsim.body.Quantised.steps;

import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/**
 * What holds a body. The offset is in the whole steps of {@link Quantised}.
 *
 * @param parent a body's index or, past those, an anchor's
 * @param socket an index into the parent's sockets; 0 is its origin
 */
public record Attachment(int parent, int socket, boolean welded, long x, long y, long z, long turn) {
    public static Attachment of(int parent, int socket, boolean welded, Pose offset) {
        Vec3 p = offset.position();
        return new Attachment(
                parent, socket, welded, steps(p.x()), steps(p.y()), steps(p.z()), Quantised.pack(offset.rotation()));
    }

    /** The body's pose within the socket. */
    public Pose offset() {
        return new Pose(Quantised.vector(x, y, z), Quantised.unpack(turn));
    }
}
