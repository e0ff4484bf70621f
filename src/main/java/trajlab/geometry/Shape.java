package trajlab.geometry;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Something to collide with, in its own frame and at its final size. It is made of convex pieces. */
public sealed interface Shape permits Primitive, TriangleMesh {
    /** The filter that lets every piece take part. */
    IntPredicate ALL = piece -> true;

    /** Returns the box around it, in its own frame. */
    Aabb bounds();

    /** Returns a convex piece by its number; for a mesh, that face. */
    Convex piece(int index);

    /** Finds when a sphere that follows the path first runs into one of the wanted pieces. */
    @Nullable
    ShapeHit sweep(SweptPath path, double radius, double from, double to, IntPredicate wanted);

    /** Finds the first wanted piece along a ray of unit direction. A ray that starts in a primitive hits it at 0. */
    @Nullable
    ShapeHit raycast(Vec3 origin, Vec3 direction, double length, IntPredicate wanted);

    /** Visits every piece within reach of the point, and maybe a few more. */
    void piecesNear(Vec3 point, double reach, IntConsumer visitor);
}
