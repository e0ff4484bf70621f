package trajlab.netsim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static trajlab.project.NetworkFields.CAP;
import static trajlab.project.NetworkFields.CHECKED_SHARE;
import static trajlab.project.NetworkFields.CULL_DISTANCE;
import static trajlab.project.NetworkFields.HEALTH;
import static trajlab.project.NetworkFields.INTERVAL;
import static trajlab.project.NetworkFields.JITTER;
import static trajlab.project.NetworkFields.LEAVES_AT;
import static trajlab.project.NetworkFields.LOSS;
import static trajlab.project.NetworkFields.ORIGIN_ERROR;
import static trajlab.project.NetworkFields.PING;
import static trajlab.project.NetworkFields.POLICY;
import static trajlab.project.NetworkFields.REMOTE;
import static trajlab.project.NetworkFields.REORDERING;
import static trajlab.project.NetworkFields.RESPAWN_TIME;
import static trajlab.project.NetworkFields.SEND_RATE;
import static trajlab.project.NetworkFields.SHOTS;
import static trajlab.project.NetworkFields.TARGET;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.ballistics.Launch;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.session.LifeEvent;

class MatchRunTest {
    private final Duel duel = new Duel();

    @ParameterizedTest
    @CsvSource({
        "none, false, 0",
        "none, true, 0",
        "server-rewind, false, 40",
        "server-rewind, true, 0",
        "catch-up, false, 40",
        "catch-up, true, 40",
        "client-reported, true, 40",
        "server-checked, false, 40",
        "server-checked, true, 40"
    })
    void at200MsTheServerAgreesOnlyIfItCompensates(String policy, boolean bolts, int confirmed) {
        MatchRun run = (bolts ? duel.withBolts() : duel).set(POLICY, policy).play();
        assertThat(run.score()).isEqualTo(new MatchRun.Score(40, confirmed, confirmed, 0));
        assertThat(run.shots()).allMatch(shot -> confirmed == 0 || shot.seen().equals(shot.counted()));
    }

    @Test
    void shotsOnATickLeaveOnThatTickWhateverTheRounding() {
        duel.launcher = duel.launcher.with(INTERVAL, 0.2).with(SHOTS, 15.0);
        assertThat(duel.play().shots()).allMatch(shot -> Math.abs(shot.arrivedAt() - shot.firedAt() - 0.1) < 1e-9);
    }

    @Test
    void aCapBoundsHowLongAfterReachingCoverAVictimIsHit() {
        duel.withCover().shooter = duel.shooter.with(PING, 0.6);
        assertThat(longestCover(duel.play())).isGreaterThan(0.45);
        // Against a runner, a capped rewind misses what is aimed at him, so this shooter sprays the corner.
        duel.launcher = duel.launcher.with(TARGET, "").with(SHOTS, 300.0).with(INTERVAL, 0.01);
        duel.weapon(gun -> gun.override(ClassFields.SPREAD, 1.0).override(ClassFields.PELLETS, 10.0));
        assertThat(longestCover(duel.set(CAP, 0.25).play())).isBetween(0.1, 0.25);
    }

    private static double longestCover(MatchRun run) {
        return run.shots().stream()
                .filter(SimulatedShot::isBehindCover)
                .mapToDouble(SimulatedShot::coverFor)
                .max()
                .orElse(0);
    }

    @Test
    void aBadLinkRepeatsExactlyAndLosesNoReliableShot() {
        duel.shooter = duel.shooter.with(JITTER, 0.03).with(LOSS, 0.2).with(REORDERING, 0.2);
        MatchRun run = duel.set(SEND_RATE, 20.0).play();
        assertThat(duel.play().recording(null)).isEqualTo(run.recording(null));
        assertThat(run.shots().subList(0, 25)).allMatch(shot -> shot.arrivedAt() > shot.firedAt());
        List<NetworkMessage> snapshots = run.messages().stream()
                .filter(m -> m.kind() == NetworkMessage.Kind.SNAPSHOT && m.to().equals("Shooter"))
                .toList();
        assertThat(snapshots).hasSize(81);
        assertThat(snapshots.stream().filter(NetworkMessage::lost).count()).isBetween(8L, 26L);
        assertThat(snapshots.stream().map(NetworkMessage::arrives).toList())
                .isNotEqualTo(
                        snapshots.stream().map(NetworkMessage::arrives).sorted().toList());
    }

