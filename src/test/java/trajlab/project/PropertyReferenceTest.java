package trajlab.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import trajlab.files.AtomicFile;
import trajlab.files.Json;

/** Holds the manual's reference to the descriptors. {@code -Dupdate} writes it. */
class PropertyReferenceTest {
    @Test
    void theReferenceListsEveryProperty() {
        String page = """
                # Properties

                Every field of a project's files. [Formats](formats.md) shows where they stand. This page is written from
                the code by `mvn test -Dtest=PropertyReferenceTest -Ddocs.update=true`.
                """
                + section("Projectile class", ClassFields.ALL)
                + section("Pin of a class", KillPinFields.ALL)
                + section("Object", ObjectFields.ALL)
                + section("Node of a mesh", ObjectFields.OF_NODE)
                + section("Material of a mesh's file", ObjectFields.OF_FILE_MATERIAL)
                + section("Layer of a wall", BlockoutFields.OF_LAYER) + section("Opening", BlockoutFields.OF_OPENING)
                + section("Pin of a zone", ZonePinFields.ALL) + section("Hitbox of a rig", RigFields.ALL)
                + section("Launcher", LauncherFields.ALL)
                + section("Pin of a launcher", LabFields.OF_PIN)
                + section("Project", ProjectFields.ALL)
                + section("Target of a project", Targets.ALL)
                + section("Network: project", NetworkFields.SETTINGS)
                + section("Network: character", NetworkFields.PLAYER)
                + section("Network: launcher", NetworkFields.SHOOTER)
                + section("Physics object", BodyFields.ALL)
                + section("Physics object: input", BodyFields.OF_INPUT)
                + section("Physics object: event", BodyFields.OF_EVENT)
                + section("Physics objects: project", ReplicationFields.SETTINGS);
        Path file = Path.of("docs/properties.md");
        if (Boolean.getBoolean("docs.update")) {
            AtomicFile.write(file, page.getBytes(UTF_8));
        }

        assertThat(file).content(UTF_8).isEqualTo(page);
    }

    private static String section(String title, List<Property<?>> properties) {
        StringBuilder text = new StringBuilder(
                "\n## " + title + "\n\n| Field | Default | Unit | Values | Meaning |\n|---|---|---|---|---|\n");
        for (Property<?> property : properties) {
            String usual = Json.write(property.json(Entry.EMPTY));
            String shown = property.required() ? "required" : usual.matches("\"\"|\\[]|\\{}") ? "" : "`" + usual + "`";
            text.append(String.join(
                    " | ",
                    "| `" + property.key() + "`",
                    shown,
                    property.quantity().unit(),
                    property.kind().describe(),
                    property.help() + " |\n"));
        }
        return text.toString();
    }
}
