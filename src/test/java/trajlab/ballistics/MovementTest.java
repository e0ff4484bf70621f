package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.ballistics.Range.all;
import static trajlab.ballistics.Range.box;
import static trajlab.ballistics.Range.fire;
import static trajlab.ballistics.Range.floor;
import static trajlab.ballistics.Range.last;
import static trajlab.ballistics.Range.story;
import static trajlab.ballistics.Range.wall;
import static trajlab.ballistics.Range.world;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trajlab.engines.SeededThrows;
import trajlab.geometry.Pose;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;

/** What holds in every movement, and the closed forms of those that have no engine to run against. */
class MovementTest {
    private static final double UNIT = 0.0254;

    static ProjectileClass.Builder grenade(Movement movement) {
        return movement.builder()
                .mass(0.4)
                .radius(0.05)
                .speed(6)
                .penetration(0)
                .bounciness(0.3)
                .slideFriction(0.5)
                .angularDrag(5)
                .continuous(true)
                .lifetime(20);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void itComesToRestOnAFloor(Movement movement) {
        Shot shot = fire(world(floor()), grenade(movement).build(), Vec3.Z, new Vec3(1, 0, 1));
        assertThat(story(shot)).startsWith("bounce Concrete").endsWith("stop Concrete");
        assertThat(last(shot).position().z()).isBetween(0.0, 0.06);
        assertThat(shot.warning()).isNull();
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void theCallersStepsChangeNoBit(Movement movement) {
        Random random = new Random(3);
        World level = SeededThrows.terrain(random);
        World world = level.emptied()
                .addAll(level.solids())
                .add(box("Mist", new Vec3(-3, 0, 1), new Vec3(1, 20, 4))
                        .channel("Zone")
                        .build())
                .add(RestingTest.moving(new Vec3(0.3, 20, 3), new Vec3(6, 0, 1), 1, new Vec3(-6, 0, 1), 3)
                        .build())
                .build();
        for (Launch launch : SeededThrows.launches(
                random,
                grenade(movement).fuse(4.0).response("Zone", Response.OVERLAP).build(),
                8)) {
            Shot whole = Shot.predict(world, launch);
            Shot stepped = Shot.fire(world, launch);
            for (double age = 0; !stepped.hasEnded(); age += 0.05 * random.nextDouble()) {
                double now = age;
                assertThat(stepped.advanceTo(age)).allMatch(event -> event.time() <= now);
                assertThat(stepped.stateAt(age)
                                .position()
                                .distance(whole.stateAt(age).position()))
                        .isLessThan(1e-4);
            }
            assertThat(Range.hash(stepped)).isEqualTo(Range.hash(whole));
            assertThat(all(whole, EventType.EXPLODE))
                    .extracting(ShotEvent::time)
                    .containsExactly(4.0);
        }
    }

    /** If this fails, a movement's paths have changed, or differ on this machine. */
    @Test
    void theMovementsKeepTheirBits() {
        Random random = new Random(4);
        World world = SeededThrows.terrain(random);
        long hash = Arrays.stream(Movement.values())
                .flatMap(movement -> SeededThrows.launches(
                        random, grenade(movement).lifetime(5).build(), 30)
                        .stream())
                .mapToLong(launch -> Range.hash(Shot.predict(world, launch)))
                .reduce(0, (all, one) -> all * 31 + one);
        assertThat(hash).isEqualTo(-5556604772117364783L);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void triggersHitboxesAndWallsWorkAsInTheExactModel(Movement movement) {
        World world = world(
                wall("Mist", 3, 4).channel("Zone"),
                wall("Pine", 20, 20.05),
                Solid.builder("Head", new Sphere(1))
                        .pose(Pose.at(new Vec3(60, 0, 0)))
                        .hitbox(true));
        ProjectileClass bullet = movement.builder()
                .speed(80)
                .gravityScale(0)
                .linearDrag(0)
                .mass(0.5)
                .response("Zone", Response.OVERLAP)
                .build();
        Shot shot = fire(world, bullet);
        assertThat(story(shot)).isEqualTo("overlap Mist, penetrate Pine, exit Pine, penetrate Head, stop Head");
        double arriving = all(shot, EventType.PENETRATE).get(0).velocity().length();
        assertThat(last(shot).velocityBefore().length())
                .isCloseTo(Range.speedAfter(bullet, arriving, 50, 0.05), within(1e-6));
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void itPassesItsOwnerAndThenBouncesOffIt(Movement movement) {
        World world = world(box("Steel", Vec3.ZERO, Vec3.ONE).actor("me"));
        Shot shot = Shot.predict(
                world,
                Launch.of(grenade(movement).speed(8).lifetime(2).build(), Vec3.ZERO, Vec3.Z)
                        .withOwner("me"));
        assertThat(shot.events().get(0).type()).isEqualTo(EventType.BOUNCE);
        assertThat(shot.events().get(0).time()).isGreaterThan(1);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void itSticksAndCountsBounces(Movement movement) {
        World world = world(floor(), wall("Steel", 2, 3));
        Shot stuck = fire(world, grenade(movement).sticky(true).fuse(2.0).build(), Vec3.Z.times(3), Vec3.X);
        assertThat(story(stuck)).isEqualTo("stop Steel, explode, expire");
        assertThat(last(stuck).position().z()).isGreaterThan(2);
        Shot counted = fire(
                world(floor()),
                grenade(movement).bounciness(0.7).explodeAfterBounces(2).build(),
                Vec3.Z.times(5),
                Vec3.X);
        assertThat(story(counted)).isEqualTo("bounce Concrete, bounce Concrete, explode Concrete, stop Concrete");
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void aMaterialChangesTheBounce(Movement movement) {
        ToDoubleFunction<Surface> rebound = surface -> {
            World world = World.builder()
                    .surfaces(name -> surface)
                    .add(floor().build())
                    .build();
            ProjectileClass type = grenade(movement)
                    .bounciness(0.6)
                    .bounceCombine(CombineMode.MULTIPLY)
                    .continuous(false)
                    .tickRate(500)
                    .build();
            ShotEvent bounce =
                    fire(world, type, Vec3.Z, Vec3.Z.negated()).events().get(0);
            return -bounce.velocity().z() / bounce.velocityBefore().z();
        };
        assertThat(rebound.applyAsDouble(Surface.NONE)).isCloseTo(0.6, within(0.2));
        assertThat(rebound.applyAsDouble(Surface.NONE) - rebound.applyAsDouble(new Surface(0.5, null)))
                .isCloseTo(0.3, within(0.01));
    }

    @ParameterizedTest
    @EnumSource(names = {"PHYSX", "JOLT", "GODOT", "GODOT_JOLT", "GODOT_BULLET"})
    void aSlidingSphereRollsOnAtFiveSeventhsOfItsSpeed(Movement movement) {
        ProjectileClass type = grenade(movement)
                .bounciness(0)
                .linearDrag(0)
                .angularDrag(0)
                .maxSpin(1000)
                .speed(3)
                .build();
        assertThat(fire(world(floor()), type, Vec3.Z.times(0.05), Vec3.X)
                        .stateAt(2)
                        .velocity()
                        .x())
                .isCloseTo(3 * 5 / 7.0, within(0.02));
        // Backspin of 2.5 v/r takes all of its momentum.
        Shot spun =
                fire(world(floor()), type.toBuilder().topSpin(-2.5 * 3 / 0.05).build(), Vec3.Z.times(0.05), Vec3.X);
        assertThat(spun.stateAt(2).velocity().x()).isCloseTo(0, within(0.03));
    }

    @Test
    void unrealFliesOnTheExactParabolaAndKeepsItsShares() {
        ProjectileClass type =
                grenade(Movement.UNREAL).bounciness(0.6).speed(10).build();
        Shot shot = fire(world(floor()), type, Vec3.Z.times(5), Vec3.X);
        assertThat(shot.stateAt(0.5).position().distance(new Vec3(5, 0, 5 - 9.81 / 8)))
                .isLessThan(1e-9);
        ShotEvent bounce = shot.events().get(0);
        assertThat(bounce.velocity().distance(new Vec3(8, 0, 0.6 * Math.sqrt(2 * 9.81 * 4.95))))
                .isLessThan(0.02);
        assertThat(story(fire(
                        world(floor()), type.toBuilder().shouldBounce(false).build(), Vec3.Z, Vec3.X)))
                .isEqualTo("stop Concrete");
    }

    @Test
    void sourceMirrorsTheVelocityAtTheEndOfTheTickAndLosesTheRestAtAWall() {
        ProjectileClass type = Movement.SOURCE
                .builder()
                .penetration(0)
                .radius(0.05)
                .speed(10)
                .tickRate(64)
                .build();
        ShotEvent bounce = fire(world(wall("Steel", 5.1, 6)), type).events().get(0);
        assertThat(bounce.time()).isEqualTo(33 / 64.0);
        assertThat(bounce.velocity().distance(new Vec3(-10, 0, -9.81 * 33 / 64).times(0.45)))
                .isLessThan(1e-9);
    }

    @Test
    void quakeRoundsItsLaunchAndStartsOneFrameAhead() {
        World world = World.builder().gravity(800 * UNIT).add(floor().build()).build();
        Shot shot = fire(
                world,
                Movement.QUAKE3.builder().penetration(0).speed(700.3 * UNIT).build(),
                Vec3.Z.times(400 * UNIT),
                Vec3.X);
        assertThat(shot.stateAt(0.45).position().times(1 / UNIT).distance(new Vec3(350, 0, 300)))
                .isLessThan(1e-9);
        assertThat(shot.events().get(0).velocity().x() / UNIT).isCloseTo(0.65 * 700, within(1e-9));
        assertThat(shot.events().get(0).position().z() / UNIT).isCloseTo(0.125, within(1e-4));
    }

    @ParameterizedTest
    @EnumSource(names = {"EXACT", "UNREAL", "PHYSX"})
    void thrustReachesItsTopSpeedAndHomingItsTarget(Movement movement) {
        ProjectileClass rocket = grenade(movement)
                .gravityScale(0)
                .speed(10)
                .thrust(20)
                .maxSpeed(50.0)
                .lifetime(6)
                .build();
        Shot straight = fire(world(), rocket);
        assertThat(straight.stateAt(3).position().x())
                .isCloseTo(10 * 2 + 20 * 2 + 50, within(movement.isRigid() ? 0.5 : 1e-6));
        Launch homing = Launch.of(
                        rocket.toBuilder().thrust(0).homingTurnRate(45).build(), Vec3.ZERO, Vec3.X)
                .withTarget(time -> new Vec3(-1e6, 1e3, 0));
        // At a steady speed and turn rate it flies a circle, of radius v over ω.
        assertThat(Shot.predict(world(), homing).stateAt(2).position().distance(new Vec3(1, 1, 0).times(40 / Math.PI)))
                .isLessThan(0.2);
        Launch pulled = homing.withType(
                        rocket.toBuilder().thrust(0).homingAcceleration(4).build())
                .withTarget(time -> new Vec3(0, 1e9, 0));
        assertThat(Shot.predict(world(), pulled).stateAt(2).position().y()).isCloseTo(8, within(0.1));
    }

    @Test
    void itInheritsAShareOfItsThrowersVelocity() {
        Launch launch = Launch.of(grenade(Movement.EXACT).inheritVelocity(0.5).build(), Vec3.ZERO, Vec3.X)
                .withOwnerVelocity(new Vec3(2, 4, 0));
        assertThat(Shot.predict(world(), launch).stateAt(0).velocity()).isEqualTo(new Vec3(7, 2, 0));
    }

    @Test
    void aBudgetIsSpentByThicknessAndToughnessAndNeverBounces() {
        ProjectileClass rifle = ProjectileClass.builder()
                .hitscan(true)
                .wallRule(WallRule.BUDGET)
                .budget(0.4)
                .budgetMinThickness(0.05)
                .scatter(5)
                .build();
        Shot shot = fire(
                world(wall("Pine", 1, 1.1), wall("Pine", 2, 2.01), wall("Plaster", 3, 3.1), wall("Concrete", 4, 5)),
                rifle);
        assertThat(all(shot, EventType.EXIT).stream()
                        .mapToDouble(
                                exit -> WallRule.budgetDamage(exit.velocity().length() / rifle.speed(), 1))
                        .toArray())
                .containsExactly(new double[] {0.75, 0.625, 0.5}, within(1e-6));
        assertThat(last(shot).position().distance(new Vec3(4 + 0.5 * 0.4 * 50 / 400, 0, 0)))
                .isLessThan(1e-6);
        assertThat(story(fire(world(wall("Steel", 0.1, 1)), rifle, Vec3.ZERO, new Vec3(0.05, 1, 0))))
                .doesNotContain("bounce");
    }
}
