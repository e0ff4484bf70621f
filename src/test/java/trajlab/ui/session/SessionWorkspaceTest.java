package trajlab.ui.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.analysis.plot.Chart;
import trajlab.audit.Audit;
import trajlab.audit.Cause;
import trajlab.audit.Diagnosis;
import trajlab.audit.Finding;
import trajlab.audit.HitTolerance;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.netsim.replica.ClientLog;
import trajlab.output.SimulatedRecording;
import trajlab.playback.ShownActor;
import trajlab.playback.StagedShot;
import trajlab.project.Entry;
import trajlab.project.Fixture;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.ProjectFiles;
import trajlab.session.Bookmarks;
import trajlab.session.Bookmarks.Bookmark;
import trajlab.session.Session;
import trajlab.session.ShotRecord;
import trajlab.session.Tape;
import trajlab.ui.WindowTest;
import trajlab.ui.controls.Plot;
import trajlab.ui.controls.RowTable;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.timeline.Lane;
import trajlab.ui.units.Units;

class SessionWorkspaceTest extends WindowTest {
    private static SessionWorkspace workspace() {
        return (SessionWorkspace) shell.workspace(SessionWorkspace.NAME);
    }

    @AfterEach
    void closeRecording() {
        fx(workspace().match()::clear);
    }

    private static void awaitAudit() {
        await(() -> workspace()
                .match()
                .snapshot()
                .get()
                .filter(AuditedRecording::complete)
                .isPresent());
        calm();
    }

    private static void calm() {
        settle();
        await(workspace()::isIdle);
        settle();
    }

    private Path openTheSample() throws IOException {
        Path copy = openSample("hit-registration");
        awaitAudit();
        click("#session-shots-tab");
        return copy;
    }

    private void open(Path... paths) {
        fx(() -> Stream.of(paths).forEach(shell::open));
        awaitAudit();
    }

    private String text(String query) {
        calm();
        Labeled label = (Labeled) node(query);
        return get(label::getText);
    }

    private static Finding chosen() {
        calm();
        return get(() -> workspace().match().chosen().get().orElseThrow());
    }

    private static List<ShownActor> ghosts() {
        nextFrame();
        return get(() -> workspace().view().frame().ghosts());
    }

    private static double now() {
        return get(() -> bench.clock().time().get());
    }

    private List<Finding> listed() {
        TableView<?> table = (TableView<?>) node("#session-shots");
        return get(() -> table.getItems().stream().map(Finding.class::cast).toList());
    }

    @Test
    void theGodotSampleLeadsWithItsDiagnosisAndTakesATolerance() throws IOException {
        openSample("godot-shooter");
        awaitAudit();
        click("#session-shots-tab");
        assertThat(text("#session-diagnosis .hyperlink"))
                .isEqualTo("Crouching is not rewound: " + firstFault().shots().size() + " shots");
        click("#session-diagnosis .hyperlink");
        calm();
        assertThat(listed()).isEqualTo(firstFault().shots());
        assertThat(text("#shot-explanation")).contains("kept its present pose", "inferred");

        click("#session-summary-tab");
        enter("#session-tolerance", "5");
        await(() -> workspace()
                        .match()
                        .snapshot()
                        .get()
                        .filter(AuditedRecording::complete)
                        .isPresent()
                && HitTolerance.of(workspace().match().findings()).stream()
                        .allMatch(one -> one.given() && one.metres() == 0.005));
        click("#session-shots-tab");
    }

    private static Diagnosis firstFault() {
        return get(() ->
                workspace().match().snapshot().get().orElseThrow().diagnosis().get(0));
    }

    @Test
    void aReplayIsLabelledAndWhatTheFileLacksIsUnknown(@TempDir Path match) {
        open(Tape.server("")
                .spawn("a", 0)
                .frame(0, Tape.at("a", 10, 0))
                .shot("s", "p", 1, "")
                .frame(2)
                .save(match.resolve("server.jsonl")));
        click("#session-shots-tab");
        fx(() -> workspace().match().visit(workspace().match().findings().get(0)));
        assertThat(text("#rewind-outcome")).isEqualTo("Rewind unknown\nreplay hits head of a");
        assertThat(text("#session-count")).endsWith("disputes unknown");
    }

