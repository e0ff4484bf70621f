package trajlab.netsim;

import java.util.ArrayList;
import java.util.List;
import trajlab.project.NetworkFields;

/**
 * One weapon's rounds, on the server and on its owner's client. The client takes a round off as it fires. Each snapshot
 * brings the server's count, from which the client takes the shots that the server had not yet received.
 */
public final class PredictedAmmo {
    /**
     * The client's count from a real time on.
     *
     * @param corrected whether a snapshot changed it, and not a shot
     */
    public record Count(double time, int rounds, boolean corrected) {}

    private final MatchScenario.Weapon weapon;
    /** A shot that the server has not received so long, in s, after it was fired is taken as lost. */
    private final double timeout;

    private final List<Count> counts = new ArrayList<>();
    private final List<SimulatedShot> unacknowledged = new ArrayList<>();
    private double newestSnapshot = Double.NEGATIVE_INFINITY;
    private int onServer;

    PredictedAmmo(MatchScenario.Weapon weapon, double timeout) {
        this.weapon = weapon;
        this.timeout = timeout;
        refill();
        counts.add(new Count(0, onServer, false));
    }

    public MatchScenario.Weapon weapon() {
        return weapon;
    }

    /** The server's latest count. */
    public int onServer() {
        return onServer;
    }

    /** The client's latest count. */
    public int onClient() {
        return counts.get(counts.size() - 1).rounds();
    }

    /** The client's count at the start, and each change of it. */
    public List<Count> counts() {
        return List.copyOf(counts);
    }

    void refill() {
        onServer = (int) weapon.entry().get(NetworkFields.AMMO).orElseThrow();
    }

    /** Takes a round off the server's count, if there is one. */
    boolean spendOnServer() {
        boolean has = onServer > 0;
        onServer -= has ? 1 : 0;
        return has;
    }

    void spendOnClient(SimulatedShot shot, double now) {
        unacknowledged.add(shot);
        counts.add(new Count(now, onClient() - 1, false));
    }

    /** Takes the count from a snapshot that the server sent at one time and that arrives at another. */
    void receive(int rounds, double sent, double arrives) {
        if (sent > newestSnapshot) {
            newestSnapshot = sent;
            unacknowledged.removeIf(shot -> shot.arrivedAt() <= sent || sent > shot.firedAt() + timeout);
            int predicted = Math.max(0, rounds - unacknowledged.size());
            if (predicted != onClient()) {
                counts.add(new Count(arrives, predicted, true));
            }
        }
    }
}