    @Test
    void aShareOfTheClaimsIsCheckedAndRefusedWithAReason() {
        MatchRun run = duel.set(POLICY, "server-checked")
                .set(CHECKED_SHARE, 0.5)
                .set(ORIGIN_ERROR, 0.5)
                .play();
        assertThat(run.score().confirmed()).isBetween(10, 30);
        assertThat(run.shots().stream().flatMap(shot -> shot.refusal().stream()))
                .allMatch(reason -> reason.contains("cm from head of Runner"));
    }

    @Test
    void charactersDieAndRespawn() {
        duel.runner = duel.runner.with(HEALTH, 100.0);
        MatchRun run = duel.set(RESPAWN_TIME, 1.0).play();
        assertThat(run.shots().get(0).wounds()).containsExactly(new SimulatedShot.Wound("Runner", 50, false, false));
        assertThat(run.shots().get(1).wounds()).containsExactly(new SimulatedShot.Wound("Runner", 50, false, true));
        assertThat(run.shots().get(2).seen()).isPresent();
        assertThat(run.shots().get(2).counted()).isEmpty();
        double death = run.shots().get(1).decidedAt();
        SimulatedMachine server = run.machines().get(0);
        assertThat(server.actorsAt(death + 0.5)).extracting(PosedActor::id).containsExactly("Shooter");
        assertThat(server.marks().stream()
                        .filter(mark -> mark.kind() == LifeEvent.Kind.SPAWN && mark.time() > 0)
                        .findFirst()
                        .orElseThrow()
                        .time())
                .isCloseTo(death + 1, within(0.02));
    }

    @Test
    void aShooterWhoLeavesKeepsTheCredit() {
        duel.withBolts().shooter = duel.shooter.with(LEAVES_AT, OptionalDouble.of(0.3));
        MatchRun run = duel.play();
        assertThat(run.shots()).hasSize(1);
        assertThat(run.shots().get(0).decidedAt()).isGreaterThan(0.3);
        assertThat(run.shots().get(0).wounds())
                .extracting(SimulatedShot.Wound::actor)
                .containsExactly("Runner");
    }

    @Test
    void aClientBeyondTheCullDistanceNeverSeesTheShot() {
        duel.withBolts().launcher = duel.launcher.with(TARGET, "");
        assertThat(shown(duel.play(), "Runner")).hasSize(40);
        MatchRun culled = duel.set(CULL_DISTANCE, 10.0).play();
        assertThat(shown(culled, "Runner")).isEmpty();
        assertThat(culled.machine("Runner").orElseThrow().actorsAt(2))
                .extracting(PosedActor::id)
                .containsExactly("Runner");
        // The owner hears of its own shots too, and shows each once.
        assertThat(shown(culled, "Shooter")).hasSize(40);
    }

    @Test
    void eachMethodShowsARemoteProjectileInItsOwnWay() {
        duel.withBolts().set(POLICY, "server-rewind").launcher =
                duel.launcher.with(TARGET, "").with(SHOTS, 1.0);
        ShownProjectile interpolated = remote("interpolated");
        assertThat(interpolated
                        .positionAt(interpolated.appears() + 0.04)
                        .orElseThrow()
                        .x())
                .isZero();
        assertThat(interpolated
                        .positionAt(interpolated.vanishes())
                        .orElseThrow()
                        .x())
                .isCloseTo(60 * 0.65, within(1e-6));
        assertThat(firstX(remote("spawned-behind"))).isCloseTo(-60 * 0.05, within(1e-6));
        assertThat(firstX(remote("fast-forwarded"))).isCloseTo(60 * 0.03, within(1e-6));
        assertThat(firstX(remote("manager"))).isZero();
        MatchRun run = duel.play();
        assertThat(run.projectileBytes(RemoteProjectileMethod.MANAGER))
                .isLessThan(run.projectileBytes(RemoteProjectileMethod.FAST_FORWARDED));
        assertThat(run.projectileBytes(RemoteProjectileMethod.INTERPOLATED))
                .isGreaterThan(10 * run.projectileBytes(RemoteProjectileMethod.FAST_FORWARDED));
    }

