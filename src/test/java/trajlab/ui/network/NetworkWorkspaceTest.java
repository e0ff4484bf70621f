package trajlab.ui.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableRow;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Vec3;
import trajlab.netsim.HitPolicy;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PingSweep;
import trajlab.netsim.RemoteProjectileMethod;
import trajlab.netsim.SimulatedShot;
import trajlab.playback.ShotNarration;
import trajlab.playback.StagedShot;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.ui.WindowTest;
import trajlab.ui.controls.Plot;
import trajlab.ui.controls.RowTable;
import trajlab.ui.timeline.Lane;
import trajlab.ui.viewport.Viewport;

class NetworkWorkspaceTest extends WindowTest {
    private static NetworkWorkspace network() {
        return (NetworkWorkspace) shell.workspace(NetworkWorkspace.NAME);
    }

    private static Optional<MatchRun> played() {
        settle();
        await(() -> network().isIdle());
        nextFrame();
        return get(() -> network().runs.run());
    }

    private String text(String query) {
        Labeled label = (Labeled) node(query);
        return get(label::getText);
    }

    private void chooseTheFirstShot() {
        RowTable<?> shots = (RowTable<?>) node("#network-shots");
        fx(() -> shots.scrollTo(0));
        nextFrame();
        click("Shooter-1");
        played();
    }

    private double runnerY(String view) {
        Viewport viewport = (Viewport) node(view);
        return get(() -> viewport.solids().bodies().stream()
                .filter(body -> body.id().equals("Runner"))
                .findFirst()
                .orElseThrow()
                .worldFromModel()
                .origin()
                .y());
    }

    @Test
    void aClickOnTheFairnessChartAppliesThatCap() throws IOException {
        openSample("lag-compensation");
        played();
        click("#dock-fairness");
        enter("#fairness-pings", "150, 150");
        Plot plot = (Plot) node("#fairness-chart");
        await(() ->
                !plot.chart().isEmpty() && plot.chart().series().get(0).points().size() == 9);
        nextFrame();
        assertThat(get(() -> plot.chart().series().get(0).at(50))).isGreaterThan(90);
        assertThat(get(() -> plot.chart().series().get(0).at(300)))
                .as("only shots at a victim who has just died")
                .isLessThan(5);
        click(get(() -> plot.localToScreen(plot.frame().orElseThrow().x().pixel(240), plot.getHeight() / 2)));
        assertThat(played().orElseThrow().scenario().settings().get(NetworkFields.CAP))
                .isEqualTo(0.25);
        assertThat(steps()).containsExactly("Set rewind cap to 250 ms");
    }

    @Test
    void theSampleOpensOnAHitBehindCoverWhichALowPingDoesAwayWith() throws IOException {
        openSample("lag-compensation");
        assertThat(played().orElseThrow().score()).isEqualTo(new MatchRun.Score(5, 5, 5, 1));
        assertThat(get(() -> network().status().getValue())).contains("after reaching cover");
        assertThat(get(() -> stage.getScene().lookup("#network-shots").lookupAll(".table-row-cell").stream()
                        .anyMatch(row -> row.isVisible() && ((TableRow<?>) row).isSelected())))
                .as("the chosen shot is scrolled into view")
                .isTrue();
        assertThat(runnerY("#view-of-server") - runnerY("#view-of-shooter")).isBetween(0.9, 1.0);
        assertThat(get(() -> bench.clock().lanes().get()))
                .extracting(Lane::name)
                .containsExactly("Shooter · 250 ms", "Server", "Runner · 40 ms");
        assertThat(get(() -> bench.clock().links())).anyMatch(link -> link.from() == 0 && link.to() == 1);

        chooseTheFirstShot();
        Viewport server = (Viewport) node("#view-of-server");
        assertThat(get(() -> server.camera().get().target().y()))
                .isCloseTo(runnerY("#view-of-server"), within(1.5))
                .isNegative();

        drag(middle("#ping .thumb"), middle("#ping").subtract(600, 0));
        assertThat(played().orElseThrow().score().behindCover()).isZero();
        assertThat(steps()).endsWith("Set ping of Shooter").containsOnlyOnce("Set ping of Shooter");
        fx(() -> bench.document().undo());
        choose("#network-policy", "none");
        played();
        assertThat(text("#score")).startsWith("0 of 5");
        assertThat(get(() -> ShotNarration.verdict(network().runs.shots().get(0))))
                .isEqualTo("Did not count: tested 300 ms after what the shooter saw");

        click("#dock-sweep");
        await(() -> network().sweep.points.size() == PingSweep.PINGS.size() * HitPolicy.values().length);
        assertThat(get(() -> network().sweep.points))
                .filteredOn(point -> point.policy() == HitPolicy.CATCH_UP)
                .allMatch(point -> point.score().confirmedShare() == 1);
        nextFrame();
        Plot counted = (Plot) node("#sweep-counted");
        assertThat(get(counted::chart).series().get(0).at(400)).isZero();
        click("#dock-timeline");

        willPick(folder.resolve("run"));
        click("#save-recording");
        played().orElseThrow()
                .recording("level")
                .forEach((name, text) ->
                        assertThat(folder.resolve("run").resolve(name)).hasContent(text));
    }

