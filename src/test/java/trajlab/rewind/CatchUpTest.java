package trajlab.rewind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.geometry.Samples.point;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Simulation;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.rewind.ClaimCheck.Refusal;

class CatchUpTest {
    private static final double TICK = 1.0 / 60;
    private static final ProjectileClass BOLT = ProjectileClass.builder()
            .speed(60)
            .radius(0.02)
            .terminalSpeed(70.0)
            .lifetime(0.4)
            .build();
    private static final World EMPTY = World.builder().build();

    @Property(seed = "1", tries = 20)
    void catchingUpEqualsTickingAndTheHitTest(@ForAll long seed) {
        Random random = new Random(seed);
        Crowd crowd = new Crowd(5, 1, random);
        Simulation server = new Simulation(crowd.history.within(EMPTY));
        crowd.recordFrame(0);
        List<Shot> ticked = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            Vec3 target = crowd.root(i % 5, 0.2).position().plus(Vec3.Z, 1.2).plus(point(random, 0.2));
            Vec3 heading = point(random, 1).with(2, 0).normalized();
            ticked.addAll(server.spawn(Launch.of(BOLT, target.plus(heading, -12), heading)));
        }
        for (int tick = 1; tick <= 30; tick++) {
            server.tick(0);
            crowd.recordFrame(server.time() + TICK);
            server.tick(TICK);
        }

