package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.cli.Run.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.files.Json;
import trajlab.project.Fixture;

class DataCommandsTest {
    @TempDir
    Path folder;

    private Fixture files;
    private Path table;

    @BeforeEach
    void writeProject() {
        files = Fixture.standard(folder);
        table = folder.resolve("tables/t.csv");
    }

    @Test
    void shootGivesTheSameEventsAtAnyTickRate() {
        Run run = run("shoot", folder, "--json", "--at=0.01,99");
        Map<String, Object> shot = run.first("shots");

        assertThat(Json.items(shot.get("events")))
                .map(event -> Json.members(event).get("type"))
                .containsExactly("penetrate", "exit", "expire");
        assertThat((Double)
                        Json.items(Json.members(Json.items(shot.get("samples")).get(0))
                                        .get("position"))
                                .get(0))
                .isCloseTo(3.7, within(1e-9));
        assertThat(run("shoot", folder, "--json", "--at=0.01,99", "--tick-rate", 17))
                .isEqualTo(run);
    }

    @Test
    void aCellOfAnotherTypeThanItsColumnIsWarnedOf() {
        files.write("semi.csv", "Name;Damage;Model\nRifle;10,5;1911\nPistol;20;Colt\nBow;;Yew\n")
                .write("q.json", "[{'Name': 'A', 'On': true, 'Tag': '1'}, {'Name': 'B', 'On': false, 'Tag': 'x'}]");
        Path csv = folder.resolve("semi.csv");
        Path json = folder.resolve("q.json");
        assertThat(run("validate", csv, json).status()).isZero();

        assertThat(run("table", "set", csv, "Rifle", "Damage", "abc").err()).contains("\"abc\" is not a number");
        assertThat(run("table", "set", json, "A", "On", "Zed").err()).contains("\"Zed\" is not true or false");
        assertThat(run("validate", csv, json).out()).contains("row \"Rifle\", Damage", "row \"A\", On", "2 problems");
        assertThat(run("table", "set", csv, "Rifle", "Damage", "11").err()).isEmpty();
    }

    @Test
    void commandsPrintTheSameInATurkishLocale() {
        List<Run> usual = List.of(run("shoot", folder), run("matrix", folder), run("info", table));
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            assertThat(List.of(run("shoot", folder), run("matrix", folder), run("info", table)))
                    .isEqualTo(usual);
        } finally {
            Locale.setDefault(before);
        }
        assertThat(usual.get(0).out()).contains("Lane (Pistol)", "9.950", "Pine");
    }

    @Test
    void badInputGetsOneMessage() {
        run("shoot", folder.resolve("nowhere")).refuses("nowhere: no such file or folder");
        run("shoot", folder, "--tick-rate", 0).refuses("--tick-rate: must be from");
        run("shoot", folder, "--at", "NaN").refuses("--at: must be from");
        run("shoot", folder, "--scene", "other").refuses("there is no scene \"other\"");
        run("table", "set", table, "Pien", "Toughness", 1).refuses("did you mean \"Pine\"?");
        run("table", "convert", table, folder.resolve("t.xlsx")).refuses("must end in .csv or .json");
        files.classes("{'name': 'Pistol', 'mass': 0}");
        run("shoot", folder).refuses("projectiles.json: class \"Pistol\", mass: must be a number above 0, not 0");
        files.write("scenes/main.json", "{'objects': [");
        run("shoot", folder).refuses("main.json: line 1: the JSON ends too soon");
    }

    @Test
    void aMissingTableOrAnotherScenesFaultDoesNotStopAShot() {
        files.write("scenes/other.json", "broken")
                .write("project.json", "{'format': 'trajlab-project/1', 'tables': {'toughness': 'gone.csv'}}");
        Run run = run("shoot", folder, "--json");

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("warning: gone.csv: no such file");
    }

    @Test
    void tablesAreSetConvertedAndCompared() {
        Path json = folder.resolve("t.json");
        run("table", "convert", table, json);
        assertThat(run("table", "diff", table, json).status()).isZero();

        run("table", "set", table, "pine", "toughness", "-1.5");
        run("table", "set", table, "Steel", "Toughness", "-x");
        assertThat(files.read("tables/t.csv")).isEqualTo("---,Toughness\r\nPine,'-1.5'\r\nSteel,'-x'\r\n");
        assertThat(run("table", "show", table, "--json").first("rows"))
                .isEqualTo(Map.of("name", "Pine", "cells", Map.of("Toughness", "-1.5")));
        Run diff = run("table", "diff", json, table);
        assertThat(diff.status()).isEqualTo(1);
        assertThat(diff.out()).contains("~ Pine, Toughness: \"54.000000\" -> \"-1.5\"");
    }

    @Test
    void validateSaysThatItLeavesOutTheRecordingsBesideAProject() {
        assertThat(run("validate", "sample-projects/godot-shooter").out()).contains("to check its recordings");
        assertThat(run("validate", folder).out()).doesNotContain("recordings");
    }

    @Test
    void validateFailsOnAnyProblem() {
        assertThat(run("validate", folder).status()).isZero();

        files.scene(Fixture.WALL.replace("Pine", "Pin"), "");
        Run run = run("validate", folder, "--json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.first("problems"))
                .containsEntry("severity", "warning")
                .containsEntry("file", "scenes/main.json");
        assertThat(run("validate", folder, "--allow-warnings").status()).isZero();
    }

    @Test
    void theMatrixAndTheClassesAreExported() {
        files.classes("{'name': '=Pistol'}");
        Map<String, Object> cell = run(
                        "matrix", folder, "--range", 0, "--thickness", 0.1, "--csv", folder.resolve("m.csv"), "--json")
                .first("cells");

        assertThat((Double) cell.get("greatestThickness")).isCloseTo(0.1594, within(1e-4));
        assertThat(files.read("m.csv")).contains("'=Pistol", "Pine,225.9", "Steel,bounces");
        run("export-classes", folder, folder.resolve("DT_Shots.h"), "--as", "struct");
        assertThat(files.read("DT_Shots.h"))
                .contains("struct FShotsRow", "float Speed", "int32 Pellets", "bool bHitscan");
    }
}
