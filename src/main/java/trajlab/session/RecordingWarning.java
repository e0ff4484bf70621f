package trajlab.session;

import java.nio.file.Path;
import trajlab.project.Problem;

/**
 * Something wrong in a recording that does not keep the rest from being used.
 *
 * @param line from 1; 0 for the whole file
 */
public record RecordingWarning(Path file, long line, String cause) {
    public String place() {
        return line == 0 ? "" : "line " + line;
    }

    public Problem asProblem() {
        return Problem.warning(file.toString(), place(), cause, "");
    }
}