    @Test
    void aLostMessageEndsBesideItsOwnClientsLane() throws IOException {
        openSample("lag-compensation");
        played();
        enter("#link-loss", "30");
        played();
        assertThat(get(() -> bench.clock().links()))
                .filteredOn(link -> link.reach() < 1)
                .extracting(link -> link.from() + link.reach() * (link.to() - link.from()))
                .isNotEmpty()
                .allMatch(lane -> lane > 0 && lane < 0.5);
        SimulatedShot resent = played().orElseThrow().shots().stream()
                .filter(SimulatedShot::wasLostOnce)
                .findFirst()
                .orElseThrow();
        fx(() -> network().pane.views.visit(resent));
        played();
        assertThat(text("#network-explanation")).contains(resent.id() + ", ", "A packet of this shot was lost.");
    }

    @Test
    void pathsPartAfterABounceAndTheCatchUpIsSteppedThrough() throws IOException {
        openSample("lag-compensation");
        played();
        choose("#network-scene", "moving-bounce");
        MatchRun run = played().orElseThrow();
        List<Vec3> ends = Stream.of(MatchScenario.SERVER, "Bystander")
                .map(name -> run.projectiles(run.machine(name).orElseThrow())
                        .get(0)
                        .flight()
                        .stateAt(1.2)
                        .position())
                .toList();
        assertThat(ends.get(0).distance(ends.get(1))).isGreaterThan(1);

        Viewport server = (Viewport) node("#view-of-server");
        Vec3 muzzle = run.shots().get(0).client().launch().position();
        fx(() -> server.camera().set(server.camera().get().moved(new Vec3(0, 500, 0))));
        click("#simulated-first");
        assertThat(get(() -> server.view().shows(server.view().project(muzzle))))
                .as("the view follows a step")
                .isTrue();
        assertThat(text("#simulated-step")).isEqualTo("At the muzzle");
        click("#simulated-on");
        click("#simulated-on");
        SimulatedShot grenade = run.shots().get(0);
        long behind = Math.round(60
                * (grenade.arrivedAt() - grenade.server().orElseThrow().launch().time()));
        assertThat(text("#simulated-step")).isEqualTo("Catch-up 2 of " + behind);
        assertThat(get(() -> bench.clock().time().get())).isCloseTo(grenade.arrivedAt(), within(1e-5));

        click("#dock-projectiles");
        click("#method-manager");
        assertThat(played().orElseThrow().scenario().settings().get(NetworkFields.REMOTE))
                .isEqualTo("manager");
        assertThat(text("#bytes-manager")).isEqualTo(run.projectileBytes(RemoteProjectileMethod.MANAGER) + " bytes");
        click("#dock-timeline");
    }

    @Test
    void itSaysWhyNothingPlays() throws IOException {
        fx(() -> bench.workspace().set(NetworkWorkspace.NAME));
        assertThat(played()).isEmpty();
        assertThat(text("#network-notice")).contains("add two characters");

        openSample("lag-compensation");
        played();
        enter("#network-recordEvery", "2 s");
        assertThat(played()).isEmpty();
        assertThat(text("#network-notice")).contains("longer than the history");
        assertThat(find("#network-recordEvery:invalid")).isPresent();
    }

    private List<String> column(String table, int index) {
        RowTable<?> view = (RowTable<?>) node(table);
        return get(() -> view.columnText(index));
    }

    @Test
    void aCappedMissIsExplainedFramedAndMendedByTheSlider() throws IOException {
        openSample("lag-compensation");
        played();
        enter("#network-cap", "200");
        played();
        click("Shooter-3");
        played();
        assertThat(text("#network-explanation")).contains("Shooter-3, rewind-capped", "rewinds at most 200 ms");
        assertThat(text("#network-rewind-outcome")).contains("Rewound 200 ms", "misses by");
        StagedShot shot = get(() -> network().pane.inspection.replay.get().orElseThrow());
        assertThat(shot.client().orElseThrow().gap()).isZero();
        assertThat(shot.server().orElseThrow().gap()).isBetween(0.3, 0.55);
        Viewport server = (Viewport) node("#view-of-server");
        Vec3 missed = shot.server().orElseThrow().nearest().orElseThrow().surface();
        assertThat(get(() -> server.camera().get().target()).distance(missed)).isLessThan(0.8);

        Node slider = node("#network-rewind");
        Bounds track = get(() -> slider.localToScreen(slider.getLayoutBounds()));
        double drawn = shot.instant() - shot.finding().offset();
        double share = (drawn - shot.rewinds().from()) / shot.rewinds().length();
        drag(
                middle("#network-rewind .thumb"),
                new Point2D(track.getMinX() + 7 + share * (track.getWidth() - 14), track.getCenterY()));
        played();
        assertThat(text("#network-rewind-outcome")).contains("Rewound 300 ms", "hits head of Runner");
    }

