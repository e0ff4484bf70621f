package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.List;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.netsim.body.BodyState;
import trajlab.netsim.body.Input;

/**
 * One packet from a client.
 *
 * @param newest the number of the newest update that it has had; -1 for none
 * @param earlier a bit for each of the 32 updates before that, set if it has had it
 * @param inputs those of the frames up to this one
 */
record Command(int frame, int newest, int earlier, List<Input> inputs, List<Claim> claims, List<Fire> shots) {
    /** Where a thrown body is at a frame, on the word of its owner. The cue is the throw's index in the script. */
    record Claim(int cue, int frame, BodyState state) {}

    /** One pull of a weapon's trigger. */
    record Fire(int weapon, int number, int frame, Vec3 origin, Vec3 direction) {}

    byte[] encode() {
        Bits out = new Bits();
        out.putCount(frame);
        out.putCount(newest + 1);
        if (out.putFlag(earlier != -1)) {
            out.put(earlier, 32);
        }
        out.putCount(inputs.size());
        Input before = Input.IDLE;
        for (Input input : inputs) {
            StateCodec.write(out, input, before);
            before = input;
        }
        out.putCount(claims.size());
        for (Claim claim : claims) {
            out.putCount(claim.cue());
            out.putCount(frame - claim.frame());
            StateCodec.write(out, claim.state());
        }
        out.putCount(shots.size());
        for (Fire shot : shots) {
            out.putCount(shot.weapon());
            out.putCount(shot.number());
            out.putCount(frame - shot.frame());
            for (int axis = 0; axis < 3; axis++) {
                out.put(Double.doubleToLongBits(shot.origin().get(axis)), 64);
            }
            for (int axis = 0; axis < 3; axis++) {
                out.putFloat((float) shot.direction().get(axis));
            }
        }
        return out.toBytes();
    }

    static Command decode(byte[] payload) {
        Bits in = new Bits(payload);
        int frame = in.count();
        int newest = in.count() - 1;
        int earlier = in.flag() ? (int) in.get(32) : -1;
        List<Input> inputs = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            inputs.add(StateCodec.read(in, inputs.isEmpty() ? Input.IDLE : inputs.get(inputs.size() - 1)));
        }
        List<Claim> claims = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            claims.add(new Claim(in.count(), frame - in.count(), StateCodec.read(in, Pose.IDENTITY)));
        }
        List<Fire> shots = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            shots.add(new Fire(
                    in.count(),
                    in.count(),
                    frame - in.count(),
                    new Vec3(getDouble(in), getDouble(in), getDouble(in)),
                    new Vec3(in.getFloat(), in.getFloat(), in.getFloat())));
        }
        return new Command(frame, newest, earlier, inputs, claims, shots);
    }

    private static double getDouble(Bits in) {
        return Double.longBitsToDouble(in.get(64));
    }
}
