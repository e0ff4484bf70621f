package trajlab.ballistics.movement;

import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Solid;
import trajlab.geometry.Vec3;

/**
 * Where a sphere touches, or nearly touches, one convex piece of a solid.
 *
 * @param gap between the two surfaces, in m; negative if the sphere has sunk in
 * @param normal from the solid toward the sphere's centre
 * @param velocity of the solid's surface there
 * @param restitution the class's, combined with the material's; {@code friction} likewise
 * @param innerFace at an edge of a mesh that is nearly flat or concave, the normal of the face; otherwise null
 */
public record SurfaceContact(
        Solid solid,
        int piece,
        double gap,
        Vec3 normal,
        Vec3 velocity,
        double restitution,
        double friction,
        @Nullable Vec3 innerFace) {
    /** How fast a body of this velocity leaves the surface; negative while it approaches. */
    public double separation(Vec3 bodyVelocity) {
        return bodyVelocity.dot(normal) - velocity.dot(normal);
    }

    /** Mirrors a velocity in the surface and scales all of it, both as seen from the surface. */
    Vec3 mirrored(Vec3 bodyVelocity, double scale) {
        return velocity.plus(bodyVelocity.minus(velocity).plus(normal, -2 * separation(bodyVelocity)), scale);
    }

    /** Returns where the surface pushes a sphere that touches it and then stands still for some seconds. */
    Vec3 pushed(Vec3 position, double seconds) {
        return position.plus(normal, Math.max(0, velocity.dot(normal)) * seconds);
    }
}
