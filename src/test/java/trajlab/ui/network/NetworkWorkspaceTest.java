package trajlab.ui.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;
import trajlab.geometry.Vec3;
import trajlab.netsim.HitPolicy;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PingSweep;
import trajlab.netsim.RemoteProjectileMethod;
import trajlab.project.NetworkFields;
import trajlab.ui.WindowTest;
import trajlab.ui.timeline.Lane;
import trajlab.ui.viewport.Viewport;

class NetworkWorkspaceTest extends WindowTest {
    private static NetworkWorkspace network() {
        return (NetworkWorkspace) shell.workspace(NetworkWorkspace.NAME);
    }

    private static Optional<MatchRun> played() {
        settle();
        await(() -> network().runs().isIdle());
        nextFrame();
        return get(() -> network().runs().run());
    }

    private String text(String query) {
        Labeled label = (Labeled) node(query);
        return get(label::getText);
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
    void theSampleOpensOnAHitBehindCoverWhichALowPingDoesAwayWith() throws IOException {
        openSample("lag-compensation");
        assertThat(played().orElseThrow().score()).isEqualTo(new MatchRun.Score(5, 5, 5, 1));
        assertThat(get(() -> network().status().getValue())).contains("after reaching cover");
        assertThat(runnerY("#view-of-server") - runnerY("#view-of-shooter")).isBetween(0.9, 1.0);
        assertThat(get(() -> bench.clock().lanes().get()))
                .extracting(Lane::name)
                .containsExactly("Shooter · 250 ms", "Server", "Runner · 40 ms");
        assertThat(get(() -> bench.clock().links())).anyMatch(link -> link.from() == 0 && link.to() == 1);

        click("Shooter-1");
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
        assertThat(get(() -> Stories.verdict(network().runs().shots().get(0))))
                .isEqualTo("Did not count: tested 300 ms after what the shooter saw");

        click("#dock-sweep");
        await(() -> network().sweep().points().size() == PingSweep.PINGS.size() * HitPolicy.values().length);
        assertThat(get(() -> network().sweep().points()))
                .filteredOn(point -> point.policy() == HitPolicy.CATCH_UP)
                .allMatch(point -> point.score().confirmedShare() == 1);
        click("#dock-timeline");

        willPick(folder.resolve("run"));
        click("#save-recording");
        played().orElseThrow()
                .recording("level")
                .forEach((name, text) ->
                        assertThat(folder.resolve("run").resolve(name)).hasContent(text));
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

        click("#catch-up-on");
        click("#catch-up-on");
        assertThat(text("#catch-up-step"))
                .isEqualTo("Catch-up step 2 of " + run.shots().get(0).catchUp().size());
        assertThat(get(() -> bench.clock().time().get()))
                .isEqualTo(run.shots().get(0).arrivedAt());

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
}
