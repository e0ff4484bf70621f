package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;

class SceneSolverTest {
    private static final String SHEETS = """
            v 5 -2 -2\nv 5 -2 2\nv 5 2 0\nv 6 -2 -2\nv 6 -2 2\nv 6 2 0\nv 7 -2 -2\nv 7 -2 2\nv 7 2 0
            o Door\nusemtl M_Wood\nf 1 2 3\no UCX_Door\nf 4 5 6\no Pane\nusemtl M_Glass\nf 7 8 9
            """;
    private static final String MESH =
            "{'name': 'Level', 'shape': 'mesh', 'file': 'm.obj', 'axes': 'trajlab', 'thickness': 0.01, 'material': 'Pine'";

    @TempDir
    Path folder;

    private List<String> entries(String more) {
        Project project = Fixture.standard(folder)
                .write("m.obj", SHEETS)
                .scene(MESH + more + "}", "{'class': 'Pistol'}")
                .load();
        return Fixture.events(project).stream()
                .filter(event -> event.type() == EventType.PENETRATE)
                .map(event -> Math.round(event.position().x()) + " " + event.material())
                .toList();
    }

    @Test
    void collisionNamesMaterialsAndNodeOverridesReachThePhysics() {
        assertThat(entries("")).containsExactly("6 Pine", "7 Pine");
        assertThat(entries(", 'materials': {'m_glass': 'Glass'}")).containsExactly("6 Pine", "7 Glass");
        assertThat(entries(", 'nodes': {'Door': {'collides': true, 'material': 'Oak'}, 'Pane': {'collides': false}}"))
                .containsExactly("5 Oak", "6 Pine");
    }

    @Test
    void theGamesScaleIsMappedByFactorCurveOrRow() {
        Fixture files = Fixture.standard(folder).write("tables/t.csv", "---,Hard\nPine,3\n");
        String column = ", 'columns': {'Toughness': 'Hard'}, ";

        assertThat(List.of(
                        "'toughnessScale': 20",
                        "'toughnessCurve': [[0, 0], [2, 10], [4, 110]]",
                        "'toughnessCurve': [[0, 0], [1, 20]]",
                        "'toughnessScale': 2, 'toughnessRows': {'PINE': 60}"))
                .allSatisfy(mapping -> {
                    List<ShotEvent> events =
                            Fixture.events(files.settings(column + mapping).load());
                    double lost = events.get(0).velocity().lengthSquared()
                            - events.get(1).velocity().lengthSquared();
                    assertThat(lost / (2 * 0.1) * 0.008 / (Math.PI * 0.0045 * 0.0045) / 1e6)
                            .isCloseTo(60, within(1e-3));
                });
    }

    @Test
    void anEditRebuildsOnlyWhatItTouched() {
        Project project = Fixture.standard(folder)
                .write("m.obj", SHEETS)
                .scene(
                        MESH + "}, " + MESH + ", 'position': [0, 9, 0]}, " + Fixture.WALL,
                        "{'name': 'A', 'class': 'Pistol'}, {'name': 'B', 'class': 'AP'}")
                .load();
        MeshCache meshes = new MeshCache();
        SceneSolver solver = new SceneSolver(meshes);
        assertThat(solver.solve(project, project.mainScene()).world().solids()).hasSize(1);
        meshes.load(project, project.mainScene(), Progress.NONE);
        SolvedScene first = solver.solve(project, project.mainScene());

        Project moved = project.edit(
                project.mainScene().objects().get(0).id(), entry -> entry.with(ObjectFields.POSITION, Vec3.X));
        SolvedScene second = solver.solve(moved, moved.mainScene());
        assertThat(second.world().solids().get(0).shape())
                .isSameAs(first.world().solids().get(1).shape());
        assertThat(second.world().solids().get(2))
                .isSameAs(first.world().solids().get(2));
        assertThat(second.volleys()
                        .get(0)
                        .shots()
                        .get(0)
                        .events()
                        .get(0)
                        .position()
                        .x())
                .isCloseTo(7, within(1e-6));

        Project aimed = moved.edit(
                moved.mainScene().launchers().get(1).id(), entry -> entry.with(LauncherFields.DIRECTION, Vec3.Z));
        SolvedScene third = solver.solve(aimed, aimed.mainScene());
        assertThat(third.volleys().get(0)).isSameAs(second.volleys().get(0));
        assertThat(third.volleys().get(1).shots().get(0).events()).hasSize(1);
    }

    @Test
    void aMeshThatChangesOnDiskIsReadAgain() {
        Fixture files = Fixture.standard(folder).write("m.obj", SHEETS).scene(MESH + "}", "{'class': 'Pistol'}");
        Project project = files.load();
        MeshCache meshes = new MeshCache();
        SceneSolver solver = new SceneSolver(meshes);
        meshes.load(project, project.mainScene(), Progress.NONE);
        solver.solve(project, project.mainScene());

        files.write("m.obj", "v 2 -2 -2\nv 2 -2 2\nv 2 2 0\nf 1 2 3\n");
        assertThat(meshes.dropChanged()).containsExactly(folder.resolve("m.obj"));
        meshes.load(project, project.mainScene(), Progress.NONE);
        assertThat(solver.solve(project, project.mainScene())
                        .world()
                        .solids()
                        .get(0)
                        .bounds()
                        .centre()
                        .x())
                .isCloseTo(2, within(1e-3));
    }
}
