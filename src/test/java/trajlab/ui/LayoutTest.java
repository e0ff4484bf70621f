package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.ui.app.Samples;
import trajlab.ui.command.Command;
import trajlab.ui.controls.Theme;

/** In the smallest window, no panel reaches past the edge, and no caption, button or choice is cut short. */
class LayoutTest extends WindowTest {
    private static Stream<Node> shown(String selector) {
        return stage.getScene().getRoot().lookupAll(selector).stream()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible));
    }

    private static List<String> cutShort() {
        return Stream.of(".caption", ".button", ".choice > .label", ".panel-title", ".column-header > .label")
                .flatMap(LayoutTest::shown)
                .map(Labeled.class::cast)
                .filter(label -> label.lookup("LabeledText") instanceof Text drawn
                        && drawn.getText().endsWith("..."))
                .map(Labeled::getText)
                .toList();
    }

    private static void assertFits(String place) {
        settle();
        assertThat(get(LayoutTest::cutShort)).as(place).isEmpty();
        assertThat(get(() -> Stream.concat(shown(".split-pane"), shown(".panel-header > *"))
                        .map(node -> node.localToScene(node.getLayoutBounds()))
                        .toList()))
                .as(place)
                .allMatch(bounds -> bounds.getMinX() > -1
                        && bounds.getMaxX() < stage.getScene().getWidth() + 1);
    }

    private static void run(String command) {
        fx(shell.commands().get(command)::run);
    }

    @ParameterizedTest
    @CsvSource({
        "firing-range, tables",
        "lag-compensation, network",
        "networked-physics, network",
        "hit-registration, session",
        "weapon-line-up, balance"
    })
    void aSampleFitsItsWorkspace(String sample, String workspace) throws IOException {
        openSample(sample);
        run("workspace-" + workspace);
        assertFits(sample);
        run("close-recording");
    }

    @Test
    void everyEngineIsNamedInFull() throws IOException {
        openSample("engines");
        for (String launcher : List.of("Unity", "Godot 4 Jolt", "Unreal", "Scripted")) {
            select(launcher);
            assertFits(launcher);
        }
    }

    @Test
    void aNewProjectFitsEveryWorkspaceAndEveryToolOfTheLab() {
        fx(() -> bench.storage().show(Samples.starter(), false));
        for (String workspace : List.of("scene", "tables", "network", "session", "balance", "lab")) {
            run("workspace-" + workspace);
            assertFits(workspace);
        }
        for (Command tool : shell.commands().all()) {
            if (tool.id().startsWith("lab-") && tool.keyText().contains("+")) {
                run(tool.id());
                assertFits(tool.title());
            }
        }
        run("lab-aim");
        run("welcome");
        assertFits("welcome");
        press(KeyCode.ESCAPE);
    }

    @Test
    void aLongProblemIsShownWhole() throws IOException {
        openSample("godot-shooter");
        await(() -> !bench.problems().get().isEmpty());
        click("#dock-problems");
        Labeled problem = (Labeled) node(get(() -> bench.problems().get().get(0).message()));
        assertThat(get(() -> ((Text) problem.lookup("LabeledText")).getText())).isEqualTo(get(problem::getText));
        assertThat(get(problem::getHeight)).as("it takes two lines").isGreaterThan(25);
        run("close-recording");
    }

    @Test
    void theFilterOfADiagnosisIsNamedAfterIt() throws IOException {
        openSample("hit-registration");
        click("#session-shots-tab");
        click("The server rewinds too little: 11 shots");
        Labeled filter = (Labeled) node("#filter-cause");
        assertThat(get(filter::getText)).isEqualTo("The server rewinds too little");
        assertFits("filtered");
        run("close-recording");
    }

    @Test
    void theTargetOfAShotIsInView() throws IOException {
        openSample("hit-registration");
        click("#session-shots-tab");
        Node target = node("Target");
        Node table = node("#session-shots");
        assertThat(get(() -> target.localToScene(target.getLayoutBounds()).getMaxX()))
                .isLessThan(
                        get(() -> table.localToScene(table.getLayoutBounds()).getMaxX()));
        run("close-recording");
    }

    @Test
    void aPaleLabelIsDarkenedInTheLightThemeOnly() {
        Color pale = Theme.LIGHT.colour("handle");
        assertThat(Theme.LIGHT.forText(pale).getBrightness()).isBetween(0.55, 0.68);
        assertThat(Theme.DARK.forText(pale)).isEqualTo(pale);
    }
}
