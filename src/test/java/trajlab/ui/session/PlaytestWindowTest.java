package trajlab.ui.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import trajlab.analysis.plot.Chart;
import trajlab.session.Listening;
import trajlab.session.TaggedMatches;
import trajlab.ui.Levels;
import trajlab.ui.WindowTest;
import trajlab.ui.controls.Plot;
import trajlab.ui.controls.RowTable;

class PlaytestWindowTest extends WindowTest {
    private static SessionWorkspace workspace() {
        return (SessionWorkspace) shell.workspace(SessionWorkspace.NAME);
    }

    @AfterEach
    void closeAll() {
        fx(workspace().match()::clear);
        fx(workspace().playtest()::close);
    }

    private void clickCell(String table, String text) {
        Node rows = node(table);
        click(get(() -> rows.lookupAll(".table-cell").stream()
                .filter(cell -> text.equals(((Labeled) cell).getText())
                        && cell.getParent().isVisible())
                .map(cell -> cell.localToScreen(40, 10))
                .min(Comparator.comparingDouble(Point2D::getY))
                .orElseThrow()));
    }

    private void search(String text) {
        fx(((TextField) node("#session-search"))::clear);
        enter("#session-search", text);
    }

    private List<String> column(String table, int column) {
        settle();
        RowTable<?> rows = (RowTable<?>) node(table);
        return get(() -> rows.columnText(column));
    }

    @Test
    void aFolderShowsItsBuildsAndLeadsToAShot() throws IOException {
        Path night = TaggedMatches.playtest(folder.resolve("night"));
        Files.createFile(night.resolve("crashed.jsonl"));
        fx(() -> shell.open(night));
        await(() -> workspace().playtest().inFront().get());
        await(() -> bench.problems().get().stream()
                .anyMatch(problem -> problem.message().contains("crashed.jsonl")));
        assertThat(column("#playtest-groups", 0)).containsExactly("A", "B");
        assertThat(get(() -> find("#session-shots")))
                .as("the overview has the whole window")
                .isEmpty();
        clickCell("#playtest-groups", "B");
        assertThat(column("#playtest-matches", 0)).containsExactly("m3", "m4", "m5");
        click("#playtest-all-groups");
        assertThat(column("#playtest-matches", 0)).hasSize(6);
        Label verdict = (Label) node("#playtest-verdict");
        assertThat(get(verdict::getText)).contains("build B is worse than A", "shot-lost grew");
        willPick(folder.resolve("shots.csv"));
        click("#playtest-csv");
        assertThat(folder.resolve("shots.csv")).content().hasLineCount(121);
        choose("#playtest-by", "weapon");
        assertThat(column("#playtest-groups", 0)).containsExactly("pistol", "rifle");
        nextFrame();
        clickCell("#playtest-groups", "pistol");
        assertThat(column("#playtest-worst", 1)).containsOnly("s4", "s8", "s12");
        nextFrame();
        clickCell("#playtest-worst", "s8");
        await(() -> workspace()
                .match()
                .chosen()
                .get()
                .filter(shot -> shot.id().equals("s8"))
                .isPresent());
        assertThat(get(stage::getTitle)).matches("m[345] .*");
        click("#playtest-back");
        assertThat(get(stage::getTitle)).startsWith("night ");
    }

    @Test
    void aRunningGameIsFollowedALateClientJoinsAndADisputePauses() throws IOException {
        TaggedMatches.write(folder.resolve("game"), "one", "A", 1);
        fx(() -> bench.workspace().set(SessionWorkspace.NAME));
        click("Listen…");
        settle();
        TextField where = (TextField) node("#listen-folder");
        TextField anyPort = (TextField) node("#listen-port");
        fx(() -> {
            where.setText(folder.resolve("live").toString());
            anyPort.setText("0");
        });
        willPick(Files.writeString(folder.resolve("yard.obj"), Levels.box("Wall", "Brick", -90, 0, -9, -89, 3, 9)));
        click("#listen-choose-level");
        click("Listen");
        int port = get(() -> workspace().live().listener().orElseThrow().port());
        try (Socket server = Listening.send(port, Files.readString(folder.resolve("game/one-server.jsonl")))) {
            await(() -> server.isConnected()
                    && workspace().match().findings().size() == 19
                    && bench.clock().time().get() >= 210);
            assertThat(get(() -> workspace()
                            .match()
                            .snapshot()
                            .get()
                            .orElseThrow()
                            .recording()
                            .level()))
                    .isPresent();
            int opened = get(() -> workspace().match().opened().get());
            click("#live-pause");
            Listening.send(port, Files.readString(folder.resolve("game/one-client.jsonl")))
                    .close();
            await(() -> workspace()
                    .match()
                    .chosen()
                    .get()
                    .filter(shot -> shot.id().equals("s1"))
                    .isPresent());
            assertThat(get(() -> workspace().match().opened().get())).isEqualTo(opened);
            Label status = (Label) node("#live-status");
            assertThat(get(status::getText)).matches("server: .* s behind.*p1: left");
            click("#live-resume");
            await(() -> bench.clock().time().get() >= 210);
        } finally {
            fx(workspace().live()::stop);
        }
    }

    @Test
    void theSearchGoesToATimeATickOrARound() {
        TaggedMatches.write(folder.resolve("one"), "one", "A", 0);
        fx(() -> shell.open(folder.resolve("one")));
        await(() -> workspace().match().findings().size() == TaggedMatches.SHOTS);
        click("#session-shots-tab");
        search("1:23");
        assertThat(column("#session-shots", 0)).containsExactly("1:20.000");
        assertThat(get(() -> bench.clock().time().get())).isEqualTo(83);
        search("tick 310");
        assertThat(column("#session-shots", 0)).containsExactly("30.000");
        search("118.5");
        assertThat(get(() -> bench.clock().time().get())).isEqualTo(118.5);
        assertThat(get(() -> workspace().match().chosen().get())).isEmpty();
        search("Round 2");
        assertThat(get(() -> bench.clock().time().get())).isEqualTo(105);
        choose("#filter-weapon", "pistol");
        assertThat(column("#session-shots", 0)).containsExactly("2:00.000", "2:40.000", "3:20.000");
        assertThat(column("#session-shots", 5)).containsOnly("head");
    }

    @Test
    void matchesOfOneNameAreNamedByTheirFoldersAndMappedInTheirLevel() throws IOException {
        Path night = folder.resolve("night");
        for (String game : List.of("early", "late")) {
            Path home = night.resolve(game);
            TaggedMatches.write(home, "same", "A", 1);
            Files.writeString(home.resolve("yard.obj"), Levels.box("Wall", "Brick", -9, 0, -9, -8, 3, 9));
            Path server = home.resolve("same-server.jsonl");
            Files.writeString(server, Files.readString(server).replaceFirst("\\{", "{\"level\": \"yard.obj\", "));
        }
        fx(() -> shell.open(night));
        assertThat(column("#playtest-matches", 0)).containsExactly("early", "late");
        Plot map = (Plot) node("#playtest-map");
        await(() -> map.chart().series().stream().anyMatch(Chart.Series::joined));
        nextFrame();
        Chart.Axis y = get(() -> map.frame().orElseThrow().y());
        assertThat(y.high() - y.low()).isGreaterThan(10);
    }
}
