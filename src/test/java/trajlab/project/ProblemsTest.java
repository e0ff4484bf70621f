package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.table.DataTable;

class ProblemsTest {
    @TempDir
    Path folder;

    /** Asserts the only problem, and returns the project after its first fix, which must mend it. */
    private static Project mend(Project project, String message) {
        List<Problem> problems = Fixture.problems(project);
        assertThat(problems)
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains(message.replace('\'', '"'));
        Project mended = problems.get(0).fixes().get(0).edit().apply(project);
        assertThat(Fixture.problems(mended)).isEmpty();
        return mended;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'speed': 0|class 'Pistol', speed: must be a number above 0",
                "'mass': -1|mass: must be a number above 0, not -1",
                "'radius': NaN|radius: must be a finite number, not NaN",
                "'lifetime': 1e999|lifetime: must be a finite number",
                "'speed': '370'|speed: must be a number, not '370'",
                "'bounciness': 2|bounciness: must be at most 1, not 2",
                "'pellets': 2.5|pellets: must be a whole number from 1 to 1000",
                "'parent': 'pistol'|the parents form a cycle: Pistol -> Pistol",
                "'parent': 'Gone'|parent: there is no class 'Gone'",
                "'responses': {'Pawn': 'bounce'}|responses: 'Pawn': must be one of block, overlap, ignore",
                "'responses': {'Shield': 'ignore'}|the project lists no channel 'Shield'",
                "'toughnessTable': '//host/share/t.csv'|network addresses are never opened",
                "'terminalspeed': 15|did you mean 'terminalSpeed'?"
            })
    void aFaultOfAClassIsNamedAndCanBeMended(String field, String message) {
        mend(
                Fixture.standard(folder)
                        .classes("{'name': 'Pistol', " + field + "}")
                        .load(),
                message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'shape': 'box'|object 'A', size: is missing",
                "'shape': 'cone'|shape: must be one of box, sphere",
                "'shape': 'box', 'size': [1, 0, 1]|size: must be three numbers above 0",
                "'shape': 'sphere', 'radius': 1, 'scale': [1, 2, 1]|a sphere takes only a uniform scale",
                "'shape': 'sphere', 'radius': 1, 'position': [2e6, 0, 0]|within the limit of 1,000 km",
                "'shape': 'sphere', 'radius': 1e6, 'scale': [9, 9, 9]|beyond the limit of 1,000 km",
                "'shape': 'sphere', 'radius': 1, 'keyframes': [{'time': 1}, {'time': 1}]|item 2 must be later",
                "'shape': 'mesh', 'file': 'gone.obj'|file: gone.obj: no such file"
            })
    void anObjectWithAFaultIsLeftOutAndTheRestIsSolved(String fields, String message) {
        Project project = Fixture.standard(folder)
                .scene("{'name': 'A', " + fields + "}, " + Fixture.WALL, "{'class': 'Pistol'}")
                .load();

        assertThat(Fixture.problems(project))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .startsWith("scenes/main.json: ")
                .contains(message.replace('\'', '"'));
        assertThat(Fixture.events(project).get(0).solid().name()).isEqualTo("Wall");
    }

    @Test
    void slipsInNamesGetTheNearestOne() {
        Fixture files = Fixture.standard(folder);

        mend(
                files.scene(Fixture.WALL, "{'class': 'Pistl'}").load(),
                "launcher 1, class: there is no class 'Pistl'; did you mean 'Pistol'?");
        Project mended = mend(
                files.scene(Fixture.WALL.replace("Pine", "PM_Steal"), "").load(),
                "so it gets 50 MPa; did you mean 'Steel'?");
        assertThat(mended.mainScene().objects().get(0).get(ObjectFields.MATERIAL))
                .isEqualTo("Steel");
        mend(files.scene(Fixture.WALL.replace("Pine", "Marble"), "").load(), "tables/t.csv has no row 'Marble'");
    }

    @Test
    void aMisspeltRowIsRenamedWhenAnotherTableKnowsTheScenesName() {
        Project project = Fixture.sample("firing-range", folder).load();
        Project slipped = project.editTable(
                "tables/hit-effects.csv", table -> table.withCell(table.findRow("Glass"), DataTable.NAME, "Glas"));

        assertThat(Fixture.problems(slipped).get(0).fixes())
                .extracting(Problem.Fix::label)
                .containsExactly("Rename the row to Glass", "Add the row");
        assertThat(mend(slipped, "is the row 'Glas' misspelt?").scenes()).isEqualTo(project.scenes());
    }

    @Test
    void anAccentMatchesWhetherComposedOrNot() {
        Project project = Fixture.standard(folder)
                .write("tables/t.csv", "---,Toughness\nBe\u0301ton,300\n")
                .scene(Fixture.WALL.replace("Pine", "B\u00c9TON"), "")
                .load();

        assertThat(Fixture.problems(project)).isEmpty();
        assertThat(ToughnessTable.of(project, "tables/t.csv").of("B\u00e9ton")).isEqualTo(300);
    }

    @Test
    void aPreviewIsSavedOnlyOnceItIsEdited() {
        Project project = Fixture.standard(folder).load();
        Project looking = project.withPreview(project.mainScene().copy("test"));
        Project renamed = Materials.rename(looking, "Pine", "Spruce")
                .edit(project.classes().named("Pistol").orElseThrow().id(), type -> type.withName("Gun"));

        assertThat(ProjectFiles.files(renamed)).doesNotContainKey("scenes/test.json");
        assertThat(ProjectFiles.save(looking.withScene("test", scene -> scene.withLaunchers(List.of())), looking))
                .containsExactly(folder.resolve("scenes/test.json"));
    }

    @Test
    void faultsOfTheToughnessTableAreNamed() {
        Fixture files = Fixture.standard(folder);

        mend(
                files.write("tables/t.csv", "---,Toughness\nPine,54\nPINE,60\n").load(),
                "it differs only in case from 'Pine'");
        mend(files.write("tables/t.csv", "---,Hardness\nPine,54\n").load(), "there is no column 'Toughness'");
        assertThat(Fixture.problems(files.write("tables/t.csv", "---,Toughness\nPine,hard\nOak,-1\nAsh,54,5\n")
                        .load()))
                .allMatch(Problem::isError)
                .extracting(Problem::place)
                .containsExactlyInAnyOrder("row \"Pine\", Toughness", "row \"Oak\", Toughness", "line 4");
    }

    @Test
    void hitEffectsNeedRowsAndSoundFiles() {
        Project project = Tables.withStarterRows(Fixture.standard(folder).load(), TableRole.HIT_EFFECTS)
                .editTable(
                        "tables/hit-effects.csv",
                        table -> table.withoutRow(table.findRow("Pine"))
                                .withCell(0, 0, "SoundCue'/Game/Hit.Hit'")
                                .withCell(0, 1, "/Game/NS_Metal"));
        Project mended = mend(project, "has no row 'Pine', so the default row is used");
        Project mapped = HitEffects.withSound(mended, "/Script/Engine.SoundCue'/Game/Hit.Hit'", "hit.wav");

        mend(mapped, "there is no sound file hit.wav");
        HitEffects.Effect effect = HitEffects.of(mapped, "tables/hit-effects.csv", "Unknown");
        assertThat(effect.soundFile()).contains(folder.resolve("hit.wav"));
        assertThat(effect.preset()).isEqualTo("sparks");
    }

    @Test
    void spacesAroundARowsNameMakeNoSecondMaterial() {
        Project project = Fixture.standard(folder)
                .write("t.json", "[{'Name': ' Pine ', 'Toughness': 54}]")
                .load();

        assertThat(Materials.all(Tables.use(project, TableRole.TOUGHNESS, "t.json")))
                .hasSize(1);
    }

    @Test
    void aMaterialIsRenamedEverywhere() {
        Project project = Fixture.sample("firing-range", folder).load();
        Project renamed = Materials.rename(project, "pine", "Spruce");

        assertThat(Fixture.problems(renamed)).isEmpty();
        ProjectFiles.files(renamed)
                .values()
                .forEach(bytes -> assertThat(bytes).asString().doesNotContain("\"Pine\"", "\nPine,"));
        assertThatThrownBy(() -> Materials.rename(project, "Pine", "OAK"))
                .hasMessageContaining("already has a row \"Oak\"");
    }
}
