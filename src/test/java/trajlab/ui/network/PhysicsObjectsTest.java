package trajlab.ui.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableRow;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trajlab.analysis.plot.Chart;
import trajlab.dynamics.BodyPhase;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.Yard;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.project.BodyFields;
import trajlab.project.NetworkFields;
import trajlab.ui.WindowTest;
import trajlab.ui.controls.Plot;
import trajlab.ui.playback.ShownMatch;
import trajlab.ui.scene.SceneWorkspace;
import trajlab.ui.session.SessionWorkspace;
import trajlab.ui.timeline.Lane;
import trajlab.ui.viewport.Viewport;

class PhysicsObjectsTest extends WindowTest {
    private static NetworkWorkspace network() {
        return (NetworkWorkspace) shell.workspace(NetworkWorkspace.NAME);
    }

    private static MatchRun played() {
        settle();
        await(() -> network().isIdle() && network().runs.run().isPresent());
        nextFrame();
        return get(() -> network().runs.run().orElseThrow());
    }

    private String text(String query) {
        Labeled label = (Labeled) node(query);
        return get(label::getText);
    }

    private List<Vec3> drawn(String name) {
        Viewport viewport = (Viewport) node("#view-of-client");
        String id = entry(name).id();
        nextFrame();
        return get(() -> viewport.solids().bodies().stream()
                .filter(body -> body.id().equals(id))
                .map(body -> body.worldFromModel().origin())
                .toList());
    }

    private Chart chart(String query, Predicate<Chart> ready) {
        Plot plot = (Plot) node(query);
        await(() -> ready.test(plot.chart()));
        return get(plot::chart);
    }

    private void open(String scene) throws IOException {
        openSample("networked-physics");
        fx(() -> bench.document().showScene(scene));
    }

    @Test
    void theSampleScrubsBothWaysAndACorrectionIsSteppedThrough() throws IOException {
        open("main");
        MatchRun run = played();
        assertThat(get(() -> bench.clock().lanes().get()))
                .extracting(Lane::name)
                .containsExactly("Boulder · 120 ms", "Shooter · 60 ms", "Server", "Latecomer · 80 ms");
        fx(() -> bench.clock().seek(8));
        assertThat(drawn("Wall")).hasSize(20);
        fx(() -> bench.clock().seek(0));
        assertThat(drawn("Wall")).hasSize(1);

        click("#view-of-client");
        press(KeyCode.ALT, KeyCode.RIGHT);
        press(KeyCode.ALT, KeyCode.RIGHT);
        BodyCorrection first = run.clients().get(0).corrections().get(0);
        assertThat(text("#simulated-step")).isEqualTo("Resimulates frame 1 of " + first.frames());
        assertThat(get(() -> network()
                        .runs
                        .source()
                        .orElseThrow()
                        .frameOf("Boulder", bench.clock().time().get())))
                .isEqualTo(first.frame() + 1);
        assertThat(get(() -> network()
                        .runs
                        .match
                        .correction
                        .get()
                        .orElseThrow()
                        .shown()
                        .corrected()
                        .get(0)
                        .position()))
                .isEqualTo(first.steps().get(1).resimulated().get(0).position());
        press(KeyCode.ESCAPE);
        assertThat(get(() -> network().runs.match.correction.get())).isEmpty();

        choose("#ping-player", "Latecomer");
        assertThat(drawn("Crate 6")).isEmpty();
        fx(() -> bench.clock().seek(8));
        assertThat(drawn("Crate 6").get(0).distance(Yard.last(run, "Crate 6").position()))
                .isLessThan(0.01);

        click("#dock-charts");
        Chart bytes = chart("#chart-bytes", shown -> !shown.isEmpty());
        assertThat(bytes.series().get(0).at(4)).isZero();
        assertThat(bytes.series().get(0).at(4.7)).isGreaterThan(1000);

        Path saved = folder.resolve("saved");
        willPick(saved);
        click("#save-recording");
        await(() -> saved.resolve("client-3-latecomer.jsonl").toFile().exists());
        click("#side-by-side");
        assertThat(played()).as("every layout shows the same run").isSameAs(run);
        assertThat(text("#network-explanation")).startsWith("Shooter-");
        assertThat(find("#dock-sweep")).isPresent();

        willPick(folder.resolve("again"));
        click("#save-recording");
        // Fired directly, as the notification hides by itself and a slow machine could miss it.
        await(() -> robot.lookup("Open it").tryQuery().isPresent());
        fx(() -> robot.lookup("Open it").queryButton().fire());
        await(() -> bench.clock().lanes().get().stream()
                .anyMatch(lane -> lane.name().equals("Client Latecomer")));
        assertThat(get(() -> bench.workspace().get())).isEqualTo(SessionWorkspace.NAME);
        double joins = run.scenario().player("Latecomer").orElseThrow().joinsAt();
        assertThat(get(() -> bench.clock().lanes().get()))
                .filteredOn(lane -> lane.name().equals("Client Latecomer"))
                .singleElement()
                .matches(lane -> Math.abs(lane.start() - joins) < 0.2);
    }

