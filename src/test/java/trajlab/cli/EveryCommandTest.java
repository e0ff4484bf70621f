package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EveryCommandTest {
    /** Both write 1,5; in Turkish, the lower case of I has no dot as well. */
    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR"})
    void aLocaleChangesNoOutput(String tag) {
        for (String line : List.of(
                "shoot sample-projects/projectile-model --scene hitscan --at 0.001",
                "shoot sample-projects/warehouse --json",
                "aim sample-projects/firing-range --class PISTOL --from=0,0,1.5 --to=30.5,0,1",
                "range sample-projects/firing-range",
                "matrix sample-projects/firing-range --thickness 0.1",
                "check sample-projects/firing-range",
                "validate sample-projects/warehouse",
                "info sample-projects/warehouse/meshes/forklift.obj",
                "table show sample-projects/firing-range/tables/toughness.csv",
                "simulate sample-projects/lag-compensation --policy CLIENT-REPORTED",
                "audit sample-projects/hit-registration --all")) {
            Run plain = in(Locale.ROOT, line);
            assertThat(plain.status()).as(line + plain.err()).isZero();
            assertThat(in(Locale.forLanguageTag(tag), line)).as(line).isEqualTo(plain);
        }
    }

    private static Run in(Locale locale, String line) {
        Locale before = Locale.getDefault();
        Locale.setDefault(locale);
        try {
            return run((Object[]) line.split(" ", -1));
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void eachHasHelpCompletionAndASectionInTheManual() throws IOException {
        String manual = Files.readString(Path.of("docs/commands.md"));
        String completion = run("completion").out();
        for (String name : Cli.parser("").getSubcommands().keySet()) {
            assertThat(run("--help").out()).contains("  " + name + " ");
            assertThat(run(name, "--help").out()).startsWith("Usage: trajlab " + name);
            assertThat(completion).contains("function _picocli_trajlab_" + name.replace("-", ""));
            assertThat(manual).contains("trajlab " + name);
        }
        assertThat(run("--version").out()).startsWith("trajlab ");
        run("shot").refuses("shot");
    }
}
