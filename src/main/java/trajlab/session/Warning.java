package trajlab.session;

import java.nio.file.Path;

/**
 * Something wrong in a recording that does not keep the rest from being used.
 *
 * @param line from 1; 0 for the whole file
 */
public record Warning(Path file, long line, String cause) {
    public String place() {
        return line == 0 ? "" : "line " + line;
    }

    public String message() {
        return file + ": " + (line == 0 ? "" : place() + ": ") + cause;
    }
}
