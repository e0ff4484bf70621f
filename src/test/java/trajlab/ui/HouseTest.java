package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.input.KeyCode;
import javafx.util.Subscription;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import trajlab.analysis.map.Zone;
import trajlab.analysis.pins.PinResult;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.project.BlockoutFields;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.ObjectFields;
import trajlab.project.SolvedScene;
import trajlab.ui.app.Samples;
import trajlab.ui.controls.RowTable;
import trajlab.ui.lab.LabWorkspace;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

class HouseTest extends WindowTest {
    @BeforeEach
    void startANewProject() {
        fx(() -> bench.storage().show(Samples.starter(), false));
        settle();
        look(new Vec3(2, 2, 2), 60, -35);
    }

    private static void look(Vec3 at, double yaw, double pitch) {
        fx(() -> scene().viewport().camera().set(new Camera(at, Math.toRadians(yaw), Math.toRadians(pitch), 18)));
        nextFrame();
    }

    private void draw(KeyCode tool, Vec3 from, Vec3 to) {
        fx(() -> scene().viewport().requestFocus());
        press(KeyCode.SHIFT, tool);
        drag(onScreen(from), onScreen(to));
        settle();
        nextFrame();
    }

    private static List<String> passed(Vec3 from, Vec3 direction) {
        settle();
        return get(() -> {
            SolvedScene solved = bench.shots().solution().get().solved();
            return Shot.predict(
                            solved.level(),
                            Launch.of(solved.physics().type("Rifle").orElseThrow(), from, direction))
                    .events()
                    .stream()
                    .filter(event -> event.type() == EventType.PENETRATE)
                    .map(event -> String.valueOf(event.material()))
                    .toList();
        });
    }

    @Test
    void twoStoreysGetADoorAWindowAHatchAndStairs() {
        draw(KeyCode.T, new Vec3(1, 2.5, 0), new Vec3(4.5, 3.5, 0));
        draw(KeyCode.R, new Vec3(0, 0, 0), new Vec3(5, 4, 0));
        draw(KeyCode.O, new Vec3(2, 2.5, 2.7), new Vec3(4.5, 3.5, 2.7));
        draw(KeyCode.R, new Vec3(0.3, 0.3, 2.7), new Vec3(4.7, 3.8, 2.7));
        assertThat(entry("Room 2").get(ObjectFields.POSITION).z()).isEqualTo(2.7);
        assertThat(entry("Stairs").get(ObjectFields.SIZE).z()).isEqualTo(2.7);
        assertThat(entry("Room ceiling").get(ObjectFields.OPENINGS)).hasSize(1);

        draw(KeyCode.O, new Vec3(1, -0.06, 0.5), new Vec3(1, -0.06, 0.5));
        draw(KeyCode.O, new Vec3(3, -0.06, 1), new Vec3(4, -0.06, 2));
        List<String> wall = List.of("Plaster", "Pine", "Plaster");
        assertThat(passed(new Vec3(2.5, -1, 2.3), Vec3.Y)).startsWith("Plaster", "Pine", "Plaster", "Plaster");
        assertThat(passed(new Vec3(0.7, -1, 1.5), Vec3.Y)).isEqualTo(wall);
        enter("#openings-1-thickness", "0.005");
        choose("#openings-1-material", "Glass");
        assertThat(passed(new Vec3(3.5, -1, 1.5), Vec3.Y)).startsWith("Glass");

        drag(onScreen(new Vec3(3.5, 0, 1.5)), onScreen(new Vec3(2.5, 0, 1.5)));
        drag(onScreen(new Vec3(3, 0, 2)), onScreen(new Vec3(3.5, 0, 2.2)));
        Entry window = entry("Room").get(ObjectFields.OPENINGS).get(1);
        assertThat(window.get(BlockoutFields.ALONG)).isCloseTo(2, within(0.06));
        assertThat(window.get(BlockoutFields.WIDTH)).isCloseTo(1.5, within(0.06));
        assertThat(get(() -> bench.problems().get())).isEmpty();
        closeTheWorstLeak();
    }

    private String headline() {
        settle();
        await(() -> ((LabWorkspace) shell.workspace(LabWorkspace.NAME)).isIdle() && bench.isIdle());
        nextFrame();
        Label label = (Label) node("#lab-headline");
        return get(label::getText);
    }

