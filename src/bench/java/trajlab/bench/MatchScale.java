package trajlab.bench;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.project.BodyFields;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.MeshCache;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.SceneSolver;

/**
 * Plays 64 players for 120 s at 60 Hz, and prints the heap that the finished run keeps. Each runs in a loop and fires a
 * rifle 100 times. The arguments are the numbers of crates among them, by default 0 and then 8. Run it with a heap of 512 MB.
 */
public final class MatchScale {
    private MatchScale() {}

    public static void main(String[] args) {
        System.out.printf(
                Locale.ROOT,
                "The heap's limit is %d MB.%n",
                Runtime.getRuntime().maxMemory() >> 20);
        System.out.println("| Players | Crates | Shots | Hits | Heap kept | Time |\n|---|---|---|---|---|---|");
        for (String crates : args.length == 0 ? new String[] {"0", "8"} : args) {
            for (int players : new int[] {16, 64}) {
                measure(players, Integer.parseInt(crates));
            }
        }
    }

    private static void measure(int players, int crates) {
        long start = System.nanoTime();
        MatchRun run = MatchRun.play(scenario(players, crates));
        double seconds = (System.nanoTime() - start) / 1e9;
        ManagementFactory.getMemoryMXBean().gc();
        long kept = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        System.out.printf(
                Locale.ROOT,
                "| %d | %d | %d | %d | %d MB | %.0f s |%n",
                players,
                crates,
                run.shots().size(),
                run.score().hits(),
                kept >> 20,
                seconds);
    }

    private static MatchScenario scenario(int players, int crates) {
        List<Entry> objects =
                new ArrayList<>(List.of(BodyBenchmark.box("Floor", new Vec3(200, 200, 1), new Vec3(0, 0, -0.5))));
        List<Entry> launchers = new ArrayList<>();
        for (int i = 0; i < players; i++) {
            Vec3 home = new Vec3(20 * (i % 2), 1.5 * i - 48, 0);
            double lap = 4 + i % 3;
            objects.add(ObjectFields.withShape(Entry.named("P" + i), "character")
                    .with(
                            ObjectFields.KEYFRAMES,
                            List.of(keyframe(0, home), keyframe(lap / 2, home.plus(Vec3.X, 6)), keyframe(lap, home)))
                    .with(ObjectFields.LOOP, true)
                    .with(NetworkFields.PING, 0.03 + 0.002 * i));
            launchers.add(Entry.named("Rifle " + i)
                    .with(LauncherFields.CLASS, "Ray")
                    .with(LauncherFields.OWNER, "P" + i)
                    .with(LauncherFields.POSITION, home.plus(Vec3.Z, 1.5))
                    .with(LauncherFields.FIRE_TIME, 0.5 + 0.01 * i)
                    .with(NetworkFields.TARGET, "P" + (i ^ 1))
                    .with(NetworkFields.SHOTS, 100.0)
                    .with(NetworkFields.INTERVAL, 1.15));
            if (i < crates) {
                objects.add(BodyBenchmark.box("Crate " + i, Vec3.ONE.times(0.5), home.plus(new Vec3(3, 0, 0.25)))
                        .with(BodyFields.DYNAMIC, true));
            }
        }
        Project project = Project.untitled()
                .addClass(Entry.named("Ray").override(ClassFields.HITSCAN, true).override(ClassFields.DAMAGE, 10.0))
                .withSettings(settings -> settings.with(NetworkFields.DURATION, 120.0));
        return MatchScenario.of(new SceneSolver(new MeshCache())
                .place(project, project.mainScene().withObjects(objects).withLaunchers(launchers)));
    }

    private static Entry keyframe(double time, Vec3 position) {
        return Entry.EMPTY.override(ObjectFields.KEY_TIME, time).override(ObjectFields.POSITION, position);
    }
}
