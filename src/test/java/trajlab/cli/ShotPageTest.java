package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.cli.Run.run;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import trajlab.Chromium;
import trajlab.files.Json;

@EnabledOnOs(OS.LINUX)
class ShotPageTest {
    private static final String MARKUP = "</script><img src=x onerror=document.title='broken'>&amp;";

    /** Drags the rewind slider to the time that the client drew, and counts the pixels of the miss before and after. */
    private static final String USER = """
            <script>
            const red = () => $('eye').getContext('2d').getImageData(0, 0, 1000, 760).data
                .filter((value, i, all) => i % 4 === 0 && value === 255 && all[i + 1] === 92).length;
            const before = red();
            $('rewind').value = $('rewind').max;
            $('rewind').dispatchEvent(new Event('input'));
            const blue = (x, width) => $('eye').getContext('2d').getImageData(x, 0, width, 760).data
                .some((value, i, all) => i % 4 === 2 && value > 240 && all[i - 2] < 120);
            document.body.append(`server in view: ${blue(0, 1000)}, cropped: ${blue(0, 8) || blue(992, 8)}; `);
            $('rewind').value = shot.server.steps.findIndex(step => step.rewind <= 334);
            $('rewind').dispatchEvent(new Event('input'));
            document.body.append(`miss drawn: ${before > 100}, then ${red() > 0}; images: ${document.images.length}`);
            $('frame').value = -3;
            $('frame').dispatchEvent(new Event('input'));
            </script>""";

    @TempDir
    Path folder;

    @Test
    void thePageShowsTheMissRewindsAndKeepsNamesAsText() throws Exception {
        Path match = Files.createDirectory(folder.resolve("match"));
        for (String machine : List.of("server", "client-blue")) {
            try (InputStream in = new GZIPInputStream(
                    Files.newInputStream(Path.of("sample-projects/hit-registration", machine + ".jsonl.gz")))) {
                String text = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                        .replace("\"Runner\"", Json.quote(MARKUP))
                        .replaceFirst("\"level\": ?\"[^\"]*\"", "\"tags\":{\"build\":\"<b>7</b>\"}");
                Files.writeString(match.resolve(machine + ".jsonl"), text);
            }
        }
        Path page = folder.resolve("shot.html");
        assertThat(run("clip", match, "--shot", "Blue-1", "--page", page).status())
                .isZero();
        assertThat(Files.readString(page)).doesNotContain("http:", "https:", "<img");
        Files.writeString(page, USER, StandardOpenOption.APPEND);
        assertThat(Chromium.dom(page, folder))
                .contains("<title>Shot Blue-1: rewind-capped</title>")
                .contains("Had the server rewound this far: a hit on head of &lt;/script&gt;&lt;img")
                .contains("<dd>&lt;b&gt;7&lt;/b&gt;</dd>", "<dd>260 ms</dd>")
                .contains("3 before the shot (-100 ms)")
                .contains("server in view: true, cropped: false")
                .contains("miss drawn: true, then false; images: 0");
    }
}
