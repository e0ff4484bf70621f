package trajlab.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Replays the fuzzer's seeds, which must be read, and the inputs with which it once broke a reader. */
class FuzzedInputsTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @EnumSource(Target.class)
    void eachIsReadOrRefusedWithAMessage(Target target) throws IOException {
        try (Stream<Path> files =
                Files.list(Path.of("src/test/resources/fuzz", target.name().toLowerCase(Locale.ROOT)))) {
            for (Path file : files.toList()) {
                Optional<String> refusal = target.read(Files.readAllBytes(file), scratch);
                boolean refused = file.getFileName().toString().startsWith("refused-");
                assertThat(refusal.isPresent()).as("%s: %s", file, refusal).isEqualTo(refused);
            }
        }
    }
}
