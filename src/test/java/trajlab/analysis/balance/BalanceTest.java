package trajlab.analysis.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import trajlab.analysis.DisplayUnits;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.Json;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.FiringSchedule;
import trajlab.project.Project;
import trajlab.project.TableRole;
import trajlab.project.Tables;
import trajlab.project.Targets;
import trajlab.project.Vitals;

class BalanceTest {
    private static final DisplayUnits METRES = DisplayUnits.METRES;

    private static Entry entry(String json) {
        Entry entry = Entry.named("Gun");
        for (Map.Entry<String, Object> field :
                Json.members(Json.parse("", json.replace('\'', '"'))).entrySet()) {
            entry = entry.withJson(field.getKey(), field.getValue());
        }
        return entry;
    }

    private static TestRange range(String gun, String target, String zone, double pine) {
        Project project =
                Tables.withStarterRows(Project.untitled(), TableRole.TOUGHNESS).addClass(entry(gun));
        return new TestRange(project, new Engagement(entry(target), zone, pine > 0 ? "Pine" : "", pine));
    }

    private static TestRange range(String gun) {
        return range(gun, "{}", "Default", 0);
    }

    private static Kill kill(TestRange range, double distance) {
        return range.kill(range.weapons().get(0), distance);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'damage': 10, 'magazine': 6, 'reloadTime': 2                                     | {}                                           | Default | 10 | 2.8
            'damage': 10, 'magazine': 10, 'reloadTime': 2                                    | {}                                           | Default | 10 | 0.9
            'damage': 15, 'burstCount': 3, 'burstDelay': 0.5                                 | {}                                           | Default | 7  | 1.4
            'damage': 15, 'burstCount': 3, 'burstDelay': 0.5, 'magazine': 4, 'reloadTime': 2 | {}                                           | Default | 7  | 2.9
            'damage': 25, 'zoneMultipliers': {'head': 2}                                     | {}                                           | head    | 2  | 0.1
            'damage': 25, 'zoneMultipliers': {'thigh': 0.5}                                  | {}                                           | thigh_l | 8  | 0.7
            'damage': 25                                                                     | {'armour': {'Default': 0.5}}                 | head    | 8  | 0.7
            'damage': 25, 'armourPenetration': 0.6                                           | {'armour': {'Default': 0.5}}                 | Default | 5  | 0.4
            'damage': 40                                                                     | {'shield': 50, 'armour': {'Default': 0.5}}   | Default | 7  | 0.6
            'damage': 25, 'explodeOnContact': true, 'blastDamage': 150                       | {}                                           | Default | 1  | 0
            """)
    void killsAreThoseWorkedOutByHand(String gun, String target, String zone, double shots, double time) {
        Kill kill = kill(range("{'hitscan': true, " + gun + "}", target, zone, 0), 10);
        assertThat(kill.shots()).isEqualTo(shots);
        assertThat(kill.time()).isCloseTo(time, within(1e-9));
    }

    @Test
    void theClosedFormCountsAsShotByShotDoes() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            Entry target = Targets.DEFAULT
                    .with(Targets.HEALTH, 1.0 + random.nextInt(200))
                    .with(Targets.SHIELD, 25.0 * random.nextInt(4));
            double direct = 1 + random.nextInt(60);
            double blast = 5 * random.nextInt(3);
            double pastArmour = 0.25 * (1 + random.nextInt(4));
            Vitals vitals = new Vitals(target);
            int shots = 0;
            for (; !vitals.isDead(); shots++) {
                vitals.take(direct, pastArmour);
                vitals.take(blast, 1);
            }
            assertThat(Kill.of(target, FiringSchedule.of(Entry.EMPTY), direct, pastArmour, blast, 0)
                            .shots())
                    .isEqualTo(shots);
        }
    }

    @Test
    void falloffAndWallsBothTakeDamage() {
        String gun = "{'hitscan': true, 'damage': 40, 'damageScaling': 'distance', 'wallLoss': '%s'}";
        assertThat(kill(range(gun.replace("%s", "none"), "{}", "Default", 0.05), 40)
                        .damage())
                .isCloseTo(30, within(1e-3));
        // Constant deceleration takes energy in proportion to the depth.
        TestRange walled = range(gun.replace("%s", "energy"), "{}", "Default", 0.05);
        ProjectileClass type = walled.type(walled.weapons().get(0));
        double left = 1 - 2 * type.decelerationIn(54) * 0.05 / (type.speed() * type.speed());
        assertThat(kill(walled, 40).damage()).isCloseTo(30 * left, within(1e-3));
        assertThat(kill(range(gun.replace("%s", "energy"), "{}", "Default", 5), 40)
                        .kills())
                .isFalse();
    }

    @Test
    void aThrowFollowsItsArcAndHasALongestRange() {
        TestRange range = range("{'speed': 20, 'damage': 100}");
        double elevation = Math.asin(9.81 * 30 / 400) / 2;
        assertThat(kill(range, 30).time()).isCloseTo(30 / (20 * Math.cos(elevation)), within(0.002));
        assertThat(kill(range, 45).kills()).isFalse();
    }

    @Test
    void thePelletsThatLandAreThoseThatSeededShotsLand() {
        TestRange range = range("{'hitscan': true, 'radius': 0.0001, 'damage': 1, 'pellets': 10, 'spread': 2}");
        for (double distance : new double[] {10, 25, 60}) {
            ExpectedKill sampled = new DuelSampler(range, new AimModel(0, 0, 0, 0))
                    .sample(range.weapons().get(0), List.of(distance), 10, Progress.NONE)
                    .get(0);
            assertThat(kill(range, distance).damage() / 10 / sampled.hitShare())
                    .as("at " + distance)
                    .isCloseTo(1, within(0.15));
        }
        assertThat(kill(range, 0).damage()).isCloseTo(10, within(1e-9));
    }

    @Test
    void perfectAimGivesTheIdealTimeAndErrorOrStrafingALongerOne() {
        TestRange range = range("{'speed': 300, 'damage': 30}");
        Function<AimModel, ExpectedKill> at40 = aim -> new DuelSampler(range, aim)
                .sample(range.weapons().get(0), List.of(40.0), 40, Progress.NONE)
                .get(0);
        double ideal = kill(range, 40).time();
        assertThat(at40.apply(new AimModel(0, 0, 0, 0)).time()).isCloseTo(ideal, within(0.002));
        assertThat(at40.apply(new AimModel(0, 4, 0.2, 0)).time()).isGreaterThan(ideal + 0.02);
        ExpectedKill shaky = at40.apply(new AimModel(0.5, 0, 0, 0));
        assertThat(shaky.fast()).isGreaterThan(ideal - 0.002).isLessThan(shaky.time());
        assertThat(shaky.slow()).isGreaterThan(shaky.time());
        assertThat(at40.apply(new AimModel(0.5, 0, 0, 0))).isEqualTo(shaky);
    }

    @Test
    void spreadGrowsToItsLimitAndRecoversDuringAReload() {
        FiringSchedule schedule = FiringSchedule.of(entry(
                "{'spreadPerShot': 0.5, 'spreadRecovery': 1, 'maxSpreadGrowth': 1, 'magazine': 5, 'reloadTime': 2}"));
        assertThat(IntStream.range(0, 6).mapToDouble(schedule::growthAt).toArray())
                .containsExactly(new double[] {0, 0.4, 0.8, 0.9, 0.9, 0}, within(1e-9));
        assertThat(IntStream.range(0, 200)
                        .mapToDouble(seed -> Math.toDegrees(
                                Math.acos(schedule.aim(Vec3.X, 2, seed).x())))
                        .max()
                        .orElseThrow())
                .isBetween(0.75, 0.8);
    }

    @ParameterizedTest
    @EnumSource(BreakpointSolver.Lever.class)
    void aSolvedBreakpointLandsWhereItWasAskedFor(BreakpointSolver.Lever lever) {
        TestRange range = range("{'damage': 40, 'damageScaling': 'distance'}");
        Entry gun = range.weapons().get(0);
        // 40 falls to 100 / 3 a third of the way from 20 m to 60 m.
        assertThat(new KillCurve(range, gun, List.of(100.0)).steps().get(0).to())
                .isCloseTo(20 + 40 / 3.0, within(0.01));
        KillCurve.Step first = new KillCurve(
                        range,
                        BreakpointSolver.with(gun, BreakpointSolver.solve(range, gun, 3, 45, lever)),
                        List.of(100.0))
                .steps()
                .get(0);
        assertThat(first.shots()).isEqualTo(3);
        assertThat(first.to()).isBetween(44.99, 45.1);
        assertThatThrownBy(() -> BreakpointSolver.solve(range, gun, 2, 30, BreakpointSolver.Lever.FALLOFF))
                .hasMessageContaining("even without falloff");
    }

    @Test
    void aChangeIsSaidInShotsAndWarningsNameTheWeapons() {
        Project before = range("{'damage': 33, 'damageScaling': 'distance', 'falloffStart': 20, 'falloffEnd': 47}")
                .project();
        Project after = before.edit(before.classes().all().get(0).id(), gun -> gun.override(ClassFields.DAMAGE, 36.0));
        assertThat(KillChanges.of(before, after, 100, METRES))
                .first()
                .extracting(KillChanges.Change::words)
                .isEqualTo("Gun kills in 3 shots, not 4, out to 24 m.");
        assertThat(KillChanges.of(before, before, 100, METRES)).isEmpty();
        Project two = before.addClass(entry("{'name': 'Better', 'damage': 60}"));
        assertThat(BalanceWarnings.of(LineUp.of(two, Engagement.usual(two), 100, Optional.empty()), METRES)
                        .rows())
                .extracting(row -> row.get(2).toString())
                .containsExactly(
                        "Better kills at least as fast as Gun at every range up to 100 m.",
                        "Gun leaves 1 health after 3 shots at 5 m. One more point of damage saves a shot.");
    }
}
