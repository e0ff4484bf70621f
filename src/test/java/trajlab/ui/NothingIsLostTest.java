package trajlab.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.EventType;
import trajlab.project.ObjectFields;
import trajlab.project.Problem;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.ui.app.Recovery;

class NothingIsLostTest extends YardTest {
    private void moveWall() {
        select("Wall");
        enter("#position-x", "4");
    }

    private static List<Path> archives() throws IOException {
        try (Stream<Path> files = Files.walk(config)) {
            return files.filter(file -> file.toString().endsWith(".zip")).toList();
        }
    }

    @Test
    void anUntouchedProjectKeepsItsBytesAndOneEditChangesOneLine() throws IOException {
        String before = read("scenes/main.json");
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(read("scenes/main.json")).isEqualTo(before);
        select("Wall");
        click("#position-x");
        robot.write("4", 0);
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(read("scenes/main.json")).isEqualTo(before.replace("[3, 0, 1]", "[4, 0, 1]"));
    }

    @Test
    void closingAsksAndCancelKeepsTheWork() throws IOException {
        moveWall();
        fx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        click("Cancel");
        assertThat(stage.isShowing()).isTrue();
        press(KeyCode.SHORTCUT, KeyCode.N);
        press(KeyCode.ENTER);
        assertThat(read("scenes/main.json")).contains("[4, 0, 1]");
        assertThat(get(() -> bench.project().isUntitled())).isTrue();
    }

    @Test
    void workIsRecoveredAfterAKillInTheMiddleOfASave() throws IOException {
        moveWall();
        enter("#toughness", "77");
        Project work = get(bench::project);
        await(() -> !archives().isEmpty()
                && new Recovery(config.resolve("recovery")).orphans().isEmpty()
                && holds(archives().get(0), "77.0"));
        // A kill leaves the archive without its lock, the table saved and the scene not.
        Files.copy(archives().get(0), config.resolve("recovery/killed.zip"));
        fx(() -> bench.storage().show(Project.untitled(), false));
        Files.write(project.resolve("toughness.csv"), ProjectFiles.files(work).get("toughness.csv"));

        fx(() -> bench.storage().offerRecovery());
        click("Recover");
        assertThat(entry("Wall").get(ObjectFields.POSITION).x()).isEqualTo(4);
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(read("scenes/main.json")).contains("[4, 0, 1]");
        assertThat(read("toughness.csv")).contains("77.0");
        await(() -> archives().isEmpty());
    }

    private static boolean holds(Path archive, String text) throws IOException {
        try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(archive.toFile())) {
            return new String(zip.getInputStream(zip.getEntry("toughness.csv")).readAllBytes(), UTF_8).contains(text);
        }
    }

    @Test
    void aFileChangedOutsideIsReloadedAndOtherEditsStay() throws IOException {
        moveWall();
        write("toughness.csv", "---,Toughness\nPine,9000\n");
        await(() -> bench.message().getValue().equals("Changed on disk: toughness.csv"));
        settle();
        assertThat(types("Gun")).contains(EventType.BOUNCE);
        assertThat(entry("Wall").get(ObjectFields.POSITION).x()).isEqualTo(4);
    }

    @Test
    void whenBothChangedTheUserChooses() throws IOException {
        moveWall();
        write("scenes/main.json", read("scenes/main.json").replace("[3, 0, 1]", "[7.5, 0, 1]"));
        click("Load from disk");
        assertThat(entry("Wall").get(ObjectFields.POSITION).x()).isEqualTo(7.5);
        press(KeyCode.SHORTCUT, KeyCode.Z);
        write("scenes/main.json", read("scenes/main.json").replace("[7.5, 0, 1]", "[8, 0, 1]"));
        click("Keep mine");
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(read("scenes/main.json")).contains("[4, 0, 1]");
    }

    @Test
    void aFaultIsListedWhileTheRestOpensAndASaveKeepsIt() throws IOException {
        write("scenes/main.json", read("scenes/main.json").replace("[1, 1, 1]", "[1, -1, 1]"));
        write("scenes/broken.json", "{ not JSON");
        fx(() -> shell.open(project));
        click("#dock-problems");
        assertThat(get(() -> bench.problems().get()))
                .extracting(Problem::file)
                .containsExactly("scenes/broken.json", "scenes/main.json");
        click(get(() -> bench.problems().get().get(1).message()));
        assertThat(selectedNames()).containsExactly("Crate");
        assertThat(types("Gun")).contains(EventType.EXIT);
        moveWall();
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(read("scenes/main.json")).contains("[1, -1, 1]", "[4, 0, 1]");
        assertThat(read("scenes/broken.json")).isEqualTo("{ not JSON");
    }

    @Test
    void aNewerFormatIsRefusedByName() throws IOException {
        Path newer = Files.writeString(
                Files.createDirectory(folder.resolve("newer")).resolve("project.json"),
                "{\"format\": \"trajlab-project/2\"}");
        willPick(newer);
        press(KeyCode.SHORTCUT, KeyCode.O);
        assertThat(((Label) node(".message")).getText()).contains("\"trajlab-project/2\" is newer");
        assertThat(get(() -> bench.project().name())).isEqualTo("yard");
    }

    @Test
    void anUnexpectedExceptionGivesADialogAndALog() {
        moveWall();
        Platform.runLater(() -> {
            throw new IllegalStateException("thrown by a test");
        });
        click("Continue");
        assertThat(takeFailures()).hasSize(1);
        assertThat(config.resolve("trajlab.log")).content().contains("thrown by a test");
        assertThat(entry("Wall").get(ObjectFields.POSITION).x()).isEqualTo(4);
    }
}
