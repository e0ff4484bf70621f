package trajlab.geometry;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A convex solid around its own origin. It is its only piece, number 0. */
public sealed interface Primitive extends Shape, Convex permits Box, Sphere, Capsule, Cylinder {
    /** Returns the same shape with every length multiplied by a factor. */
    default Primitive scaled(double factor) {
        if (this instanceof Sphere sphere) {
            return new Sphere(factor * sphere.radius());
        } else if (this instanceof Capsule capsule) {
            return new Capsule(factor * capsule.radius(), factor * capsule.length());
        } else if (this instanceof Cylinder cylinder) {
            return new Cylinder(factor * cylinder.radius(), factor * cylinder.length());
        }
        return new Box(((Box) this).size().times(factor));
    }

    @Override
    default Convex piece(int index) {
        return this;
    }

    @Override
    default @Nullable ShapeHit sweep(SweptPath path, double radius, double from, double to, IntPredicate wanted) {
        double time = wanted.test(0) ? Sweeps.collision(this, path, radius, from, to) : Sweeps.NEVER;
        return time <= to ? new ShapeHit(time, 0) : null;
    }

    @Override
    default @Nullable ShapeHit raycast(Vec3 origin, Vec3 direction, double length, IntPredicate wanted) {
        double at = wanted.test(0) ? Sweeps.arrival(this, Arc.line(origin, direction), 0, 0, length) : Sweeps.NEVER;
        return at < Sweeps.NEVER ? new ShapeHit(at, 0) : null;
    }

    @Override
    default void piecesNear(Vec3 point, double reach, IntConsumer visitor) {
        visitor.accept(0);
    }
}
