package trajlab.ballistics;

/** How a projectile gets through solids. */
public enum WallRule {
    /** The material takes energy by its toughness. A shot that would not go deep enough bounces. */
    ENERGY {
        @Override
        double deceleration(ProjectileClass type, double toughness) {
            return toughness * 1e6 * type.area() / (type.mass() * type.penetration());
        }
    },
    /**
     * A hitscan shot has a budget of thickness, which each wall spends in proportion to its toughness. It never bounces
     * or turns. The share of the budget that is left is the square of the share of its speed that is left.
     */
    BUDGET {
        @Override
        double deceleration(ProjectileClass type, double toughness) {
            double reach = type.budget() * type.penetration() * BUDGET_TOUGHNESS / toughness;
            return type.speed() * type.speed() / (2 * reach);
        }
    };

    /** A budget is stated as a thickness of a material of this toughness, in MPa. */
    public static final double BUDGET_TOUGHNESS = 50;

    /** The share of its damage that a shot with a budget has left, from the share of its speed that it has left. */
    public static double budgetDamage(double speedShare, double falloff) {
        return StrictMath.pow(speedShare, 2 * falloff);
    }

    /** How fast a material of a toughness above 0 slows the class, in m/s². */
    abstract double deceleration(ProjectileClass type, double toughness);
}
