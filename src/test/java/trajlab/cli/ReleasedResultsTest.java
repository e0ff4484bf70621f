package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.files.Json;

/** The samples still give what release d63fe5c printed for them. New fields may be added. */
class ReleasedResultsTest {
    private static final Path RESULTS = Path.of("src/test/resources/released-results");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lag-none            | simulate lag-compensation --policy none
            lag-client-reported | simulate lag-compensation --policy client-reported
            lag-server-checked  | simulate lag-compensation --policy server-checked
            lag-server-rewind   | simulate lag-compensation --policy server-rewind
            lag-catch-up        | simulate lag-compensation --policy catch-up
            lag-preset          | simulate lag-compensation --preset quake --ping 120
            lag-sweep           | simulate lag-compensation --sweep
            lag-bounce          | simulate lag-compensation --scene moving-bounce
            physics-bad-link    | simulate networked-physics --scene bad-link
            physics-snap        | simulate networked-physics --scene bad-link --mode snap
            physics-attachments | simulate networked-physics --scene attachments
            physics-interpolate | simulate networked-physics --scene attachments --mode interpolate
            shoot-lag           | shoot lag-compensation
            shoot-bounce        | shoot lag-compensation --scene moving-bounce
            shoot-physics       | shoot networked-physics
            """)
    void aSampleGivesItsReleasedResult(String name, String command) throws IOException {
        Run run = Run.run((Object[]) (command.replaceFirst(" ", " sample-projects/") + " --json").split(" ", -1));
        assertHolds(name, Json.parse(name, Files.readString(RESULTS.resolve(name + ".json"))), run.json());
    }

    /** Its shots are now fired at the shooter's picture and rewound, so the crates come to rest elsewhere. */
    @Test
    void theShotsAtBodiesKeepEveryField() throws IOException {
        Map<String, Object> released =
                Json.members(Json.members(Json.parse("", Files.readString(RESULTS.resolve("physics-main.json"))))
                        .get("physics"));
        Map<String, Object> all = Run.run("simulate", "sample-projects/networked-physics", "--json")
                .json();
        Map<String, Object> now = Json.members(all.get("physics"));
        assertThat(all).containsOnlyKeys("shots", "summary", "physics");
        assertThat(now.keySet()).isEqualTo(released.keySet());
        for (String list : List.of("clients", "bodies")) {
            assertThat(Json.items(now.get(list)).stream()
                            .map(item -> Json.members(item).keySet()))
                    .containsExactlyElementsOf(Json.items(released.get(list)).stream()
                            .map(item -> Json.members(item).keySet())
                            .toList());
        }
    }

    @Test
    void aReleasedRecordingIsStillAudited() {
        assertThat(Run.run("audit", RESULTS.resolve("recording"), "--json")
                        .json()
                        .get("summary"))
                .isEqualTo(Map.of("agreed", 1.0, "rewind-capped", 5.0));
    }

    private static void assertHolds(String place, @Nullable Object released, @Nullable Object now) {
        if (released instanceof Map) {
            Json.members(released)
                    .forEach((key, value) -> assertHolds(
                            place + "." + key, value, Json.members(now).get(key)));
        } else if (released instanceof List<?> items) {
            assertThat(Json.items(now)).as(place).hasSameSizeAs(items);
            for (int i = 0; i < items.size(); i++) {
                assertHolds(place + "[" + i + "]", items.get(i), Json.items(now).get(i));
            }
        } else if (released instanceof Double number && place.endsWith("bytesDownPerSecond")) {
            // Each packet now also speaks for the characters' colliders.
            assertThat((Double) now).as(place).isBetween(number, 1.01 * number);
        } else if (released instanceof Double number) {
            assertThat((Double) now).as(place).isCloseTo(number, within(1e-6));
        } else {
            assertThat(now).as(place).isEqualTo(released);
        }
    }
}
