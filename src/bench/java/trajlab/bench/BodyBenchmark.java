package trajlab.bench;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.ClientStats;
import trajlab.project.BodyFields;
import trajlab.project.Entry;
import trajlab.project.MeshCache;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.ReplicationFields;
import trajlab.project.Scene;
import trajlab.project.SceneSolver;

/** A whole tick of the simulator, with a server and a predicting client, against ode4j's bare steps of those two worlds. */
public final class BodyBenchmark {
    private static final int ROUNDS = 5;

    private BodyBenchmark() {}

    public static void main(String[] args) {
        MatchScenario sleeping = scene(20, 480);
        // The first pass only warms up.
        measure(scene(100, 100));
        System.out.println("| Boxes | Our tick | Bare steps | Ratio |\n|---|---|---|---|");
        System.out.println("| 50 falling into a pile | " + measure(scene(50, 0)));
        System.out.println("| 200 falling into a pile | " + measure(scene(200, 0)));
        System.out.println("| 20 falling, and 480 asleep | " + measure(sleeping));
        System.out.printf(
                Locale.ROOT,
                "Bytes a second in the last: %.0f with changes only, %.0f with everything%n",
                bytes(sleeping),
                bytes(sleeping.withSettings(settings -> settings.with(ReplicationFields.CHANGES_ONLY, false))));
    }

    private static double bytes(MatchScenario setup) {
        MatchRun run = MatchRun.play(setup);
        return ClientStats.of(run, run.clients().get(0)).bytesDown();
    }

    private static MatchScenario scene(int falling, int asleep) {
        Random random = new Random(1);
        List<Entry> objects = new ArrayList<>(List.of(box("Floor", new Vec3(200, 200, 1), new Vec3(0, 0, -0.5))));
        int side = (int) Math.ceil(Math.sqrt(falling / 4.0));
        for (int i = 0; i < falling + asleep; i++) {
            int across = i < falling ? side : 25;
            int row = i / across;
            int layer = row / across;
            Vec3 place = i < falling
                    ? new Vec3(0.9 * (i % across), 0.9 * (row % across), 0.6 + 0.9 * layer)
                    : new Vec3(20 + i % across, row, 0.25);
            Vec3 turn =
                    new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble()).times(i < falling ? 90 : 0);
            objects.add(box("Box " + i, Vec3.ONE.times(0.5), place)
                    .with(ObjectFields.ROTATION, turn)
                    .with(BodyFields.DYNAMIC, true)
                    .with(BodyFields.ASLEEP, i >= falling));
        }
        Project project = Project.untitled().withSettings(settings -> settings.with(NetworkFields.DURATION, 2.5));
        Scene scene = project.mainScene().withObjects(objects);
        return MatchScenario.of(new SceneSolver(new MeshCache()).place(project, scene));
    }

    static Entry box(String name, Vec3 size, Vec3 position) {
        return ObjectFields.withShape(Entry.named(name), "box")
                .with(ObjectFields.SIZE, size)
                .with(ObjectFields.POSITION, position);
    }

    private static String measure(MatchScenario setup) {
        double[] ours = new double[ROUNDS];
        double[] bare = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            MatchRun run = MatchRun.play(setup);
            ours[round] = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6 / setup.ticks();
            start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            for (int frames :
                    List.of(setup.ticks(), setup.ticks() + run.clients().get(0).offset() + 1)) {
                BareOde world = new BareOde(setup.layout());
                for (int frame = 0; frame < frames; frame++) {
                    world.step(frame);
                }
            }
            bare[round] = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6 / setup.ticks();
        }
        Arrays.sort(ours);
        Arrays.sort(bare);
        return String.format(
                Locale.ROOT,
                "%.2f ms | %.2f ms | %.2f |",
                ours[ROUNDS / 2],
                bare[ROUNDS / 2],
                ours[ROUNDS / 2] / bare[ROUNDS / 2]);
    }
}