    @Test
    void aClickedActorIsReadPlottedAndFollowed() throws IOException {
        openSample("lag-compensation");
        played();
        chooseTheFirstShot();
        played();
        Viewport server = (Viewport) node("#view-of-server");
        Vec3 hips = new Vec3(13, runnerY("#view-of-server"), 0.95);
        click(get(() -> server.localToScreen(
                server.view().project(hips).x(), server.view().project(hips).y())));
        click("#dock-actors");
        nextFrame();
        assertThat(column("#actor-values", 0)).containsExactly("server", "Shooter", "Runner");
        assertThat(column("#actor-values", 4)).containsOnly("5.50");
        assertThat(column("#actor-values", 6)).startsWith("0.00", "0.96");
        choose("#actor-plotted", "Y");
        nextFrame();
        Plot plot = (Plot) node("#actor-plot");
        assertThat(get(plot::chart).series().get(0).at(1)).isCloseTo(-1.5, within(1e-6));

        click("#follow-actor");
        fx(() -> bench.clock().seek(1));
        nextFrame();
        assertThat(get(() -> server.camera().get().target()).distance(new Vec3(13, -1.5, 1)))
                .isLessThan(1e-6);
        click("#dock-timeline");
    }

    @Test
    void aDuelPlaysAtOnceAndLossIsTypedAsAPercentage() {
        press(KeyCode.SHORTCUT, KeyCode.N);
        fx(() -> bench.workspace().set(NetworkWorkspace.NAME));
        played();
        click("Add a duel");
        assertThat(get(() -> bench.scene().objects()))
                .extracting(Entry::name)
                .containsExactly("Floor", "Cover", "Shooter", "Runner");
        MatchRun.Score score = played().orElseThrow().score();
        assertThat(score.confirmed()).isEqualTo(score.onTarget()).isGreaterThanOrEqualTo(4);
        assertThat(steps()).endsWith("Add a duel");

        enter("#link-loss", "50");
        assertThat(entry("Shooter").get(NetworkFields.LOSS)).isEqualTo(0.5);
        played();
        assertThat(column("#network-shots", 6)).anyMatch(verdict -> verdict.endsWith("a packet was lost on the way"));
        choose("#script-target", "Cover");
        assertThat(played().orElseThrow().score().onTarget()).isZero();
    }

    @Test
    void theShotListSortsAndFiltersWithoutMovingTheCursor() throws IOException {
        openSample("lag-compensation");
        played();
        double time = get(() -> bench.clock().time().get());
        click("Fired (s)");
        click("Fired (s)");
        assertThat(column("#network-shots", 0)).startsWith("Shooter-6", "Shooter-5");
        assertThat(get(() -> bench.clock().time().get())).isEqualTo(time);
        click("#network-shots-filter");
        fx(() -> ((TextField) robot.lookup("#row-filter").query()).setText("Fired < 0.8"));
        assertThat(column("#network-shots", 0)).containsExactly("Shooter-2", "Shooter-1");
        click("Show all rows");
        click("Fired (s)");
        assertThat(column("#network-shots", 0)).hasSize(6).startsWith("Shooter-1");
    }

    @Test
    void theSliderReachesASecondOfPingWithTheVictimInView() throws IOException {
        openSample("lag-compensation");
        played();
        chooseTheFirstShot();
        drag(middle("#ping .thumb"), middle("#ping").add(400, 0));
        played();
        assertThat(entry("Shooter").get(NetworkFields.PING)).isEqualTo(1);
        assertThat(text("#score")).startsWith("0 of 2 ").endsWith("3 too late to score");
        for (String id : List.of("#view-of-shooter", "#view-of-server")) {
            Viewport view = (Viewport) node(id);
            Vec3 runner = entry("Runner")
                    .get(ObjectFields.POSITION)
                    .with(1, runnerY(id))
                    .with(2, 1);
            assertThat(get(() -> view.view().project(runner).x())).isBetween(0.0, view.getWidth());
        }
    }

    @Test
    void theKeysOfTimeWorkAsSoonAsItOpens() throws IOException {
        openSample("lag-compensation");
        played();
        double opened = get(() -> bench.clock().time().get());
        press(KeyCode.LEFT);
        assertThat(get(() -> bench.clock().time().get())).isCloseTo(opened - 1.0 / 60, within(1e-6));
        assertThat(get(() -> network().side().isFocusWithin())).isFalse();
    }
}
