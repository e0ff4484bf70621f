package trajlab.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.UnaryOperator;

/** Loose triangles for tests, with the shapes that they often need. */
public final class Soup {
    private final List<Triangle> triangles = new ArrayList<>();

    public List<Triangle> triangles() {
        return triangles;
    }

    public Soup add(Vec3 a, Vec3 b, Vec3 c) {
        triangles.add(new Triangle(a, b, c));
        return this;
    }

    public Soup add(Soup other) {
        triangles.addAll(other.triangles);
        return this;
    }

    /** A rectangle whose front is toward {@code u × v}. */
    public Soup quad(Vec3 centre, Vec3 u, Vec3 v) {
        Vec3 a = centre.minus(u).minus(v);
        Vec3 c = centre.plus(u).plus(v);
        return add(a, centre.plus(u).minus(v), c).add(a, c, centre.minus(u).plus(v));
    }

    public static Soup box(Vec3 centre, Vec3 size) {
        Soup unit = new Soup();
        for (int axis = 0; axis < 3; axis++) {
            Vec3 out = Vec3.ZERO.with(axis, 0.5);
            Vec3 u = Vec3.ZERO.with((axis + 1) % 3, 0.5);
            Vec3 v = Vec3.ZERO.with((axis + 2) % 3, 0.5);
            unit.quad(out, u, v).quad(out.negated(), v, u);
        }
        return unit.map(p -> p.times(size).plus(centre));
    }

    /** Square cells around the origin, facing up. */
    public static Soup terrain(int cells, double cellSize, DoubleBinaryOperator height) {
        Soup flat = new Soup();
        for (int i = 0; i < cells; i++) {
            for (int j = 0; j < cells; j++) {
                flat.quad(
                        new Vec3(i + 0.5 - cells / 2.0, j + 0.5 - cells / 2.0, 0),
                        Vec3.X.times(0.5),
                        Vec3.Y.times(0.5));
            }
        }
        return flat.map(p -> p.times(cellSize)).map(p -> p.with(2, height.applyAsDouble(p.x(), p.y())));
    }

    /** A closed, jagged shape that every ray from the origin crosses once, between 1 and 3 m out. */
    public static Soup blob(Random random, int halvings) {
        Soup ball = box(Vec3.ZERO, Vec3.ONE);
        for (int i = 0; i < halvings; i++) {
            ball = ball.quartered();
        }
        long salt = random.nextLong();
        return ball.map(p -> p.normalized()
                .times(1.5
                        + 1.5
                                * new Random(salt + 0x9E3779B97F4A7C15L * Math.round(p.dot(new Vec3(1e3, 1e6, 1e9))))
                                        .nextDouble()));
    }

    public Soup quartered() {
        Soup out = new Soup();
        for (Triangle t : triangles) {
            Vec3 ab = t.a().plus(t.b()).times(0.5);
            Vec3 bc = t.b().plus(t.c()).times(0.5);
            Vec3 ca = t.c().plus(t.a()).times(0.5);
            out.add(t.a(), ab, ca).add(ab, t.b(), bc).add(ca, bc, t.c()).add(ab, bc, ca);
        }
        return out;
    }

    /** The same surface, with slivers, duplicates of either winding and collapsed faces among its triangles. */
    public Soup spoiled(Random random) {
        Soup out = new Soup();
        for (Triangle t : triangles) {
            if (random.nextInt(3) == 0) {
                Vec3 nearEdge =
                        t.a().lerp(t.b(), random.nextDouble()).lerp(t.c(), StrictMath.pow(10, -2 - random.nextInt(10)));
                out.add(t.a(), t.b(), nearEdge).add(t.b(), t.c(), nearEdge).add(t.c(), t.a(), nearEdge);
            } else {
                out.add(t.a(), t.b(), t.c());
                switch (random.nextInt(6)) {
                    case 0 -> out.add(t.b(), t.c(), t.a());
                    case 1 -> out.add(t.c(), t.b(), t.a());
                    case 2 -> out.add(t.a(), t.a(), t.b());
                    default -> {}
                }
            }
        }
        return out;
    }

    public Soup flipped() {
        Soup out = new Soup();
        triangles.forEach(t -> out.add(t.a(), t.c(), t.b()));
        return out;
    }

    public Soup map(UnaryOperator<Vec3> move) {
        Soup out = new Soup();
        triangles.forEach(t -> out.add(move.apply(t.a()), move.apply(t.b()), move.apply(t.c())));
        return out;
    }

    public TriangleMesh mesh() {
        return mesh(new int[triangles.size()]);
    }

    public TriangleMesh mesh(int[] tags) {
        double[] positions = new double[9 * triangles.size()];
        int[] indices = new int[3 * triangles.size()];
        for (int i = 0; i < indices.length; i++) {
            Triangle t = triangles.get(i / 3);
            Vec3 corner = List.of(t.a(), t.b(), t.c()).get(i % 3);
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * i + axis] = corner.get(axis);
            }
            indices[i] = i;
        }
        return TriangleMesh.of(positions, indices, tags);
    }
}
