package trajlab.geometry;

import java.util.Random;

/** Random values for seeded tests. They use no method whose results differ between JDKs. */
public final class Samples {
    private Samples() {}

    public static double between(Random random, double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    public static Vec3 point(Random random, double reach) {
        return new Vec3(between(random, -reach, reach), between(random, -reach, reach), between(random, -reach, reach));
    }

    public static Vec3 direction(Random random) {
        return point(random, 1).normalized();
    }

    public static Quat rotation(Random random) {
        return Quat.aboutAxis(direction(random), between(random, 0, 2 * Math.PI));
    }

    public static Primitive primitive(Random random) {
        double radius = between(random, 0.05, 1);
        return switch (random.nextInt(4)) {
            case 0 -> new Box(point(random, 2).abs().plus(Vec3.ONE, 0.001));
            case 1 -> new Sphere(radius);
            case 2 -> new Capsule(radius, between(random, 0, 2));
            default -> new Cylinder(radius, between(random, 0.01, 2));
        };
    }
}
