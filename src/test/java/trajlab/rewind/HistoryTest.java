package trajlab.rewind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static trajlab.geometry.Samples.between;
import static trajlab.geometry.Samples.point;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Arc;
import trajlab.geometry.Box;
import trajlab.geometry.NearestPoint;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Quat;
import trajlab.geometry.Samples;
import trajlab.geometry.Sphere;
import trajlab.geometry.Sweeps;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

class HistoryTest {
    private static final Rig BALL = Rig.of(List.of(Hitbox.of("ball", new Sphere(0.5), Pose.IDENTITY)));

    private final History history = new History(1);
    private final Actor ball = history.add("ball", BALL);

    private record Found(String name, double distance) {}

    private void recordAt(double time, double y) {
        history.beginFrame(time);
        ball.record(Pose.at(new Vec3(10, y, 0)));
    }

    private boolean isHitAt(double time, double y) {
        return history.query().raycast(time, new Vec3(0, y, 0), Vec3.X, 99) > 0;
    }

    @Property(seed = "1", tries = 30)
    void queriesEqualBruteForce(@ForAll long seed) {
        Random random = new Random(seed);
        Crowd crowd = new Crowd(8, 0.5, random);
        for (int tick = 0; tick <= 40; tick++) {
            crowd.recordFrame(tick / 20.0);
        }
        Query query = crowd.history.query();
        int total = 0;
        for (int shot = 0; shot < 60; shot++) {
            double time = between(random, 1.5, 2);
            Vec3 target =
                    crowd.root(random.nextInt(8), time).position().plus(Vec3.Z).plus(point(random, 0.4));
            boolean overlap = shot % 3 == 0;
            double radius = shot % 3 == 1 ? 0 : between(random, 0.01, 0.5);
            Vec3 origin = overlap ? target : target.plus(point(random, 9));
            Vec3 heading = overlap ? Vec3.X : target.minus(origin).normalized();

            int count = overlap
                    ? query.overlapSphere(time, origin, radius)
                    : query.sphereCast(time, origin, heading, radius, 12);

            List<Found> expected = bruteForce(crowd, time, origin, heading, radius, overlap);
            assertThat(IntStream.range(0, count).mapToObj(i -> query.actor(i) + "/" + query.hitbox(i)))
                    .containsExactlyInAnyOrderElementsOf(
                            expected.stream().map(Found::name).toList());
            for (int i = 0; i < count; i++) {
                assertThat(query.distance(i)).isCloseTo(expected.get(i).distance(), within(1e-6));
            }
            total += count;
        }
        assertThat(total).isGreaterThan(50);
    }

    /** The bounds that a query culls by must hold however an actor tumbles and its hitboxes jump between two frames. */
    @Property(seed = "2", tries = 200)
    void aTumblingActorIsHitWhereverItsHitboxesAre(@ForAll long seed) {
        Random random = new Random(seed);
        Crowd crowd = new Crowd(1, 1, random);
        Actor actor = crowd.actors.get(0);
        Quat facing = Samples.rotation(random);
        for (int frame = 0; frame < 4; frame++) {
            crowd.history.beginFrame(frame * 0.1);
            facing = Quat.aboutAxis(point(random, 1), Math.pow(random.nextDouble(), 3) * Math.PI)
                    .times(facing);
            actor.record(new Pose(point(random, 0.2), facing), crowd.poses(0, random.nextDouble()));
        }
        Query query = crowd.history.query();
        for (int i = 0; i < Crowd.HITBOXES; i++) {
            double time = between(random, 0, 0.3);
            Hitbox hitbox = crowd.rig.hitboxes().get(i);
            Vec3 far = point(random, 9);
            NearestPoint surface = hitbox.shape().nearest(far);
            Vec3 justInside = far.plus(surface.normal(), -surface.distance() - 1e-4);
            Vec3 heading = point(random, 1).normalized();

            int count = query.raycast(
                    time, actor.hitboxInWorld(i, time).toWorld(justInside).plus(heading, -5), heading, 6);

            assertThat(IntStream.range(0, count).mapToObj(query::hitbox)).contains(hitbox);
        }
    }

