package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.files.Json;

/** Input that could be taken for something else is read rightly, or the command says what it did. */
class MisreadInputTest {
    private static final String TICKS = "tick,steamid,name,X,Y,Z,yaw,pitch\n";

    @TempDir
    Path folder;

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    private Run importDemo() {
        return run("import", folder.resolve("demo"), "--out", folder.resolve("match"), "--json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7.65612E+16", "7.656119800000001e+16", "76561198000000000", "76561198000000000.0"})
    void playersWhoseIdsWereRoundedStayApart(String id) throws IOException {
        write("demo/ticks.csv", TICKS + "0,#,Al,0,0,0,0,0\n0,#,Bo,90,0,0,0,0\n1,#,Al,1,0,0,0,0\n".replace("#", id));
        Run run = importDemo();
        assertThat(run.json()).containsEntry("players", 2.0);
        assertThat(run.out()).contains("matched by name");
    }

    @Test
    void roundedIdsWithoutNamesAreRefused() throws IOException {
        write("demo/ticks.csv", "tick,steamid,X,Y,Z\n0,7.65612E+16,0,0,0\n0,7.65612E+16,90,0,0\n");
        importDemo().refuses("it was rounded");
    }

    @Test
    void aPlayerWhoChangesNameStaysOne() throws IOException {
        write("demo/ticks.csv", TICKS + "0,76561198000000100,Al,0,0,0,0,0\n1,76561198000000100,Bo,1,0,0,0,0\n");
        assertThat(importDemo().json()).containsEntry("players", 1.0);
    }

    @Test
    void awpysFilesAreReadAndNamesMatchInAnyForm() throws IOException {
        write("demo/ticks.csv", TICKS + "0,76561198000000001,Zoë,0,0,0,0,0\n0,76561198000000002,Straße,90,0,0,0,0\n");
        write("demo/shots.csv", "tick,player_steamid,player_name,weapon\n0,76561198000000001,Zoë,weapon_ak47\n");
        write("demo/damages.csv", """
                tick,attacker_steamid,attacker_name,victim_steamid,victim_name,weapon,hitgroup,dmg_health
                0,7.6561198e+16,ZOE\u0308,,STRASSE,ak47,head,100
                """);
        write("demo/kills.csv", "tick\n");
        write("demo/grenades.parquet", "");
        Run run = importDemo();
        assertThat(run.json()).containsEntry("hits", 1.0);
        assertThat(run.out()).contains("matched by name", "Files not read: grenades.parquet, kills.csv.");
        assertThat(Files.readAllLines(folder.resolve("match/server.jsonl")))
                .anyMatch(line -> line.contains("\"hit\"") && line.contains("Zoë-1") && line.contains("Straße"));
    }

    @ParameterizedTest
    @CsvSource({"64,130,0,64", "64,130,302,64", "128,250,302,128", "128,250,0,64"})
    void onlyAFallShows128Hz(int rate, double speed, double jump, double taken) throws IOException {
        DoubleUnaryOperator height = t -> Math.rint(32 * Math.max(0, jump * t - 400 * t * t)) / 32;
        write(
                "demo/ticks.csv",
                IntStream.range(0, rate)
                        .mapToObj(tick -> tick + ",1,Al," + speed * tick / rate + ",0,"
                                + height.applyAsDouble((double) tick / rate) + ",0,0\n")
                        .collect(Collectors.joining("", TICKS, "")));
        Run run = importDemo();
        assertThat(run.json()).containsEntry("tickRate", taken);
        assertThat(run.out()).contains(jump > 0 ? "from how jumps and grenades fall" : "as in Counter-Strike 2");
    }

    private Path project(String settings, String type, String scene) throws IOException {
        write("p/project.json", "{\"format\": \"trajlab-project/1\"" + settings + "}");
        write("p/projectiles.json", "{\"classes\": [{\"name\": \"Gun\"" + type + "}]}");
        write("p/scenes/main.json", "{\"launchers\": [{\"class\": \"Gun\"}]" + scene + "}");
        return folder.resolve("p");
    }

    @Test
    void measurementsAreReadUnderOtherNamesAndIgnoredColumnsAreNamed() throws IOException {
        Path project = project("", ", \"speed\": 370", "");
        Path plain = write("a.csv", "class,material,speed,depth\nGun,Pine,152.4,0.127\n");
        Path typed = write("b.csv", "class,material,Velocity (feet per second),depth (inches),v0\nGun,Pine,500,5,1\n");
        Map<String, Object> expected =
                run("calibrate", project, "--measurements", plain, "--json").first("values");
        Run run = run("calibrate", project, "--measurements", typed, "--json");
        assertThat(run.first("values")).isEqualTo(expected);
        assertThat(run.err()).contains("the column \"v0\" is ignored");
    }

    @Test
    void anUnknownFieldIsANoteAndANearMissIsAProblem() throws IOException {
        Run notes = run(
                "validate",
                "--json",
                project(", \"network\": {\"region\": 1}", ", \"studioNote\": 1", ", \"author\": \"x\""));
        assertThat(notes.status()).isZero();
        assertThat(Json.items(notes.json().get("notes")))
                .extracting(note -> Json.members(note).get("place"))
                .containsExactly("network.region", "class \"Gun\", studioNote", "author");
        Run slips = run("validate", project(", \"network\": {\"tikRate\": 1}", ", \"sped\": 1", ""));
        assertThat(slips.status()).isEqualTo(1);
        assertThat(slips.out())
                .contains("\"tickRate\"?", "\"speed\"?", "2 problems")
                .doesNotContain("note:");
    }

    @Test
    void theSamplesHaveNoUnknownField() throws IOException {
        try (Stream<Path> samples = Files.list(Path.of("sample-projects"))) {
            samples.forEach(sample -> assertThat(run("validate", sample).out()).doesNotContain("is not known"));
        }
    }

    @Test
    void endlessWorkIsRefusedWithItsLimit() throws IOException {
        run("shoot", project("", ", \"lifetime\": 5000, \"gravityScale\": 0, \"speed\": 1", ""), "--tick-rate", 100_000)
                .refuses("limit of 100 million");
        String loop = """
                , "objects": [{"shape": "box", "size": [1, 1, 1], "loop": true,
                  "keyframes": [{"time": 0, "position": [9, 0, 0]}, {"time": 1e-300, "position": [9, 1, 0]}]}]""";
        run("shoot", project("", "", loop)).refuses("limit of 1 ms");
    }
}
