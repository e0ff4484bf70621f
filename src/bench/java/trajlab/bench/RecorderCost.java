package trajlab.bench;

import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import trajlab.geometry.Axes;
import trajlab.geometry.Pose;
import trajlab.recorder.Recorder;
import trajlab.session.SessionWriter;

/** The game thread's processor time for a frame of 10 players with 19 hitboxes: with the recorder, and writing it itself. */
public final class RecorderCost {
    private static final int FRAMES = 2000;

    private RecorderCost() {}

    public static void main(String[] args) throws IOException {
        double[] flat = new Random(1).doubles(19 * Pose.SIZE).toArray();
        List<Pose> poses = IntStream.range(0, 19)
                .mapToObj(i -> Pose.of(flat, i * Pose.SIZE))
                .toList();
        List<String> ids = IntStream.range(0, 10).mapToObj(i -> "p" + i).toList();
        Path file = Files.createTempFile("trajlab-recorder", ".jsonl");
        double recorded = 0;
        double direct = 0;
        try (Recorder recorder = Recorder.server(64).open(file)) {
            SessionWriter out = new SessionWriter(Writer.nullWriter(), Axes.TRAJLAB);
            for (int round = 0; round < 8; round++) {
                long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                for (int frame = 0; frame < FRAMES; frame++) {
                    ids.forEach(id -> recorder.actor(id, Pose.IDENTITY, flat));
                    recorder.frame((round * FRAMES + frame) / 64.0);
                }
                long middle = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                for (int frame = 0; frame < FRAMES; frame++) {
                    out.frame(
                                    frame,
                                    ids.stream()
                                            .map(id -> out.actor(id, Pose.IDENTITY, poses))
                                            .toList())
                            .write();
                }
                recorded = (middle - start) / 1e3 / FRAMES;
                direct = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - middle) / 1e3 / FRAMES;
            }
        } finally {
            Files.delete(file);
        }
        System.out.printf(
                Locale.ROOT,
                "recorder %.1f µs a frame; formatting on the spot %.0f µs, %.0fx%n",
                recorded,
                direct,
                direct / recorded);
    }
}