        for (Shot shot : ticked) {
            Shot caughtUp = server.fastForward(shot.launch(), server.time()).get(0);
            assertThat(caughtUp.events().toString()).isEqualTo(shot.events().toString());
            assertThat(caughtUp.path(1)).isEqualTo(shot.path(1));
            HitTest test = new HitTest(Shot.predict(EMPTY, shot.launch()).stretches(), 0.02, 0, true);
            double first = crowd.actors.stream()
                    .flatMap(actor -> test.touches(actor, 0).stream())
                    .mapToDouble(HitTest.Encounter::age)
                    .min()
                    .orElse(0.4);
            assertThat(shot.age()).isCloseTo(first, within(1e-7));
        }
        assertThat(ticked).anyMatch(shot -> shot.events().get(0).type().isHit());
    }

    /** A runner who crosses the line of fire, 20 m out, at time 0.5. It is now 1. */
    private static History runner() {
        History history = new History(0.9);
        Rig rig = Rig.of(List.of(Hitbox.of("head", new Sphere(0.2), Pose.IDENTITY)));
        Actor runner = history.add("runner", rig);
        Actor shooter = history.add("shooter", rig);
        for (int tick = 0; tick <= 60; tick++) {
            history.beginFrame(tick * TICK);
            runner.record(Pose.at(new Vec3(20, 6 * (tick * TICK - 0.5), 0)));
            shooter.record(Pose.IDENTITY);
        }
        return history;
    }

    private static Launch shotAt(double time) {
        return Launch.of(BOLT.toBuilder().speed(100).gravityScale(0).build(), Vec3.ZERO, Vec3.X)
                .withTime(time)
                .withOwner("shooter");
    }

    @Test
    void aLateShotMeetsTheRunnerWhereHeWas() {
        World world = runner().within(EMPTY);
        ShotEvent hit = Shot.predict(world, shotAt(0.3)).events().get(0);
        assertThat(hit.solid().actor() + " " + hit.solid().name()).isEqualTo("runner head");
        assertThat(Shot.predict(world, shotAt(0.5)).events()).hasSize(1);
    }

    @Test
    void aClaimIsRefusedWithItsReason() {
        History history = runner();
        ClaimCheck check = new ClaimCheck(history, EMPTY, 0.01, 0.1);
        assertThat(check.check(shotAt(0.3), "runner", "head").accepted()).isTrue();
        assertThat(check.check(shotAt(0.35), "runner", "head").accepted()).isTrue();
        assertThat(check.check(shotAt(0.4), "runner", "head").reason())
                .isEqualTo("the shot passes 37.9 cm from head of runner, and 10.0 cm are allowed");
        assertThat(check.check(shotAt(0.3), "runner", "tail").refusal()).isEqualTo(Refusal.UNKNOWN_TARGET);
        assertThat(check.check(shotAt(0.05), "runner", "head").refusal()).isEqualTo(Refusal.TOO_OLD);
        assertThat(check.check(shotAt(2), "runner", "head").refusal()).isEqualTo(Refusal.IN_THE_FUTURE);
        Launch pointBlank =
                Launch.of(BOLT, Vec3.X.times(19), Vec3.X).withTime(0.5).withOwner("shooter");
        assertThat(check.check(pointBlank, "runner", "head").refusal()).isEqualTo(Refusal.FAR_FROM_SHOOTER);

        World walled = World.builder()
                .add(Solid.builder("Wall", new Box(Vec3.ONE))
                        .pose(Pose.at(Vec3.X.times(9)))
                        .build())
                .build();
        assertThat(new ClaimCheck(history, walled, 0.01, 0.1)
                        .check(shotAt(0.3), "runner", "head")
                        .reason())
                .isEqualTo("Wall is in the way, after 8.5 m");
        history.actor("runner").die(0.9);
        assertThat(check.check(shotAt(0.3), "runner", "head").refusal()).isEqualTo(Refusal.TARGET_DEAD);
    }

    @Test
    void anEarlierLifeIsNotHit() {
        History history = runner();
        history.actor("runner").die(0.7);
        history.actor("runner").respawn(0.8);
        assertThat(ShotResolver.damage(Shot.predict(history.within(EMPTY), shotAt(0.3)), hit -> 1))
                .isEmpty();
        assertThat(history.query().raycast(0.5, Vec3.X, Vec3.X, 100)).isZero();
        assertThat(new ClaimCheck(history, EMPTY, 0.01, 0.1)
                        .check(shotAt(0.3), "runner", "head")
                        .reason())
                .isEqualTo("runner has respawned since");
    }

    @Test
    void aStuckChargeRidesAlongForLongerThanTheHistoryLasts() {
        History history = new History(0.2);
        Actor runner = history.add("runner", Rig.of(List.of(Hitbox.of("head", new Sphere(0.2), Pose.IDENTITY))));
        Simulation server = new Simulation(history.within(EMPTY));
        ProjectileClass sticky = BOLT.toBuilder()
                .gravityScale(0)
                .lifetime(3)
                .fuse(2.0)
                .blastDamage(80)
                .blastInnerRadius(0.1)
                .build();
        Shot shot = server.spawn(Launch.of(sticky, Vec3.ZERO, Vec3.X)).get(0);
        for (int tick = 0; tick <= 130; tick++) {
            history.beginFrame(tick * TICK);
            runner.record(Pose.at(new Vec3(3, 2 * tick * TICK, 0)));
            server.advanceTo(tick * TICK);
        }
        assertThat(ShotResolver.damage(shot, hit -> 1))
                .extracting(ShotResolver.ActorDamage::amount)
                .containsExactly(1.0, 80.0);
    }

    @Test
    void aRuleRoundsAndCaps() {
        RewindRule exact = RewindRule.exact();
        assertThat(exact.rewindTo(10, 9.79, 0.2, 50)).isEqualTo(9.79);
        assertThat(exact.withCap(0.125).rewindTo(10, 9.79, 0.2, 50)).isEqualTo(9.875);
        assertThat(new RewindRule("", RewindRule.Basis.CLIENT_TICK, 1, 1, 0, 0).rewindTo(10, 9.79, 0.2, 50))
                .isCloseTo(9.78, within(1e-12));
        assertThat(new RewindRule("", RewindRule.Basis.HALF_PING, 1, 1, 0, 0).rewindTo(10, 9.79, 0.115, 50))
                .isCloseTo(9.95, within(1e-12));
    }
}
