package trajlab.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import trajlab.analysis.level.LeakSearch;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.project.MeshCache;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.project.SceneSolver;
import trajlab.project.SolvedScene;
import trajlab.ui.app.Samples;

/** The search of a whole level for leaks, against batches of shots in the same level and run. It takes a mesh file. */
public final class LeakBenchmark {
    private static final int ROUNDS = 4;

    private LeakBenchmark() {}

    public static void main(String[] args) {
        ShotBenchmark.Ours level = new ShotBenchmark.Ours();
        level.name = args[0];
        level.setUp();
        Scene scene = Scene.empty("main")
                .addObject(ObjectFields.withShape(Entry.named("Level"), "mesh")
                        .with(
                                ObjectFields.FILE,
                                Path.of(args[0]).toAbsolutePath().toString()));
        Project project = Samples.empty().withScenes(List.of(scene));
        MeshCache meshes = new MeshCache();
        meshes.load(project, scene, Progress.NONE);
        SolvedScene solved = new SceneSolver(meshes).place(project, scene);
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            List<Long> passes = new ArrayList<>();
            LeakSearch.Ranking ranking = new LeakSearch(
                            solved, LeakSearch.piercing(solved), Optional.empty(), Optional.empty(), Progress.NONE)
                    .run(LeakSearch.USUAL_SHOTS, Progress.NONE, soFar -> passes.add(System.nanoTime()));
            long end = System.nanoTime();
            double rate = ranking.shots() * 1e6 / (end - start);
            double batch = WallbangBenchmark.batchRate(level, 1500);
            System.out.printf(
                    Locale.ROOT,
                    "first ranking after %.0f ms, %d leaks after %.0f ms; %.0f shots a ms, %.2fx the batch's %.0f%n",
                    ((passes.isEmpty() ? end : passes.get(0)) - start) / 1e6,
                    ranking.leaks().size(),
                    (end - start) / 1e6,
                    rate,
                    rate / batch,
                    batch);
        }
    }
}
