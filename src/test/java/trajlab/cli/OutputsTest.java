package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.output.BrokenWriter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

class OutputsTest {
    private static final String GAME = """
            {"type": "session", "format": "trajlab-session/1", "role": "server", "tickRate": 60, "level": "../p"}
            """;

    /** Each argument that names a file to write, with the rest of its command. P is the project, M a match, T a table. */
    private static final Map<String, String> WRITERS = Map.ofEntries(
            Map.entry("range --csv", "range P --class Gun --csv"),
            Map.entry("range --png", "range P --class Gun --png"),
            Map.entry("wallbang --csv", "wallbang P --class Gun --from=0,0,1 --csv"),
            Map.entry("wallbang --png", "wallbang P --class Gun --from=0,0,1 --png"),
            Map.entry("landings --png", "landings P --png"),
            Map.entry("verify --png", "verify P R --png"),
            Map.entry("fairness --png", "fairness P --png"),
            Map.entry("clip --page", "clip M --shot 1 --page"),
            Map.entry("dispersion --csv", "dispersion P --csv"),
            Map.entry("dispersion --png", "dispersion P --png"),
            Map.entry("calibrate --png", "calibrate P --class Gun --g1 0.3 --png"),
            Map.entry("balance --csv", "balance P --csv"),
            Map.entry("balance --png", "balance P --png"),
            Map.entry("compare --markdown", "compare P P --markdown"),
            Map.entry("check --junit", "check P --junit"),
            Map.entry("export-vectors --out", "export-vectors P --out"),
            Map.entry("leaks --csv", "leaks P --csv"),
            Map.entry("report --out", "report P --out"),
            Map.entry("export-scene --out", "export-scene P --out"),
            Map.entry("matrix --csv", "matrix P --csv"),
            Map.entry("export-classes OUT", "export-classes P"),
            Map.entry("audit --csv", "audit M --csv"),
            Map.entry("audit --report", "audit M --report"),
            Map.entry("table convert OUT", "table convert T"),
            Map.entry("table export OUT", "table export T"));

    /** These name a folder, and refuse a file in it that they did not write. */
    private static final Set<String> FOLDERS =
            Set.of("simulate --out", "clip --out", "listen --out", "import --out", "recorder --out");

    @TempDir
    Path folder;

    @BeforeEach
    void writeProject() throws IOException {
        write("p/project.json", """
                {"format": "trajlab-project/1", "tables": {"toughness": "../game/t.csv"}, "sounds": {"Hit": "hit.wav"}}""");
        write("p/projectiles.json", "{\"classes\": [{\"name\": \"Gun\", \"speed\": 300}]}");
        write("p/scenes/main.json", "{\"launchers\": [{\"class\": \"Gun\"}]}");
        write("p/scenes/other.json", "{\"objects\": [{\"shape\": \"mesh\", \"file\": \"wall.obj\"}]}");
        write("p/wall.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        write("p/hit.wav", "RIFF");
        write("game/t.csv", "---,Toughness\nPine,54\n");
        write("match/server.jsonl", GAME);
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    private Run run(String command, Object last) {
        Map<String, String> places = Map.of("P", "p", "M", "match", "T", "game/t.csv");
        List<Object> words = new ArrayList<>();
        for (String word : command.split(" ", -1)) {
            words.add(places.containsKey(word) ? folder.resolve(places.get(word)) : word);
        }
        words.add(last);
        return Run.run(words.toArray());
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(file, Files.readString(file));
            }
        }
        return contents;
    }

    @Test
    void everyArgumentThatWritesIsKnownToTheGuard() {
        Set<String> outputs = new TreeSet<>();
        collectOutputs(Cli.parser(""), outputs);
        assertThat(outputs)
                .containsExactlyInAnyOrderElementsOf(Stream.concat(WRITERS.keySet().stream(), FOLDERS.stream())
                        .toList());
    }

