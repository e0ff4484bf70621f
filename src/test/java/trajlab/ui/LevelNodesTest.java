package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trajlab.analysis.pins.PinResult;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.project.LabFields;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Selected;
import trajlab.ui.tools.Gizmo;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Look;
import trajlab.ui.viewport.Model;

/** A real level's job: import, materials, launcher, aim, a pin on a prop, save, reopen, and a new export. */
class LevelNodesTest extends WindowTest {
    private static final String YARD = "mtllib yard.mtl\n"
            + Levels.box("Fence", "slot1", 2, -2, 0, 2.02, 2, 1.2)
            + Levels.box("Car", "slot2", 5, -1, 0, 7, 1, 2)
            + Levels.box("Car door", "slot21", 5, 3, 0, 6, 4, 1)
            + Levels.box("Clip", "slot3", 3, -2, 0, 3.5, 2, 0.2)
            + Levels.box("Backstop", "slot4", 12, -4, 0, 13, 4, 3);

    private Path startImport() throws IOException {
        Files.writeString(folder.resolve("yard.mtl"), """
                newmtl slot1
                map_Kd art/planks_02.png
                newmtl slot2
                Kd 1 0 0
                newmtl slot21
                Kd 0 0 1
                newmtl slot3
                newmtl slot4
                map_Kd old_bricks.png
                """);
        Files.copy(Path.of("src/test/resources/meshes/old_bricks.png"), folder.resolve("old_bricks.png"));
        Path level = Files.writeString(folder.resolve("yard.obj"), YARD);
        press(KeyCode.SHORTCUT, KeyCode.N);
        willPick(level);
        press(KeyCode.SHORTCUT, KeyCode.I);
        choose("#import-axes", "Blender, CAD (Z up)");
        return level;
    }

    private static List<Look> looks() {
        return get(() -> scene().viewport().solids().bodies().stream()
                .filter(body -> !body.model().isConvex())
                .findFirst()
                .orElseThrow()
                .looks());
    }

    private static void look() {
        fx(() -> scene().viewport()
                .camera()
                .set(new Camera(new Vec3(4, 0, 1), Math.toRadians(35), Math.toRadians(-30), 14)));
        nextFrame();
    }

    private static PinResult pin() {
        settle();
        return get(() -> bench.pins().get().get(0));
    }

    @Test
    void aRifleIsTunedOnALevelAndAPinGuardsItsCar() throws IOException {
        Path level = startImport();
        enter("#import-search", "slot2");
        choose("#import-selected-material", "Steel");
        click("#import-search");
        press(shortcut(), KeyCode.A);
        enter("slot3");
        choose("#import-collision-slot3", "None");
        click("Import");
        assertThat(entry("yard").get(ObjectFields.MATERIALS))
                .isEqualTo(Map.of("slot1", "Pine", "slot2", "Steel", "slot21", "Steel", "slot4", "Brick"));
        assertThat(MeshOverrides.ofMaterial(entry("yard"), "slot3").get(ObjectFields.MATERIAL_COLLIDES))
                .isFalse();

        click("#tile-launcher");
        enter("#position-x", "0");
        enter("#position-y", "0");
        enter("#position-z", "50 cm");
        look();
        fx(() -> scene().viewport().requestFocus());
        press(KeyCode.A);
        click(onScreen(new Vec3(5, 0.2, 1.5)));
        assertThat(events("Launcher"))
                .extracting(event -> event.type().key() + " " + event.node())
                .containsExactly("penetrate Fence", "exit Fence", "penetrate Car", "embed Car", "stop Car");

        fx(() -> shell.commands().get("add-pin").run());
        settle();
        click("is stopped by yard › Car");
        assertThat(pin().pin().get(LabFields.NODE)).isEqualTo("Car");
        click("#workspace-scene");

        Path saved = folder.resolve("Range");
        willPick(saved);
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertSceneIsDrawn();
        press(KeyCode.SHORTCUT, KeyCode.N);
        willPick(saved.resolve("project.json"));
        press(KeyCode.SHORTCUT, KeyCode.O);
        assertSceneIsDrawn();
        assertThat(pin().status()).isEqualTo(PinResult.Status.PASS);

        Files.writeString(level, YARD.replace("o Car\n", "o Sedan\n"));
        await(() -> find("#carry-Car").isPresent());
        assertThat(pin().status()).isEqualTo(PinResult.Status.BROKEN);
        click("Carry over");
        assertThat(pin().title()).isEqualTo("Launcher is stopped by yard › Sedan");
        assertThat(pin().status()).isEqualTo(PinResult.Status.PASS);

        press(KeyCode.SHORTCUT, KeyCode.S);
        Files.writeString(
                level,
                YARD.replace(
                        Levels.box("Car", "slot2", 5, -1, 0, 7, 1, 2),
                        Levels.box("Sedan", "slot2", 5, -5, 0, 7, -3, 2)));
        await(() -> bench.pins().get().get(0).status() == PinResult.Status.FAIL);
        click("#workspace-lab");
        click("#lab-pins");
        String verdict =
                "Since the last save, no edit has changed a result, but 1 pin does not hold with the meshes as they are now.";
        assertThat(node(verdict).isVisible()).isTrue();
    }

