package trajlab.ballistics;

import org.jspecify.annotations.Nullable;

/**
 * How a physical material bounces and grips. Each value is combined with the projectile class's.
 *
 * @param bounciness null if the material has none, and the class's stands alone; {@code friction} likewise
 */
public record Surface(@Nullable Double bounciness, @Nullable Double friction) {
    /** A material without values of its own. */
    public static final Surface NONE = new Surface(null, null);

    /** Refuses values below 0. */
    public Surface {
        RangeChecks.atLeastZero("bounciness", bounciness == null ? 0 : bounciness);
        RangeChecks.atLeastZero("friction", friction == null ? 0 : friction);
    }
}
