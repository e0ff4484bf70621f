package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyLayout;
import trajlab.dynamics.BodyState;

/**
 * One packet from the server. It speaks for a range of bodies: each that it leaves out, and that the client last heard
 * of at rest, is still so. That is how a client learns, for no bytes, that it was wrong to move one.
 *
 * @param heard the newest frame that a packet of this client's had; -1 for none
 */
record ServerPacket(int number, int frame, int heard, int first, int end, List<Item> items) {
    /** A payload stays below this, so that no router splits it. */
    static final int MAX_BYTES = 1200;

    /** A body's state; or null to say that it has changed, and that the state follows in its turn. */
    record Item(int body, @Nullable BodyState state) {}

    /** Writes a packet an item at a time, so that the sender can see when it is full. */
    static final class Writer {
        /** Room for one more item and the end. */
        private static final int SPARE = 100;

        private final BitBuffer out = new BitBuffer();
        private int next;

        Writer(int number, int frame, int heard, int first) {
            out.putCount(number);
            out.putCount(frame);
            out.putCount(heard + 1);
            out.putCount(first);
            next = first;
        }

        void add(int body, @Nullable BodyState state) {
            out.putFlag(true);
            out.putCount(body - next);
            next = body + 1;
            out.putFlag(state != null);
            if (state != null) {
                StateCodec.write(out, state);
            }
        }

        boolean isFull() {
            return out.size() > MAX_BYTES - SPARE;
        }

        byte[] finish(int end) {
            out.putFlag(false);
            out.putCount(end - next);
            return out.toBytes();
        }
    }

    static ServerPacket decode(byte[] payload, BodyLayout layout) {
        BitBuffer in = new BitBuffer(payload);
        int number = in.count();
        int frame = in.count();
        int heard = in.count() - 1;
        int first = in.count();
        int next = first;
        List<Item> items = new ArrayList<>();
        while (in.flag()) {
            int body = next + in.count();
            items.add(new Item(
                    body, in.flag() ? StateCodec.read(in, layout.body(body).start()) : null));
            next = body + 1;
        }
        return new ServerPacket(number, frame, heard, first, next + in.count(), items);
    }
}
