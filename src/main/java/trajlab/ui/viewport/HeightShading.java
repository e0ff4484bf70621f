package trajlab.ui.viewport;

import java.util.List;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/**
 * Darkens the low parts of a level, so that floors stand apart from roofs. JavaFX has no vertex colours and one set of
 * texture coordinates, so the shade is baked into the normals, by turning them away from the sun.
 *
 * @param up the world's up in the model's space
 * @param shadeward the level direction away from the sun, in the model's space
 */
record HeightShading(Vec3 up, Vec3 shadeward) {
    static final HeightShading NONE = new HeightShading(Vec3.ZERO, Vec3.ZERO);

    /** At the lowest floor, a normal gets this much of the shadeward direction added. */
    private static final double STRENGTH = 1.25;

    private static final int BINS = 256;

    /** It is rounded, so that small turns of a level do not bake it again. */
    static HeightShading of(Transform worldFromModel) {
        Transform back = worldFromModel.inverse();
        Vec3 shadeward = back.direction(ViewportScene.SUN.with(2, 0)).normalized();
        return new HeightShading(
                rounded(back.direction(Vec3.Z).normalized(), 100),
                rounded(shadeward, 3).normalized());
    }

    private static Vec3 rounded(Vec3 v, double steps) {
        return new Vec3(Math.rint(v.x() * steps), Math.rint(v.y() * steps), Math.rint(v.z() * steps))
                .times(1 / steps)
                .plus(Vec3.ZERO);
    }

    /** The heights between which a model's floors lie. */
    record Range(double low, double high) {}

    /**
     * Leaves out the few lowest and highest floors, such as a sky dome. Faces count by their width and not their area,
     * so that one vast ground does not decide alone.
     */
    Range rangeOf(List<ModelPart> parts) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (ModelPart part : parts) {
            for (Vec3 corner : Camera.corners(part.bounds())) {
                least = Math.min(least, corner.dot(up));
                most = Math.max(most, corner.dot(up));
            }
        }
        double step = (most - least) / BINS;
        double[] weights = new double[BINS + 1];
        double total = 0;
        for (ModelPart part : parts) {
            int stride = 1 + part.triangleCount() / 20_000;
            for (int face = 0; face < part.triangleCount(); face += stride) {
                double weight =
                        stride * Math.sqrt(Math.max(0, part.faceNormal(face).dot(up)));
                weights[Math.max(0, Math.min(BINS, (int) ((part.corner(3 * face).dot(up) - least) / step)))] += weight;
                total += weight;
            }
        }
        return new Range(
                least + step * binAt(weights, 0.03 * total), least + step * (1 + binAt(weights, 0.95 * total)));
    }

    private static int binAt(double[] weights, double wanted) {
        int bin = 0;
        for (double sum = weights[0]; sum < wanted && bin < BINS; sum += weights[bin]) {
            bin++;
        }
        return bin;
    }

    Vec3 shaded(Vec3 normal, Vec3 point, Range range) {
        double depth = (range.high() - point.dot(up)) / (range.high() - range.low());
        return depth > 0
                ? normal.plus(shadeward, STRENGTH * Math.min(1, depth) * Math.max(0.4, normal.dot(up)))
                        .normalized()
                : normal;
    }
}
