package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Checks each page of the manual as a Markdown viewer shows it, and tries its commands. */
class ManualTest {
    private static final List<Extension> GITHUB = List.of(TablesExtension.create(), HeadingAnchorExtension.create());
    private static final Pattern LINK = Pattern.compile("(?:href|src)=\"(?!https?:)([^\"]*)\"");
    private static final Pattern COMMAND =
            Pattern.compile("(?m)(?:^    |&& |`)(?:\\./)?trajlab (\\S[^`#&\\n]*(?:\\n {8}[^\\n]+)*)");
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
    private static final Pattern OPTION = Pattern.compile("--[a-z][a-z0-9-]*");
    private static final Set<String> OUTPUTS = Set.of("--out", "--png", "--csv", "--page", "--report", "--junit");

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"));
                Stream<Path> samples = Files.walk(Path.of("sample-projects"))) {
            return Stream.concat(Stream.of(Path.of("README.md")), Stream.concat(docs, samples))
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    private static String html(Path page) throws IOException {
        // The tests run in Turkish, where the library gives a heading's "I" a dotless id.
        return HtmlRenderer.builder()
                .extensions(GITHUB)
                .build()
                .render(Parser.builder().extensions(GITHUB).build().parse(Files.readString(page)))
                .replace('ı', 'i');
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> match.groupCount() > 0 && match.group(1) != null ? match.group(1) : match.group())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFilesAndHeadings(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (String link : found(LINK, html(page))) {
            String[] parts = link.split("#", -1);
            Path file = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            if (!Files.exists(file) || (parts.length > 1 && !html(file).contains(" id=\"" + parts[1] + "\""))) {
                broken.add(link);
            }
        }
        assertThat(broken).as(page.toString()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyRowIsInATableAndFitsIt(Path page) throws IOException {
        assertThat(html(page).lines().filter(line -> line.matches("(<p>)?\\|.*")))
                .as(page.toString())
                .isEmpty();
        int columns = 0;
        for (String line : Files.readAllLines(page)) {
            int cells = line.startsWith("|") ? line.split("(?<!\\\\)\\|", -1).length : 0;
            if (cells > 0 && columns > 0) {
                assertThat(cells).as(page + ": " + line).isEqualTo(columns);
            }
            columns = cells;
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void commandsHaveTheirOptionsAndThoseOnSamplesRun(Path page) throws IOException {
        Set<String> written = new HashSet<>();
        for (String line : found(COMMAND, Files.readString(page))) {
            List<String> words = found(WORD, line);
            CommandLine command = Cli.parser("").getSubcommands().get(words.get(0));
            if (command == null) {
                assertThat(words.get(0)).as(page + ": " + line).matches(".*[/.].*|[A-Z\\[-].*");
                continue;
            }
            CommandLine inner =
                    words.size() > 1 ? command.getSubcommands().getOrDefault(words.get(1), command) : command;
            assertThat(inner.getCommandSpec().optionsMap().keySet())
                    .as(page + ": " + line)
                    .containsAll(found(OPTION, line));
            boolean whole = words.stream().noneMatch(word -> word.matches("[A-Z]{4,}"));
            if (whole
                    && words.size() > 1
                    && (words.get(1).startsWith("sample-projects/") || written.contains(words.get(1)))) {
                Run run = Run.run(withOutputsMoved(words, written));
                assertThat(run.status()).as(page + ": " + line + run.err()).isZero();
            }
        }
    }

    private Object[] withOutputsMoved(List<String> words, Set<String> written) {
        for (int i = 1; i < words.size(); i++) {
            if (OUTPUTS.contains(words.get(i - 1))) {
                written.add(words.get(i));
            }
        }
        return words.stream()
                .map(word -> written.contains(word) ? folder.resolve(word) : word)
                .toArray();
    }
}
