package trajlab.netsim;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import trajlab.netsim.MatchScenario.Player;
import trajlab.project.NetworkFields;

/** One direction of one client's connection. */
public final class NetworkLink {
    /** The bytes of the IPv4 and UDP headers, which every packet has beside its payload. */
    public static final int HEADERS = 28;
    /** Sums of ticks and latencies that are meant to be equal differ by less than this, in s. */
    static final double SAME_TIME = 1e-9;

    private final String from;
    private final String to;
    private final double ping;
    private final double jitter;
    private final double loss;
    private final double reordering;
    private final double sendInterval;
    private final List<NetworkMessage> log;
    private final Random random;
    private final PriorityQueue<Delivery> underWay =
            new PriorityQueue<>(Comparator.comparingDouble(Delivery::arrives).thenComparingInt(Delivery::number));
    private int count;
    private double lastInOrder = Double.NEGATIVE_INFINITY;

    private record Delivery(double arrives, int number, DoubleConsumer action) {}

    /** Down is from the server to a player. */
    public enum Direction {
        DOWN,
        UP
    }

    /** A lost message is sent again no sooner than the interval, in s. */
    public NetworkLink(
            MatchScenario scenario, Player player, Direction way, double sendInterval, List<NetworkMessage> log) {
        this.sendInterval = sendInterval;
        this.log = log;
        from = way == Direction.UP ? player.name() : MatchScenario.SERVER;
        to = way == Direction.UP ? MatchScenario.SERVER : player.name();
        ping = player.ping();
        jitter = player.entry().get(NetworkFields.JITTER);
        loss = player.entry().get(NetworkFields.LOSS);
        reordering = player.entry().get(NetworkFields.REORDERING);
        random = new Random(scenario.seed() * 0x9E3779B97F4A7C15L + (from + ">" + to).hashCode());
    }

    /** Sends a packet once, and returns its size with its headers. */
    public int send(NetworkMessage.Kind kind, byte[] payload, double now, Consumer<byte[]> receiver) {
        send(kind, "", HEADERS + payload.length, now, false, arrives -> receiver.accept(payload));
        return HEADERS + payload.length;
    }

    /**
     * Sends a message, whose action gets the time of its arrival. A reliable one is sent until it gets through.
     *
     * @return whether it got through at the first try
     */
    boolean send(
            NetworkMessage.Kind kind, String shot, int bytes, double now, boolean reliable, DoubleConsumer action) {
        for (double sent = now; ; sent += Math.max(ping, sendInterval)) {
            boolean lost = random.nextDouble() < loss;
            boolean overtaken = random.nextDouble() < reordering;
            double arrives = sent + ping / 2 + jitter * random.nextDouble();
            // Jitter alone keeps the order.
            if (overtaken) {
                arrives += 2.5 * sendInterval;
            } else if (sent == now) {
                arrives = Math.max(arrives, lastInOrder);
                lastInOrder = arrives;
            }
            log.add(new NetworkMessage(kind, from, to, sent, arrives, lost, bytes, shot));
            if (!lost) {
                underWay.add(new Delivery(arrives, count++, action));
            }
            if (!lost || !reliable) {
                return !lost && sent == now;
            }
        }
    }

    public void deliverUpTo(double now) {
        while (!underWay.isEmpty() && underWay.element().arrives() <= now + SAME_TIME) {
            Delivery next = underWay.remove();
            next.action().accept(next.arrives());
        }
    }
}
