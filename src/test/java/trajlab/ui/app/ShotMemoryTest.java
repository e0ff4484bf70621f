package trajlab.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.project.MeshCache;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.ProjectFiles;
import trajlab.project.SceneSolver;
import trajlab.project.SolvedScene;

class ShotMemoryTest {
    @Test
    void keptShotsEqualFreshOnesThroughRandomEdits() {
        Project project = ProjectFiles.load(Path.of("sample-projects/warehouse"));
        MeshCache meshes = new MeshCache();
        meshes.load(project, project.mainScene(), Progress.NONE);
        ShotMemory memory = new ShotMemory();
        SceneSolver solver = new SceneSolver(meshes, memory::fly);
        Random random = new Random(7);
        List<Shot> last = List.of();
        int kept = 0;
        for (int step = 0; step < 300; step++) {
            SolvedScene solved = solver.solve(project, project.mainScene());
            List<Shot> shots = shots(solved);
            assertSame(shots, shots(new SceneSolver(meshes).solve(project, project.mainScene())));
            kept += (int) shots.stream().filter(last::contains).count();
            last = shots;
            assertThat(memory.traces(solved)).map(ShotTrace::shot).isEqualTo(shots);
            project = edited(project, random);
        }
        assertThat(kept).isGreaterThan(600);
    }

    private static Project edited(Project project, Random random) {
        List<Entry> objects = project.mainScene().objects();
        Entry object = objects.get(1 + random.nextInt(objects.size() - 1));
        Vec3 place = new Vec3(random.nextDouble(-4, 16), random.nextDouble(-7, 7), random.nextDouble(0, 5));
        return switch (random.nextInt(12)) {
            case 0 -> project.remove(List.of(object.id()));
            case 1 ->
                project.withScene(
                        "main",
                        scene -> scene.addObject(
                                object.copy(scene.freeName("Copy")).with(ObjectFields.POSITION, place)));
            case 2 -> project.withSettings(settings -> settings.with(ProjectFields.GRAVITY, random.nextDouble(8, 11)));
            default -> project.edit(object.id(), entry -> entry.with(ObjectFields.POSITION, place));
        };
    }

    private static List<Shot> shots(SolvedScene solved) {
        return solved.volleys().stream()
                .flatMap(volley -> volley.shots().stream())
                .toList();
    }

    private static void assertSame(List<Shot> kept, List<Shot> fresh) {
        for (int i = 0; i < fresh.size(); i++) {
            List<ShotEvent> expected = fresh.get(i).events();
            assertThat(kept.get(i).events()).zipSatisfy(expected, (a, b) -> {
                assertThat(a.type() + " " + a.solid()).isEqualTo(b.type() + " " + b.solid());
                assertThat(a.position().distance(b.position())).isLessThan(1e-6);
                assertThat(a.blast() == null ? 0 : a.blast().hits().size())
                        .isEqualTo(b.blast() == null ? 0 : b.blast().hits().size());
            });
        }
    }
}
