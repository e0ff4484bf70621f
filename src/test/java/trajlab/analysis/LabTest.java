package trajlab.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.analysis.aim.AimResult;
import trajlab.analysis.aim.AimStrategy;
import trajlab.analysis.aim.ThrowSearch;
import trajlab.analysis.balance.LineUp;
import trajlab.analysis.map.AimedShooter;
import trajlab.analysis.map.AimedShooter.Outcome;
import trajlab.analysis.map.MapProjection;
import trajlab.analysis.map.WallbangMap;
import trajlab.analysis.pins.PinResult;
import trajlab.analysis.pins.Pins;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.project.Fixture;
import trajlab.project.LabFields;
import trajlab.project.Materials;
import trajlab.project.MeshCache;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;
import trajlab.project.SolvedScene;

/** The lab's tools against closed forms and against whole shots. */
class LabTest {
    private static final String FLOOR =
            "{'name': 'Floor', 'shape': 'box', 'size': [40, 40, 1], 'position': [0, 0, -0.5], 'material': 'Steel'}";
    private static final String WALLS = FLOOR
            + ", {'name': 'Pine', 'shape': 'box', 'size': [0.1, 8, 3], 'position': [10, 0, 1.5], 'material': 'Pine'}"
            + ", {'name': 'Steel', 'shape': 'box', 'size': [0.1, 8, 3], 'position': [-10, 0, 1.5], 'material': 'Steel'}";
    private static final Vec3 SPOT = new Vec3(0, 0, 1.3);

    @TempDir
    Path folder;

    private SolvedScene solve(String settings, String fields, String objects) {
        Project project = Fixture.standard(folder)
                .settings(settings)
                .classes("{'name': 'Pistol'" + fields + "}")
                .scene(objects, "{'name': 'Lane', 'class': 'Pistol', 'position': [0, 0, 1.3]}")
                .load();
        return Fixture.solve(project, project.mainScene());
    }

    private static Launch launch(SolvedScene solved) {
        return solved.volleys().get(0).launch();
    }

    private static AimedShooter gun(SolvedScene solved) {
        return new AimedShooter(solved.project(), solved.level(), launch(solved).type(), 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", 'hitscan': true", ", 'dragModel': 'g7'"})
    void theMapShowsWhatEachWallLetsThrough(String fields) {
        SolvedScene solved = solve("", ", 'damageScaling': 'speed'" + fields, WALLS);
        AimedShooter gun = gun(solved);
        double behind =
                25 * new WallPenetration(gun.type(), 370, 54, 0).exitSpeed(0.1).orElseThrow() / 370;
        for (boolean into : List.of(false, true)) {
            List<Integer> strides = new ArrayList<>();
            WallbangMap floor = new WallbangMap(MapProjection.floor(gun, SPOT, 1.3, 1.3), into, List.of(gun), 100)
                    .run(Progress.NONE, map -> strides.add(map.stride()));
            assertThat(strides).containsExactly(8, 4, 2, 1);
            assertThat(at(floor, new Vec3(5, 0, 0)).outcome()).isEqualTo(Outcome.OPEN);
            assertThat(at(floor, new Vec3(-15, 0, 0)).outcome()).isEqualTo(Outcome.STOPPED);
            assertThat(at(floor, new Vec3(15, 0, 0)).damage()).isCloseTo(behind, withinPercentage(3));
            WallbangMap walls = new WallbangMap(MapProjection.walls(gun, SPOT), into, List.of(gun), 64)
                    .run(Progress.NONE, map -> {});
            assertThat(at(walls, new Vec3(10, 0.5, 1.5)).damage()).isCloseTo(behind, withinPercentage(3));
            assertThat(at(walls, new Vec3(-10, 0.5, 1.5)).outcome()).isEqualTo(Outcome.STOPPED);
            assertThat(at(walls, new Vec3(0, 5, 0)).outcome()).isEqualTo(Outcome.NOTHING);
        }
    }

    private static AimedShooter.Result at(WallbangMap map, Vec3 point) {
        Vec3 place = map.layout().locate(point).times(map.size());
        return map.result(0, (int) place.x(), (int) place.y());
    }

