package trajlab.netsim.replica;

import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.DriveInput;
import trajlab.dynamics.StateQuantiser;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/** States and inputs as bits. Only a loose body has a pose in them, and only one that is awake has velocities. */
final class StateCodec {
    private static final BodyPhase[] PHASES = BodyPhase.values();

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
                out.putVector(to.position());
                out.put(to.turn(), StateQuantiser.TURN_BITS);
            }
            write(out, traits.input(), DriveInput.IDLE);
            out.putFlag(traits.claimed());
        }
        if (state.phase().isLoose()) {
            out.putVector(state.position());
            out.put(state.turn(), StateQuantiser.TURN_BITS);
        }
        if (state.phase() == BodyPhase.AWAKE) {
            out.putVector(state.velocity());
            out.putVector(state.spin());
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
        Vec3 position = in.vector();
        long turn = in.get(StateQuantiser.TURN_BITS);
        return phase == BodyPhase.AWAKE
                ? BodyState.of(phase, position, turn, in.vector(), in.vector(), in.count(), traits)
                : BodyState.of(phase, position, turn, Vec3.ZERO, Vec3.ZERO, 0, traits);
    }

    private static BodyAttachment attachment(BitBuffer in) {
        return new BodyAttachment(in.count(), in.count(), in.flag(), in.vector(), in.get(StateQuantiser.TURN_BITS));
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
