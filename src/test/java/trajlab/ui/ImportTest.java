package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.SubScene;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.junit.jupiter.api.Test;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;
import trajlab.project.ObjectFields;
import trajlab.ui.app.Selected;
import trajlab.ui.viewport.MeshDetail;

class ImportTest extends YardTest {
    private static final String HUT = Levels.box("Front", "planks", 0, -1, 0, 0.05, 1, 2)
            + Levels.box("Back", "planks", 1.5, -1, 0, 1.55, 1, 2)
            + "o Awning\nusemtl tin\nv -1 2 2\nv 0 2 2\nv 0 3 2\nf -3 -2 -1\n";

    private Path importHut() throws IOException {
        Path file = Files.writeString(project.resolve("hut.obj"), HUT);
        willPick(file);
        click("#tile-mesh");
        choose("#import-axes", "Blender, CAD (Z up)");
        press(KeyCode.ENTER);
        return file;
    }

    private static List<String> materialsMet() {
        return events("Gun").stream()
                .filter(event -> event.type() == EventType.PENETRATE || event.type() == EventType.BOUNCE)
                .map(ShotEvent::material)
                .toList();
    }

    @Test
    void aNodeTakesItsOwnMaterialAndKeepsItWhenTheFileChanges() throws IOException {
        Path file = importHut();
        assertThat(materialsMet()).containsExactly("Pine", "Pine", "Pine");
        drag(middle("Plaster"), onScreen(new Vec3(0, -0.6, 0.5)));
        assertThat(materialsMet()).containsExactly("Plaster", "Pine", "Pine");

        Files.writeString(file, HUT.replace("v 0.0 ", "v -0.25 "));
        await(() -> bench.message().getValue().startsWith("Reloaded hut.obj. Moved: "));
        settle();
        assertThat(events("Gun").get(0).position().x()).isCloseTo(-0.25, within(1e-6));
        assertThat(materialsMet()).startsWith("Plaster", "Pine");
    }

    @Test
    void nodesAreListedMarkedOpenAndLeftOutOfCollision() throws IOException {
        importHut();
        click(onScreen(new Vec3(0, -0.8, 1.8)));
        assertThat(get(() -> bench.selection().of(Selected.MeshPart.class)))
                .extracting(Selected.MeshPart::node)
                .containsExactly("Front");
        assertThat(node("open").getParent().getChildrenUnmodifiable())
                .anyMatch(part -> part instanceof Label label && label.getText().equals("Awning"));
        click(get(() -> find("#collides").orElseThrow().localToScreen(8, 8)));
        assertThat(events("Gun").get(0).position().x()).isCloseTo(1.5, within(1e-6));
    }

    @Test
    void aHugeMeshIsDrawnSimplifiedOnRequestAndStillShotWhole() throws IOException {
        int side = 400;
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < side * side; i++) {
            int row = i / side;
            // Every other row stands out, which a simplified picture cannot show.
            text.append("v " + (row % 2) * 0.002 + " " + (i % side - 200) / 100f + " " + row / 100f + "\n");
        }
        for (int a = 1; a < side * (side - 1); a++) {
            text.append(a % side == 0 ? "" : "f " + a + " " + (a + 1) + " " + (a + side + 1) + " " + (a + side) + "\n");
        }
        if (!get(MeshDetail.simplified()::get)) {
            fx(() -> shell.commands().get("simplify").run());
        }
        willPick(Files.writeString(project.resolve("dense.obj"), text));
        click("#tile-mesh");
        choose("#import-axes", "Blender, CAD (Z up)");
        press(KeyCode.ENTER);
        assertThat(drawnTriangles()).isLessThan(100_000);
        assertThat(get(() -> bench.shots()
                        .solution()
                        .get()
                        .solved()
                        .level()
                        .raycast(new Vec3(-1, 0, 1.51), Vec3.X, 2, 0)
                        .distance()))
                .isCloseTo(1.002, within(1e-6));

        int simplified = drawnTriangles();
        fx(() -> shell.commands().get("simplify").run());
        do {
            nextFrame();
            assertThat(drawnTriangles()).as("no hole while it is built").isGreaterThan(simplified - 2000);
        } while (!get(() -> scene().viewport().solids().isSettled()));
        assertThat(drawnTriangles()).isBetween(2 * (side - 1) * (side - 1), 2 * side * side + 10_000);
    }

    private static int drawnTriangles() {
        return get(() -> ((SubScene) scene().viewport().getChildren().get(0))
                .getRoot().lookupAll("MeshView").stream()
                        .mapToInt(view -> ((TriangleMesh) ((MeshView) view).getMesh())
                                        .getFaces()
                                        .size()
                                / 9)
                        .sum());
    }

    @Test
    void aUnitPresetScalesTheMeshAndCancelAddsNothing() throws IOException {
        willPick(Files.writeString(project.resolve("hut.obj"), HUT));
        click("#tile-mesh");
        choose("#import-unit", "Centimetres");
        assertThat(((Label) node("#import-size")).getText()).isEqualTo("0.0255 × 0.02 m, 0.04 m high");
        press(KeyCode.ESCAPE);
        assertThat(get(() -> find("#import-size"))).isEmpty();
        assertThat(steps()).isEmpty();
    }

    @Test
    void aDroppedFileIsImported() throws IOException {
        File file = Files.writeString(project.resolve("hut.obj"), HUT).toFile();
        // The logo stands in for a file manager.
        Node source = node(".top-bar").lookup("Canvas");
        fx(() -> source.setOnDragDetected(event ->
                source.startDragAndDrop(TransferMode.COPY).setContent(Map.of(DataFormat.FILES, List.of(file)))));
        drag(get(() -> source.localToScreen(9, 9)), onScreen(Vec3.ZERO));
        fx(() -> source.setOnDragDetected(null));
        click("Import");
        assertThat(entry("hut").get(ObjectFields.FILE)).isEqualTo("hut.obj");
    }

    @Test
    void aBrokenMeshGetsItsMessage() throws IOException {
        willPick(Files.writeString(project.resolve("bad.obj"), "v 1 2\n"));
        click("#tile-mesh");
        assertThat(((Label) node(".message")).getText()).endsWith("bad.obj: line 1: a vertex needs three numbers");
    }

    @Test
    void theGamesTableIsMappedAndLeftAsItIs() throws IOException {
        String table = "Name,Density,Hardness\nPine,x,2\nSteel,x,10\n";
        Path file = Files.writeString(folder.resolve("DT_Game.csv"), table);
        willPick(file);
        press(KeyCode.F1);
        enter("toughness table");
        choose("#mapping", "Multiply by a factor");
        enter("#mapping-factor", "30");
        click("Use the table");
        select("Wall");
        assertThat(((TextField) node("#toughness")).getText()).isEqualTo("60");
        enter("#toughness", "5000");
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(types("Gun")).contains(EventType.BOUNCE);
        assertThat(file).hasContent(table);
        assertThat(read("project.json")).contains("../DT_Game.csv", "Hardness", "5000");
    }
}