    @ParameterizedTest
    @ValueSource(strings = {"'terminalSpeed': 40", "'dragModel': 'linear'", "'dragModel': 'quadratic'"})
    void theMapsQuickAimHitsInWind(String drag) {
        SolvedScene solved = solve(", 'wind': [3, 4, 0]", ", 'speed': 45, " + drag, FLOOR);
        for (int yaw = 0; yaw < 360; yaw += 45) {
            Vec3 target = SPOT.plus(LabShots.heading(yaw, yaw / 20.0), 25);
            Shot shot =
                    Shot.predict(solved.world(), gun(solved).aim(SPOT, target).orElseThrow());
            assertThat(LabShots.crossing(shot, target, target.minus(SPOT).normalized())
                            .orElseThrow()
                            .position()
                            .distance(target))
                    .isLessThan(0.03);
        }
    }

    @Test
    void aCancelledMapStops() {
        AimedShooter gun = gun(solve("", "", WALLS));
        WallbangMap map = new WallbangMap(MapProjection.floor(gun, SPOT, 1.3, 1.3), false, List.of(gun), 512);
        assertThatThrownBy(() -> map.run(
                        share -> {
                            if (share > 0.01) {
                                throw new CancellationException();
                            }
                        },
                        pass -> {}))
                .isInstanceOf(CancellationException.class);
        assertThat(map.stride()).isEqualTo(16);
    }

    @Test
    void dispersionMatchesAUniformCone() {
        SolvedScene solved = solve(
                "",
                ", 'hitscan': true, 'spread': 1",
                "{'name': 'Head', 'shape': 'sphere', 'radius': 0.4, 'position': [50, 0, 1.3], 'hitbox': true, 'zone': 'head'}");
        Dispersion.Setup setup = new Dispersion.Setup(6000, OptionalDouble.empty(), OptionalDouble.of(40));
        Dispersion result = Dispersion.of(solved, launch(solved), setup, Progress.NONE, soFar -> {});
        double cone = Math.tan(Math.toRadians(1));
        assertThat(40 * cone * Math.sqrt(0.5))
                .isBetween(result.radius(0.5).low(), result.radius(0.5).high());
        assertThat(result.radius(0.95).value()).isCloseTo(40 * cone * Math.sqrt(0.95), withinPercentage(1));
        assertThat(Math.pow(0.4045 / (50 * cone), 2))
                .isBetween(result.chance("head").low(), result.chance("head").high());
        assertThat(result.chance("foot").high()).isCloseTo(3.84 / 6004, withinPercentage(1));
        assertThat(Dispersion.of(solved, launch(solved), setup, Progress.NONE, soFar -> {}))
                .isEqualTo(result);
    }

    @Test
    void aRangeCardMatchesTheParabolaAndCountsShotsToKill() {
        SolvedScene solved = solve("", ", 'speed': 100, 'damage': 30, 'fireRate': 120", "");
        List<ProjectileClass> classes = List.of(launch(solved).type());
        RangeCard level = new RangeCard(solved.project(), classes, new RangeCard.Setup(SPOT, Vec3.Y, 100, 0, 0));
        assertThat(level.at(level.lines().get(0), 100).orElseThrow().drop()).isCloseTo(9.81 / 2, within(1e-9));
        assertThat(LineUp.byZone(level, 100, 100).json().get(1))
                .containsEntry("shots", 4.0)
                .hasEntrySatisfying("time", time -> assertThat((Double) time).isCloseTo(2.5, within(1e-9)));
        RangeCard zeroed = new RangeCard(solved.project(), classes, new RangeCard.Setup(SPOT, Vec3.Y, 100, 60, 0.05));
        assertThat(zeroed.at(zeroed.lines().get(0), 60).orElseThrow().drop()).isCloseTo(0, within(1e-9));
        assertThat(new RangeCard(solved.project(), classes, new RangeCard.Setup(SPOT, Vec3.Y, 5000, 5000, 0))
                        .warnings(DisplayUnits.METRES))
                .hasSize(2);
    }

