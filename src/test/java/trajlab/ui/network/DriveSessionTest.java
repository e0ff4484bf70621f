package trajlab.ui.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.Callable;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.project.ObjectFields;
import trajlab.ui.WindowTest;
import trajlab.ui.viewport.Viewport;

class DriveSessionTest extends WindowTest {
    private static NetworkWorkspace network() {
        return (NetworkWorkspace) shell.workspace(NetworkWorkspace.NAME);
    }

    private static MatchRun played() {
        settle();
        await(() -> network().isIdle() && network().runs.run().isPresent());
        return get(() -> network().runs.run().orElseThrow());
    }

    @Test
    void aCharacterWalksAndFiresAtThePointerAndTheDriveBecomesItsScript() throws IOException {
        openSample("lag-compensation");
        String runner = entry("Runner").id();
        fx(() -> bench.document()
                .edit(
                        "Stand still",
                        project -> project.edit(
                                runner,
                                one -> one.without(ObjectFields.KEYFRAMES)
                                        .without(ObjectFields.ACTIONS)
                                        .with(ObjectFields.POSITION, new Vec3(9, -1.5, 0)))));
        played();
        click("#drive");
        MatchRun live = get(() -> network().runs.run().orElseThrow());
        int shooter = live.scenario().player("Shooter").orElseThrow().body();
        Callable<BodyState> own = () -> live.clients().get(0).drawnFrames().at(live.lastTick())[shooter];
        robot.press(KeyCode.W);
        await(() -> own.call().position().x() > 0.2);
        robot.release(KeyCode.W);
        await(() -> own.call().phase() == BodyPhase.ASLEEP);

        Viewport view = (Viewport) node("#view-of-client");
        moveTo(get(() -> {
            Vec3 chest = view.view().project(new Vec3(9, -1.5, 1.3));
            return view.localToScreen(chest.x(), chest.y());
        }));
        press(KeyCode.F);
        Labeled verdict = (Labeled) node("#drive-verdict");
        await(() -> verdict.getText().contains("Server: Counted"));
        press(KeyCode.ESCAPE);

        await(() ->
                network().runs.run().filter(run -> run.scenario().hasPhysics()).isPresent());
        MatchRun again = played();
        assertThat(steps()).endsWith("Drive Shooter");
        assertThat(again.shots()).hasSize(1);
        assertThat(again.shots().get(0).wounds())
                .isNotEmpty()
                .isEqualTo(live.shots().get(0).wounds());
        assertThat(again.shots().get(0).client().launch().position())
                .isEqualTo(live.shots().get(0).client().launch().position());
    }
}
