package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.pins.PinResult;
import trajlab.analysis.pins.Pins;
import trajlab.geometry.Axes;
import trajlab.mesh.MeshFile;
import trajlab.mesh.NodeChanges;
import trajlab.mesh.Progress;
import trajlab.ui.Levels;

/** What an object sets for its mesh's nodes and materials, as shots and pins meet it. */
class MeshOverridesTest {
    private static final String CLIP = Levels.box("Brush", "clip", 2, -1, 0, 2.25, 1, 2);
    private static final String CAR = Levels.box("Car", "paint", 5, -1, 0, 7, 1, 2);
    private static final String SIGN = "o Sign\nusemtl tin\nv 3 -1 0\nv 3 0 3\nv 3 1 0\nf -3 -2 -1\n";
    private static final String WALL = Levels.box("Wall", "paint", 20, -2, 0, 21, 2, 3);

    @TempDir
    Path folder;

    private final MeshCache meshes = new MeshCache();

    private Project project(String obj, String fields, String pins) throws IOException {
        Files.writeString(folder.resolve("level.obj"), obj);
        Files.writeString(folder.resolve("toughness.csv"), "---,Toughness\nFoam,1\nSteel,4500\n");
        write(
                "project.json",
                "{'format': 'trajlab-project/1', 'channels': ['Clip'], 'tables': {'toughness': 'toughness.csv'}}");
        write(
                "projectiles.json",
                "{'format': 'trajlab-projectiles/1', 'classes': [{'name': 'Rifle', 'speed': 800, 'gravityScale': 0, 'ricochet': 0, 'responses': {'Clip': 'overlap'}}]}");
        write("scenes/main.json", """
                {'format': 'trajlab-scene/1',
                 'objects': [{'name': 'Level', 'shape': 'mesh', 'file': 'level.obj', 'axes': 'trajlab',
                              'material': 'Foam', 'materials': {'paint': 'Steel'}%s}],
                 'launchers': [{'name': 'Gun', 'class': 'Rifle', 'position': [0, 0.1, 1], 'pins': [%s]}]}
                """.formatted(fields.isEmpty() ? "" : ", " + fields, pins));
        Project project = ProjectFiles.load(folder);
        meshes.retain(List.of());
        meshes.load(project, project.mainScene(), Progress.NONE);
        return project;
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text.replace('\'', '"'));
    }

    /** Such as "penetrate Car 500", in centimetres. */
    private List<String> story(String fields) throws IOException {
        Project project = project(CLIP + SIGN + CAR + WALL, fields, "");
        assertThat(Problems.ofShots(project, project.scenes(), meshes)).isEmpty();
        return new SceneSolver(meshes)
                .solve(project, project.mainScene()).volleys().get(0).shots().get(0).events().stream()
                        .map(event -> event.type().key() + " " + event.node() + " "
                                + Math.round(100 * event.position().x()))
                        .toList();
    }

    private PinResult verdict(Project project) {
        return new Pins(meshes)
                .check(project, project.scenes(), new DisplayUnits(Axes.TRAJLAB, "m"))
                .get(0);
    }

    @Test
    void eventsNameTheirNodes() throws IOException {
        assertThat(story(""))
                .startsWith(
                        "penetrate Brush 200",
                        "exit Brush 225",
                        "penetrate Sign 300",
                        "exit Sign 310",
                        "penetrate Car 500");
    }

    @Test
    void aMaterialOfTheFileCanBeSwitchedOffOrPutOnAChannel() throws IOException {
        assertThat(story("'fileMaterials': {'CLIP': {'collides': false}}")).startsWith("penetrate Sign 300");
        assertThat(story("'fileMaterials': {'clip': {'channel': 'Clip'}}"))
                .startsWith("overlap Brush 200", "penetrate Sign 300");
    }

    @Test
    void aNodeWinsOverItsMaterial() throws IOException {
        assertThat(
                        story(
                                "'fileMaterials': {'clip': {'collides': false, 'channel': 'Clip'}}, 'nodes': {'Brush': {'collides': true, 'channel': 'WorldDynamic'}}"))
                .startsWith("penetrate Brush 200");
    }

    @Test
    void aNodeHasItsOwnThicknessAndPlace() throws IOException {
        assertThat(story("'thickness': 0.5, 'nodes': {'Sign': {'thickness': 0.02}, 'Car': {'offset': [3, 0, 0]}}"))
                .contains("exit Sign 302", "penetrate Car 800");
    }

    @Test
    void aPinOnAPropFailsWhenThePropGoesOrMoves() throws IOException {
        String pin = "{'expect': 'blocked', 'object': 'Level', 'node': 'Car'}";
        assertThat(verdict(project(CLIP + CAR + WALL, "", pin)).status()).isEqualTo(PinResult.Status.PASS);
        assertThat(verdict(project(WALL, "", pin)).found()).isEqualTo("Level has no node \"Car\"");
        assertThat(verdict(project(CAR + WALL, "'nodes': {'Car': {'offset': [0, 3, 0]}}", pin))
                        .found())
                .isEqualTo("it never meets it, and stops at Level › Wall");
    }

    @Test
    void aPinOnTheWholeLevelSaysWhatTheShotGotThrough() throws IOException {
        assertThat(verdict(project(CLIP + CAR, "", "{'expect': 'blocked', 'object': 'Level'}"))
                        .found())
                .startsWith("it first gets through Level › Brush at ");
    }

    @Test
    void aBrokenPinOffersTheNearestNodeAndTakesTheOverridesAlong() throws IOException {
        Project project = project(
                WALL.replace("o Wall", "o Wall1"),
                "'nodes': {'Wall': {'hidden': true}}",
                "{'expect': 'stops', 'object': 'Level', 'node': 'Wall'}");
        Project mended = verdict(project).fixes().get(0).edit().apply(project);
        assertThat(verdict(mended).status()).isEqualTo(PinResult.Status.PASS);
        assertThat(mended.mainScene().objects().get(0).get(ObjectFields.NODES)).containsOnlyKeys("Wall1");
    }

    @Test
    void twoExportsAreComparedByNameAndThenByShape() throws IOException {
        MeshFile before = MeshFile.read(Files.writeString(folder.resolve("a.obj"), CLIP + CAR + WALL));
        MeshFile after = MeshFile.read(Files.writeString(
                folder.resolve("b.obj"), SIGN + CAR.replace("o Car", "o Van") + WALL.replace("v 21", "v 22")));
        assertThat(NodeChanges.between(before, after).describe())
                .isEqualTo("Came: Sign. Went: Brush. Moved: Wall. Renamed: Car to Van.");
    }
}
