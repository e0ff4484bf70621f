package trajlab.dynamics;

import static trajlab.dynamics.StateQuantiser.steps;

import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/**
 * What holds a body. The offset lies on the grid of {@link StateQuantiser}.
 *
 * @param parent the index of a body or a character or, past those, of a solid of the level
 * @param socket an index into the parent's sockets; 0 is its origin
 */
public record BodyAttachment(int parent, int socket, boolean welded, Vec3 position, long turn) {
    public static BodyAttachment of(int parent, int socket, boolean welded, Pose offset) {
        Vec3 p = offset.position();
        Vec3 rounded = StateQuantiser.vector(steps(p.x()), steps(p.y()), steps(p.z()));
        return new BodyAttachment(parent, socket, welded, rounded, StateQuantiser.pack(offset.rotation()));
    }

    /** The body's pose within the socket. */
    public Pose offset() {
        return new Pose(position, StateQuantiser.unpack(turn));
    }
}
