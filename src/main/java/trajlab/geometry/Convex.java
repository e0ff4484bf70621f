package trajlab.geometry;

/** A convex piece of a shape: a whole primitive, or one triangle of a mesh. */
public sealed interface Convex permits Primitive, Triangle {
    /** Returns the distance and direction from the surface to a point in local coordinates. */
    NearestPoint nearest(Vec3 point);
}
