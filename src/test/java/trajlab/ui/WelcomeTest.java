package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.Problem;
import trajlab.session.TaggedMatches;
import trajlab.ui.app.Samples;
import trajlab.ui.balance.BalanceWorkspace;
import trajlab.ui.tables.TablesWorkspace;
import trajlab.ui.tools.SceneEditor;

/** Each task of the welcome screen ends in the right workspace, with the right thing open. */
class WelcomeTest extends WindowTest {
    private static final Path WEAPONS = Path.of("sample-projects/weapon-line-up/tables/DT_Weapons.csv");

    private void start(String task, int way, String workspace) {
        click("#welcome");
        click("#welcome-" + task + "-" + way);
        assertThat(get(() -> bench.workspace().get())).isEqualTo(workspace);
    }

    @AfterEach
    void closeTheRecordings() {
        fx(() -> Stream.of("workspace-session", "close-playtest", "close-recording", "workspace-lab", "lab-aim")
                .forEach(id -> shell.commands().get(id).run()));
    }

    private void trySample(String task, String workspace, String project) {
        start(task, 1, workspace);
        assertThat(get(() -> bench.project().name())).isEqualTo(project);
    }

    private void awaitText(String query, String text) {
        Label label = (Label) node(query);
        await(() -> label.getText().contains(text));
    }

    @Test
    void eachSampleOpensWhereItsTaskIsDone() {
        trySample("tune", "Scene", "Firing range");
        trySample("tables", "Tables", "Firing range");
        trySample("balance", "Balance", "Weapon line-up");
        trySample("blockout", "Lab", "Warehouse");
        awaitText("#lab-headline", "leak");
        trySample("engine", "Scene", "Engines");
        trySample("network", "Network", "Lag compensation");
        trySample("audit", "Session", "Hit registration");
        await(() -> find("#shot-cause").isPresent());
    }

    @Test
    void aLevelGoesIntoANewProjectAndNotIntoTheSample() {
        fx(() -> bench.storage().openSample(Samples.all().get(0)));
        willPick(Path.of("sample-projects/warehouse/meshes/forklift.obj"));
        start("tune", 0, "Scene");
        click("Import");
        assertThat(get(() -> bench.scene().objects())).containsExactly(entry("forklift"));

        start("blockout", 0, "Scene");
        assertThat(get(() -> scene().editor().mode().get())).isEqualTo(SceneEditor.Mode.ROOM);
        assertThat(get(() -> bench.scene().objects()))
                .as("the user's own project stays")
                .hasSize(1);
    }

    @Test
    void aWeaponTableIsEditedOrBalanced() throws IOException {
        Path table = Files.copy(WEAPONS, folder.resolve("DT_Weapons.csv"));
        int weapons = Files.readAllLines(table).size() - 1;
        willPick(table);
        start("tables", 0, "Tables");
        TablesWorkspace tables = (TablesWorkspace) shell.workspace(TablesWorkspace.NAME);
        assertThat(get(() -> tables.grid().shownRows())).hasSize(weapons);

        willPick(table);
        start("balance", 0, "Balance");
        BalanceWorkspace balance = (BalanceWorkspace) shell.workspace(BalanceWorkspace.NAME);
        await(() -> balance.grid().shownRows().size() == weapons);
    }

    @Test
    void recordingsAreFittedAuditedAndCompared() {
        start("engine", 0, "Lab");
        awaitText("#lab-headline", "Choose a recording");
        start("network", 0, "Network");

        TaggedMatches.write(folder.resolve("one"), "one", "A", 1);
        willPick(folder.resolve("one/one-server.jsonl"));
        start("audit", 0, "Session");
        await(() -> stage.getTitle().startsWith("one"));

        willPick(TaggedMatches.playtest(folder.resolve("night")));
        start("playtest", 0, "Session");
        awaitText("#playtest-verdict", "build B is worse than A");

        start("playtest", 1, "Session");
        assertThat(get(() -> find("#listen-port"))).isPresent();
    }

    @Test
    void theTabOfTheWorkspaceInFrontLeavesIt() {
        click("#welcome");
        click("#workspace-scene");
        assertThat(get(() -> find("#viewport"))).isPresent();
    }

    @Test
    void aWeaponTableStartsANewProject() throws IOException {
        Path range = openSample("firing-range");
        start("balance", 0, "Balance");
        assertThat(get(() -> bench.project().folder()))
                .as("no table was chosen")
                .isEqualTo(range);

        fx(() -> bench.document().editScene("Add", scene -> scene.addLauncher(Entry.named("Extra"))));
        willPick(Files.copy(WEAPONS, folder.resolve("DT_Weapons.csv")));
        start("balance", 0, "Balance");
        click("Don't save");
        assertThat(get(() -> bench.project().isUntitled())).isTrue();
        assertThat(get(() -> bench.project().classes().names()))
                .hasSize(Files.readAllLines(WEAPONS).size() - 1);
    }

    @Test
    void aNewProjectComesInFrontOfARecordingAndEachKeepsItsProblems() throws IOException {
        openSample("godot-shooter");
        await(() -> !bench.problems().get().isEmpty());
        List<Problem> recorded = get(() -> bench.problems().get());
        click("#welcome");
        click("New project");
        assertThat(get(() -> bench.problems().get())).isEmpty();

        click("#workspace-session");
        click("#welcome");
        click("New project");
        assertThat(get(() -> bench.workspace().get())).isEqualTo("Scene");

        fx(() -> bench.document()
                .editScene(
                        "Add", scene -> scene.addLauncher(Entry.named("Gun").with(LauncherFields.CLASS, "Missing"))));
        await(() -> !bench.problems().get().isEmpty());
        assertThat(get(() -> bench.problems().get())).doesNotContainAnyElementsOf(recorded);
        click("#workspace-session");
        assertThat(get(() -> bench.problems().get())).isEqualTo(recorded);
    }
}
