package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static trajlab.ballistics.Range.BALL;
import static trajlab.ballistics.Range.LASER;
import static trajlab.ballistics.Range.fire;
import static trajlab.ballistics.Range.floor;
import static trajlab.ballistics.Range.last;
import static trajlab.ballistics.Range.mesh;
import static trajlab.ballistics.Range.speedAfter;
import static trajlab.ballistics.Range.story;
import static trajlab.ballistics.Range.wall;
import static trajlab.ballistics.Range.world;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.numeric.ShotRandom;
import trajlab.geometry.Pose;
import trajlab.geometry.Soup;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;

class WeaponsTest {
    private static final ProjectileClass GRENADE = BALL.toBuilder()
            .fuse(3.0)
            .blastRadius(6)
            .blastInnerRadius(1)
            .blastImpulse(50)
            .build();

    private static Solid.Builder hitbox(String actor, Vec3 at) {
        return Solid.builder(actor, new Sphere(0.5))
                .pose(Pose.at(at))
                .actor(actor)
                .hitbox(true);
    }

    @Test
    void channelsBlockOverlapOrAreIgnored() {
        ProjectileClass type =
                LASER.toBuilder().response("foliage", Response.OVERLAP).build();
        World world = world(
                mesh("Oak", Soup.box(Vec3.X.times(3), Vec3.ONE.times(2))).channel("Foliage"),
                wall("Steel", 5, 6).channel("Debris"));
        Shot shot = fire(world, type);
        assertThat(story(shot)).isEqualTo("overlap Oak, expire");
        assertThat(last(shot).position()).isEqualTo(new Vec3(80, 0, 0));
        assertThat(fire(world, type, Vec3.X.times(3), Vec3.X).events().get(0).time())
                .isZero();
    }

    @Test
    void anOverlapBeginsAgainAfterItHasEnded() {
        ProjectileClass type = BALL.toBuilder()
                .gravityScale(0)
                .lifetime(9)
                .response("Zone", Response.OVERLAP)
                .build();
        assertThat(story(fire(world(wall("Mist", 1, 2).channel("Zone"), wall("Steel", 3, 4)), type)))
                .isEqualTo("overlap Mist, bounce Steel, overlap Mist, expire");
    }

    @Test
    void theOwnerIsSparedOnlyDuringTheGrace() {
        World world = world(hitbox("Thrower", Vec3.ZERO));
        Launch up = Launch.of(BALL, Vec3.ZERO, Vec3.Z);
        assertThat(Shot.predict(world, up).age()).isZero();
        Shot owned = Shot.predict(world, up.withOwner("Thrower"));
        assertThat(story(owned)).isEqualTo("penetrate Thrower, stop Thrower");
        assertThat(owned.age()).isGreaterThan(0.8);
    }

    @Test
    void theGraceMayLastUntilItHasLeftItsOwner() {
        World world = world(hitbox("Thrower", Vec3.ZERO), wall("Steel", 1, 2));
        ProjectileClass slow =
                BALL.toBuilder().gravityScale(0).speed(1).bounciness(1).build();
        assertThat(Shot.predict(world, Launch.of(slow, Vec3.ZERO, Vec3.X).withOwner("Thrower"))
                        .age())
                .isEqualTo(0.2);
        Launch patient = Launch.of(slow.toBuilder().graceUntilClear(true).build(), Vec3.ZERO, Vec3.X);
        assertThat(story(Shot.predict(world, patient.withOwner("Thrower"))))
                .isEqualTo("bounce Steel, penetrate Thrower, stop Thrower");
    }

    @Test
    void aHitboxWithAMaterialIsPenetrated() {
        assertThat(story(fire(world(hitbox("Arm", Vec3.X).material("Plaster")), LASER)))
                .isEqualTo("penetrate Arm, exit Arm, expire");
    }

    @Test
    void hitscanPenetratesAtOneInstantAndEndsAtItsRange() {
        ProjectileClass type = ProjectileClass.builder()
                .hitscan(true)
                .range(50)
                .terminalSpeed(10.0)
                .build();
        Shot shot = Shot.fire(world(wall("Pine", 5, 5.1)), Launch.of(type, Vec3.ZERO, Vec3.X));
        assertThat(shot.advanceTo(0)).extracting(ShotEvent::time).containsExactly(0.0, 0.0, 0.0);
        assertThat(last(shot).position().distance(new Vec3(50, 0, 0))).isLessThan(1e-9);
        assertThat(last(shot).velocity().x()).isCloseTo(speedAfter(type, 370, 50, 0.1), within(1e-6));
        assertThat(shot.positions(0.01)).contains(Vec3.ZERO, last(shot).position());
    }

