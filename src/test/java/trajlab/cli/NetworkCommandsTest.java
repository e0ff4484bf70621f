package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.files.Json;

/** Two shooters fire at a runner's head, on a server that rewinds three ticks late. */
class NetworkCommandsTest {
    @TempDir
    Path project;

    @TempDir
    Path scratch;

    private Path recording;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(project.resolve(name).getParent());
        Files.writeString(project.resolve(name), text.replace('\'', '"'));
    }

    private void settings(String network) throws IOException {
        write("project.json", "{'format': 'trajlab-project/1', 'network': {'duration': 8" + network + "}}");
    }

    @BeforeEach
    void simulate() throws IOException {
        settings(", 'tickOffset': 3");
        write("projectiles.json", "{'format': 'trajlab-projectiles/1', 'classes': [{'name': 'Gun', 'hitscan': true}]}");
        String script =
                "'class': 'Gun', 'fireTime': 1, 'script': {'target': '<b>Runner', 'shots': 12, 'interval': 0.5}";
        write("scenes/main.json", """
                {'format': 'trajlab-scene/1', 'objects': [
                  {'name': 'One', 'shape': 'character'},
                  {'name': 'Two', 'shape': 'character', 'position': [0, 5, 0], 'link': {'ping': 0.2}},
                  {'name': '<b>Runner', 'shape': 'character', 'health': 1e6, 'keyframes': [
                    {'time': 0, 'position': [60, -24, 0]}, {'time': 8, 'position': [60, 24, 0]}]}],
                 'launchers': [{'name': 'A', 'owner': 'One', 'position': [0, 0, 1.6], %s},
                               {'name': 'B', 'owner': 'Two', 'position': [0, 5, 1.6], %s}]}
                """.formatted(script, script));
        recording = scratch.resolve("run");
        assertThat(run("simulate", project, "--out", recording).out()).contains("0 of 24 shots on target counted");
    }

    @Test
    void theAuditNamesThePatternAndFailsCi() {
        Run audit = run("audit", recording, "--json", "--fail-over=5");
        assertThat(audit.status()).isEqualTo(1);
        assertThat(audit.json())
                .containsEntry("summary", Map.of("rewind-offset", 24.0))
                .containsEntry("patterns", List.of("Rewinds are 3 ticks late for every player."));
        assertThat(run("validate", recording).status()).isZero();
        assertThat(run("info", recording.resolve("server.jsonl"), "--json").json())
                .containsEntry("kind", "session")
                .containsEntry("shots", 24.0);
    }

    @Test
    void whatIfListsTheVerdictsThatFlip() {
        assertThat(run("audit", recording, "--offset=-50").out()).contains("flip: 24. Would agree now: 24.");
        assertThat(run("audit", recording, "--preset=exact", "--cap=150").out()).contains("Would agree now: 12.");
        assertThat(Json.items(
                        run("audit", recording, "--offset=0", "--json").json().get("flips")))
                .isEmpty();
        run("audit", recording, "--preset=photon").refuses("exactly one of");
    }

    @Test
    void aPlayerWhoStandsOutIsNamed() throws IOException {
        settings(", 'cap': 0.15");
        run("simulate", project, "--out", recording);
        assertThat(run("audit", recording).out())
                .contains(
                        "100% of the shots by Two are disputed, against 0% of the rest; most often as rewind-capped.");
        assertThat(run("audit", recording, "--cap=300").out()).contains("flip: 12. Would agree now: 12.");
    }

    @Test
    void theReportKeepsNamesAsText() throws IOException {
        run("audit", recording, "--report", scratch.resolve("audit.html"));
        assertThat(Files.readString(scratch.resolve("audit.html")))
                .contains("head of &lt;b&gt;Runner", "3 ticks late")
                .doesNotContain("<b>", "http:", "https:");
        run("audit", recording, "--report", recording.resolve("server.jsonl")).refuses("would write over");
    }

    @Test
    void aClipIsJudgedAsTheWholeIs() throws IOException {
        Path clip = scratch.resolve("clip");
        assertThat(run("clip", recording, "--shot=One-1", "--out", clip).status())
                .isZero();
        assertThat(Json.items(run("audit", clip, "--json").json().get("shots")))
                .containsExactly(run("audit", recording, "--json").first("shots"));
        assertThat(Files.size(clip.resolve("server.jsonl")))
                .isLessThan(Files.size(recording.resolve("server.jsonl")) / 2);
        run("clip", recording, "--shot=One-1", "--out", clip).refuses("it exists");
        run("clip", recording, "--shot=nine", "--out", clip).refuses("no recording has a shot");
    }

    @Test
    void optionsReplaceSettingsAndBadOnesAreNamed() throws IOException {
        assertThat(Json.members(run("simulate", project, "--policy=client-reported", "--json")
                        .json()
                        .get("summary")))
                .containsEntry("confirmed", 24.0);
        run("simulate", project, "--policy=magic").refuses("--policy: must be");
        run("simulate", project, "--ping=-1").refuses("--ping: must be from 0 to 2000");
        settings(", 'sendRate': 128");
        run("simulate", project).refuses("project.json: network.sendRate: a server that ticks 60");
    }
}