    @Test
    void aLevelHasItsOwnColoursUntilAMaterialIsGivenToTheMatchesOfASearch() throws IOException {
        startImport();
        click("Import");
        assertSceneIsDrawn();
        assertThat(looks()).containsOnly(Look.Special.FILE_COLOURS);

        click("#outliner-search");
        enter("car");
        press(shortcut(), KeyCode.A);
        assertThat(get(() -> bench.selection().all().get())).hasSize(2).allMatch(Selected.MeshPart.class::isInstance);
        choose("#material", "Steel");
        assertThat(looks())
                .isEqualTo(Stream.of("Pine", "Steel", "Steel", "", "Brick")
                        .map(Look::of)
                        .toList());
        click("#outliner-search");
        press(KeyCode.ESCAPE);
    }

    @Test
    void aFarGroundIsLeftOutOfTheFrame() throws IOException {
        Path file = Files.writeString(
                folder.resolve("town.obj"), YARD + Levels.box("Ground", "soil", -900, -900, -1, 900, 900, 0));
        assertThat(Model.of(MeshFile.read(file), Progress.NONE).mainBounds().size())
                .isEqualTo(new Vec3(11, 8, 3));
    }

    @Test
    void aLevelReplacesANewProjectsFloorAndAPropDoesNot() throws IOException {
        for (int width : new int[] {2, 30}) {
            fx(() -> bench.storage().show(Samples.starter(), false));
            willPick(Files.writeString(
                    folder.resolve("cube" + width + ".obj"),
                    Levels.box("Cube", "stone", 0, 0, 0, width, width, width)));
            press(KeyCode.SHORTCUT, KeyCode.I);
            click("Import");
            assertThat(get(() -> bench.scene().objects()))
                    .extracting(Entry::name)
                    .isEqualTo(width == 2 ? List.of("Ground", "Figure", "cube2") : List.of("cube30"));
        }
    }

    @Test
    void aNodeSaysWhatItInheritsAndMovesWithTheGizmo() throws IOException {
        startImport();
        click("Import");
        look();
        String id = entry("yard").id();
        fx(() -> bench.selection().set(new Selected.MeshPart(id, "Fence")));
        press(KeyCode.W);
        assertThat(node("Inherits Pine from the file's slot1.").isVisible()).isTrue();
        assertThat(node("This toughness is Pine's, wherever the project uses it.")
                        .isVisible())
                .isTrue();

        Vec3 handle = YardTest.grip(Gizmo.Grip.AXIS, 2);
        drag(onScreen(handle), onScreen(handle.plus(Vec3.Z)));
        assertThat(MeshOverrides.offset(entry("yard"), "Fence")).isEqualTo(Vec3.Z);
        assertThat(steps()).endsWith("Move Fence");
        assertSceneIsDrawn();
    }
}
