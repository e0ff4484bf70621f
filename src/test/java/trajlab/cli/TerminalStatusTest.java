package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class TerminalStatusTest {
    @Test
    void itIsErasedBeforeOutputAndNeverBreaksALine() throws IOException {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        try (TerminalStatus status = new TerminalStatus(new PrintStream(terminal, true, UTF_8))) {
            OutputStream out = status.erasingBefore(terminal);
            status.draw();
            out.write("half".getBytes(UTF_8));
            status.draw();
            out.write(" a line\n".getBytes(UTF_8));
            status.stage("Mapping 40%");
            status.draw();
        }
        assertThat(terminal.toString(UTF_8))
                .matches("\rWorking, \\d+ s [^\r]+\r +\rhalf a line\n\rMapping 40%, \\d+ s [^\r]+\r +\r");
    }
}
