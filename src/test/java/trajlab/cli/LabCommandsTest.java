package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import trajlab.analysis.fit.Game;
import trajlab.files.Json;
import trajlab.files.TextFile;
import trajlab.project.Fixture;

class LabCommandsTest {
    private static final String RANGE = "sample-projects/firing-range";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"firing-range", "warehouse", "projectile-model"})
    void theSamplesPinsHold(String sample) {
        Run run = run("check", "sample-projects/" + sample, "--json");
        assertThat(run.status()).as(run.out()).isZero();
        assertThat((Double) run.json().get("passed")).isGreaterThan(2);
    }

    @Test
    void aTableChangeFailsTheCheckAndIsPutIntoWords() throws Exception {
        Fixture changed = Fixture.sample("firing-range", folder);
        changed.write(
                "tables/toughness.csv", changed.read("tables/toughness.csv").replace("'54.000000'", "'90.000000'"));
        changed.write("scenes/main.json", changed.read("scenes/main.json").replace("Pistol at pine", "<b> & \\u0001"));
        assertThat(run("check", folder, "--junit", folder.resolve("pins.xml")).status())
                .isEqualTo(1);
        Element suites = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("pins.xml").toFile())
                .getDocumentElement();
        assertThat(suites.getAttribute("failures")).isEqualTo("1");
        assertThat(((Element) suites.getElementsByTagName("failure").item(0).getParentNode()).getAttribute("name"))
                .startsWith("<b> &");

        Run compared = run(
                "compare", RANGE + "/tables/toughness.csv", folder.resolve("tables/toughness.csv"), "--project", RANGE);
        assertThat(compared.status()).isEqualTo(1);
        assertThat(compared.out())
                .contains(
                        "breaks 1 pin",
                        "\"Pistol at pine passes Pine wall\" now fails",
                        "Toughness of Pine goes from 54 to 90")
                .containsPattern("Pistol now passes [\\d.]+ mm of Pine, 40% less");
        assertThat(run("compare", RANGE, RANGE).out()).startsWith("Nothing changes");
    }

    @Test
    void aBrokenSceneDoesNotPassTheCheckUnseen() {
        Fixture.sample("firing-range", folder).write("scenes/other.json", "{");
        run("check", folder).refuses("other.json");
    }

    @Test
    void aimSaysWhatIsWrongWithATarget() {
        run("aim", RANGE, "--class=Grenade", "--from=1,2,3", "--to=1,2,3").refuses("at the muzzle");
        Run above = run("aim", RANGE, "--class=Grenade", "--from=0,0,0", "--to=0,0,2", "--launch-angle=45");
        assertThat(above.status()).isEqualTo(1);
        assertThat(above.out()).contains("straight above the muzzle");
        Run tooHigh = run("aim", RANGE, "--class=Grenade", "--from=0,0,0", "--to=0,0,10", "--json");
        assertThat((Double) tooHigh.json().get("shortfall")).isCloseTo(10 - 8.5 * 8.5 / 19.62, within(1e-6));
        assertThat(run("aim", RANGE, "--scene=main", "--class=Arrow", "--from=0,3.3,1", "--to=10,3.3,1", "--json")
                        .first("solutions"))
                .containsEntry("blockedBy", "Pine wall");
    }

    @Test
    void picturesAndTablesAreWritten() throws IOException {
        Path png = folder.resolve("out.png");
        Path csv = folder.resolve("out.csv");
        for (String line : List.of(
                "range|--zero=50",
                "dispersion|--launcher=Rifle at brick|--spread=1|--shots=200",
                "wallbang|--class=Rifle|--from=0,0,1.3|--size=32|--versus-class=Pistol")) {
            Run run = run(Stream.concat(
                            Stream.of(line.split("\\|", -1)),
                            Stream.of(RANGE, "--json", "--png=" + png, "--csv=" + csv))
                    .toArray());
            assertThat(run.json()).as(run.err()).isNotEmpty();
            assertThat(ImageIO.read(png.toFile()).getWidth()).isGreaterThan(1000);
            assertThat(Files.readString(csv) + run.out())
                    .doesNotContain("NaN", "Infinity", "null")
                    .hasSizeGreaterThan(1000);
            Files.delete(png);
        }
    }

    @Test
    void aMapComparesTwoVersionsOfATable() {
        new Fixture(folder).write("old.csv", "---,Toughness\nBrick,9000\n");
        Run run = run(
                "wallbang",
                RANGE,
                "--class=Rifle",
                "--from=0,-1.1,1.3",
                "--size=32",
                "--versus",
                folder.resolve("old.csv"),
                "--json");
        assertThat(run.first("legend")).containsEntry("meaning", "Only Rifle gets through");
        assertThat((Double) run.first("legend").get("cells")).isGreaterThan(10);
    }

    @Test
    void aCalibrationIsSavedInTheProjectAndNeverInTheTable() {
        Fixture project = Fixture.standard(folder);
        String table = project.read("tables/t.csv");
        run("calibrate", folder, "--class=Pistol", "--passes=0.2", "--material=pine", "--apply");
        assertThat(project.read("tables/t.csv")).isEqualTo(table);
        assertThat((Double) run("matrix", folder, "--json").first("cells").get("greatestThickness"))
                .isBetween(0.2, 0.201);
        project.write("m.csv", "class,material,depth\nPistol,Pine,0.1\nPistol,Pine,0.4\n");
        String settings = project.read("project.json");
        assertThat(run("calibrate", folder, "--measurements", folder.resolve("m.csv"), "--apply")
                        .status())
                .isEqualTo(1);
        assertThat(project.read("project.json")).isEqualTo(settings);
    }

    @Test
    void theVerifiedFigureStandsBesideTheShots() {
        Path recording = Game.record(folder);
        assertThat(run("shoot", folder).out()).contains("Not calibrated");
        assertThat(run("verify", folder, recording, "--within=0.000001").status())
                .isEqualTo(1);
        assertThat(run("verify", folder, recording, "--apply", "--json").first("scores"))
                .containsEntry("shots", 12.0)
                .containsEntry("agreement", 1.0);
        assertThat(run("shoot", folder).out()).contains("Verified within");
    }

    @Test
    void testVectorsAreInTheEnginesAxes() {
        Fixture.standard(folder).scene(Fixture.WALL, "{'name': 'Lane', 'class': 'Pistol', 'position': [0, 1, 0.5]}");
        Run run = run(
                "export-vectors", folder, "--axes=unreal", "--rate=10", "--json", "--out", folder.resolve("v.json"));
        assertThat(Json.parse("file", TextFile.read(folder.resolve("v.json")).text()))
                .isEqualTo(run.json());
        Map<String, Object> shot = run.first("shots");
        assertThat(shot).containsEntry("position", List.of(0.0, -100.0, 50.0));
        assertThat(Json.members(shot.get("class"))).containsEntry("speed", 37_000.0);
        Map<String, Object> entry = Json.members(Json.items(shot.get("events")).get(0));
        assertThat((Double) Json.items(entry.get("position")).get(0)).isCloseTo(995, within(1e-6));
        assertThat(entry).containsEntry("toughness", 54.0);
        assertThat(Json.items(shot.get("samples"))).hasSize(101);
    }
}
