package trajlab.netsim.replica;

import java.util.HashMap;
import java.util.Map;
import trajlab.netsim.MatchScenario;

/** When each body's turn comes. Those of one rate take successive ticks, so that no tick carries them all. */
final class UpdateBuckets {
    private final double[] perTick;
    private final int[] slots;

    UpdateBuckets(MatchScenario scenario) {
        int count = scenario.layout().size();
        perTick = new double[count];
        slots = new int[count];
        Map<Double, Integer> filled = new HashMap<>();
        for (int i = 0; i < count; i++) {
            perTick[i] = scenario.updateRate(i) / scenario.tickRate();
            slots[i] = filled.merge(perTick[i], 1, Integer::sum);
        }
    }

    boolean isDue(int body, int frame) {
        int turn = frame + slots[body];
        return (long) (turn * perTick[body] + 1e-9) != (long) ((turn - 1) * perTick[body] + 1e-9);
    }

    /** The most frames between two of a body's turns. */
    int period(int body) {
        return (int) Math.ceil(1 / perTick[body] - 1e-9);
    }
}
