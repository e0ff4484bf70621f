package trajlab.ballistics;

import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;

/**
 * Where a ray met a solid.
 *
 * @param piece for a mesh, the face
 * @param normal of the surface, on the side that the ray came from
 */
public record RayHit(Solid solid, int piece, double distance, Vec3 position, Vec3 normal) {
    /** The physical material of the piece that was hit, if it has one. */
    public @Nullable String material() {
        return solid.materialOf(piece);
    }
}
