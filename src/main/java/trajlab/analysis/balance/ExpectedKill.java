package trajlab.analysis.balance;

/**
 * How a weapon kills at one range over many seeded duels.
 *
 * @param time the mean, in s. A duel without a kill counts as the time limit, so this is then a lower bound. It is
 *     infinite if fewer than half end in a kill
 * @param fast a tenth of the duels end sooner
 * @param slow a tenth end later
 * @param shots the mean number fired
 * @param hitShare of the projectiles, those that did damage
 * @param killShare of the duels, those that ended in a kill
 */
public record ExpectedKill(double time, double fast, double slow, double shots, double hitShare, double killShare) {
    static final ExpectedKill NEVER =
            new ExpectedKill(Double.POSITIVE_INFINITY, Double.NaN, Double.NaN, Double.NaN, Double.NaN, 0);
}
