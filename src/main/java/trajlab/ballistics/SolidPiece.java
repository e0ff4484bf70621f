package trajlab.ballistics;

import org.jspecify.annotations.Nullable;
import trajlab.geometry.Convex;

/** One convex piece of a solid: a primitive, or a face of a mesh. */
record SolidPiece(Solid solid, int index) {
    Convex convex() {
        return solid.shape().piece(index);
    }

    @Nullable
    String material() {
        return solid.materialOf(index);
    }

    boolean is(Solid other, int otherIndex) {
        return solid == other && index == otherIndex;
    }

    // By hand, because the generated methods cost a command some 30 ms of start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SolidPiece piece && is(piece.solid, piece.index);
    }

    @Override
    public int hashCode() {
        return 31 * solid.hashCode() + index;
    }
}
