package trajlab.ballistics.movement;

/**
 * Where a swept sphere first touches a surface.
 *
 * @param fraction of the move, from 0 to 1
 * @param approach how far the whole move goes against the surface's normal, in m
 */
public record SweepHit(double fraction, double approach, SurfaceContact contact) {
    /** The fraction of the move at which the sphere is still a distance short of the surface. */
    double shortOf(double distance) {
        return Math.max(0, fraction - distance / approach);
    }
}
