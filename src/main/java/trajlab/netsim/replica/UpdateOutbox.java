package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.netsim.MatchScenario;
import trajlab.project.ReplicationFields;

/** What the server has told one client of each body, and what that client has acknowledged. It makes the updates. */
final class UpdateOutbox {
    /** An unacknowledged state is sent again, and a silent server sends an empty packet, after this long, in s. */
    private static final double REPEAT = 0.1;

    private static final int NEVER = -1;

    private record Sent(int frame, BitSet bodies) {}

    private final UpdateBuckets buckets;
    private final boolean changesOnly;
    private final int repeat;
    private final int forget;
    private final BodyState[] current;
    private final @Nullable BodyState[] sent;
    private final int[] changedAt;
    private final int[] sentAt;
    private final int[] acknowledgedAt;
    /** When it was last sent as anything but awake. Until a later state is acknowledged, the client may believe that. */
    private final int[] restSentAt;

    private final TreeMap<Integer, Sent> underWay = new TreeMap<>();
    private int number;
    private int lastPacket = NEVER;

    /** A client that has loaded the scene with the server has its first states already. A late one has nothing. */
    UpdateOutbox(MatchScenario scenario, UpdateBuckets buckets, BodyState[] start, boolean loaded) {
        this.buckets = buckets;
        changesOnly = scenario.settings().get(ReplicationFields.CHANGES_ONLY);
        repeat = Math.max(1, scenario.frameAt(REPEAT));
        forget = scenario.frameAt(6);
        current = start.clone();
        sent = loaded ? start.clone() : new BodyState[start.length];
        changedAt = new int[start.length];
        sentAt = new int[start.length];
        Arrays.fill(sentAt, loaded ? 0 : NEVER);
        acknowledgedAt = sentAt.clone();
        restSentAt = sentAt.clone();
    }

    void acknowledge(int newest, int earlier) {
        for (int back = 0; back <= 32; back++) {
            Sent packet = back == 0 || (earlier >> (back - 1) & 1) == 1 ? underWay.remove(newest - back) : null;
            if (packet != null) {
                packet.bodies.stream().forEach(i -> acknowledgedAt[i] = Math.max(acknowledgedAt[i], packet.frame));
            }
        }
    }

    /** The payloads to send in a frame, if any. */
    List<byte[]> publish(int frame, BodyState[] states, int heard) {
        List<byte[]> payloads = new ArrayList<>();
        ServerPacket.Writer packet = new ServerPacket.Writer(number, frame, heard, 0);
        BitSet carried = new BitSet();
        boolean any = false;
        for (int i = 0; i < states.length; i++) {
            if (!states[i].tellsSame(current[i])) {
                changedAt[i] = frame;
            }
            current[i] = states[i];
            boolean send = isToSend(i, frame);
            if (!send && (acknowledgedAt[i] >= changedAt[i] || restSentAt[i] < acknowledgedAt[i])) {
                continue;
            }
            if (packet.isFull()) {
                payloads.add(finish(packet, i, frame, carried));
                packet = new ServerPacket.Writer(number, frame, heard, i);
                carried = new BitSet();
            }
            packet.add(i, send ? states[i] : null);
            if (send) {
                any = true;
                carried.set(i);
                sent[i] = states[i];
                sentAt[i] = frame;
                restSentAt[i] = states[i].phase() == BodyPhase.AWAKE ? restSentAt[i] : frame;
            }
        }
        if (any || frame - lastPacket >= repeat) {
            payloads.add(finish(packet, states.length, frame, carried));
            lastPacket = frame;
        }
        while (!underWay.isEmpty() && underWay.firstEntry().getValue().frame() < frame - forget) {
            underWay.pollFirstEntry();
        }
        return payloads;
    }

    private boolean isToSend(int body, int frame) {
        BodyState before = sent[body];
        BodyState now = current[body];
        if (before == null) {
            return true;
        }
        if (sentAt[body] < changedAt[body]) {
            // Motion waits for its turn. A break, an attachment or a change of authority does not.
            return !before.phase().isLoose()
                    || !now.phase().isLoose()
                    || before.traits().claimed() != now.traits().claimed()
                    || buckets.isDue(body, frame);
        }
        return (acknowledgedAt[body] < changedAt[body] && frame - sentAt[body] >= repeat)
                || (!changesOnly && now.phase().isPresent() && buckets.isDue(body, frame));
    }

    private byte[] finish(ServerPacket.Writer packet, int end, int frame, BitSet carried) {
        underWay.put(number++, new Sent(frame, carried));
        return packet.finish(end);
    }
}
