package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.files.Json;
import trajlab.netsim.Yard;

/** {@code simulate} on physics objects, and that their sample shows what it claims. */
class SimulateBodiesTest {
    private static final String SAMPLE = "sample-projects/networked-physics";

    @TempDir
    Path folder;

    private static List<Map<String, Object>> list(Run run, String key) {
        return Json.items(Json.members(run.json().get("physics")).get(key)).stream()
                .map(Json::members)
                .toList();
    }

    private List<Object> types(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file)).stream()
                .map(line -> Json.members(Json.parse(file, line)).get("type"))
                .distinct()
                .toList();
    }

    @Test
    void theSampleHasABoulderAStackAWallAndALateJoinAndItsRecordingIsValid() throws IOException {
        Run run = run("simulate", SAMPLE, "--json", "--out", folder);

        assertThat(run.err()).isEmpty();
        assertThat(list(run, "clients")).allMatch(client -> (Double) client.get("agreedAfter") < 1);
        assertThat(list(run, "clients").get(0)).containsEntry("jumps", 1.0).containsEntry("jumpsMade", 1.0);
        assertThat((Double) list(run, "clients").get(0).get("corrections")).isPositive();
        assertThat((Double) list(run, "clients").get(2).get("joinedAt")).isBetween(4.5, 4.7);
        assertThat(list(run, "bodies")).extracting(body -> body.get("state")).contains("broken", "fixed", "asleep");
        assertThat(types("server.jsonl"))
                .contains("body", "spawn", "frame", "input", "impulse", "break", "shot", "path");
        assertThat(types("client-1-boulder.jsonl")).contains("input", "correction");
        assertThat(run("validate", folder).out()).contains("No problems");
        assertThat(run("validate", SAMPLE).out()).contains("No problems");
        assertThat(run("audit", folder).status()).isZero();
    }

    @Test
    void hitsBesideAnotherHitboxFollowFromTheRecordWhenCratesCanBePassed() {
        run("simulate", SAMPLE, "--scene", "crate-fight", "--out", folder);

        assertThat(run("validate", folder).out()).contains("No problems");
    }

    @Test
    void attachmentsAndThrowsAreRecorded() throws IOException {
        Run run = run("simulate", SAMPLE, "--scene", "attachments", "--mode", "interpolate", "--out", folder);

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("Thrower", "All rest from");
        assertThat(types("server.jsonl")).contains("attach", "detach", "authority");
        assertThat(run("validate", folder).out()).contains("No problems");
    }

    @Test
    void onTheBadLinkOnlyTheBooleanLosesJumps() {
        assertThat(run("simulate", SAMPLE, "--scene", "bad-link").out()).contains("6 of 6");
        assertThat(run("simulate", SAMPLE, "--scene", "bad-link", "--jump", "boolean")
                        .out())
                .containsPattern("[1-5] of 6");
        assertThat(list(run("simulate", SAMPLE, "--scene", "bad-link", "--sweep", "--json"), "points"))
                .hasSize(15);
    }

    @Test
    void anUnstableSetUpIsWarnedOf() {
        new Yard(folder).crate("Crate", 0, 0, 0, "").project(5);

        assertThat(run("simulate", folder).err()).contains("unstable at", "Crate falls out of the world");
    }

    @Test
    void badOptionsAreRefused() {
        run("simulate", SAMPLE, "--mode", "guess").refuses("one of snap, interpolate, resimulate");
        run("simulate", SAMPLE, "--update-rate", "NaN").refuses("--update-rate");
        run("simulate", SAMPLE, "--loss", "100").refuses("--loss");
        run("simulate", SAMPLE, "--mode", "snap", "--sweep").refuses("leave out --mode");
        run("simulate", "sample-projects/lag-compensation", "--mode", "snap").refuses("no physics object");
    }
}
