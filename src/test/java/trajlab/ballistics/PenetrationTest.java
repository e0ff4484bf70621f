package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.ballistics.Range.BALL;
import static trajlab.ballistics.Range.LASER;
import static trajlab.ballistics.Range.all;
import static trajlab.ballistics.Range.box;
import static trajlab.ballistics.Range.fire;
import static trajlab.ballistics.Range.floor;
import static trajlab.ballistics.Range.last;
import static trajlab.ballistics.Range.mesh;
import static trajlab.ballistics.Range.speedAfter;
import static trajlab.ballistics.Range.story;
import static trajlab.ballistics.Range.wall;
import static trajlab.ballistics.Range.world;
import static trajlab.geometry.Samples.between;
import static trajlab.geometry.Samples.direction;
import static trajlab.geometry.Samples.point;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Pose;
import trajlab.geometry.Samples;
import trajlab.geometry.Soup;
import trajlab.geometry.Vec3;

class PenetrationTest {
    @Test
    void aWallCostsItsThickness() {
        Shot shot = fire(world(wall("Pine", 5, 5.2)), LASER);
        assertThat(story(shot)).isEqualTo("penetrate Pine, exit Pine, expire");
        assertThat(shot.events().get(0).position().x()).isCloseTo(5, within(1e-9));
        assertThat(shot.events().get(1).distance()).isCloseTo(5.2, within(1e-9));
        assertThat(last(shot).velocity().x()).isCloseTo(speedAfter(LASER, 800, 50, 0.2), within(1e-6));
    }

    @Test
    void aMicrometreOfSteelCounts() {
        for (Solid.Builder foil :
                List.of(wall("Steel", 5, 5.000001), mesh("Steel", Soup.box(Vec3.X.times(5), new Vec3(1e-6, 1, 1))))) {
            assertThat(last(fire(world(foil), LASER)).velocity().x())
                    .isCloseTo(speedAfter(LASER, 800, 2600, 1e-6), within(1e-5));
        }
    }

    @Test
    void theToughestOfNestedSolidsSetsThePace() {
        Shot shot = fire(world(wall("Plaster", 5, 5.3), wall("Oak", 5.1, 5.2)), LASER);
        assertThat(story(shot)).isEqualTo("penetrate Plaster, penetrate Oak, exit Oak, exit Plaster, expire");
        assertThat(last(shot).velocity().x())
                .isCloseTo(speedAfter(LASER, speedAfter(LASER, 800, 25, 0.2), 90, 0.1), within(1e-6));
    }

    @Property(seed = "1")
    void theExitComesFirstWhereLayersMeet(@ForAll long seed, @ForAll boolean asMeshes) {
        Random random = new Random(seed);
        Pose frame = new Pose(point(random, 2000), Samples.rotation(random));
        Solid.Builder[] layers = new Solid.Builder[2];
        for (int i = 0; i < 2; i++) {
            Vec3 size = new Vec3(0.1, 9, 9);
            String material = i == 0 ? "Pine" : "Plaster";
            layers[1 - i] = (asMeshes ? mesh(material, Soup.box(Vec3.ZERO, size)) : box(material, Vec3.ZERO, size))
                    .pose(frame.times(Pose.at(new Vec3(1 + 0.1 * i, 0, 0))));
        }
        Vec3 heading = frame.rotation().rotate(point(random, 0.7).with(0, 1));
        assertThat(story(fire(world(layers), LASER, frame.position(), heading)))
                .isEqualTo("penetrate Pine, exit Pine, penetrate Plaster, exit Plaster, expire");
    }

