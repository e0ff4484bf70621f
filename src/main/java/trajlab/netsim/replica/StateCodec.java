package trajlab.netsim.replica;

import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.DriveInput;
import trajlab.dynamics.StateQuantiser;
import trajlab.geometry.Pose;

/** States and inputs as bits. Only a loose body has a pose in them, and only one that is awake has velocities. */
final class StateCodec {
    private static final BodyPhase[] PHASES = BodyPhase.values();
    private static final long[] NONE = new long[3];

    private StateCodec() {}

    @SuppressWarnings("EnumOrdinal") // Both ends are this program, and no packet is kept.
    static void write(BitBuffer out, BodyState state) {
        out.put(state.phase().ordinal(), 3);
        BodyState.Traits traits = state.traits();
        if (out.putFlag(!traits.equals(BodyState.Traits.PLAIN))) {
            if (out.putFlag(traits.scale() != 1)) {
                out.putFloat(traits.scale());
            }
            BodyAttachment to = traits.attachment();
            out.putFlag(to != null);
            if (to != null) {
                out.putCount(to.parent());
                out.putCount(to.socket());
                out.putFlag(to.welded());
                out.putVector(to.x(), to.y(), to.z());
                out.put(to.turn(), StateQuantiser.TURN_BITS);
            }
            write(out, traits.input(), DriveInput.IDLE);
            out.putFlag(traits.claimed());
        }
        if (state.phase().isLoose()) {
            out.putVector(state.x(), state.y(), state.z());
            out.put(state.turn(), StateQuantiser.TURN_BITS);
        }
        if (state.phase() == BodyPhase.AWAKE) {
            out.putVector(state.vx(), state.vy(), state.vz());
            out.putVector(state.wx(), state.wy(), state.wz());
            out.putCount(state.still());
        }
    }

    /** Reads a state. One that has no pose of its own gets the body's place in the scene. */
    static BodyState read(BitBuffer in, Pose start) {
        int code = (int) in.get(3);
        if (code >= PHASES.length) {
            throw new IllegalArgumentException("there is no phase " + code);
        }
        BodyPhase phase = PHASES[code];
        BodyState.Traits traits = in.flag()
                ? new BodyState.Traits(
                        in.flag() ? in.getFloat() : 1,
                        in.flag() ? attachment(in) : null,
                        read(in, DriveInput.IDLE),
                        in.flag())
                : BodyState.Traits.PLAIN;
        if (!phase.isLoose()) {
            return BodyState.at(phase, start).with(traits);
        }
        long[] p = in.vector();
        long turn = in.get(StateQuantiser.TURN_BITS);
        long[] v = phase == BodyPhase.AWAKE ? in.vector() : NONE;
        long[] w = phase == BodyPhase.AWAKE ? in.vector() : NONE;
        int still = phase == BodyPhase.AWAKE ? in.count() : 0;
        return new BodyState(
                phase,
                p[0],
                p[1],
                p[2],
                turn,
                (int) v[0],
                (int) v[1],
                (int) v[2],
                (int) w[0],
                (int) w[1],
                (int) w[2],
                still,
                traits);
    }

    private static BodyAttachment attachment(BitBuffer in) {
        int parent = in.count();
        int socket = in.count();
        boolean welded = in.flag();
        long[] p = in.vector();
        return new BodyAttachment(parent, socket, welded, p[0], p[1], p[2], in.get(StateQuantiser.TURN_BITS));
    }

    /** Writes the fields in which an input differs from another. They are plain floats, so anything can arrive. */
    static void write(BitBuffer out, DriveInput input, DriveInput before) {
        if (out.putFlag(!input.equals(before))) {
            write(out, input.throttle(), before.throttle());
            write(out, input.steering(), before.steering());
            write(out, input.direction(), before.direction());
            out.put(input.jumps(), 8);
        }
    }

    static DriveInput read(BitBuffer in, DriveInput before) {
        return in.flag()
                ? new DriveInput(
                        read(in, before.throttle()), read(in, before.steering()), read(in, before.direction()), (int)
                                in.get(8))
                : before;
    }

    private static void write(BitBuffer out, float value, float before) {
        if (out.putFlag(Float.compare(value, before) != 0)) {
            out.putFloat(value);
        }
    }

    private static float read(BitBuffer in, float before) {
        return in.flag() ? in.getFloat() : before;
    }
}
