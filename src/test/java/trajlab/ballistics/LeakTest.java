package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.ballistics.Range.LASER;
import static trajlab.ballistics.Range.all;
import static trajlab.ballistics.Range.fire;
import static trajlab.ballistics.Range.floor;
import static trajlab.ballistics.Range.last;
import static trajlab.ballistics.Range.mesh;
import static trajlab.ballistics.Range.world;
import static trajlab.geometry.Samples.between;
import static trajlab.geometry.Samples.direction;
import static trajlab.geometry.Samples.point;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Samples;
import trajlab.geometry.Soup;
import trajlab.geometry.Triangle;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

class LeakTest {
    private static ProjectileClass impenetrable(Random random) {
        return ProjectileClass.builder()
                .penetration(0)
                .speed(StrictMath.pow(10, between(random, -1, 2.5)))
                .radius(StrictMath.pow(10, between(random, -3, -1)))
                .terminalSpeed(random.nextBoolean() ? null : between(random, 5, 50))
                .bounciness(List.of(0.0, 1.0, random.nextDouble(), 0.3).get(random.nextInt(4)))
                .bounceFriction(random.nextBoolean() ? 0 : random.nextDouble())
                .slideFriction(random.nextInt(4) == 0 ? 0 : random.nextDouble())
                .scatter(random.nextInt(4) == 0 ? 20 : 0)
                .gravityScale(random.nextInt(5) == 0 ? 0 : 1)
                .lifetime(4)
                .build();
    }

    /** Exactly at a vertex, exactly at an edge, or anywhere. */
    private static Vec3 aim(Random random, Soup soup) {
        Triangle face = soup.triangles().get(random.nextInt(soup.triangles().size()));
        return List.of(face.a(), face.a().lerp(face.b(), 0.5), direction(random))
                .get(random.nextInt(3));
    }

    @Property(seed = "1", tries = 400)
    void nothingGetsOutOfAClosedMesh(@ForAll long seed) {
        Random random = new Random(seed);
        Soup soup = (random.nextInt(4) == 0
                        ? Soup.box(Vec3.ZERO, Vec3.ONE.times(3)).quartered()
                        : Soup.blob(random, 2))
                .flipped()
                .spoiled(random);
        Vec3 centre = point(random, random.nextBoolean() ? 0 : 9e5);
        boolean baked = random.nextBoolean();
        Solid.Builder room = baked
                ? mesh("Steel", soup.map(centre::plus))
                : mesh("Steel", soup).pose(Pose.at(centre));
        ProjectileClass type = impenetrable(random);

        Shot shot = Shot.predict(
                world(room), Launch.of(type, centre, aim(random, soup)).withSeed(seed));

        TriangleMesh walls = soup.mesh();
        assertThat(shot.path(0.01))
                .allMatch(state ->
                        !walls.partsAround(state.position().minus(centre)).isEmpty());
        assertThat(all(shot, EventType.PENETRATE)).isEmpty();
        assertEndsAndGainsNothing(shot);
    }

    @Property(seed = "2", tries = 300)
    void nothingGetsIntoAHeapOfPrimitives(@ForAll long seed) {
        Random random = new Random(seed);
        World.Builder heap = World.builder().add(floor().build());
        for (int i = 0; i < 12; i++) {
            Pose pose = new Pose(point(random, 2).with(2, random.nextDouble()), Samples.rotation(random));
            heap.add(Solid.builder("Thing " + i, Samples.primitive(random))
                    .pose(pose)
                    .build());
        }
        World world = heap.build();
        ProjectileClass type = impenetrable(random);

        Shot shot = fire(
                world, type, point(random, 1).with(2, 4), point(random, 0.3).with(2, -1));

        for (ShotState state : shot.path(0.01)) {
            assertThat(world.solids())
                    .allMatch(solid -> ((Primitive) solid.shape())
                                    .nearest(solid.motion().poseAt(0).toLocal(state.position()))
                                    .distance()
                            > 0.99 * type.radius());
        }
        assertEndsAndGainsNothing(shot);
    }

    @Property(seed = "3", tries = 300)
    void aBulletLeavesEveryClosedMeshThatItEnters(@ForAll long seed) {
        Random random = new Random(seed);
        Soup soup = Soup.blob(random, 2).spoiled(random);
        Vec3 centre = point(random, random.nextBoolean() ? 0 : 9e5);
        Vec3 start = direction(random).times(5);
        ProjectileClass type = LASER.toBuilder()
                .penetration(between(random, 0.5, 20))
                .lifetime(1)
                .build();

        Shot shot = fire(
                world(mesh("Pine", soup).pose(Pose.at(centre))),
                type,
                centre.plus(start),
                aim(random, soup).minus(start));

        int depth = all(shot, EventType.PENETRATE).size()
                - all(shot, EventType.EXIT).size();
        assertThat(depth)
                .isEqualTo(soup.mesh()
                        .partsAround(last(shot).position().minus(centre))
                        .size());
        assertEndsAndGainsNothing(shot);
    }

    private static void assertEndsAndGainsNothing(Shot shot) {
        ProjectileClass type = shot.launch().type();
        assertThat(last(shot).type()).isIn(EventType.STOP, EventType.EXPIRE);
        if (type.bounciness() < 1) {
            assertThat(shot.warning()).isNull();
        }
        double gravity = 9.81 * type.gravityScale();
        double most = type.speed() * type.speed() / 2;
        for (ShotEvent event : shot.events()) {
            assertThat(event.velocity().length())
                    .isLessThanOrEqualTo(event.velocityBefore().length() * (1 + 1e-9) + 1e-9);
            double height = event.position().z() - shot.launch().position().z();
            assertThat(event.velocity().lengthSquared() / 2 + gravity * height).isLessThan(most * (1 + 1e-6) + 1e-3);
        }
    }
}
