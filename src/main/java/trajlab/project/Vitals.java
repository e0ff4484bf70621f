package trajlab.project;

/** What a target has left in one life. Damage uses up the shield first; the rest passes the armour and takes health. */
public final class Vitals {
    /** Health that is left below this share of a hit is a rounding error, as after ten hits of 0.1 on 1. */
    private static final double ROUNDING = 1e-9;

    private double health;
    private double shield;

    /** A target at full health. */
    public Vitals(Entry target) {
        health = target.get(Targets.HEALTH);
        shield = target.get(Targets.SHIELD);
    }

    /**
     * Takes a hit, and returns the shield and health that it cost.
     *
     * @param pastArmour the share of damage that the armour lets through
     */
    public double take(double damage, double pastArmour) {
        double absorbed = Math.min(shield, damage);
        double wound = (damage - absorbed) * pastArmour;
        shield -= absorbed;
        health = Math.abs(health - wound) < ROUNDING * wound ? 0 : health - wound;
        return absorbed + wound;
    }

    /** Negative after a hit that did more than was needed. */
    public double health() {
        return health;
    }

    public double shield() {
        return shield;
    }

    public boolean isDead() {
        return health <= 0;
    }
}
