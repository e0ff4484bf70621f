package trajlab.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import org.apache.commons.io.FileUtils;
import trajlab.audit.Audit;
import trajlab.audit.PlaytestAudit;
import trajlab.mesh.Progress;
import trajlab.session.MatchFolders;
import trajlab.session.Session;

/** Times 200 copies of the Godot sample's match against one warm audit on one thread, and then again from the cache. */
public final class PlaytestScale {
    private static final Path SAMPLE = Path.of("sample-projects/godot-shooter");
    private static final int MATCHES = 200;

    private PlaytestScale() {}

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory("playtest");
        for (int i = 0; i < MATCHES; i++) {
            FileUtils.copyDirectory(
                    SAMPLE.toFile(),
                    folder.resolve("m" + i).toFile(),
                    file -> !file.getName().equals("game"));
        }
        ForkJoinPool one = new ForkJoinPool(1);
        double[] single = new double[40];
        for (int i = 0; i < single.length; i++) {
            long start = System.nanoTime();
            one.submit(() -> {
                        try (Session session = Session.read(List.of(SAMPLE))) {
                            return new Audit(session.recordings().get(0))
                                    .findings()
                                    .size();
                        }
                    })
                    .get();
            single[i] = (System.nanoTime() - start) / 1e9;
        }
        double warm = Arrays.stream(single, 30, 40).sorted().toArray()[5];
        for (String run : List.of("first", "cached")) {
            long start = System.nanoTime();
            new PlaytestAudit(Double.NaN, folder.resolve(".cache"), (match, findings) -> Map.of())
                    .run(MatchFolders.matches(List.of(folder)), Progress.NONE);
            double seconds = (System.nanoTime() - start) / 1e9;
            System.out.printf(
                    Locale.ROOT, "%s run: %.1f s, %.0f times one match's %.3f s%n", run, seconds, seconds / warm, warm);
        }
        FileUtils.deleteDirectory(folder.toFile());
    }
}