    @Property(seed = "3", tries = 20)
    void theQuickArcCosineHasTheBitsOfStrictMath(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 5000; i++) {
            double cosine = 1 - Math.pow(random.nextDouble(), 1 + i % 8);
            assertThat(ArcCosine.of(cosine)).isEqualTo(StrictMath.acos(cosine));
        }
    }

    private static List<Found> bruteForce(
            Crowd crowd, double time, Vec3 origin, Vec3 heading, double radius, boolean overlap) {
        double before = Math.floor(time * 20) / 20;
        double share = (time - before) * 20;
        List<Found> found = new ArrayList<>();
        for (int player = 0; player < crowd.actors.size(); player++) {
            Pose root = crowd.root(player, before).interpolate(crowd.root(player, before + 0.05), share);
            double[] from = crowd.poses(player, before);
            double[] to = crowd.poses(player, before + 0.05);
            for (int i = 0; i < Crowd.HITBOXES; i++) {
                Pose pose = root.times(Pose.of(from, 7 * i).interpolate(Pose.of(to, 7 * i), share));
                Primitive shape = crowd.rig.hitboxes().get(i).shape();
                Arc ray =
                        Arc.line(pose.toLocal(origin), pose.rotation().inverse().rotate(heading));
                double distance = overlap
                        ? Math.max(0, shape.nearest(ray.start()).distance())
                        : Sweeps.arrival(shape, ray, radius, 0, 12);
                if (distance <= (overlap ? radius : 12)) {
                    found.add(
                            new Found("p" + player + "/" + crowd.rig.hitboxes().get(i), distance));
                }
            }
        }
        found.sort(Comparator.comparingDouble(Found::distance));
        return found;
    }

    @Test
    void nothingIsInterpolatedAcrossATeleport() {
        recordAt(0, 0);
        ball.teleport(0.07);
        recordAt(0.1, 10);
        assertThat(List.of(isHitAt(0.069, 0), isHitAt(0.05, 5), isHitAt(0.07, 10)))
                .containsExactly(true, false, true);
    }

    @Test
    void anActorThatIsLeftOutHoldsStill() {
        recordAt(0, 0);
        history.beginFrame(0.1);
        history.beginFrame(0.2);
        recordAt(0.3, 10);
        assertThat(ball.rootAt(0.2).position().y()).isZero();
        assertThat(ball.rootAt(0.25).position().y()).isCloseTo(5, within(1e-9));
    }

    @Test
    void theDeadAreNotHitEvenInThePast() {
        recordAt(0, 0);
        recordAt(0.1, 0);
        assertThat(isHitAt(0.05, 0)).isTrue();
        ball.die(0.1);
        assertThat(isHitAt(0.05, 0)).isFalse();
        ball.respawn(0.2);
        recordAt(0.2, 5);
        assertThat(List.of(isHitAt(0.15, 0), isHitAt(0.2, 5))).containsExactly(false, true);
    }

    @Test
    void actorsMayComeAndGo() {
        recordAt(0, 0);
        List<Actor> late = IntStream.range(0, 40)
                .mapToObj(i -> history.add("late" + i, BALL))
                .toList();
        recordAt(0.1, 0);
        IntStream.range(0, 40).forEach(i -> late.get(i).record(Pose.at(new Vec3(10, 10 + 2 * i, 0))));
        history.remove(ball);
        history.beginFrame(0.2);
        assertThat(List.of(isHitAt(0.05, 88), isHitAt(0.1, 88), isHitAt(0.2, 88), isHitAt(0.1, 0)))
                .containsExactly(false, true, true, false);
    }

    @Test
    void oldFramesAreDropped() {
        for (int tick = 0; tick <= 500; tick++) {
            recordAt(tick / 100.0, tick);
        }
        assertThat(history.oldest()).isEqualTo(4);
        assertThat(ball.rootAt(0).position().y()).isEqualTo(400);
        assertThat(isHitAt(4, 400)).isTrue();
    }

    @Test
    void staticGeometryIsMergedInOrder() {
        recordAt(0, 0);
        World world = World.builder()
                .add(Solid.builder("Far", new Box(Vec3.ONE))
                        .pose(Pose.at(Vec3.X.times(20)))
                        .build())
                .add(Solid.builder("Near", new Box(Vec3.ONE))
                        .pose(Pose.at(Vec3.X.times(5)))
                        .build())
                .build();
        Query query = history.query().merging(world);
        assertThat(query.sphereCast(0, Vec3.ZERO, Vec3.X, 0.5, 99)).isEqualTo(3);
        assertThat(List.of(
                        query.solid(0).name(),
                        query.actor(1).id(),
                        query.solid(2).name()))
                .containsExactly("Near", "ball", "Far");
        assertThat(query.distance(1)).isCloseTo(9, within(1e-8));
        assertThat(query.overlapSphere(0, Vec3.X.times(8), 3)).isEqualTo(2);
        assertThat(query.distance(1)).isEqualTo(2.5);
        assertThat(query.ignoring(ball).merging(null).raycast(0, Vec3.ZERO, Vec3.X, 99))
                .isZero();
    }

    @Test
    void scaledParentsScaleSizesAndDistances() {
        Hitbox head = Hitbox.of("head", new Sphere(0.1), Pose.at(Vec3.Z));
        Pose root = new Pose(Vec3.X.times(10), Quat.fromDegrees(new Vec3(0, 0, 40)));
        Transform doubled = Transform.scaling(Vec3.ONE.times(2));
        List<TaggedShape> shapes = List.of(
                new TaggedShape(head, Set.of("hit"), root.toTransform().times(doubled)),
                new TaggedShape(Hitbox.of("trigger", new Sphere(9), Pose.IDENTITY), Set.of(), Transform.IDENTITY));
        Skeleton skeleton = new Skeleton(
                List.of(new Skeleton.Bone("root", -1, doubled), new Skeleton.Bone("neck", 0, Transform.IDENTITY)),
                List.of(new Skeleton.Attachment("neck", head)));
        history.beginFrame(0);
        history.add("tagged", Rig.ofTagged(root, shapes, "hit")).record(root, shapes, "hit");
        history.add("boned", skeleton.rig()).record(root, skeleton, List.of(doubled, Transform.IDENTITY));
        history.add("giant", Rig.of(List.of(head)).scaled(Vec3.ONE.times(2))).record(root);

        Query query = history.query();
        assertThat(query.raycast(0, Vec3.Z.times(2), Vec3.X, 99)).isEqualTo(3);
        assertThat(query.distance(0)).isCloseTo(9.8, within(1e-8));
        assertThat(query.distance(2)).isCloseTo(9.8, within(1e-8));
    }

    @Test
    void badFramesAreRefused() {
        assertThatThrownBy(() -> ball.record(Pose.IDENTITY)).hasMessageContaining("begin a frame");
        recordAt(1, 0);
        assertThatThrownBy(() -> history.beginFrame(1)).hasMessageContaining("later");
        assertThatThrownBy(() -> ball.record(Pose.IDENTITY, new double[3])).hasMessageContaining("7 numbers");
        assertThatThrownBy(() -> ball.record(Pose.at(Vec3.X.times(Double.NaN)))).hasMessageContaining("finite");
    }
}