    @Test
    void pelletsFillTheirConeEvenly() {
        ProjectileClass type = LASER.toBuilder().pellets(1000).spread(4).build();
        List<Double> angles =
                Shot.predictAll(
                                world(),
                                Launch.of(type, Vec3.ZERO, Vec3.X).withSeed(7).pellets())
                        .stream()
                        .map(shot -> Math.toDegrees(
                                Math.acos(last(shot).velocity().normalized().x())))
                        .toList();
        assertThat(angles).doesNotHaveDuplicates().allMatch(angle -> angle <= 4);
        assertThat(angles.stream().filter(angle -> angle < 2).count()).isBetween(200L, 300L);
    }

    @Property(seed = "1")
    void scatterNeverTurnsAShotIntoTheSurface(@ForAll long seed) {
        ProjectileClass type = LASER.toBuilder().scatter(60).penetration(0).build();
        Shot shot = Shot.predict(
                world(floor()), Launch.of(type, Vec3.Z, new Vec3(10, 0, -1)).withSeed(seed));
        assertThat(story(shot)).isEqualTo("bounce Concrete, expire");
    }

    @Property(seed = "2")
    void randomnessScalesTheDepthWithinItsShare(@ForAll long seed) {
        ProjectileClass type = LASER.toBuilder().randomness(0.25).build();
        Shot shot = Shot.predict(
                world(wall("Oak", 1, 9)), Launch.of(type, Vec3.ZERO, Vec3.X).withSeed(seed));
        double plain = 800 * 800 / (2 * type.decelerationIn(90));
        assertThat(last(shot).position().x() - 1)
                .isCloseTo(plain * (1 + 0.25 * new ShotRandom(seed, 0).signed()), within(1e-8));
    }

    @Test
    void aFuseBurnsOnAtRest() {
        Shot shot = Shot.fire(world(floor()), Launch.of(GRENADE, Vec3.Z.times(0.03), Vec3.X));
        shot.advanceTo(2.9);
        assertThat(story(shot)).isEqualTo("slide Concrete, stop Concrete");
        assertThat(shot.hasEnded()).isFalse();
        assertThat(shot.advanceTo(3)).extracting(ShotEvent::type).containsExactly(EventType.EXPLODE, EventType.EXPIRE);
        assertThat(shot.age()).isEqualTo(3);
    }

    @Test
    void aBlastFadesAndRespectsCover() {
        ProjectileClass rocket =
                GRENADE.toBuilder().gravityScale(0).explodeOnContact(true).build();
        World world = world(
                wall("Concrete", 2.03, 2.2),
                hitbox("Near", new Vec3(2, 1.2, 0).plus(Vec3.X, -0.5)),
                hitbox("Far", new Vec3(-2, 0, 0)),
                hitbox("Behind", new Vec3(4, 0, 0)),
                hitbox("Away", new Vec3(-9, 0, 0)));
        Shot shot = fire(world, rocket);
        assertThat(story(shot)).isEqualTo("explode Concrete, stop Concrete");
        List<Blast.Hit> hits = shot.events().get(0).blast().hits();
        assertThat(hits).extracting(hit -> hit.solid().name()).containsExactly("Concrete", "Near", "Behind", "Far");
        assertThat(hits).extracting(hit -> Math.round(hit.damage())).containsExactly(100L, 100L, 0L, 50L);
        assertThat(hits.get(2).cover().name()).isEqualTo("Concrete");
        assertThat(hits.get(3).impulse().distance(new Vec3(-25, 0, 0))).isLessThan(1e-6);
        Shot blind = fire(
                world, rocket.toBuilder().blastNeedsSight(false).blastFalloff(2).build());
        assertThat(blind.events().get(0).blast().hits().get(2).damage()).isCloseTo(81, within(1e-6));
    }

    @Test
    void aCapSaysThatItEndedTheShot() {
        ProjectileClass type =
                LASER.toBuilder().penetration(0).bounciness(1).lifetime(100).build();
        Shot shot = fire(world(wall("Steel", -2, -1), wall("Steel", 1, 2)), type);
        assertThat(last(shot).type()).isEqualTo(EventType.EXPIRE);
        assertThat(shot.warning()).contains("10000 events");
    }

    @Test
    void badValuesAreRefusedByName() {
        assertThatThrownBy(() -> ProjectileClass.builder().mass(0)).hasMessageContaining("mass");
        assertThatThrownBy(() -> ProjectileClass.builder().bounciness(Double.NaN))
                .hasMessageContaining("bounciness");
        assertThatThrownBy(() -> Launch.of(LASER, Vec3.ZERO, Vec3.ZERO)).hasMessageContaining("direction");
    }
}
