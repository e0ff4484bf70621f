package trajlab.netsim;

import static trajlab.project.NetworkFields.JITTER;
import static trajlab.project.NetworkFields.LOSS;
import static trajlab.project.NetworkFields.PING;
import static trajlab.project.NetworkFields.REORDERING;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.DoubleConsumer;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;

/** One direction of one client's connection. */
public final class NetworkLink {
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

    private NetworkLink(
            String from, String to, Entry player, double sendInterval, long seed, List<NetworkMessage> log) {
        this.from = from;
        this.to = to;
        this.ping = player.get(PING);
        this.jitter = player.get(JITTER);
        this.loss = player.get(LOSS);
        this.reordering = player.get(REORDERING);
        this.sendInterval = sendInterval;
        this.log = log;
        this.random = new Random(seed * 0x9E3779B97F4A7C15L + (from + ">" + to).hashCode());
    }

    /** The way from the server to a player. A lost message is sent again no sooner than the interval, in s. */
    public static NetworkLink toClient(
            MatchScenario scenario, MatchScenario.Player player, double interval, List<NetworkMessage> log) {
        return new NetworkLink(MatchScenario.SERVER, player.name(), player.entry(), interval, seedOf(scenario), log);
    }

    /** The way back. */
    public static NetworkLink toServer(
            MatchScenario scenario, MatchScenario.Player player, double interval, List<NetworkMessage> log) {
        return new NetworkLink(player.name(), MatchScenario.SERVER, player.entry(), interval, seedOf(scenario), log);
    }

    private static long seedOf(MatchScenario scenario) {
        return scenario.settings().get(NetworkFields.SEED).longValue();
    }

    /** Sends a message, whose action gets the time of its arrival. A reliable one is sent until it gets through. */
    public void send(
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
                return;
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
