package trajlab.ui.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import javafx.geometry.Point2D;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.NotificationPane;
import org.junit.jupiter.api.Test;
import trajlab.analysis.balance.KillCurve;
import trajlab.analysis.plot.Chart;
import trajlab.project.ProjectFiles;
import trajlab.project.Targets;
import trajlab.ui.WindowTest;
import trajlab.ui.controls.Plot;
import trajlab.ui.grid.Sheet;

class BalanceWorkspaceTest extends WindowTest {
    private static final int RIFLE = 2;

    private static BalanceWorkspace balance() {
        return (BalanceWorkspace) shell.workspace(BalanceWorkspace.NAME);
    }

    private static KillCurve.Step firstStep() {
        return get(() -> balance().lineUp().curve("Rifle").orElseThrow().steps().get(0));
    }

    private String text(String query) {
        await(() -> balance().isIdle());
        Labeled label = (Labeled) node(query);
        return get(label::getText);
    }

    private Path openAtTheRifle() throws IOException {
        Path project = openSample("weapon-line-up");
        settle();
        click(get(() -> balance().grid().onScreen(RIFLE, 1)));
        return project;
    }

    @Test
    void anEditMovesTheBreakpointIsComparedAndSavesOnlyItsCell() throws IOException {
        Path project = openAtTheRifle();
        Map<String, byte[]> before = ProjectFiles.files(ProjectFiles.load(project));
        assertThat(firstStep().shots()).isEqualTo(4);

        enter("#class-damage", "36");
        assertThat(firstStep().shots()).isEqualTo(3);
        assertThat(firstStep().to()).isCloseTo(30.58, within(0.01));
        assertThat(get(() -> balance().grid().sheet().cell(RIFLE, 1)))
                .extracting(Sheet.Cell::note, Sheet.Cell::changed)
                .containsExactly("3×", true);
        assertThat(text("#balance-headline")).startsWith("Rifle kills in 3 shots, not 4, out to 30.6 m.");
        assertThat(((Plot) node("#balance-plot")).chart().series())
                .extracting(Chart.Series::name)
                .contains("Rifle before")
                .doesNotContain("SMG before");

        press(shortcut(), KeyCode.S);
        assertThat(text("#balance-headline")).isEqualTo("Nothing has changed.");
        for (Map.Entry<String, byte[]> file : before.entrySet()) {
            assertThat(Files.readString(project.resolve(file.getKey())))
                    .isEqualTo(new String(file.getValue(), StandardCharsets.UTF_8)
                            .replace("\"33.000000\"", "\"36.000000\""));
        }
    }

    @Test
    void aBreakpointIsDraggedOrAskedForAndThenPinned() throws IOException {
        openAtTheRifle();
        Plot plot = (Plot) node("#balance-plot");
        KillCurve.Step step = firstStep();
        DoubleFunction<Point2D> at = range -> get(() -> plot.localToScreen(
                plot.frame().orElseThrow().x().pixel(range),
                plot.frame().orElseThrow().y().pixel(step.toTime())));
        drag(at.apply(step.to()), at.apply(45));
        assertThat(firstStep().to()).isCloseTo(45, within(0.02));
        assertThat(steps()).endsWith("Move a breakpoint of Rifle").containsOnlyOnce("Move a breakpoint of Rifle");

        click("#goal-apply");
        assertThat(firstStep().shots()).isEqualTo(3);
        assertThat(firstStep().to()).isCloseTo(30, within(0.1));
        click("#goal-pin-shots");
        await(() -> bench.pins().get().size() == 4);
        enter("#class-damage", "30");
        await(() -> ((NotificationPane) robot.lookup("#notification").query()).isShowing());
        assertThat(((NotificationPane) node("#notification")).getText()).contains("Rifle kills in 3 shots at 30 m");
        fx(() -> ((NotificationPane) robot.lookup("#notification").query()).hide());
    }

    @Test
    void aTargetAWallAndErrorOfAimEachSlowTheKill() throws IOException {
        openAtTheRifle();
        DoubleSupplier time = () -> {
            await(() -> balance().isIdle());
            nextFrame();
            return get(() -> balance().grid().sheet().number(RIFLE, 5));
        };
        enter("#balance-max-range", "40");
        double open = time.getAsDouble();
        choose("#balance-wall", "Pine");
        double walled = time.getAsDouble();
        choose("#balance-wall", "none");
        choose("#balance-target", "Armoured");
        double armoured = time.getAsDouble();
        choose("#balance-target", "Soldier");
        choose("#balance-aim", "Expected");
        double expected = time.getAsDouble();
        choose("#balance-aim", "Ideal");
        enter("#balance-max-range", "100");
        assertThat(List.of(walled, armoured, expected)).allMatch(slower -> slower > open && Double.isFinite(slower));
    }

    @Test
    void aSnapshotOutlastsASaveAndANewTargetIsKept() throws IOException {
        Path project = openAtTheRifle();
        choose("#balance-baseline", "Take a snapshot…");
        press(KeyCode.ENTER);
        enter("#class-fireRate", "0.08 s");
        click("#balance-add-target");
        enter("Boss");
        enter("#balance-health", "400");
        press(shortcut(), KeyCode.S);
        assertThat(Targets.named(ProjectFiles.load(project), "Boss")
                        .orElseThrow()
                        .get(Targets.HEALTH))
                .isEqualTo(400);
        choose("#balance-target", "Soldier");
        assertThat(text("#balance-baseline")).isEqualTo("snapshot Snapshot");
        assertThat(text("#balance-headline")).startsWith("Rifle kills in 0.24 s, not 0.3 s, at point-blank range.");
    }
}
