package trajlab.mesh;

import com.github.quickhull3d.QuickHull3D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/** The triangles of a primitive or a physics shape. Round shapes stand along Y, as in glTF. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record IndexedTriangles(double[] positions, int[] indices) {
    static final IndexedTriangles NONE = new IndexedTriangles(new double[0], new int[0]);

    /** With so many sides, a round shape's faces lie within 0.5% of its radius. */
    private static final int SIDES = 48;

    static IndexedTriangles box(Vec3 size) {
        double[] corners = new double[24];
        Arrays.setAll(corners, i -> size.get(i % 3) * ((((i / 3) >> (i % 3)) & 1) - 0.5));
        int[] quads = {0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4, 2, 6, 7, 3, 0, 2, 3, 1, 4, 5, 7, 6};
        int[] fan = {0, 1, 2, 0, 2, 3};
        return new IndexedTriangles(
                corners,
                IntStream.range(0, 36).map(i -> quads[i / 6 * 4 + fan[i % 6]]).toArray());
    }

    /** Facing up. */
    static IndexedTriangles plane(double sizeX, double sizeZ) {
        double x = sizeX / 2;
        double z = sizeZ / 2;
        return new IndexedTriangles(
                new double[] {-x, 0, -z, -x, 0, z, x, 0, z, x, 0, -z}, new int[] {0, 1, 2, 0, 2, 3});
    }

    static IndexedTriangles cylinder(double height, double bottom, double top) {
        double half = height / 2;
        return turned(List.of(new Ring(0, -half), new Ring(bottom, -half), new Ring(top, half), new Ring(0, half)));
    }

    /** Two spheres whose centres are so far apart, and the cone that touches both. */
    static IndexedTriangles capsule(double between, double bottom, double top) {
        double seam = between == 0 ? 0 : StrictMath.asin(Math.max(-1, Math.min(1, (bottom - top) / between)));
        int steps = SIDES / 4;
        List<Ring> profile = new ArrayList<>();
        for (int i = 0; i <= steps; i++) {
            double angle = -Math.PI / 2 + (seam + Math.PI / 2) * i / steps;
            profile.add(new Ring(
                    i == 0 ? 0 : bottom * StrictMath.cos(angle), bottom * StrictMath.sin(angle) - between / 2));
        }
        for (int i = between == 0 ? 1 : 0; i <= steps; i++) {
            double angle = seam + (Math.PI / 2 - seam) * i / steps;
            profile.add(
                    new Ring(i == steps ? 0 : top * StrictMath.cos(angle), top * StrictMath.sin(angle) + between / 2));
        }
        return turned(profile);
    }

    private record Ring(double radius, double height) {}

    private static IndexedTriangles turned(List<Ring> profile) {
        double[] positions = new double[3 * SIDES * profile.size()];
        IntStream.Builder indices = IntStream.builder();
        for (int ring = 0; ring < profile.size(); ring++) {
            for (int side = 0; side < SIDES; side++) {
                int at = SIDES * ring + side;
                int next = SIDES * ring + (side + 1) % SIDES;
                positions[3 * at] = profile.get(ring).radius() * StrictMath.sin(2 * Math.PI * side / SIDES);
                positions[3 * at + 1] = profile.get(ring).height();
                positions[3 * at + 2] = profile.get(ring).radius() * StrictMath.cos(2 * Math.PI * side / SIDES);
                if (ring > 0) {
                    indices.add(at - SIDES)
                            .add(next - SIDES)
                            .add(next)
                            .add(at - SIDES)
                            .add(next)
                            .add(at);
                }
            }
        }
        return new IndexedTriangles(positions, indices.build().toArray());
    }

    static IndexedTriangles joined(List<IndexedTriangles> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        IntStream.Builder indices = IntStream.builder();
        int first = 0;
        for (IndexedTriangles part : parts) {
            for (int i = 0; i < part.indices.length / 3 * 3; i++) {
                indices.add(first + part.indices[i]);
            }
            first += part.positions.length / 3;
        }
        return new IndexedTriangles(
                parts.stream()
                        .flatMapToDouble(part -> Arrays.stream(part.positions))
                        .toArray(),
                indices.build().toArray());
    }

    /** A mirror keeps the fronts outside. */
    IndexedTriangles mapped(Transform map) {
        int[] wound = indices;
        if (map.determinant() < 0) {
            wound = new int[indices.length / 3 * 3];
            Arrays.setAll(wound, i -> indices[i % 3 == 0 ? i : i % 3 == 1 ? i + 1 : i - 1]);
        }
        return new IndexedTriangles(map.points(positions), wound);
    }

    /** Points in one plane have no hull, and keep their triangles. */
    IndexedTriangles convexHull() {
        try {
            QuickHull3D hull = new QuickHull3D(positions);
            hull.triangulate();
            double[] corners = new double[3 * hull.getNumVertices()];
            hull.getVertices(corners);
            return new IndexedTriangles(
                    corners,
                    Arrays.stream(hull.getFaces()).flatMapToInt(Arrays::stream).toArray());
        } catch (RuntimeException flat) {
            return this;
        }
    }
}