    @Property(seed = "2")
    void tessellationAndWindingChangeNothing(@ForAll long seed, @ForAll boolean inward) {
        Random random = new Random(seed);
        Vec3 size = new Vec3(0.02, 1, 1);
        Soup fine = Soup.box(Vec3.ZERO, size).quartered().quartered().quartered();
        // Aims at or just beside a vertex, often at a flat angle.
        Vec3 target = new Vec3(-0.01, 0.125, 0)
                .plus(point(random, random.nextBoolean() ? 0 : 0.01).with(0, 0));
        Vec3 heading = direction(random).with(0, between(random, 0.1, 1));
        Shot plain = fire(world(box("Oak", Vec3.ZERO, size)), LASER, target.minus(heading), heading);
        Shot meshed = fire(world(mesh("Oak", inward ? fine.flipped() : fine)), LASER, target.minus(heading), heading);
        assertThat(story(meshed)).isEqualTo(story(plain));
        assertThat(last(meshed).velocity().distance(last(plain).velocity())).isLessThan(1e-4);
    }

    @Test
    void itBouncesJustBelowTheReachOfItsDiameter() {
        double critical = Math.sqrt(2 * LASER.decelerationIn(400) * 2 * LASER.radius());
        World world = world(wall("Concrete", 1, 2));
        Shot slow = fire(world, LASER.toBuilder().speed(critical * 0.999).build());
        assertThat(story(slow)).isEqualTo("bounce Concrete, expire");
        assertThat(slow.events().get(0).position().x()).isCloseTo(1 - LASER.radius(), within(1e-9));
        assertThat(last(slow).velocity().x()).isCloseTo(-0.3 * critical * 0.999, within(1e-9));
        assertThat(story(fire(world, LASER.toBuilder().speed(critical * 1.001).build())))
                .isEqualTo("penetrate Concrete, embed Concrete, stop Concrete");
    }

    @Test
    void aThinSheetGivesWaySooner() {
        ProjectileClass slow = LASER.toBuilder().speed(150).build();
        assertThat(story(fire(world(wall("Concrete", 1, 1.001)), slow))).startsWith("penetrate");
        assertThat(story(fire(world(mesh("Concrete", Soup.box(Vec3.X, new Vec3(0.001, 1, 1)))), slow)))
                .startsWith("penetrate");
        assertThat(story(fire(world(wall("Concrete", 1, 1.1)), slow))).startsWith("bounce");
    }

    @Test
    void itBouncesOffAPlateInsideAWall() {
        ProjectileClass lively = LASER.toBuilder().speed(400).bounciness(0.9).build();
        assertThat(story(fire(world(wall("Plaster", 5, 5.2), wall("Steel", 5.05, 5.1)), lively)))
                .isEqualTo("penetrate Plaster, bounce Steel, exit Plaster, expire");
    }

    @Test
    void aHiddenJointDoesNothing() {
        Vec3 size = new Vec3(0.2, 1, 1);
        World boards = world(box("Pine", new Vec3(5, 0.5, 0), size), box("Pine", new Vec3(5, -0.5, 0), size));
        Shot shot = fire(boards, LASER, new Vec3(0, -0.1, 0), new Vec3(5, 0.1, 0));
        assertThat(all(shot, EventType.BOUNCE)).isEmpty();
        assertThat(last(shot).velocity().length())
                .isCloseTo(speedAfter(LASER, 800, 50, 0.2 * Math.hypot(1, 0.02)), within(1e-4));
    }

    @Test
    void aGrazeIsNoEvent() {
        World world = world(box("Plaster", new Vec3(5, 0, -0.502), Vec3.ONE));
        assertThat(story(fire(world, LASER))).isEqualTo("expire");
    }

    @Test
    void flyingInThePlaneOfAFaceEnds() {
        Soup cube = Soup.box(new Vec3(5, 0, -0.5), Vec3.ONE);
        for (Solid.Builder solid : List.of(mesh("Plaster", cube), box("Plaster", new Vec3(5, 0, -0.5), Vec3.ONE))) {
            Shot shot = fire(world(solid), LASER);
            assertThat(all(shot, EventType.EXIT)).hasSameSizeAs(all(shot, EventType.PENETRATE));
            assertThat(shot.warning()).isNull();
            assertThat(last(shot).position().x()).isGreaterThan(50);
        }
    }

