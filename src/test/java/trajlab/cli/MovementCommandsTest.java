package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.cli.Run.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.WallPenetration;
import trajlab.analysis.aim.AimResult;
import trajlab.analysis.aim.AimStrategy;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.files.Json;
import trajlab.geometry.Vec3;
import trajlab.project.ClassExport;
import trajlab.project.DamageRule;
import trajlab.project.Fixture;
import trajlab.project.MovementFields;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;
import trajlab.project.SolvedScene;
import trajlab.project.SurfaceTable;
import trajlab.table.DataTable;

/** The engines' movements through projects and commands. */
class MovementCommandsTest {
    private static final String FLOOR =
            "{'name': 'Floor', 'shape': 'box', 'size': [90, 90, 2], 'position': [0, 0, -1], 'material': 'Sand'}";

    @TempDir
    Path folder;

    private Fixture project(String fields, String launcher) {
        return Fixture.standard(folder)
                .classes("{'name': 'G', 'speed': 12, 'mass': 0.4, 'radius': 0.05, 'penetration': 0, " + fields + "}")
                .scene(
                        FLOOR,
                        "{'name': 'Hand', 'class': 'G', 'position': [0, 0, 1.5], 'direction': [1, 0, 1]" + launcher
                                + "}");
    }

    private static ProjectileClass type(Project project, String name) {
        return ProjectPhysics.of(project).type(name).orElseThrow();
    }

    @Test
    void aClassTakesItsOwnEnginesDefaultsAndNotItsParents() {
        Project project = Fixture.standard(folder)
                .classes(
                        "{'name': 'A', 'movement': 'Unity Rigidbody (PhysX)', 'angularDrag': 2}, {'name': 'B', 'parent': 'A', 'movement': 'jolt'}")
                .scene("", "")
                .load();
        assertThat(List.of(type(project, "A").tickRate(), type(project, "A").slideFriction()))
                .containsExactly(50.0, 0.6);
        assertThat(List.of(
                        type(project, "B").tickRate(),
                        type(project, "B").slideFriction(),
                        type(project, "B").angularDrag()))
                .containsExactly(60.0, 0.2, 2.0);
        Project source = project.edit(
                project.classes().named("B").orElseThrow().id(),
                entry -> entry.override(MovementFields.MOVEMENT, "source"));
        assertThat(9.81 * type(source, "B").gravityScale()).isCloseTo(320 * 0.0254, within(1e-4));
    }

    @Test
    void aMaterialsColumnsCountOnlyOnceTheyAreMapped() {
        Fixture fixture = project("'bounciness': 0.6", "")
                .write("tables/t.csv", "---,Toughness,Bounciness,Grip\nSand,20,0.2,much\n");
        ToDoubleFunction<Project> kept = project -> {
            ShotEvent bounce = Fixture.events(project).get(0);
            return -bounce.velocity().z() / bounce.velocityBefore().z();
        };
        assertThat(kept.applyAsDouble(fixture.load())).isCloseTo(0.6, within(1e-12));
        assertThat(kept.applyAsDouble(SurfaceTable.map(fixture.load(), "Bounciness", "Bounciness")))
                .isCloseTo(0.4, within(1e-12));
        assertThat(Fixture.problems(SurfaceTable.map(fixture.load(), "Friction", "Grip")))
                .anyMatch(problem -> problem.message().contains("much"));
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void aimHitsItsTargetInEveryMovement(Movement movement) {
        Project project = project(
                        "'inheritVelocity': 0.5, 'movement': '" + movement.key() + "'",
                        ", 'throwerVelocity': [0, 3, 0]")
                .load();
        SolvedScene solved = Fixture.solve(project, project.mainScene());
        Vec3 target = new Vec3(8, 2, 1);
        AimResult aimed = AimResult.of(
                solved.world(),
                solved.volleys().get(0).launch(),
                target,
                Vec3.ZERO,
                new AimStrategy(AimStrategy.By.TIME, 1.2, Vec3.ZERO),
                DisplayUnits.METRES);
        Project after = AimResult.apply(
                project,
                project.mainScene().launchers().get(0).id(),
                aimed.flights().get(0).velocity());
        Shot shot =
                Fixture.solve(after, after.mainScene()).volleys().get(0).shots().get(0);
        assertThat(shot.stateAt(1.2).position().distance(target)).isLessThan(movement == Movement.QUAKE3 ? 0.04 : 1e-4);
        assertThat(after.classes().names()).containsExactly("G");
    }

    @Test
    void landingsAndAPinSayWhetherALineUpWorksAtTwoRates() {
        String fields = "'movement': 'physx', 'bounciness': 0.4, 'continuous': true, 'fuse': 4";
        project(fields, "");
        Map<String, Object> wide = run("landings", folder, "--rates", "64,128", "--radius", "30", "--json")
                .json();
        assertThat(Json.items(wide.get("rates")))
                .extracting(rate -> Json.members(rate).get("share"))
                .containsExactly(1.0, 1.0);
        assertThat((Double) run("landings", folder, "--aim-error", "0", "--json")
                        .first("rates")
                        .get("radius90"))
                .as("phase alone")
                .isGreaterThan(0.3);
        String pin = ", 'pins': [{'expect': 'lands', 'position': " + Json.write(wide.get("spot"))
                + ", 'repeatShare': 0.9, 'tickRates': [64, 128], 'radius': ";
        project(fields, pin + "30}]");
        assertThat(run("check", folder).status()).isZero();
        project(fields, pin + "0.05}]");
        Run failed = run("check", folder);
        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.out()).contains("in 90% of repeats at 64 and 128 Hz");
        run("landings", folder, "--rates", "0").refuses("--rates");
    }