    private void closeTheWorstLeak() {
        draw(KeyCode.Z, new Vec3(-2, -3, 0), new Vec3(-1, -2, 0));
        click("#workspace-lab");
        click("#lab-leaks");
        choose("#leaks-from", "Zone");
        choose("#leaks-shots", "50,000");
        assertThat(headline()).endsWith("The worst is Room.");
        int before = steps().size();
        click("#leaks-thicken");
        headline();
        assertThat(steps()).hasSize(before + 1).endsWith("Close the leak in Room");
        assertThat(passed(new Vec3(4.2, -2, 1), Vec3.Y)).hasSizeLessThan(4);
        fx(() -> bench.document().undo());
        assertThat(headline()).endsWith("The worst is Room.");
        click("#leaks-replace");
        assertThat(headline()).doesNotEndWith("The worst is Room.");
        assertThat(passed(new Vec3(4.2, -2, 1), Vec3.Y)).hasSize(2);
    }

    @Test
    void aLineUpAndAZonesLimitAreKeptAsPinsAndTheLevelIsExported() throws IOException {
        openSample("warehouse");
        click("#workspace-lab");
        click("#lab-line-ups");
        choose("#line-ups-from", "Loading bay");
        choose("#line-ups-into", "Gallery");
        assertThat(headline()).endsWith("the most repeatable first.");
        Viewport view = ((LabWorkspace) shell.workspace(LabWorkspace.NAME)).viewport();
        Camera overview = get(view.camera()::get);
        click("View as the thrower");
        assertThat(get(view.camera()::get)).isNotEqualTo(overview);
        assertThat(get(() -> view.solids().pick(view.view().ray(view.getWidth() / 2, 0.9 * view.getHeight()))))
                .as("some of the level is in view")
                .isPresent();
        click("Back to the overview");
        assertThat(get(view.camera()::get)).isEqualTo(overview);
        assertThat(get(() -> stage.getScene()
                        .lookup("#lab-table .scroll-bar:vertical .thumb")
                        .getLayoutBounds()
                        .getHeight()))
                .as("the thumb of a long list")
                .isGreaterThanOrEqualTo(24);
        click("View as the thrower");
        List<String> headlines = new CopyOnWriteArrayList<>();
        Label shown = (Label) node("#lab-headline");
        Subscription watch = get(() -> shown.textProperty().subscribe((before, after) -> headlines.add(after)));
        click("#line-ups-keep-as-a-pin");
        enter("Gallery smoke");
        headline();
        assertThat(headlines).as("a pin does not start the search again").isEmpty();
        assertThat(get(() -> bench.pins().get()))
                .anyMatch(
                        pin -> pin.title().startsWith("Gallery smoke lands") && pin.status() == PinResult.Status.PASS);
        Path report = folder.resolve("report.html");
        willPick(report);
        click("File");
        click("Write a design report…");
        await(() -> Files.exists(report));
        assertThat(report).content().contains("Gallery smoke lands");
        click("#lab-leaks");
        assertThat(get(view.camera()::get)).isEqualTo(overview);
        choose("#leaks-from", "Loading bay");
        choose("#leaks-to", "Store");
        headline();
        headlines.clear();
        click("#leaks-pin-this-limit");
        headline();
        fx(watch::unsubscribe);
        assertThat(headlines).isEmpty();
        assertThat(get(() -> bench.pins().get()))
                .anyMatch(pin -> pin.title().equals("Store takes at most 0 damage from Loading bay")
                        && pin.status() == PinResult.Status.FAIL);
        click("#workspace-scene");
        Path file = folder.resolve("level.gltf");
        willPick(file);
        fx(() -> shell.commands().get("export-gltf").run());
        await(() -> Files.exists(file));
        assertThat(MeshFile.read(file).materials()).contains("Plaster", "Glass");
    }

    @Test
    void aWallGoesOnFromItsEndAndCloses() {
        draw(KeyCode.W, new Vec3(4, 4, 0), new Vec3(4, 0, 0));
        draw(KeyCode.W, new Vec3(4, 0, 0), new Vec3(0, 0, 0));
        draw(KeyCode.W, new Vec3(0, 0, 0), new Vec3(4, 4, 0));
        assertThat(entry("Wall").get(ObjectFields.CORNERS)).hasSize(3);
        assertThat(entry("Wall").get(ObjectFields.CLOSED)).isTrue();
    }

