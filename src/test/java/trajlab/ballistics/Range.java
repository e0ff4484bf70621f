package trajlab.ballistics;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Soup;
import trajlab.geometry.Vec3;

/** Small worlds and classes for tests. */
final class Range {
    static final Toughness TABLE = Toughness.table(
            Map.of("Mist", 0.0, "Plaster", 25.0, "Pine", 50.0, "Oak", 90.0, "Concrete", 400.0, "Steel", 2600.0), 70);

    static final ProjectileClass LASER =
            ProjectileClass.builder().speed(800).gravityScale(0).lifetime(0.1).build();

    static final ProjectileClass BALL = ProjectileClass.builder()
            .mass(0.4)
            .radius(0.03)
            .speed(5)
            .penetration(0)
            .lifetime(30)
            .build();

    private Range() {}

    static World world(Solid.Builder... solids) {
        World.Builder world = World.builder().toughness(TABLE);
        for (Solid.Builder solid : solids) {
            world.add(solid.build());
        }
        return world.build();
    }

    static Solid.Builder box(String material, Vec3 centre, Vec3 size) {
        return Solid.builder(material, new Box(size)).pose(Pose.at(centre)).material(material);
    }

    /** A wall across X between two distances. */
    static Solid.Builder wall(String material, double from, double to) {
        return box(material, new Vec3((from + to) / 2, 0, 0), new Vec3(to - from, 40, 40));
    }

    /** A slab whose top is at height 0. */
    static Solid.Builder floor() {
        return box("Concrete", new Vec3(0, 0, -0.5), new Vec3(200, 200, 1));
    }

    static Solid.Builder mesh(String material, Soup soup) {
        return Solid.builder(material, soup.mesh()).material(material);
    }

    static Shot fire(World world, ProjectileClass type, Vec3 position, Vec3 direction) {
        return Shot.predict(world, Launch.of(type, position, direction));
    }

    static Shot fire(World world, ProjectileClass type) {
        return fire(world, type, Vec3.ZERO, Vec3.X);
    }

    /** Such as "penetrate Pine, exit Pine, expire". */
    static String story(Shot shot) {
        return shot.events().stream()
                .map(event -> event.type().key()
                        + (event.solid() == null ? "" : " " + event.solid().name()))
                .collect(Collectors.joining(", "));
    }

    static ShotEvent last(Shot shot) {
        return shot.events().get(shot.events().size() - 1);
    }

    static List<ShotEvent> all(Shot shot, EventType type) {
        return shot.events().stream().filter(event -> event.type() == type).toList();
    }

    /** The speed that is left after a length of one material. */
    static double speedAfter(ProjectileClass type, double speed, double toughness, double length) {
        double area = Math.PI * type.radius() * type.radius();
        return Math.sqrt(speed * speed - 2 * length * toughness * 1e6 * area / (type.mass() * type.penetration()));
    }

    /** Every number of every event, as raw bits. */
    static long hash(Shot shot) {
        long hash = 17;
        for (ShotEvent event : shot.events()) {
            hash = hash * 31 + event.type().key().hashCode();
            for (Vec3 v : List.of(event.position(), event.velocity(), new Vec3(event.time(), event.distance(), 0))) {
                for (int axis = 0; axis < 3; axis++) {
                    hash = Long.rotateLeft(hash, 13) * 1_000_003 + Double.doubleToRawLongBits(v.get(axis));
                }
            }
        }
        return hash;
    }
}
