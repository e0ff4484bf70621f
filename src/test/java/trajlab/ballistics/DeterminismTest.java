package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.ballistics.Range.BALL;
import static trajlab.ballistics.Range.all;
import static trajlab.ballistics.Range.mesh;
import static trajlab.ballistics.Range.world;
import static trajlab.geometry.Samples.between;
import static trajlab.geometry.Samples.point;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.numeric.ShotRandom;
import trajlab.geometry.Keyframe;
import trajlab.geometry.Motion;
import trajlab.geometry.Pose;
import trajlab.geometry.Samples;
import trajlab.geometry.Soup;
import trajlab.geometry.Vec3;

class DeterminismTest {
    private static World clutter(Random random) {
        World.Builder world = World.builder().toughness(Range.TABLE).wind(new Vec3(2, -1, 0));
        world.add(mesh("Concrete", Soup.terrain(20, 2, (x, y) -> 0.4 * StrictMath.sin(x) * StrictMath.cos(y)))
                .build());
        List<String> materials = List.of("Mist", "Plaster", "Pine", "Oak", "Steel");
        for (int i = 0; i < 60; i++) {
            Pose pose = new Pose(point(random, 8).with(2, between(random, 0, 3)), Samples.rotation(random));
            Pose later = new Pose(
                    pose.position().plus(point(random, 1)), i % 20 == 0 ? Samples.rotation(random) : pose.rotation());
            world.add(Solid.builder(
                            "Thing " + i,
                            i % 7 == 0
                                    ? Soup.blob(random, 1)
                                            .map(p -> p.times(0.4))
                                            .mesh()
                                    : Samples.primitive(random))
                    .material(materials.get(random.nextInt(5)))
                    .channel(i % 11 == 0 ? "Zone" : "WorldStatic")
                    .motion(
                            i % 5 == 0
                                    ? Motion.keyframes(
                                            List.of(new Keyframe(0.1, pose), new Keyframe(0.9, later)), false)
                                    : Motion.fixed(pose))
                    .build());
        }
        return world.build();
    }

    private static List<Launch> launches(Random random, int count) {
        List<Launch> launches = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ProjectileClass.Builder type = i % 3 == 0
                    ? BALL.toBuilder().speed(12)
                    : ProjectileClass.builder()
                            .speed(between(random, 60, 900))
                            .terminalSpeed(15.0)
                            .maxEmbedToughness(60.0);
            type.spread(2).scatter(5).randomness(0.2).lifetime(2).response("Zone", Response.OVERLAP);
            type.dragModel(
                    i % 10 == 0
                            ? List.of(DragModel.LINEAR, DragModel.QUADRATIC, DragModel.G1, DragModel.G7)
                                    .get(random.nextInt(4))
                            : DragModel.ANALYTIC);
            Vec3 start = point(random, 9).with(2, 6);
            launches.add(
                    Launch.of(type.build(), start, point(random, 6).with(2, 1).minus(start))
                            .withSeed(i));
        }
        return launches;
    }

    /** If this fails, shots have changed: games that match our results would part from them. */
    @Test
    void threeThousandShotsKeepTheirBits() {
        Random random = new Random(2024);
        World world = clutter(random);
        List<Shot> shots = Shot.predictAll(world, launches(random, 3000));
        assertThat(shots).extracting(Shot::warning).containsOnlyNulls();
        // Four come to rest on a solid that then tips them off. Release 0.1 glued those to it, and gave the others'
        // bits.
        Map<Boolean, List<Shot>> dislodged =
                shots.stream().collect(Collectors.partitioningBy(DeterminismTest::movesAfterAStop));
        assertThat(dislodged.get(true)).hasSize(4);
        assertThat(hash(dislodged.get(false))).isEqualTo(3896516117610365358L);
        assertThat(hash(shots)).isEqualTo(-8633801140670279339L);
    }

    private static boolean movesAfterAStop(Shot shot) {
        return shot.events().subList(0, shot.events().size() - 1).stream()
                .anyMatch(event -> event.type() == EventType.STOP);
    }

    private static long hash(List<Shot> shots) {
        return shots.stream().mapToLong(Range::hash).reduce(0, (all, one) -> all * 31 + one);
    }

    @Property(seed = "1", tries = 10)
    void neitherTicksNorThreadsChangeABit(@ForAll long seed) {
        Random random = new Random(seed);
        World world = clutter(random);
        List<Launch> launches = launches(random, 30);
        for (Shot whole : Shot.predictAll(world, launches)) {
            Shot ticked = Shot.fire(world, whole.launch());
            for (double age = 0; !ticked.hasEnded(); age += between(random, 0, 0.05)) {
                double now = age;
                assertThat(ticked.advanceTo(age)).allMatch(event -> event.time() <= now);
                assertThat(ticked.stateAt(age)).isEqualTo(whole.stateAt(age));
            }
            assertThat(Range.hash(ticked)).isEqualTo(Range.hash(whole));
        }
    }

    @Test
    void theGeneratorIsSplitMix64() {
        // The first outputs of the published generator for seed 0.
        ShotRandom dice = new ShotRandom(0, 0);
        assertThat(dice.next()).isEqualTo((0xE220A8397B1DCDAFL >>> 11) * 0x1p-53);
        assertThat(dice.next()).isEqualTo((0x6E789E6AA1B965F4L >>> 11) * 0x1p-53);
    }
}