    private static void collectOutputs(CommandLine command, Set<String> outputs) {
        for (ArgSpec argument : command.getCommandSpec().args()) {
            String name = command.getCommandSpec().qualifiedName().replace("trajlab ", "") + " "
                    + (argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel());
            if (PathArguments.isOutput(argument)) {
                outputs.add(name);
            } else if (argument.auxiliaryTypes()[0] == Path.class) {
                assertThat(String.join(" ", argument.description())).as(name).doesNotContainIgnoringCase("write");
            }
        }
        command.getSubcommands().values().forEach(inner -> collectOutputs(inner, outputs));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noCommandReplacesAnInputByAnyPathOrLink() throws IOException {
        Files.createSymbolicLink(folder.resolve("soft.csv"), Path.of("game/t.csv"));
        Files.createLink(folder.resolve("hard.csv"), folder.resolve("game/t.csv"));
        Files.createSymbolicLink(folder.resolve("alias"), Path.of("p/scenes"));
        Map<Path, String> before = contents();
        List<String> always = List.of(
                "game/t.csv",
                "soft.csv",
                "hard.csv",
                "p/project.json",
                "alias/../projectiles.json",
                "alias/other.json",
                "match/server.jsonl");
        for (String command : WRITERS.values()) {
            List<String> named = command.startsWith("table") ? List.of() : List.of("p/wall.obj", "p/hit.wav");
            Stream.concat(always.stream(), named.stream())
                    .forEach(target -> run(command, folder.resolve(target)).refuses("would write over"));
        }
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void anEarlierReportIsReplaced() throws IOException {
        write("p/matrix.csv", "old");
        assertThat(run("matrix P --csv", folder.resolve("p/matrix.csv")).status())
                .isZero();
        assertThat(folder.resolve("p/matrix.csv")).content().contains("Pine");
    }

    @Test
    void simulateReplacesOnlyItsOwnRun() throws IOException {
        String simulate = "simulate sample-projects/lag-compensation --out";
        run(simulate, folder.resolve("match")).refuses("not from the simulator");
        assertThat(folder.resolve("match").toFile().list()).containsExactly("server.jsonl");
        assertThat(run(simulate, folder.resolve("own")).status()).isZero();
        assertThat(run(simulate, folder.resolve("own")).status()).isZero();
        write("own/server.jsonl", Files.readString(folder.resolve("own/server.jsonl")) + GAME);
        run(simulate, folder.resolve("own")).refuses("not from the simulator");
    }

    @Test
    void aFailedWriteToStandardOutputIsAFailure() {
        StringWriter err = new StringWriter();
        String table = folder.resolve("game/t.csv").toString();
        assertThat(Cli.run(new PrintWriter(BrokenWriter.INSTANCE), new PrintWriter(err), "table", "show", table))
                .isEqualTo(2);
        assertThat(err.toString()).contains("standard output");
    }

    @Test
    void aValueThatBeginsWithADashIsSetOrRefused() {
        for (String value : List.of("-heavy", "-V2", "-hV", "--x", "-5")) {
            assertThat(run("table set T Pine Toughness", value).status()).isZero();
            assertThat(folder.resolve("game/t.csv")).content().endsWith("Pine," + value + "\n");
        }
        run("table set T Pine Toughness", "-h").refuses("put -- before it");
        assertThat(run("table set T Pine Toughness --", "-h").status()).isZero();
        assertThat(folder.resolve("game/t.csv")).content().endsWith("Pine,-h\n");
        assertThat(run("table set", "--help").out()).contains("Usage");
    }

    @Test
    void anotherProgramsLogIsPassedOverWithANote() throws IOException {
        write("match/chat.jsonl", "{\"type\": \"session\", \"user\": 7}\n");
        write("match/metrics.jsonl", "{\"fps\": 60}\n".repeat(300));
        Run info = run("info", folder.resolve("match"));
        assertThat(info.status()).isZero();
        assertThat(info.err()).contains("note: ", "chat.jsonl", "metrics.jsonl", "passed over");
        run("audit", folder.resolve("match/metrics.jsonl")).refuses("a recording begins with");
        write("match/client.jsonl", GAME.replace("session/1", "session/2"));
        run("audit", folder.resolve("match")).refuses("is newer than");
    }
}
