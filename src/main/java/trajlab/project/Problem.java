package trajlab.project;

import java.util.List;
import java.util.function.UnaryOperator;
import trajlab.files.BadInputException;

/**
 * A fault in a project.
 *
 * @param file its path from the project's folder
 * @param culprit the id of the entry at fault or, in a table, the row's name; may be empty
 */
public record Problem(Severity severity, String file, String place, String cause, String culprit, List<Fix> fixes) {
    /** An error keeps something from being used. A warning means that a default stands in. */
    public enum Severity {
        ERROR,
        WARNING
    }

    /** An edit that mends the problem. */
    public record Fix(String label, UnaryOperator<Project> edit) {}

    public static Problem error(String file, String place, String cause, String culprit) {
        return new Problem(Severity.ERROR, file, place, cause, culprit, List.of());
    }

    public static Problem warning(String file, String place, String cause, String culprit) {
        return new Problem(Severity.WARNING, file, place, cause, culprit, List.of());
    }

    static Problem of(String file, BadInputException fault) {
        return error(file, fault.place(), fault.reason(), "");
    }

    public Problem with(List<Fix> offered) {
        return new Problem(severity, file, place, cause, culprit, offered);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public String message() {
        return file + ": " + (place.isEmpty() ? "" : place + ": ") + cause;
    }
}