    @Test
    void theSampleWarnsOfTunnellingAndItsMissileHomes() {
        Project project = Fixture.sample("engines", folder).load();
        List<Shot> shots = Fixture.solve(project, project.scene("tricks").orElseThrow()).volleys().stream()
                .map(volley -> volley.shots().get(0))
                .toList();
        assertThat(shots.get(0).warning()).contains("tunnel through Fence");
        assertThat(shots.get(3).events().get(0).solid().name()).isEqualTo("Drone");
        assertThat(Fixture.solve(project, project.mainScene()).volleys().stream()
                        .map(volley -> volley.launch().type().movement()))
                .containsExactly(Movement.values());
    }

    @Test
    void anExportForUnrealHasTheComponentsNames() {
        ClassExport export =
                ClassExport.complete(project("'movement': 'unreal'", "").load());
        DataTable table = export.table();
        assertThat(table.columns())
                .contains("InitialSpeed", "MaxSpeed", "bShouldBounce", "Friction", "ProjectileGravityScale")
                .doesNotContain("MaxSpin");
        assertThat(Double.parseDouble(table.cell(0, table.findColumn("BounceVelocityStopSimulatingThreshold"))))
                .isEqualTo(5);
    }

    @Test
    void aBudgetSetsTheMatrixAndTheDamageBehindAWall() {
        Project project = Fixture.standard(folder)
                .classes(
                        "{'name': 'R', 'hitscan': true, 'wallRule': 'budget', 'budget': 0.4, 'budgetFalloff': 2, 'damage': 100}")
                .scene(
                        "{'name': 'W', 'shape': 'box', 'size': [0.1, 4, 4], 'position': [5, 0, 0], 'material': 'Pine'}, {'name': 'T', 'shape': 'sphere', 'radius': 0.3, 'position': [9, 0, 0], 'hitbox': true}",
                        "{'name': 'L', 'class': 'R'}")
                .write("tables/t.csv", "---,Toughness\nPine,100\n")
                .load();
        SolvedScene solved = Fixture.solve(project, project.mainScene());
        assertThat(DamageRule.of(
                                solved,
                                solved.volleys().get(0),
                                solved.volleys().get(0).shots().get(0).events().get(2))
                        .orElseThrow())
                .isCloseTo(25, within(1e-3));
        ProjectileClass rifle = type(project, "R");
        assertThat(new WallPenetration(rifle, rifle.speed(), 100, 0).greatestThickness())
                .isCloseTo(0.2, within(1e-9));
    }
}
