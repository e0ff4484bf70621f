package trajlab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import trajlab.files.AtomicFile;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;

/** Saves under real failures of the system, in a Java of their own. */
@EnabledOnOs(OS.LINUX)
class SavingTest {
    private static final String TABLE = IntStream.range(0, 20_000)
            .mapToObj(row -> "Row" + row + ",1\n")
            .collect(Collectors.joining("", "---,Toughness\nPine,54\n", ""));

    @TempDir
    Path folder;

    /** Saves two versions of a file in turn until it is killed; or with two arguments, a project as a copy. */
    public static void main(String[] args) {
        if (args.length > 1) {
            ProjectFiles.saveAs(ProjectFiles.load(Path.of(args[0])), Path.of(args[1]));
            return;
        }
        for (int i = 0; ; i++) {
            AtomicFile.write(Path.of(args[0]), version(i % 2));
            System.out.println("saved");
        }
    }

    private static byte[] version(int number) {
        byte[] bytes = new byte[4 << 20];
        Arrays.fill(bytes, (byte) number);
        return bytes;
    }

    /** A limit on the size of files fails a write half way, as a full disk does, and needs no privilege. */
    private static Program onAFullDisk(Class<?> main) {
        return new Program(List.of("sh", "-c", "ulimit -f 64; exec \"$@\"", "sh"), List.of(), main);
    }

    @Test
    void aFullDiskLeavesTheOldFileAndNoDraft() throws Exception {
        Path table = Files.writeString(folder.resolve("t.csv"), TABLE);
        Program.Outcome outcome = onAFullDisk(Main.class).run("table", "set", table, "Pine", "Toughness", "60");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.output()).startsWith("trajlab: " + table).hasLineCount(1);
        assertThat(table).hasContent(TABLE);
        assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
    }

    @Test
    void aCopyThatFailsHalfWayCanBeTriedAgain() throws Exception {
        Path project = folder.resolve("project");
        Map.of(
                        "project.json",
                                "{\"format\": \"trajlab-project/1\", \"tables\": {\"toughness\": \"a.csv\", \"damage\": \"b.csv\"}}",
                        "a.csv", "---,Toughness\nPine,54\n",
                        "b.csv", TABLE)
                .forEach((name, text) -> AtomicFile.write(project.resolve(name), text.getBytes(UTF_8)));
        Path copy = folder.resolve("copy");
        assertThat(onAFullDisk(SavingTest.class).run(project, copy).output()).contains("b.csv");
        ProjectFiles.saveAs(ProjectFiles.load(project), copy);
        assertThat(copy.resolve("b.csv")).hasContent(TABLE);
    }

    @Test
    void aReadOnlyFolderIsNamedAndLeftAsItIs() throws Exception {
        Path locked = Files.createDirectory(folder.resolve("locked"));
        Path table = Files.writeString(locked.resolve("t.csv"), TABLE);
        assertThat(locked.toFile().setWritable(false, false)).isTrue();
        // Root may write anywhere, unless it gives that right up.
        Program program = Files.isWritable(locked)
                ? Program.with().under("setpriv", "--bounding-set=-dac_override")
                : Program.with();
        assumeTrue(program.before().isEmpty()
                || (Files.exists(Path.of("/usr/bin/setpriv"))
                        && program.run("--version").status() == 0));
        Program.Outcome outcome = program.run("table", "set", table, "Pine", "Toughness", "60");
        assertThat(locked.toFile().setWritable(true)).isTrue();
        assertThat(outcome.output().strip()).isEqualTo("trajlab: " + table + ": permission denied");
        assertThat(table).hasContent(TABLE);
    }

    @RepeatedTest(3)
    void aKillLeavesOneWholeVersion() throws Exception {
        Path file = folder.resolve("file");
        Process process = new Program(List.of(), List.of(), SavingTest.class).start(file);
        BufferedReader said = process.inputReader();
        assertThat(List.of(said.readLine(), said.readLine())).containsOnly("saved");
        process.destroyForcibly().waitFor();
        byte[] left = Files.readAllBytes(file);
        assertThat(Arrays.equals(left, version(left[0]))).isTrue();
    }

    @Test
    void aSaveWritesNothingOutsideTheProject() throws IOException {
        Path project = folder.resolve("a/project");
        Path outside = Files.createDirectories(folder.resolve("outside"));
        AtomicFile.write(
                project.resolve("project.json"),
                "{\"format\": \"trajlab-project/1\", \"tables\": {\"toughness\": \"../project/t.csv\"}}"
                        .getBytes(UTF_8));
        Files.writeString(project.resolve("t.csv"), "---,Toughness\nPine,54\n");
        Files.createSymbolicLink(project.resolve("scenes"), outside);
        Project opened = ProjectFiles.load(project);

        assertThatThrownBy(() -> ProjectFiles.save(opened.addScene(Scene.empty("new")), opened))
                .hasMessageContaining("leads out of the project");
        assertThat(outside).isEmptyDirectory();

        ProjectFiles.saveAs(opened, folder.resolve("b/copy"));
        assertThat(folder.resolve("b/copy/t.csv")).exists();
        assertThat(folder.resolve("b/project")).doesNotExist();
    }
}
