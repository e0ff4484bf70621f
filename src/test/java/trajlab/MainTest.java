package trajlab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.files.AtomicFile;

class MainTest {
    @Test
    void aCommandLoadsNoJavaFx() throws Exception {
        Program.Outcome outcome = Program.with("-verbose:class").run("shoot", "sample-projects/warehouse");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.output()).contains("Sliding door").doesNotContain("] javafx.");
    }

    @Test
    void withoutADisplayItSaysWhatToDo() throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"));
        Program.Outcome outcome = Program.with().run("sample-projects/warehouse");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.output()).startsWith("trajlab: there is no display").hasLineCount(1);
    }

    @Test
    void aMissingPathIsNamed() throws Exception {
        Program.Outcome outcome = Program.with().run("level.glb");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.output().strip()).isEqualTo("trajlab: level.glb: no such file or folder");
    }

    @Test
    void aSampleIsFoundFromAnyFolder(@TempDir Path home) throws Exception {
        AtomicFile.write(
                home.resolve("sample-projects/own/project.json"),
                "{\"format\": \"trajlab-project/1\", \"name\": \"Own\"}".getBytes(UTF_8));
        assertThat(Program.with("-Dtrajlab.home=" + home)
                        .run("info", "sample-projects/own")
                        .output())
                .contains("Own");
    }
}
