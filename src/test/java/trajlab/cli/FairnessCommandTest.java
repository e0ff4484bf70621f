package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.cli.Run.run;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.files.Json;
import trajlab.project.Fixture;

class FairnessCommandTest {
    @TempDir
    Path folder;

    @Test
    void aRecordingGivesThePingsAndACapLosesTheirHits() {
        Path project = Fixture.sample("lag-compensation", folder.resolve("p")).folder();
        Path saved = folder.resolve("run");
        assertThat(run("simulate", project, "--ping", "200", "--out", saved).status())
                .isZero();
        Map<String, Object> swept = run(
                        "fairness", project, "--pings-from", saved, "--values", "400,50", "--runs", "4", "--json")
                .json();
        assertThat(Json.items(swept.get("pings")))
                .singleElement()
                .satisfies(ping -> assertThat((Double) ping).isCloseTo(0.2, within(0.02)));
        assertThat(Json.items(swept.get("points")))
                .extracting(point -> Json.members(point).get("lost"))
                .containsExactly(1.0, 0.0);
        assertThat(Json.members(
                        run("simulate", project, "--cap", "50", "--json").json().get("summary")))
                .containsEntry("confirmed", 0.0);
        run("fairness", project, "--vary", "jitter").refuses("--vary");
    }
}