    @Test
    void theSampleOpensOnItsFirstDisputeAndTheSliderMendsIt() throws IOException {
        openTheSample();
        Finding first = chosen();
        assertThat(text("#shot-cause")).isEqualTo("rewind-offset");
        assertThat(text("#shot-explanation")).contains("33.3 ms later than the client drew (1 tick)");
        assertThat(now()).isEqualTo(first.shot().time());
        assertThat(text("#rewind-outcome")).contains("misses by " + ShotWords.gap(first.missDistance(), Units.METRES));
        StagedShot replay = get(() -> workspace().focus().replay.get().orElseThrow());
        Vec3 head = replay.client().orElseThrow().nearest().orElseThrow().surface();
        assertThat(get(() -> workspace()
                        .view()
                        .viewport
                        .view()
                        .shows(workspace().view().viewport.view().project(head))))
                .isTrue();

        double drawn = first.shot().rewindTo() - first.offset();
        assertThat(replay.agreeing())
                .singleElement()
                .satisfies(window -> assertThat(drawn).isBetween(window.from(), window.to()));
        Node slider = node("#rewind");
        Bounds track = get(() -> slider.localToScreen(slider.getLayoutBounds()));
        double share = (drawn - replay.rewinds().from()) / replay.rewinds().length();
        drag(
                middle("#rewind .thumb"),
                new Point2D(track.getMinX() + 7 + share * (track.getWidth() - 14), track.getCenterY()));
        assertThat(text("#rewind-outcome")).contains("hits head of Runner");
        click("#rewind-reset");
        assertThat(text("#rewind-outcome")).contains("misses by");

        click("#eye-shooter");
        assertThat(get(() -> workspace().view().viewport.camera().get().eye())
                        .distance(first.shot().origin()))
                .isLessThan(1e-6);
        assertThat(text("#session-machine")).isEqualTo("Client Red");
        click("#eye-victim");
        assertThat(get(() -> workspace().view().viewport.camera().get().eye()).distance(head))
                .isLessThan(2);
        click("#eye-free");
    }

    @Test
    void shotsAreFilteredSortedAndSteppedThrough() throws IOException {
        openTheSample();
        Finding first = chosen();
        press(KeyCode.RIGHT);
        assertThat(now()).isCloseTo(first.shot().time() + 1 / 30.0, within(1e-5));
        press(KeyCode.LEFT);
        press(KeyCode.N);
        assertThat(chosen().shot().time()).isGreaterThan(first.shot().time());
        press(KeyCode.SHIFT, KeyCode.N);
        assertThat(chosen()).isEqualTo(first);

        click("Miss");
        click("Miss");
        assertThat(listed().get(0).missDistance()).isGreaterThan(0.6);
        assertThat(listed().get(listed().size() - 1).missDistance()).isNaN();
        click("Miss");

        choose("#filter-cause", "rewind-capped");
        assertThat(listed()).hasSize(6).allMatch(shot -> shot.shot().shooter().equals("Blue"));
        choose("#filter-miss", "Over 20.0 cm");
        click("Miss");
        assertThat(listed()).hasSize(4).isSortedAccordingTo(Comparator.comparingDouble(Finding::missDistance));
        choose("#filter-player", "Red");
        assertThat(listed()).isEmpty();
        click("Miss");
        click("Miss");
    }

    @Test
    void aProjectilesCatchUpStepsWithinOneTickOfTheServer() throws IOException {
        openTheSample();
        click("#session-search");
        enter("bolt");
        assertThat(listed()).hasSize(3);
        click(ShotWords.seconds(listed().get(0).shot().time()));
        ShotRecord bolt = chosen().shot();
        while (get(() -> workspace().focus().age.get()) > 0.04) {
            click("#recorded-back");
        }
        assertThat(text("#recorded-step")).isEqualTo("Catch-up 1 of 3");
        click("#recorded-on");
        assertThat(text("#recorded-step")).isEqualTo("Catch-up 2 of 3");
        assertThat(now()).isEqualTo(bolt.time());
        assertThat(text("#prediction-gap")).contains("within 0.");
    }