    @Test
    void aFaceIsDraggedAndDuplicatesRepeatAndAreArranged() {
        draw(KeyCode.G, new Vec3(0, 0, 0), new Vec3(2, 1, 0));
        draw(KeyCode.E, new Vec3(1, 0.5, 0.2), new Vec3(1, 0.5, 1.2));
        assertThat(entry("Floor").get(ObjectFields.SIZE).z()).isCloseTo(1.2, within(0.06));
        assertThat(entry("Floor").get(ObjectFields.POSITION).z())
                .isEqualTo(entry("Floor").get(ObjectFields.SIZE).z() / 2);
        press(KeyCode.SHORTCUT, KeyCode.D);
        settle();
        nextFrame();
        enter("#position-x", "4");
        fx(() -> shell.commands().get("duplicate").run());
        assertThat(entry("Floor 3").get(ObjectFields.POSITION).x()).isEqualTo(7);
        settle();
        nextFrame();
        enter("#position-x", "9");
        select("Floor", "Floor 2", "Floor 3");
        Map<String, Double> expected = new LinkedHashMap<>();
        expected.put("mirror-0", 6.0);
        expected.put("distribute-0", 5.0);
        expected.put("align-0-0", 1.0);
        expected.forEach((command, x) -> {
            settle();
            nextFrame();
            fx(() -> shell.commands().get(command).run());
            assertThat(entry("Floor 2").get(ObjectFields.POSITION).x()).isCloseTo(x, within(1e-5));
        });
    }

    @Test
    void aCornerSnapsOntoAnother() {
        draw(KeyCode.G, new Vec3(0, 0, 0), new Vec3(2, 1, 0));
        draw(KeyCode.G, new Vec3(3, 3, 0), new Vec3(5, 4, 0));
        draw(KeyCode.V, new Vec3(3.05, 3.05, 0.2), new Vec3(1.95, 0.05, 0.2));
        assertThat(entry("Floor 2").get(ObjectFields.POSITION)).isEqualTo(new Vec3(3, 0.5, 0.1));
    }

    @Test
    void aZoneBegunOnAWallLiesOnTheFloorIsPickedByItsOutlineAndHasNoMaterial() {
        draw(KeyCode.R, new Vec3(0, 0, 0), new Vec3(5, 4, 0));
        assertThat(node("#build-tools").getPseudoClassStates()).contains(PseudoClass.getPseudoClass("selected"));
        draw(KeyCode.Z, new Vec3(1, -0.06, 1.5), new Vec3(3, -3, 0));
        assertThat(Zone.of(entry("Zone")).bounds().min().z()).isCloseTo(0, within(1e-6));

        press(KeyCode.ESCAPE);
        press(KeyCode.ESCAPE);
        assertThat(node("#build-tools").getPseudoClassStates()).doesNotContain(PseudoClass.getPseudoClass("selected"));
        click(onScreen(new Vec3(2, -3, 0)));
        assertThat(get(() -> bench.selection().ids()))
                .containsExactly(entry("Zone").id());
        assertThat(get(() -> find("#size-x"))).isPresent();
        assertThat(get(() -> find("#material"))).isEmpty();
    }

    @Test
    void aNewLauncherFiresAtTheWallThatTheCameraLooksAt() {
        draw(KeyCode.W, new Vec3(0, 0, 0), new Vec3(5, 0, 0));
        press(KeyCode.ESCAPE);
        look(new Vec3(2, 0, 1.2), 70, -20);
        press(KeyCode.SHIFT, KeyCode.L);
        assertThat(events("Launcher").get(0).solid().name()).isEqualTo("Wall");
        assertThat(entry("Launcher").get(LauncherFields.DIRECTION).y()).isPositive();
    }

    @Test
    void stairsThatLeakOnlyAtTheirEdgesAreGivenNoClosingThickness() {
        draw(KeyCode.T, new Vec3(0, 0, 0), new Vec3(4, 2, 0));
        click("#workspace-lab");
        click("#lab-leaks");
        choose("#leaks-shots", "50,000");
        assertThat(headline()).endsWith("The worst is Stairs.");
        RowTable<?> table = (RowTable<?>) node("#lab-table");
        assertThat(get(() -> table.columnText(6))).containsExactly("-");
        assertThat(get(() -> table.getVisibleLeafColumns().stream()
                        .map(TableColumn::getText)
                        .toList()))
                .contains("Object", "Closed at (m)")
                .doesNotContain("Node");
    }
}