    @Test
    void toughnessZeroLeavesTheFlightUnchanged() {
        ProjectileClass lob = ProjectileClass.builder()
                .speed(20)
                .terminalSpeed(15.0)
                .lifetime(2)
                .build();
        Shot misty = fire(world(wall("Mist", 3, 12)), lob, Vec3.ZERO, new Vec3(1, 0, 1));
        assertThat(story(misty)).isEqualTo("penetrate Mist, exit Mist, expire");
        assertThat(misty.events().get(1).position().x()).isCloseTo(12, within(1e-9));
        assertThat(last(misty).position())
                .isEqualTo(
                        last(fire(world(), lob, Vec3.ZERO, new Vec3(1, 0, 1))).position());
    }

    @Test
    void aMeshHasTheMaterialOfTheFaceEntered() {
        int[] tags = new int[12];
        Arrays.fill(tags, 0, 2, 1);
        Solid.Builder wall = Solid.builder(
                        "Wall", Soup.box(Vec3.X, new Vec3(0.1, 1, 1)).mesh(tags))
                .material("Pine")
                .tagMaterials(Arrays.asList(null, "Steel"));
        Shot shot = fire(world(wall), LASER);
        assertThat(shot.events()).extracting(ShotEvent::material).containsExactly("Pine", "Pine", null);
        assertThat(fire(world(wall), LASER, Vec3.X.times(2), Vec3.X.negated())
                        .events()
                        .get(0)
                        .material())
                .isEqualTo("Steel");
    }

    @Test
    void startingInsidePenetratesAtOnceAndAlwaysEmbeds() {
        ProjectileClass picky = LASER.toBuilder().maxEmbedToughness(1.0).build();
        for (Solid.Builder solid : List.of(wall("Oak", -1, 9), mesh("Oak", Soup.box(Vec3.ZERO, Vec3.ONE.times(9))))) {
            Shot shot = fire(world(solid), picky);
            assertThat(story(shot)).isEqualTo("penetrate Oak, embed Oak, stop Oak");
            assertThat(shot.events().get(0).time()).isZero();
            assertThat(last(shot).position().x()).isCloseTo(800 * 800 / (2 * picky.decelerationIn(90)), within(1e-9));
        }
    }

    @Test
    void aToughMaterialEjectsToTheOutermostSolid() {
        ProjectileClass arrow =
                ProjectileClass.builder().speed(300).maxEmbedToughness(60.0).build();
        World world = world(wall("Plaster", 1, 1.02), wall("Oak", 1.02, 2), floor());
        Shot shot = fire(world, arrow, Vec3.Z, Vec3.X);
        assertThat(story(shot))
                .startsWith("penetrate Plaster, exit Plaster, penetrate Oak, eject Oak, bounce Concrete");
        assertThat(last(shot).position().distance(new Vec3(1 - arrow.radius(), 0, arrow.radius())))
                .isLessThan(1e-6);
    }

    @Test
    void aMuzzleOnTheFloorFiresUpFreelyAndNeverThrough() {
        World world = world(mesh("Concrete", Soup.terrain(4, 1, (x, y) -> 0)));
        assertThat(fire(world, BALL, Vec3.ZERO, Vec3.Z).events().get(0).time()).isGreaterThan(1);
        Shot down = fire(world, BALL, Vec3.ZERO, new Vec3(0.1, 0, -1));
        assertThat(down.events().get(0).time()).isZero();
        assertThat(last(down).position().z()).isCloseTo(0.03, within(1e-6));
    }

    @Test
    void aClassMayHaveItsOwnToughnessTable() {
        ProjectileClass type = LASER.toBuilder()
                .toughness(Toughness.table(Map.of("STEEL", 1.0), 9))
                .build();
        assertThat(last(fire(world(wall("Steel", 1, 2)), type)).velocity().x())
                .isCloseTo(speedAfter(type, 800, 1, 1), within(1e-6));
    }
}
