package trajlab.audit;

import java.util.Optional;
import java.util.stream.IntStream;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Primitive;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Rig;

/**
 * The largest difference between the hitbox shapes that the server and a client have for one actor. Rest poses are not
 * compared, since recorders take them from whatever pose the actor spawned in.
 *
 * @param size in m; NaN where a hitbox is missing or of another shape
 */
record RigComparison(double size, String description) {
    /** Smaller differences, in m, come from rounding. */
    private static final double MIN_DIFFERENCE = 0.001;

    static boolean haveSameNames(Rig a, Rig b) {
        return a.size() == b.size()
                && IntStream.range(0, a.size())
                        .allMatch(i -> a.hitboxes()
                                .get(i)
                                .name()
                                .equalsIgnoreCase(b.hitboxes().get(i).name()));
    }

    /** Empty if the shapes are the same. */
    static Optional<RigComparison> of(Rig server, Rig client) {
        for (Hitbox box : server.hitboxes()) {
            if (client.indexOf(box.name()) < 0) {
                return Optional.of(new RigComparison(Double.NaN, "only the server has " + box.name()));
            }
        }
        boolean sameOrder = haveSameNames(server, client);
        RigComparison largest = null;
        for (int i = 0; i < client.size(); i++) {
            Hitbox drawn = client.hitboxes().get(i);
            int index = sameOrder ? i : server.indexOf(drawn.name());
            if (index < 0) {
                return Optional.of(new RigComparison(Double.NaN, "only the client has " + drawn.name()));
            }
            Primitive tested = server.hitboxes().get(index).shape();
            String description = drawn.name() + " is " + describe(tested) + " on the server, and "
                    + describe(drawn.shape()) + " on the client";
            if (tested.getClass() != drawn.shape().getClass()) {
                return Optional.of(new RigComparison(Double.NaN, description));
            }
            Vec3 gap = extent(tested).minus(extent(drawn.shape())).abs();
            double size = Math.max(gap.x(), Math.max(gap.y(), gap.z()));
            if (size > (largest == null ? MIN_DIFFERENCE : largest.size)) {
                largest = new RigComparison(size, description);
            }
        }
        return Optional.ofNullable(largest);
    }

    private static Vec3 extent(Primitive shape) {
        if (shape instanceof Capsule capsule) {
            return Vec3.ONE.times(2 * capsule.radius()).plus(Vec3.Z, capsule.length());
        }
        return shape instanceof Box box ? box.size() : Vec3.ONE.times(2 * ((Sphere) shape).radius());
    }

    private static String describe(Primitive shape) {
        if (shape instanceof Capsule capsule) {
            return "a capsule of radius " + Amounts.length(capsule.radius()) + " and length "
                    + Amounts.length(capsule.length());
        }
        return shape instanceof Box box
                ? "a box of " + Amounts.number(100 * box.size().x()) + " by "
                        + Amounts.number(100 * box.size().y()) + " by "
                        + Amounts.number(100 * box.size().z()) + " cm"
                : "a sphere of radius " + Amounts.length(((Sphere) shape).radius());
    }
}
