package trajlab.analysis.balance;

import trajlab.project.Entry;
import trajlab.project.FiringSchedule;
import trajlab.project.Vitals;

/**
 * How a weapon kills at one range, with perfect aim.
 *
 * @param damage of one shot with all the pellets that land and its blast, before shield and armour
 * @param shots infinite if it never kills
 * @param time from the first shot to the damage of the last, in s; infinite if it never kills
 * @param spare the damage beyond what the last shot needed
 * @param survived the health that is left before the last shot
 */
public record Kill(double damage, double shots, double time, double spare, double survived) {
    static final Kill NEVER = new Kill(0, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NaN, Double.NaN);

    /**
     * Counts equal shots until a target is dead. Long runs of them are taken in one step.
     *
     * @param delay from a shot to its damage, in s
     */
    static Kill of(
            Entry target, FiringSchedule schedule, double direct, double pastArmour, double blast, double delay) {
        double wound = direct * pastArmour + blast;
        if (!(wound > 0)) {
            return NEVER;
        }
        Vitals vitals = new Vitals(target);
        double shots = Math.floor(vitals.shield() / (direct + blast));
        vitals.take(shots * (direct + blast), 0);
        if (vitals.shield() > 0) {
            shots++;
            vitals.take(direct, pastArmour);
            vitals.take(blast, 1);
        }
        double more = vitals.isDead() ? 0 : Math.max(1, Math.ceil(vitals.health() / wound - 1e-9));
        double spare = more * wound - vitals.health();
        return new Kill(
                direct + blast,
                shots + more,
                schedule.timeOf(shots + more - 1) + delay,
                Math.max(0, spare),
                more == 0 ? Double.NaN : wound - spare);
    }

    public boolean kills() {
        return Double.isFinite(shots);
    }
}
