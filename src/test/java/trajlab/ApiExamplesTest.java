package trajlab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.ballistics.Shot;

class ApiExamplesTest {
    private static final Pattern EXAMPLE = Pattern.compile("```java\n(.*?)```\\s*```text\n(.*?)```", Pattern.DOTALL);

    /** They run with the library alone on the class path, as a game server would have it. */
    @Test
    void theManualsExamplesPrintWhatItSays(@TempDir Path folder)
            throws IOException, InterruptedException, URISyntaxException {
        List<MatchResult> examples = EXAMPLE.matcher(Files.readString(Path.of("docs/api.md")))
                .results()
                .toList();
        assertThat(examples).isNotEmpty();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = homeOf(Shot.class) + File.pathSeparator + homeOf(Nullable.class);
        for (MatchResult example : examples) {
            Path source = Files.writeString(folder.resolve("Example.java"), example.group(1));
            Process run = new ProcessBuilder(java, "-cp", classPath, source.toString())
                    .redirectErrorStream(true)
                    .start();
            assertThat(new String(run.getInputStream().readAllBytes(), UTF_8))
                    .isEqualToNormalizingNewlines(example.group(2));
            assertThat(run.waitFor()).isZero();
        }
    }

    private static Path homeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
