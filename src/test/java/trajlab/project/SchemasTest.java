package trajlab.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import trajlab.files.Json;

class SchemasTest {
    private static final Path FOLDER = Path.of("docs/schemas");

    /** A strict schema also refuses the fields that it does not list, which shows that it lists all. */
    private static Schema schema(String name, boolean strict) throws IOException {
        String text = Files.readString(FOLDER.resolve(name + ".json"));
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(
                        strict
                                ? text.replace(
                                        "\"properties\": {", "\"additionalProperties\": false, \"properties\": {")
                                : text,
                        InputFormat.JSON);
    }

    private static List<Path> samples(String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("sample-projects"))) {
            List<Path> found = files.filter(
                            file -> file.toString().replace('\\', '/').matches(pattern))
                    .toList();
            assertThat(found).isNotEmpty();
            return found;
        }
    }

    @Test
    void theSchemasFollowTheDescriptorsAndKnowEveryFieldOfTheSamples() throws IOException {
        Map<String, Map<String, Object>> made =
                Map.of("project", Schemas.project(), "projectiles", Schemas.projectiles(), "scene", Schemas.scene());
        for (String name : made.keySet()) {
            Path file = FOLDER.resolve(name + ".json");
            String text = new ObjectMapper()
                            .writer(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
                            .writeValueAsString(new ObjectMapper().readTree(Json.write(made.get(name))))
                            .replace("\" : ", "\": ")
                    + "\n";
            if (Boolean.getBoolean("docs.update")) {
                Files.writeString(file, text);
            }
            assertThat(Files.readString(file).equals(text))
                    .as("%s is current; -Ddocs.update=true writes it", file)
                    .isTrue();
            Schema strict = schema(name, true);
            for (Path sample : samples(name.equals("scene") ? ".*/scenes/.*\\.json" : ".*/" + name + "\\.json")) {
                assertThat(strict.validate(Files.readString(sample), InputFormat.JSON))
                        .as(sample.toString())
                        .isEmpty();
            }
        }
    }

    @Test
    void everyLineOfTheSampleRecordingFits() throws IOException {
        Schema schema = schema("session", false);
        for (Path sample : samples(".*\\.jsonl\\.gz")) {
            try (InputStream in = new GZIPInputStream(Files.newInputStream(sample))) {
                new String(in.readAllBytes(), UTF_8)
                        .lines()
                        .forEach(line -> assertThat(schema.validate(line, InputFormat.JSON))
                                .as(line)
                                .isEmpty());
            }
        }
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource(delimiter = '|', textBlock = """
                    project     | {"format": "trajlab-project/1", "gravity": -1}
                    project     | {"format": "trajlab-scene/1"}
                    projectiles | {"format": "trajlab-projectiles/1", "classes": [{"name": "A", "dragModel": "fast"}]}
                    scene       | {"format": "trajlab-scene/1", "objects": [{"name": "A", "shape": "box", "size": [1, 2]}]}
                    session     | {"type": "session", "format": "trajlab-session/1", "role": "client", "tickRate": 60}
                    session     | {"type": "frame", "time": 0, "actors": [{"id": "a", "pose": [[1, 2, 3]]}]}
                    session     | {"type": "hit", "shot": "s", "target": "a"}
                    """)
    void aMistakeIsMarked(String name, String text) throws IOException {
        assertThat(schema(name, false).validate(text, InputFormat.JSON)).hasSizeGreaterThan(0);
    }
}
