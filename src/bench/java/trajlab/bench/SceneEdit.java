package trajlab.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.LongSupplier;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.MeshCache;
import trajlab.project.ObjectFields;
import trajlab.project.Problems;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.SceneSolver;

/** Edits a scene of 2,000 objects and 100 launchers and solves it again, beside solving it from nothing. */
public final class SceneEdit {
    private final MeshCache meshes = new MeshCache();
    private final SceneSolver solver = new SceneSolver(meshes);
    private final Random random = new Random(1);
    private Project project = ProjectFiles.load(Path.of("sample-projects/firing-range"));

    private SceneEdit() {
        List<Entry> objects = new ArrayList<>(List.of(box("Ground", new Vec3(400, 400, 1), new Vec3(0, 0, -0.5))));
        while (objects.size() < 2000) {
            objects.add(box("Wall " + objects.size(), new Vec3(0.1, 2, 2), somewhere()));
        }
        List<Entry> launchers = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            launchers.add(Entry.named("Launcher " + i)
                    .with(
                            LauncherFields.CLASS,
                            List.of("Pistol", "Rifle", "Arrow", "Grenade").get(i % 4))
                    .with(LauncherFields.POSITION, somewhere()));
        }
        project = project.withScene("main", scene -> scene.withObjects(objects).withLaunchers(launchers));
        meshes.load(project, project.mainScene(), Progress.NONE);
    }

    public static void main(String[] args) {
        SceneEdit bench = new SceneEdit();
        String wall = bench.project.mainScene().objects().get(7).id();
        String launcher = bench.project.mainScene().launchers().get(7).id();
        List<String> names = List.of(
                "solve from nothing", "move an object and solve", "move a launcher and solve", "list the problems");
        List<LongSupplier> jobs = List.of(
                () -> new SceneSolver(bench.meshes)
                        .solve(bench.project, bench.project.mainScene())
                        .volleys()
                        .size(),
                () -> bench.move(wall),
                () -> bench.move(launcher),
                () -> 1 + Problems.of(bench.project, bench.meshes).size());
        for (int warmUp = 0; warmUp < 3; warmUp++) {
            TableOpen.medians(jobs);
        }
        double[] medians = TableOpen.medians(jobs);
        for (int i = 0; i < medians.length; i++) {
            System.out.printf(
                    Locale.ROOT, "%-26s %8.2f ms %6.2fx%n", names.get(i), medians[i], medians[i] / medians[0]);
        }
    }

    private long move(String id) {
        project = project.edit(id, entry -> entry.with(ObjectFields.POSITION, somewhere()));
        return solver.solve(project, project.mainScene()).volleys().size();
    }

    private Vec3 somewhere() {
        return new Vec3(random.nextDouble(-50, 50), random.nextDouble(-50, 50), 1);
    }

    private static Entry box(String name, Vec3 size, Vec3 position) {
        return ObjectFields.withShape(Entry.named(name), "box")
                .with(ObjectFields.SIZE, size)
                .with(ObjectFields.POSITION, position)
                .with(ObjectFields.MATERIAL, "Pine");
    }
}