    @Test
    void aClickOnAnyRowEntersThatCorrectionAndAnEditSaysThatItIsPlaying() throws IOException {
        open("main");
        List<BodyCorrection> all = played().clients().get(0).corrections();
        for (int row : new int[] {0, 3, 1, 0}) {
            click(get(() -> stage.getScene().lookup("#corrections").lookupAll(".table-row-cell").stream()
                    .filter(cell -> cell.isVisible() && ((TableRow<?>) cell).getIndex() == row)
                    .findFirst()
                    .orElseThrow()
                    .localToScreen(150, 10)));
            ShownMatch.OpenCorrection open =
                    get(() -> network().runs.match.correction.get().orElseThrow());
            assertThat(open.made().time()).isEqualTo(all.get(row).tick() / 60.0);
            assertThat(open.step()).isZero();
        }
        assertThat(get(() -> network().status().getValue()))
                .matches("Crate 6: .* Resimulates \\d+ bodies for \\d+ frames");

        Labeled score = (Labeled) node("#score");
        assertThat(get(() -> {
                    network().runs.request();
                    return score.getText();
                }))
                .startsWith("Playing");
        played();
        assertThat(text("#score")).contains("corrections");
    }

    @Test
    void theTimelinePassesFromOneCorrectionToTheNext() throws IOException {
        open("main");
        MatchRun run = played();
        Set<Double> stops = new HashSet<>();
        for (int i = 0; i < get(() -> bench.clock().lanes().get().get(0).marks().size()); i++) {
            fx(() -> bench.clock().jump(1));
            get(() -> network().runs.match.correction.get())
                    .ifPresent(open -> stops.add(open.made().time()));
        }
        assertThat(stops)
                .containsExactlyInAnyOrderElementsOf(run.clients().get(0).corrections().stream()
                        .map(one -> run.timeOf(one.tick()))
                        .toList());
    }

    @Test
    void theBooleanLosesJumpsAndTheModesAreCompared() throws IOException {
        open("bad-link");
        played();
        assertThat(text("#score")).endsWith("6 of 6 jumps");
        choose("#physics-jump", "boolean");
        played();
        assertThat(text("#score")).containsPattern("[1-5] of 6 jumps");
        enter("#link-ping", "150");
        assertThat(entry("Boulder").get(NetworkFields.PING)).isEqualTo(0.15);
        played();

        click("#dock-compare");
        Chart delay = chart(
                "#compare-delay",
                shown -> !shown.isEmpty() && shown.series().get(2).points().size() == 5);
        assertThat(delay.series().get(1).points().get(4).y()).isGreaterThan(1000);
        assertThat(delay.series().get(2).points().get(4).y()).isZero();
    }

    @Test
    void theBoulderIsDrivenFromTheKeyboardAndTheDriveBecomesItsScript() throws IOException {
        open("bad-link");
        played();
        click("#drive");
        MatchRun live = get(() -> network().runs.run().orElseThrow());
        robot.press(KeyCode.W);
        await(() -> Yard.last(live, "Boulder").velocity().length() > 1);
        robot.release(KeyCode.W);
        press(KeyCode.SPACE);
        await(() -> !live.clients().get(0).jumpsMade().isEmpty());
        press(KeyCode.ESCAPE);
        await(() -> !network().runs.outcome.get().live());

        MatchRun again = played();
        assertThat(steps()).endsWith("Drive Boulder");
        assertThat(again.clients().get(0).jumpsMade()).hasSize(1);
        assertThat(again.states(live.lastTick())).isEqualTo(live.states(live.lastTick()));
    }

    @Test
    void aDesignerMakesABodyAndAttachesItInTheInspector() throws IOException {
        openSample("lag-compensation");
        fx(() -> bench.workspace().set(SceneWorkspace.NAME));
        select("Cover");
        click("#body-dynamic");
        enter("#body-mass", "80");
        click("#event-add");
        choose("#event0-parent", "Runner");
        enter("#event0-socket", "head");
        String runner = entry("Runner").id();
        fx(() -> bench.document().edit("Rename", project -> project.edit(runner, one -> one.withName("Porter"))));
        fx(() -> bench.workspace().set(NetworkWorkspace.NAME));

        MatchRun run = played();
        assertThat(entry("Cover").get(BodyFields.MASS)).isEqualTo(80);
        assertThat(Yard.last(run, "Cover").phase()).isEqualTo(BodyPhase.ATTACHED);
        assertThat(Yard.last(run, "Cover").position().y()).isCloseTo(2.9, within(0.5));

        enter("#event0-socket", "hed");
        await(() -> network().runs.outcome.get().run().isEmpty());
        assertThat(text("#network-notice")).contains("Porter has no socket");
    }
}
