package trajlab.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;
import trajlab.geometry.Vec3;
import trajlab.project.Problem;
import trajlab.session.RecordingWarning;
import trajlab.session.Session;
import trajlab.table.NumberStyle;

/** A command's two ways to print: a table for people, or with {@code --json} one object for scripts. */
final class Output {
    private static final int WIDEST_CELL = 60;
    private static final int MAX_WARNINGS = 20;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    CommandSpec spec;

    static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString()
                : Double.toString(value);
    }

    static String fixed(Vec3 v, int decimals) {
        return fixed(v.x(), decimals) + ", " + fixed(v.y(), decimals) + ", " + fixed(v.z(), decimals);
    }

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    void line(String text) {
        out().println(printable(text));
    }

    void warn(String text) {
        spec.commandLine().getErr().println("trajlab: warning: " + printable(text));
    }

    void note(String text) {
        spec.commandLine().getErr().println("trajlab: note: " + printable(text));
    }

    /** Prints the first few, so that a long table's faults do not bury the result. */
    void warn(List<Problem> problems) {
        problems.stream().limit(MAX_WARNINGS).forEach(problem -> warn(problem.message()));
        if (problems.size() > MAX_WARNINGS) {
            warn(problems.size() - MAX_WARNINGS + " more; 'trajlab validate' lists them all");
        }
    }

    /** Prints the first few of the lines that a recording lost. */
    void warnOf(Session session) {
        session.passedOver().forEach(file -> note(file.asProblem().message()));
        warn(session.warnings().stream().map(RecordingWarning::asProblem).toList());
    }

    /** Prints a command's result, which is a record or a map, as one line of JSON. */
    void print(Object result) {
        JsonResults.write(out(), result);
        out().println();
    }

    /** Prints figures in metres, unless there are none. */
    void table(ResultTable figures) {
        if (!figures.rows().isEmpty()) {
            table(figures.text(DisplayUnits.METRES));
        }
    }

    /** Prints rows in columns under the first. Columns of numbers are set to the right. */
    void table(List<List<String>> rows) {
        int count = rows.get(0).size();
        int[] widths = new int[count];
        boolean[] text = new boolean[count];
        List<List<String>> shown = new ArrayList<>();
        for (List<String> row : rows) {
            List<String> cells = row.stream().map(Output::shortened).toList();
            for (int column = 0; column < count; column++) {
                String cell = cells.get(column);
                widths[column] = Math.max(widths[column], cell.length());
                text[column] |=
                        !shown.isEmpty() && !cell.isEmpty() && !cell.equals("-") && !NumberStyle.looksLike(cell);
            }
            shown.add(cells);
        }
        for (List<String> row : shown) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < count; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                line.append(text[column] ? row.get(column) + padding : padding + row.get(column))
                        .append("  ");
            }
            out().println(line.toString().stripTrailing());
        }
    }

    private static String shortened(String cell) {
        return printable(cell.length() > WIDEST_CELL ? cell.substring(0, WIDEST_CELL - 3) + "..." : cell);
    }

    /** Keeps line breaks and escape codes in users' text from acting on the terminal. */
    private static String printable(String text) {
        return text.chars().noneMatch(Character::isISOControl) ? text : text.replaceAll("\\p{Cc}", " ");
    }
}
