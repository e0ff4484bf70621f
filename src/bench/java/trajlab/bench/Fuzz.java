package trajlab.bench;

import com.code_intelligence.jazzer.Jazzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import trajlab.fuzz.Target;

/**
 * Runs Jazzer on one reader. The arguments are a {@link Target} and the seconds to run. What it learns, and any input
 * that breaks the reader, go into target/fuzz.
 */
public final class Fuzz {
    private static Target target;
    private static Path scratch;

    private Fuzz() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String name = args[0].toLowerCase(Locale.ROOT);
        Path corpus = Files.createDirectories(Path.of("target/fuzz", name));
        Jazzer.main(new String[] {
            "--target_class=" + Fuzz.class.getName(),
            "--target_args=" + name,
            "--instrumentation_includes=trajlab.**",
            "--reproducer_path=target/fuzz",
            "--keep_going=20",
            "-artifact_prefix=target/fuzz/" + name + "-",
            "-max_total_time=" + args[1],
            "-max_len=6000",
            "-timeout=20",
            "-rss_limit_mb=0",
            corpus.toString(),
            "src/test/resources/fuzz/" + name
        });
    }

    public static void fuzzerInitialize(String[] args) throws IOException {
        target = Target.valueOf(args[0].toUpperCase(Locale.ROOT));
        scratch = Files.createTempDirectory(Path.of("target/fuzz").toAbsolutePath(), "scratch");
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        target.read(bytes, scratch);
    }
}
