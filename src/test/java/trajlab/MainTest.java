package trajlab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    private record Outcome(int status, String output) {}

    @TempDir
    Path folder;

    private Outcome runWithoutDisplay(String option, String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                option,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("out").toFile());
        builder.environment().remove("DISPLAY");
        return new Outcome(builder.start().waitFor(), Files.readString(folder.resolve("out")));
    }

    @Test
    void aCommandLoadsNoJavaFx() throws Exception {
        Outcome outcome = runWithoutDisplay("-verbose:class", "shoot", "sample-projects/warehouse");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.output()).contains("Sliding door").doesNotContain("] javafx.");
    }

    @Test
    void withoutADisplayItSaysWhatToDo() throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"));
        Outcome outcome = runWithoutDisplay("-Xshare:auto", "sample-projects/warehouse");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.output()).startsWith("trajlab: there is no display").hasLineCount(1);
    }

    @Test
    void aMissingPathIsNamed() throws Exception {
        Outcome outcome = runWithoutDisplay("-Xshare:auto", "level.glb");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.output().strip()).isEqualTo("trajlab: level.glb: no such file or folder");
    }
}
