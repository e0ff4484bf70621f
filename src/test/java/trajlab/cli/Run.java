package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Map;
import trajlab.files.Json;

/** What a command printed, and how it ended. */
record Run(int status, String out, String err) {
    static Run run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

    Map<String, Object> json() {
        return Json.members(Json.parse("output", out));
    }

    Map<String, Object> first(String list) {
        return Json.members(Json.items(json().get(list)).get(0));
    }

    void refuses(String message) {
        assertThat(status).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1).contains(message);
    }
}
