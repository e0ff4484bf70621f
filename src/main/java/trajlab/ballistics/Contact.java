package trajlab.ballistics;

import trajlab.geometry.NearestPoint.Feature;
import trajlab.geometry.Sweeps;
import trajlab.geometry.Vec3;

/**
 * How the projectile's centre lies to a piece, in the world.
 *
 * @param point the piece's nearest point
 * @param normal from there toward the centre
 */
record Contact(SolidPiece piece, double distance, Vec3 point, Vec3 normal, Feature feature, Vec3 surfaceVelocity) {
    Solid solid() {
        return piece.solid();
    }

    /** The speed against the normal, relative to the surface. */
    double closingSpeed(Vec3 velocity) {
        return surfaceVelocity.minus(velocity).dot(normal);
    }

    boolean isClosing(Vec3 velocity) {
        return closingSpeed(velocity) > Sweeps.MIN_APPROACH * velocity.distance(surfaceVelocity);
    }
}
