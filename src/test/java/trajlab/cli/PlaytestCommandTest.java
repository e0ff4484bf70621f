package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.files.Json;
import trajlab.session.TaggedMatches;

class PlaytestCommandTest {
    @TempDir
    Path folder;

    private Run audit(Object... options) {
        return run(Stream.concat(
                        Stream.of("audit", folder.resolve("night"), "--cache", folder.resolve("cache")),
                        Stream.of(options))
                .toArray());
    }

    @Test
    void groupsComparesAndExportsAFolderAndListsABrokenMatch() throws IOException {
        Path night = TaggedMatches.playtest(folder.resolve("night"));
        Files.createDirectory(night.resolve("bad"));
        Files.writeString(
                night.resolve("bad/server.jsonl"), "{\"type\":\"session\",\"format\":\"trajlab-session/9\"}\n");
        Run run = audit(
                "--by",
                "build,ping",
                "--compare",
                "build=A,B",
                "--json",
                "--csv",
                folder.resolve("s.csv"),
                "--report",
                folder.resolve("r.html"));
        assertThat(run.status()).as(run.err()).isEqualTo(1);
        assertThat(run.first("groups"))
                .containsEntry("key", Map.of("build", "A", "ping", "50 to 100 ms"))
                .containsEntry("matches", 3.0)
                .containsEntry("shots", 60.0)
                .containsEntry("disputed", 4.0);
        assertThat((Double) run.first("groups").get("low")).isBetween(0.0, 4 / 60.0);
        Map<String, Object> comparison = Json.members(run.json().get("comparison"));
        assertThat((Double) comparison.get("difference")).isCloseTo(34 / 60.0, within(1e-9));
        assertThat(run.first("shots"))
                .containsEntry("match", "m0")
                .containsEntry("ping", 0.06)
                .containsEntry("tags", Map.of("build", "A", "map", "<yard>"));
        assertThat(run.first("broken").get("reason")).asString().contains("is newer than");
        assertThat(Files.readAllLines(folder.resolve("s.csv")))
                .hasSize(121)
                .element(1)
                .asString()
                .startsWith("m0,A,<yard>,s1,10,p1,rifle,");
        assertThat(folder.resolve("r.html"))
                .content()
                .contains("build B is worse than A", "<svg", "&lt;yard&gt;")
                .doesNotContain("<yard>");
        assertThat(audit("--compare", "build=A,B").out()).contains("shot-lost grew", "m0: s1 at");
        assertThat(audit("--compare", "build=B,A").status()).isZero();
        assertThat(run("clip", night, "--match", "m4", "--shot", "s9", "--out", folder.resolve("clip"))
                        .out())
                .contains("s9 (shot-lost) of m4");
        audit("--by", "biuld").refuses("no match has a tag");
        audit("--compare", "build=A,C").refuses("has 0");
        audit("--compare", "build").refuses("such as build=A,B");
    }

    @Test
    void auditsOnlyWhatIsNewOrChangedAndSplitsAFlatFolderByMatch() throws IOException {
        Path night = folder.resolve("night");
        TaggedMatches.write(night, "a", "A", 1);
        TaggedMatches.write(night, "b", "A", 2);
        Map<String, Object> first = audit("--json").json();
        assertThat(first).containsEntry("cached", 0.0);
        assertThat(audit("--json").json()).isEqualTo(Json.with(first, "cached", 2.0));
        TaggedMatches.write(night, "b", "A", 5);
        TaggedMatches.write(night, "c", "A", 0);
        assertThat(audit("--json").json())
                .containsEntry("cached", 1.0)
                .containsEntry("summary", Map.of("shot-lost", 6.0, "agreed", 54.0));
        try (Stream<Path> cached = Files.list(folder.resolve("cache"))) {
            Files.writeString(cached.findFirst().orElseThrow(), "damaged");
        }
        assertThat(audit("--json").json()).containsEntry("cached", 2.0);
    }

    @Test
    void anEmptyFileInAnInnerFolderIsNamed() throws IOException {
        TaggedMatches.write(folder.resolve("night/first"), "a", "A", 3);
        Files.createFile(folder.resolve("night/first/crashed.jsonl"));
        assertThat(audit().err()).containsOnlyOnce("crashed.jsonl: it has no \"session\" line");
        TaggedMatches.write(folder.resolve("night/second"), "b", "A", 3);
        assertThat(audit().err()).containsOnlyOnce("crashed.jsonl: it has no \"session\" line");
    }

    @Test
    void oneMatchHasGroupsToo() {
        TaggedMatches.write(folder.resolve("night/deep"), "a", "A", 3);
        assertThat(audit("--by", "cause", "--json").first("groups"))
                .containsEntry("key", Map.of("cause", "agreed"))
                .containsKeys("low", "high");
    }
}
