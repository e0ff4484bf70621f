package trajlab.dynamics;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import trajlab.dynamics.BodyDefinition.Breakage;
import trajlab.geometry.Aabb;
import trajlab.geometry.Primitive;
import trajlab.geometry.Vec3;

/** Cuts a shape into boxes. {@link Random}'s numbers are fixed by its specification, so a seed is all that machines share. */
final class BoxFracture {
    /** Pieces stand this far apart, in m, so that a loose one does not jam between its neighbours. */
    private static final double GAP = 0.004;

    /**
     * A box within the shape.
     *
     * @param chunk the same for all that came from one piece at the support depth
     */
    record Cell(Aabb box, int chunk) {}

    private final Primitive shape;
    private final Breakage breakage;
    private final Random random;
    private final List<Cell> cells = new ArrayList<>();
    private int chunks;

    private BoxFracture(Primitive shape, Breakage breakage) {
        this.shape = shape;
        this.breakage = breakage;
        random = new Random(breakage.seed() * 0x9E3779B97F4A7C15L);
    }

    static List<Cell> of(Primitive shape, Breakage breakage) {
        BoxFracture fracture = new BoxFracture(shape, breakage);
        fracture.piece(shape.bounds(), 0);
        return fracture.cells;
    }

    private void piece(Aabb box, int level) {
        chunks += level == Math.min(breakage.levels(), breakage.supportDepth()) ? 1 : 0;
        if (level < breakage.levels()) {
            cut(box, breakage.pieces(), level + 1);
        } else {
            fitted(box).ifPresent(inside -> cells.add(new Cell(inside, chunks)));
        }
    }

    private void cut(Aabb box, int count, int level) {
        if (count == 1) {
            piece(box, level);
            return;
        }
        Vec3 size = box.size();
        int axis = size.x() >= size.y() && size.x() >= size.z() ? 0 : size.y() >= size.z() ? 1 : 2;
        int first = (count + random.nextInt(2)) / 2;
        double share = (first + 0.6 * (random.nextDouble() - 0.5)) / count;
        double at = box.min().get(axis) + share * size.get(axis);
        cut(new Aabb(box.min(), box.max().with(axis, at)), first, level);
        cut(new Aabb(box.min().with(axis, at), box.max()), count - first, level);
    }

    /** Shrinks a cell toward the middle until it lies within a round shape. Slivers are dropped. */
    private Optional<Aabb> fitted(Aabb cell) {
        Vec3 anchor = Vec3.ZERO.max(cell.min()).min(cell.max());
        for (int tenths = 10; tenths >= 3; tenths--) {
            Aabb box = new Aabb(anchor.lerp(cell.min(), tenths / 10.0), anchor.lerp(cell.max(), tenths / 10.0));
            // Every primitive is convex and symmetric, so the farthest corner decides.
            if (shape.nearest(box.min().abs().max(box.max().abs())).distance() <= 1e-9) {
                Vec3 size = box.size();
                return Optional.of(Aabb.around(
                        box.centre(),
                        size.plus(Vec3.ONE, -GAP).max(size.times(0.8)).times(0.5)));
            }
        }
        return Optional.empty();
    }
}
