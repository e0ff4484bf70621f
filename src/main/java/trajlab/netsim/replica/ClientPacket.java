package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.List;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.DriveInput;
import trajlab.geometry.Pose;

/**
 * One packet about bodies from a client.
 *
 * @param newest the number of the newest update that it has had; -1 for none
 * @param earlier a bit for each of the 32 updates before that, set if it has had it
 * @param inputs those of the frames up to this one
 */
record ClientPacket(int frame, int newest, int earlier, List<DriveInput> inputs, List<Claim> claims) {
    /** Where a thrown body is at a frame, on the word of its owner. The cue is the throw's index in the script. */
    record Claim(int cue, int frame, BodyState state) {}

    byte[] encode() {
        BitBuffer out = new BitBuffer();
        // The first bit tells it from the messages about shots, which share its connection.
        out.putFlag(true);
        out.putCount(frame);
        out.putCount(newest + 1);
        if (out.putFlag(earlier != -1)) {
            out.put(earlier, 32);
        }
        out.putCount(inputs.size());
        DriveInput before = DriveInput.IDLE;
        for (DriveInput input : inputs) {
            StateCodec.write(out, input, before);
            before = input;
        }
        out.putCount(claims.size());
        for (Claim claim : claims) {
            out.putCount(claim.cue());
            out.putCount(frame - claim.frame());
            StateCodec.write(out, claim.state());
        }
        return out.toBytes();
    }

    static ClientPacket decode(byte[] payload) {
        BitBuffer in = new BitBuffer(payload);
        if (!in.flag()) {
            throw new IllegalArgumentException("the packet is not about bodies");
        }
        int frame = in.count();
        int newest = in.count() - 1;
        int earlier = in.flag() ? (int) in.get(32) : -1;
        List<DriveInput> inputs = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            inputs.add(StateCodec.read(in, inputs.isEmpty() ? DriveInput.IDLE : inputs.get(inputs.size() - 1)));
        }
        List<Claim> claims = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            claims.add(new Claim(in.count(), frame - in.count(), StateCodec.read(in, Pose.IDENTITY)));
        }
        return new ClientPacket(frame, newest, earlier, inputs, claims);
    }
}