    private ShownProjectile remote(String method) {
        return shown(duel.set(REMOTE, method).play(), "Runner").get(0);
    }

    private static List<ShownProjectile> shown(MatchRun run, String machine) {
        return run.projectiles(run.machine(machine).orElseThrow());
    }

    private static double firstX(ShownProjectile projectile) {
        return projectile.positionAt(projectile.appears()).orElseThrow().x();
    }

    @Test
    void aCatchUpStepsFromTheMuzzleToThePresent() {
        SimulatedShot shot = duel.withBolts().play().shots().get(0);
        Launch launch = shot.server().orElseThrow().launch();
        assertThat(launch.position()).isEqualTo(Vec3.Z.times(1.6));
        assertThat(shot.arrivedAt() - launch.time()).isCloseTo(0.25, within(0.02));
        assertThat(shot.tested(3 / 60.0).get(0).root().position().y())
                .isCloseTo(7 * (0.1 + 3 / 60.0) - 14, within(1e-9));
    }

    @Test
    void pathsPartAfterABounceOffSomethingThatMoves() {
        Vec3 place = new Vec3(8, 0, 1);
        duel.withBolts()
                .withDoor(new Vec3(0.1, 4, 4), Pose.at(place), new Pose(place, Quat.fromDegrees(new Vec3(0, 0, 170))));
        duel.launcher = duel.launcher.with(TARGET, "").with(SHOTS, 1.0);
        assertThat(endGap(duel.play())).isZero();
        assertThat(endGap(duel.set(POLICY, "server-rewind").play())).isGreaterThan(1);
    }

    private static double endGap(MatchRun run) {
        SimulatedShot shot = run.shots().get(0);
        return shot.client()
                .stateAt(9)
                .position()
                .distance(shot.server().orElseThrow().stateAt(9).position());
    }

    @Test
    void aBlastIsRewoundToo() {
        duel.withBolts()
                .weapon(gun -> gun.override(ClassFields.FUSE, OptionalDouble.of(0.32))
                        .override(ClassFields.BLAST_RADIUS, 1.5));
        duel.route = time -> new Vec3(20, 7 * (time - 0.42), 0);
        duel.launcher = duel.launcher.with(TARGET, "").with(SHOTS, 1.0);
        assertThat(duel.play().shots().get(0).wounds())
                .singleElement()
                .matches(wound -> wound.blast() && wound.damage() > 50);
        assertThat(duel.set(POLICY, "none").play().shots().get(0).wounds()).isEmpty();
    }

    @Test
    void theSweepShowsTheTradeOff() {
        List<PingSweep.Point> points = new ArrayList<>();
        PingSweep.run(duel.withCover().scenario(), points::add, () -> false);
        List<MatchRun.Score> rewound = points.stream()
                .filter(point -> point.policy() == HitPolicy.CATCH_UP)
                .map(PingSweep.Point::score)
                .toList();
        assertThat(rewound).hasSize(11).allMatch(score -> score.confirmedShare() == 1);
        assertThat(rewound.get(10).behindCoverShare())
                .isGreaterThan(rewound.get(0).behindCoverShare() + 0.1);
        assertThat(points.get(points.size() - 5).score().confirmedShare()).isZero();
    }

    @Test
    void impossibleSettingsAreNamed() {
        assertThatThrownBy(() -> new Duel().set(SEND_RATE, 120.0).play())
                .hasMessageStartingWith("project.json: network.sendRate: a server that ticks 60");
        duel.launcher = duel.launcher.with(TARGET, "Nobody");
        assertThatThrownBy(duel::play)
                .hasMessage(
                        "scenes/main.json: launcher \"Launcher\", script.target: there is no character or object \"Nobody\"");
        duel.shooter = duel.shooter.withJson("link.loss", 1.0);
        assertThatThrownBy(duel::play)
                .hasMessageStartingWith("scenes/main.json: object \"Shooter\", link.loss: must be");
    }
}