    @Test
    void whatIfListsFlipsAndTheFindingsAreSaved() throws IOException {
        Path project = openTheSample();
        click("#session-what-if-tab");
        click("#what-if-cap");
        enter("400");
        assertThat(text("#what-if-outcome")).startsWith("Verdicts that flip: 2.");
        click("#what-if-offset");
        enter("-33.3");
        assertThat(text("#what-if-outcome")).isEqualTo("Verdicts that flip: 17. Now agreed: 17. Now disputed: 0.");
        assertThat(get(workspace().view().viewport::isFocused)).isTrue();
        click("Blue-1");
        assertThat(text("#rewind-outcome")).contains("hits head of Runner");

        willPick(folder.resolve("clip"));
        click("#save-clip");
        try (Session clip = Session.read(List.of(folder.resolve("clip")))) {
            assertThat(new Audit(clip.recordings().get(0)).findings())
                    .extracting(Finding::cause)
                    .containsExactly(Cause.REWIND_CAPPED);
        }
        willPick(folder.resolve("shot.html"));
        click("#save-page");
        assertThat(folder.resolve("shot.html")).content().contains("Shot Blue-1: rewind-capped");
        click("#session-summary-tab");
        node("Rewinds are one tick late for Red.");
        willPick(project.resolve("audit.html"));
        click("Save the audit as a web page…");
        assertThat(project.resolve("audit.html")).content().contains("Blue-2");
    }

    @Test
    void aBookmarkIsKeptBesideTheRecordingWhichStaysAsItWas() throws IOException {
        Path project = openTheSample();
        byte[] before = Files.readAllBytes(project.resolve("server.jsonl.gz"));
        Finding first = chosen();
        press(KeyCode.B);
        enter("Check this one");
        assertThat(Bookmarks.beside(project.resolve("server.jsonl.gz"), 0).read())
                .containsExactly(new Bookmark(first.shot().time(), first.id(), "Check this one"));
        assertThat(project.resolve("server.jsonl.gz")).hasBinaryContent(before);

        fx(workspace().match()::clear);
        willPick(project.resolve("client-blue.jsonl.gz"));
        click("Open…");
        awaitAudit();
        assertThat(get(() -> workspace().match().paths())).hasSize(4);
        press(KeyCode.END);
        click("#session-bookmarks-tab");
        click("Check this one");
        assertThat(now()).isEqualTo(first.shot().time());
        click("#bookmark-delete");
        click("Delete");
        assertThat(Bookmarks.beside(project.resolve("server.jsonl.gz"), 0).read())
                .isEmpty();
    }

    @Test
    void aGrowingFileIsFollowedAndItsOwnNumbersArePlotted() throws IOException {
        Tape tape = Tape.server("").spawn("p2", 5000);
        for (int i = 0; i < 5; i++) {
            tape.frame(5000 + i / 10.0, Tape.at("p2", 10, i)).add("{'type':'net','loss':" + i * i + "}");
        }
        Path file = tape.add("{'type':'reload','time':5000.35}").save(folder.resolve("live.jsonl"));
        open(file);
        assertThat(now()).isEqualTo(5000);
        assertThat(get(() -> bench.clock().lanes().get()))
                .extracting(Lane::name)
                .contains("Server", "reload, server");
        click("#dock-records");
        calm();
        TreeView<?> tree = (TreeView<?>) node("#records");
        fx(() -> tree.getRoot().getChildren().forEach(item -> item.setExpanded(!item.isExpanded())));
        click("loss   0");
        assertThat(text("#record-plot-title")).isEqualTo("net › loss");
        Plot plot = (Plot) node("#record-plot");
        assertThat(get(() -> plot.chart().series().get(0).points()))
                .extracting(Chart.Point::y)
                .containsExactly(0.0, 1.0, 4.0, 9.0, 16.0);

        click("#follow");
        int written = tape.text().length();
        tape.frame(5001, Tape.at("p2", 10, 0)).shot("late", "p1", 5001, "").hit("late", "p2", "");
        Files.writeString(file, tape.text().substring(written), StandardOpenOption.APPEND);
        await(() -> workspace()
                .match()
                .find("late")
                .filter(shot -> !shot.serverVerdict().isEmpty())
                .isPresent());
        assertThat(now()).isEqualTo(5001);

        Files.writeString(
                file,
                Tape.server("").spawn("p3", 0).frame(0, Tape.at("p3", 1, 1)).text());
        await(() -> workspace().match().snapshot().get().orElseThrow().first().actor("p3") != null);
        click("#dock-timeline");
        click("#workspace-scene");
        assertThat(get(() -> bench.clock().tickRate().get())).isEqualTo(60);
    }

