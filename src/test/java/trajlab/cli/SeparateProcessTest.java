package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process shows: its descriptors, its locale, and locks against other processes. */
@EnabledOnOs(OS.LINUX)
class SeparateProcessTest {
    @TempDir
    Path folder;

    /** Runs a shell script in which {@code trajlab} is the program, and returns all that it prints. */
    private String shell(String script) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        "sh", "-c", "trajlab() { \"$JAVA\" -XX:TieredStopAtLevel=1 trajlab.Main \"$@\"; }\n" + script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.environment()
                .put(
                        "CLASSPATH",
                        System.getProperty("java.class.path")
                                .replaceAll("(^|:)(?!/)", "$1" + Path.of("").toAbsolutePath() + "/"));
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return printed;
    }

    @Test
    void editsAtOnceAreAllKeptAndLeaveNoOtherFile() throws Exception {
        Files.writeString(folder.resolve("t.csv"), "---,T\nA,1\nB,1\nC,1\nD,1\n" + "\n".repeat(500_000));
        Files.writeString(folder.resolve(".trajlab-killed.tmp"), "half");
        Files.createFile(folder.resolve(".trajlab.lock"));
        shell("for row in A B C D; do trajlab table set t.csv $row T 2 & done; wait");
        assertThat(Files.readAllLines(folder.resolve("t.csv"))).startsWith("---,T", "A,2", "B,2", "C,2", "D,2");
        assertThat(folder.toFile().list()).containsExactly("t.csv");
    }

    @Test
    void pipesAndRedirectedStreamsAreWrittenTo() throws Exception {
        Files.writeString(folder.resolve("t.csv"), "---,T\nA,1\n");
        assertThat(shell("""
                        mkfifo pipe; timeout 60 cat pipe >read & trajlab table convert t.csv pipe >/dev/null; wait
                        test -p pipe && echo still a pipe
                        { echo first; trajlab table convert t.csv /dev/stdout; } >log
                        trajlab table show t.csv >/dev/full 2>/dev/null; echo status $?""")).isEqualTo("still a pipe\nstatus 2\n");
        assertThat(Files.readAllLines(folder.resolve("read"))).containsExactly("---,T", "A,\"1\"");
        assertThat(Files.readAllLines(folder.resolve("log"))).startsWith("first", "---,T", "A,\"1\"");
    }

    @Test
    void anArgumentThatTheLocaleGarblesIsRefused() throws Exception {
        Files.writeString(folder.resolve("t.csv"), "---,T\nA,x\n");
        String set = " trajlab table set t.csv A T \"$(printf 'T\\303\\274r')\"";
        assertThat(shell("export LC_ALL=C;" + set)).contains("locale", "LC_ALL=C.UTF-8");
        assertThat(folder.resolve("t.csv")).hasContent("---,T\nA,x\n");
        shell("export LC_ALL=C.UTF-8;" + set);
        assertThat(Files.readString(folder.resolve("t.csv"))).isEqualTo("---,T\nA,Tür\n");
    }
}
