package trajlab.ballistics;

import org.jspecify.annotations.Nullable;

/** How a class's bounciness or friction is combined with a physical material's. */
public enum CombineMode {
    /** Half their sum. */
    AVERAGE,
    /** The smaller. */
    MINIMUM,
    /** Their product. */
    MULTIPLY,
    /** The larger. */
    MAXIMUM,
    /** Their sum, as for Godot's bounce. */
    SUM,
    /** The square root of their product, as for Jolt's friction. */
    GEOMETRIC_MEAN;

    /** Combines the class's value with the material's. Without the material's, the class's stands alone. */
    double combine(double own, @Nullable Double material) {
        if (material == null) {
            return own;
        }
        return switch (this) {
            case AVERAGE -> (own + material) / 2;
            case MINIMUM -> Math.min(own, material);
            case MULTIPLY -> own * material;
            case MAXIMUM -> Math.max(own, material);
            case SUM -> own + material;
            case GEOMETRIC_MEAN -> Math.sqrt(own * material);
        };
    }
}