    @Test
    void aLevelCanBeGivenAndABadFileLeavesTheOpenRecording() throws IOException {
        Path server = Tape.server("")
                .spawn("p2", 0)
                .frame(0, Tape.at("p2", 10, 0))
                .shot("s", "p1", 0, "")
                .save(folder.resolve("a/s.jsonl"));
        Path client = Tape.client("p1", "")
                .frame(0, Tape.at("p2", 10, 0))
                .shot("s", "p1", 0, "")
                .hit("s", "p2", "")
                .save(folder.resolve("b/c.jsonl"));
        open(server);
        open(client);
        await(() -> workspace()
                .match()
                .find("s")
                .filter(shot -> shot.cause() == Cause.UNEXPLAINED)
                .isPresent());
        willPick(Files.writeString(folder.resolve("wall.obj"), "v 5 -2 -2\nv 5 2 -2\nv 5 0 2\nf 1 2 3\n"));
        fx(shell.commands().get("level-file")::run);
        await(() -> workspace()
                .match()
                .find("s")
                .filter(shot -> shot.cause() == Cause.BLOCKED)
                .isPresent());

        Path bad = Files.writeString(
                folder.resolve("bad.jsonl"), "{\"type\": \"session\", \"format\": \"trajlab-session/7\"}\n");
        fx(() -> shell.open(bad));
        assertThat(text(".dialog-card .message")).contains("bad.jsonl", "line 1", "newer");
        assertThat(get(() -> workspace().match().paths())).containsExactly(server, client);
    }

    @Test
    void aFolderOfCsvIsImportedAndAGrenadeLaidOverAClass() throws IOException {
        Path demo = Files.createDirectories(folder.resolve("demo"));
        Files.writeString(demo.resolve("positions.csv"), "time,id,x,y,z\n0,a,0,0,0\n0.1,a,0,0,0\n1,a,0,0,0\n");
        Files.writeString(
                demo.resolve("paths.csv"),
                IntStream.rangeClosed(0, 50)
                        .mapToObj(i ->
                                i / 50.0 + ",1,a," + i / 5.0 + ",0," + (1 + 5 * i / 50.0 - 4 * i * i / 2500.0) + "\n")
                        .collect(Collectors.joining("", "time,entity,shooter,x,y,z\n", "")));
        fx(() -> bench.document().edit("Add", project -> project.addClass(Entry.named("Ball"))));
        fx(() -> shell.open(demo));
        willPick(folder.resolve("imported"));
        click("Import…");
        awaitAudit();
        click("#session-shots-tab");
        click("0.000");
        calm();
        choose("#predict-with", "Ball");
        // Gravity is 8 in the path, and 9.81 in the project.
        assertThat(text("#prediction-gap")).contains("within 86.9 cm");
        fx(() -> bench.document()
                .edit(
                        "Lighter",
                        project -> project.withSettings(settings -> settings.with(ProjectFields.GRAVITY, 8.0))));
        assertThat(text("#prediction-gap")).contains("within 0.0 cm");
        choose("#predict-with", PredictionLayer.RECORDED);
    }

    @Test
    void recordedBodiesHaveGhostsAndTheirCorrectionsAreSteppedThrough() {
        Project project = ProjectFiles.load(Path.of("sample-projects/networked-physics"));
        MatchRun run = MatchRun.play(MatchScenario.of(Fixture.solve(project, project.mainScene())));
        SimulatedRecording.save(run::recording, run.level(), folder.resolve("run"));
        open(folder.resolve("run"));
        assertThat(ghosts()).isEmpty();

        ClientLog client = run.clients().get(0);
        BodyCorrection first = client.corrections().get(0);
        press(KeyCode.ALT, KeyCode.RIGHT);
        assertThat(text("#session-machine"))
                .isEqualTo("Client " + client.player().name());
        assertThat(text("#recorded-step")).startsWith("Rewinds " + first.frames() + " frames");
        assertThat(now()).isCloseTo(run.timeOf(first.frame()), within(1e-5));
        click("#recorded-on");
        click("#recorded-on");
        assertThat(text("#recorded-step")).isEqualTo("Resimulates frame 2 of " + first.frames());
        String wrong = run.scenario().layout().body(first.worst().body()).name();
        Vec3 truth = run.states(first.frame() + 2).get(first.worst().body()).position();
        assertThat(ghosts())
                .filteredOn(ghost -> ghost.id().equals(wrong))
                .singleElement()
                .satisfies(ghost -> assertThat(ghost.position().distance(truth)).isLessThan(1e-3));

        RowTable<?> corrections = (RowTable<?>) node("#recorded-corrections");
        await(() -> corrections.getItems().size() == client.corrections().size());
        assertThat(get(() -> corrections.columnText(2)).get(0)).startsWith(wrong + ": ");

        click("#dock-actors");
        calm();
        ListView<?> actors = (ListView<?>) node("#actors");
        assertThat(get(() -> actors.getItems().stream().map(String::valueOf).toList()))
                .contains(wrong);
        click("#dock-timeline");
    }
}
