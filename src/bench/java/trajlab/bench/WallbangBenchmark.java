package trajlab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Random;
import trajlab.analysis.LabShots;
import trajlab.analysis.map.AimedShooter;
import trajlab.analysis.map.MapPicture;
import trajlab.analysis.map.MapProjection;
import trajlab.analysis.map.WallbangMap;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;

/**
 * A 512×512 wallbang map against the shot benchmark's batch, in the same level and run. Arguments are levels, as {@code
 * FILE} or {@code FILE@SCALE}; without one it takes the terrain.
 */
public final class WallbangBenchmark {
    private static final int SIZE = 512;
    private static final int SPOTS = 5;

    private WallbangBenchmark() {}

    /** Times in ms. */
    private record Timing(double coarse, double full, long shots) {}

    public static void main(String[] args) {
        for (String name : args.length == 0 ? List.of(Level.TERRAIN) : List.of(args)) {
            ShotBenchmark.Ours level = new ShotBenchmark.Ours();
            level.name = name;
            level.setUp();
            // All of it is the default 50 MPa, like pine, so a rifle goes through wall after wall.
            Project project = Project.untitled()
                    .addClass(Entry.named("Rifle")
                            .with(ClassFields.LAUNCH_SPEED, 833.0)
                            .with(ClassFields.MASS, 0.00946)
                            .with(ClassFields.RADIUS, 0.00391)
                            .with(ClassFields.TERMINAL_SPEED, OptionalDouble.of(19)));
            List<Vec3> spots = Level.muzzles(level.mesh, SPOTS, new Random(4));
            System.out.printf(
                    Locale.ROOT,
                    "%s: the first map after start-up is coarse after %.0f ms%n",
                    name,
                    map(project, level.bouncy, spots.get(0), false).coarse());
            for (boolean walls : List.of(false, true)) {
                batchRate(level, 3000);
                map(project, level.bouncy, spots.get(1), walls);
                List<Timing> maps = new ArrayList<>();
                List<Double> batches = new ArrayList<>();
                for (Vec3 spot : spots) {
                    maps.add(map(project, level.bouncy, spot, walls));
                    batches.add(batchRate(level, 300));
                }
                double batch = LabShots.median(batches.stream().mapToDouble(rate -> rate));
                double rate = maps.stream().mapToLong(Timing::shots).sum()
                        / maps.stream().mapToDouble(Timing::full).sum();
                System.out.printf(
                        Locale.ROOT,
                        "  %-5s coarse after %.0f ms at worst, done after %.0f ms; %.0f shots a ms, %.2fx the batch's %.0f%n",
                        walls ? "walls" : "floor",
                        maps.stream().mapToDouble(Timing::coarse).max().orElseThrow(),
                        LabShots.median(maps.stream().mapToDouble(Timing::full)),
                        rate,
                        rate / batch,
                        batch);
            }
        }
    }

    /** Shots a ms. */
    static double batchRate(ShotBenchmark.Ours level, int milliseconds) {
        long start = System.nanoTime();
        long shots = 0;
        while (System.nanoTime() - start < milliseconds * 1e6) {
            shots += Shot.predictAll(level.bouncy, level.launches).size();
        }
        return shots * 1e6 / (System.nanoTime() - start);
    }

    /** From nothing to each pass's picture. Cells without a floor or a wall take time, and do not count as shots. */
    private static Timing map(Project project, World world, Vec3 spot, boolean walls) {
        long start = System.nanoTime();
        AimedShooter gun = new AimedShooter(
                project, world, ProjectPhysics.of(project).type("Rifle").orElseThrow(), 0);
        List<Timing> passes = new ArrayList<>();
        new WallbangMap(
                        walls ? MapProjection.walls(gun, spot) : MapProjection.floor(gun, spot, 1.3, spot.z()),
                        false,
                        List.of(gun),
                        SIZE)
                .run(Progress.NONE, pass -> {
                    int tested = new MapPicture(pass, List.of("Rifle")).tested();
                    passes.add(new Timing(0, (System.nanoTime() - start) / 1e6, tested));
                });
        Timing last = passes.get(passes.size() - 1);
        return new Timing(passes.get(0).full(), last.full(), last.shots());
    }
}
