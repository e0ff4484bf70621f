package trajlab.geometry;

/**
 * Where a query met a shape.
 *
 * @param at the time along a path, or the distance along a ray
 * @param piece the index for {@link Shape#piece}
 */
public record ShapeHit(double at, int piece) {}
