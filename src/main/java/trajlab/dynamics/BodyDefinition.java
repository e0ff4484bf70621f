package trajlab.dynamics;

import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Solid;
import trajlab.geometry.Pose;

/**
 * A physics object or a character, as a scene describes it.
 *
 * @param solid its id, name, material and channel, and a primitive shape
 * @param rolling the lever, in m, of the torque that resists rolling
 * @param first its state at time 0
 * @param motor null unless it is a character or is driven
 * @param breakage null unless it is destructible
 */
public record BodyDefinition(
        Solid solid,
        Pose start,
        double mass,
        double friction,
        double bounce,
        double rolling,
        BodyState first,
        @Nullable Motor motor,
        @Nullable Breakage breakage) {
    /**
     * How it moves itself, in m/s² and m/s.
     *
     * @param driven whether inputs steer it; if not, it is a character that follows its route
     */
    public record Motor(boolean driven, double acceleration, double topSpeed, double jumpSpeed) {}

    /**
     * How it breaks.
     *
     * @param strength the damage that frees a chunk
     * @param radius the distance, in m, over which a direct hit's damage fades
     * @param supportDepth pieces down to this level stay in place until they are hit
     */
    public record Breakage(double strength, double radius, int pieces, int levels, int supportDepth, long seed) {}
}