    @Test
    void aThrowIsFoundThatRestsBehindAWallAndAnAimedLauncherFiresIt() {
        SolvedScene solved = solve("", ", 'speed': 12, 'penetration': 0, 'radius': 0.03, 'bounceFriction': 0.5", WALLS);
        Vec3 spot = new Vec3(15, 1, 0.03);
        ThrowSearch.Throw best = new ThrowSearch(solved.world(), launch(solved), 13, spot, 0.3, List.of())
                .run(Progress.NONE, soFar -> {})
                .within()
                .get(0);
        assertThat(best.bounces()).isPositive();
        Project aimed = AimResult.apply(
                solved.project(), solved.scene().launchers().get(0).id(), best.velocity());
        assertThat(LabShots.end(Fixture.solve(aimed, aimed.mainScene())
                                .volleys()
                                .get(0)
                                .shots()
                                .get(0))
                        .distance(spot))
                .isLessThan(0.3);
        assertThat(ProjectPhysics.of(aimed).type("Pistol").orElseThrow().speed())
                .isEqualTo(12);
    }

    @Test
    void aPlanMarksTheBlockedArcAndNotTheSurfaceThatTheTargetLiesOn() {
        SolvedScene solved = solve("", ", 'speed': 20", WALLS);
        AimResult plan = AimResult.of(
                solved.world(),
                launch(solved),
                new Vec3(15, 0, 0),
                Vec3.ZERO,
                AimStrategy.of(AimStrategy.By.SPEED, 20),
                DisplayUnits.METRES);
        assertThat(plan.flights()).map(AimResult.Flight::blockedBy).containsExactly("Pine", "");
    }

    @Test
    void aPinFollowsARenameAndSaysWhenItsObjectIsDeleted() {
        SolvedScene solved = solve("", "", WALLS);
        Entry offer = Pins.offers(solved, solved.volleys().get(0)).get(0);
        String wall = offer.get(LabFields.OBJECT);
        Project pinned = Pins.add(
                        solved.project(),
                        "main",
                        solved.scene().launchers().get(0).id(),
                        offer)
                .edit(wall, object -> object.withName("Fence"));
        Function<Project, PinResult> verdict = project -> new Pins(new MeshCache())
                .check(project, project.scenes(), DisplayUnits.METRES)
                .get(0);
        assertThat(verdict.apply(pinned).title()).isEqualTo("Lane passes Fence");
        assertThat(verdict.apply(pinned).status()).isEqualTo(PinResult.Status.PASS);
        assertThat(verdict.apply(Materials.withToughness(pinned, "Pine", 200)).found())
                .matches("it stops 0.04\\d+ m deep in it");
        assertThat(verdict.apply(pinned.remove(List.of(wall)))
                        .problem()
                        .orElseThrow()
                        .cause())
                .startsWith("its object \"Fence\" was deleted");
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0, true", "0.5, 80, true", "0.01, 0, false"})
    void aWallStopsAShotThatEndsInItOrBouncesOffIt(double thickness, double yaw, boolean stopped) {
        Project project = Fixture.standard(folder)
                .classes("{'name': 'Pistol', 'speed': 360, 'lifetime': 0.5}")
                .scene(
                        "{'name': 'Wall', 'shape': 'box', 'size': [" + thickness + ", 200, 9], 'position': [2, 0, 0]}",
                        "{'name': 'Lane', 'class': 'Pistol', 'direction': [1, " + Math.tan(Math.toRadians(yaw))
                                + ", 0], 'pins': [{'expect': 'blocked', 'object': 'Wall'}]}")
                .load();
        SolvedScene solved = Fixture.solve(project, project.mainScene());
        PinResult verdict = new Pins(new MeshCache())
                .check(project, project.scenes(), DisplayUnits.METRES)
                .get(0);

        assertThat(verdict.title()).isEqualTo("Lane is stopped by Wall");
        assertThat(verdict.status()).isEqualTo(stopped ? PinResult.Status.PASS : PinResult.Status.FAIL);
        assertThat(Pins.offers(solved, solved.volleys().get(0)))
                .map(offer -> offer.get(LabFields.EXPECT))
                .isEqualTo(
                        !stopped
                                ? List.of("passes")
                                : yaw > 0 ? List.of("blocked", "bounces") : List.of("blocked", "stops", "lands"));
    }
}
