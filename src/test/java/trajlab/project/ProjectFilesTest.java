package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.files.Json;
import trajlab.files.JsonText;
import trajlab.files.TextFile;
import trajlab.geometry.Vec3;

class ProjectFilesTest {
    @TempDir
    Path folder;

    private static String wall(Project project) {
        return project.mainScene().objects().get(0).id();
    }

    @Test
    void anUntouchedProjectWritesNothing() {
        Project project = Fixture.standard(folder).load();

        assertThat(ProjectFiles.save(project, project)).isEmpty();
        assertThat(project.edit(wall(project), entry -> entry.with(ObjectFields.MATERIAL, "Pine")))
                .isSameAs(project);
    }

    @Test
    void oneEditChangesOnlyItsOwnTextAndKeepsWhatItCannotRead() {
        Fixture files = Fixture.standard(folder)
                .scene(
                        "{ 'name' : 'Wall','shape':'box',\r\n\t'size':[1.50,2e0,3], 'mine': {'big': 12345678901234567890}, 'scale': 'huge', 'position': [1.0, 2.0, 3.0] }",
                        "");
        String before = files.read("scenes/main.json");
        Project project = files.load();
        Project edited = project.edit(wall(project), entry -> entry.with(ObjectFields.POSITION, new Vec3(1, 2.5, 3)));

        assertThat(ProjectFiles.save(edited, project)).containsExactly(folder.resolve("scenes/main.json"));
        assertThat(files.read("scenes/main.json")).isEqualTo(before.replace("2.0, 3.0", "2.5, 3.0"));

        ProjectFiles.save(project, edited);
        assertThat(files.read("scenes/main.json")).isEqualTo(before);
    }

    @Provide
    Arbitrary<Object> values() {
        Arbitrary<Object> leaves = Arbitraries.of(1.0, -0.25, 1e-9, "a", "\"\\\n", true, Json.NULL);
        return Arbitraries.recursive(
                () -> leaves,
                inner -> Arbitraries.oneOf(
                        leaves,
                        inner.list().ofMaxSize(4).map(list -> list),
                        Arbitraries.maps(Arbitraries.of("a", "b", "c"), inner)
                                .ofMaxSize(3)
                                .map(map -> map)),
                3);
    }

    @net.jqwik.api.Property(seed = "7", tries = 500)
    void anyValueWrittenOverAnyOtherReadsBack(@ForAll("values") Object before, @ForAll("values") Object after) {
        TextFile old = TextFile.utf8(JsonText.fresh(Map.of("a", before)));

        assertThat(Json.parse("", JsonText.rewrite(old, Map.of("a", after)).text()))
                .isEqualTo(Map.of("a", after));
    }

    @Test
    void aBrokenFileIsAProblemAndIsNeverOverwritten() {
        Fixture files = Fixture.standard(folder).write("projectiles.json", "{'classes': [\n{'name' 'Pistol'}]}");
        Project project = files.load();

        assertThat(Fixture.problems(project))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .startsWith("projectiles.json: line 2: not valid JSON");
        assertThat(project.mainScene().objects()).hasSize(1);
        assertThatThrownBy(() -> ProjectFiles.save(project.addClass(Entry.named("New")), project))
                .hasMessageContaining("not overwritten");
        ProjectFiles.save(project.remove(List.of(wall(project))), project);
        assertThat(files.read("projectiles.json")).contains("{'name' 'Pistol'}");
    }

    @Test
    void anEditOfAMappingKeepsTheMembersBesideABadOne() {
        Project project = Fixture.standard(folder)
                .settings(", 'sounds': {'A': 'a.wav', 'B': 5}")
                .load();

        assertThat(HitEffects.withSound(project, "C", "c.wav").settings().json("sounds"))
                .isEqualTo(Map.of("A", "a.wav", "B", 5.0, "C", "c.wav"));
    }

    @Test
    void aNewerFormatIsRefusedByName() {
        Fixture files = Fixture.standard(folder).write("scenes/next.json", "{'format': 'trajlab-scene/2'}");

        assertThat(files.load().unreadFiles())
                .singleElement()
                .extracting(Problem::cause)
                .asString()
                .contains("\"trajlab-scene/2\" is newer");
        assertThatThrownBy(() -> files.load().addScene(Scene.empty("next"))).hasMessageContaining("already a scene");
        assertThatThrownBy(() -> files.write("project.json", "{'format': 'trajlab-project/3'}")
                        .load())
                .hasMessageContaining("trajlab-project/3");
    }

    @Test
    void scenesAreAddedRenamedAndKeptInsideTheProject() {
        Fixture files = Fixture.standard(folder);
        Project project = files.load();
        Project edited =
                project.addScene(project.mainScene().copy("copy")).withScene("main", scene -> scene.renamed("range"));
        ProjectFiles.save(edited, project);

        assertThat(files.load().scenes()).extracting(Scene::name).containsExactly("copy", "range");
        assertThat(edited.scenes().stream().flatMap(Scene::entries).map(Entry::id))
                .doesNotHaveDuplicates();
        assertThatThrownBy(() -> Scene.empty("../outside")).hasMessageContaining("its name is used as a file name");
    }

    @Test
    void saveAsCopiesWhatIsInsideAndPointsAtWhatIsOutside() {
        String triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
        new Fixture(folder).write("level.obj", triangle);
        Project project = Fixture.standard(folder.resolve("a"))
                .write("meshes/own.obj", triangle)
                .scene("{'shape': 'mesh', 'file': 'meshes/own.obj'}, {'shape': 'mesh', 'file': '../level.obj'}", "")
                .load();
        Project copy = ProjectFiles.saveAs(project, folder.resolve("deep/b"));

        assertThat(copy.mainScene().objects())
                .extracting(object -> object.get(ObjectFields.FILE))
                .containsExactly("meshes/own.obj", "../../level.obj");
        assertThat(Fixture.problems(ProjectFiles.load(copy.folder()))).isEmpty();
        assertThatThrownBy(() -> ProjectFiles.saveAs(project, copy.folder()))
                .hasMessageContaining("already holds a project");
    }

    @Test
    void anUntitledProjectSurvivesAsBytesAndGetsAFolder() {
        Project project = Materials.withToughness(Project.untitled(), "Pine", 54)
                .withScene("main", scene -> scene.addObject(ObjectFields.withShape(Entry.named("Ball"), "sphere")));
        ProjectFiles.saveAs(ProjectFiles.restore(Optional.empty(), ProjectFiles.files(project)), folder);

        Fixture files = new Fixture(folder);
        assertThat(files.read("tables/toughness.csv")).isEqualTo("---,Toughness\r\nPine,'54'\r\n");
        assertThat(files.read("scenes/main.json")).isEqualTo("""
                {
                  'format': 'trajlab-scene/1',
                  'objects': [
                    {'name': 'Ball', 'shape': 'sphere', 'radius': 0.5}
                  ]
                }
                """);
    }

    @Test
    void oneGestureIsOneStepOfHistory() {
        Project opened = Project.untitled();
        UndoStack history = UndoStack.of(opened);
        for (double gravity : new double[] {1, 2, 3}) {
            history = history.push(
                    "Drag",
                    history.current().withSettings(entry -> entry.with(ProjectFields.GRAVITY, gravity)),
                    "drag");
        }

        assertThat(history.steps()).extracting(UndoStack.Step::name).containsExactly("Open", "Drag");
        assertThat(history.undo().current()).isSameAs(opened);
        assertThat(history.undo().redo().current().settings().get(ProjectFields.GRAVITY))
                .isEqualTo(3);
        assertThat(history.cancel("drag").canRedo()).isFalse();
    }
}
