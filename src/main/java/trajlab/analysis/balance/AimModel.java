package trajlab.analysis.balance;

/**
 * How well a shooter aims, and how the target moves.
 *
 * @param error the standard deviation of each shot's aim, sideways and up, in degrees
 * @param strafeSpeed in m/s; the target turns back every 4 m
 * @param reaction the shooter sees the target this late, in s, and expects it to keep its velocity
 */
public record AimModel(double error, double strafeSpeed, double reaction, long seed) {
    public static final AimModel USUAL = new AimModel(0.3, 3, 0.1, 0);
}
