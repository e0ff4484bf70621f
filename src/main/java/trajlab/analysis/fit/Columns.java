package trajlab.analysis.fit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import trajlab.analysis.Scale;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Axes;
import trajlab.table.DataTable;
import trajlab.table.TableWarning;

/** A table of measurements, whose columns are found by name. A header such as {@code depth (cm)} gives its own unit. */
final class Columns {
    private static final java.util.regex.Pattern UNIT =
            java.util.regex.Pattern.compile("(.*?)[(\\[]([^()\\[\\]]*)[)\\]]\\s*");
    private static final Map<String, Double> LENGTHS =
            Map.of("m", 1.0, "cm", 0.01, "mm", 0.001, "in", 0.0254, "ft", 0.3048, "uu", 0.01, "hu", 0.0254);

    /** A column, and what turns its numbers into metres, seconds and degrees. */
    record Column(int index, String header, double factor) {}

    private final Path file;
    private final DataTable table;
    private final Axes axes;

    Columns(Path file, Axes axes) {
        this.file = file;
        this.axes = axes;
        table = DataTable.read(file);
        table.warnings().stream().filter(TableWarning::shifted).findFirst().ifPresent(warning -> {
            throw new BadInputException(file, warning.place(), warning.cause());
        });
    }

    int rows() {
        return table.rowCount();
    }

    /** Finds a column of that stored unit by any of its names, without regard to case, spaces or underscores. */
    Optional<Column> find(String unit, String... names) {
        for (String name : names) {
            List<Column> found = new ArrayList<>();
            for (int index = DataTable.NAME; index < table.columnCount(); index++) {
                String header = index == DataTable.NAME
                        ? table.nameHeader()
                        : table.columns().get(index);
                java.util.regex.Matcher own = UNIT.matcher(header.length() > 200 ? "" : header);
                boolean hasUnit = own.matches();
                if ((hasUnit ? own.group(1) : header).replaceAll("[\\h_-]", "").equalsIgnoreCase(name)) {
                    found.add(new Column(
                            index,
                            header,
                            factor(header, unit, hasUnit ? own.group(2).strip().toLowerCase(Locale.ROOT) : "")));
                }
            }
            if (found.size() > 1) {
                throw new BadInputException(file, "", "there are two columns " + Json.quote(name) + "; remove one");
            } else if (!found.isEmpty()) {
                return Optional.of(found.get(0));
            }
        }
        return Optional.empty();
    }

    private double factor(String header, String unit, String given) {
        if (unit.isEmpty() || given.isEmpty() || given.matches("units(/s)?")) {
            return unit.startsWith("m") ? axes.metresPerUnit() : 1;
        }
        Double factor = switch (unit) {
            case "m" -> LENGTHS.get(given);
            case "m/s" ->
                given.equals("fps")
                        ? LENGTHS.get("ft")
                        : given.endsWith("/s") ? LENGTHS.get(given.replace("/s", "")) : null;
            case "s" -> Map.of("s", 1.0, "ms", 0.001).get(given);
            default ->
                Map.of("°", 1.0, "deg", 1.0, "degrees", 1.0, "rad", 180 / Math.PI)
                        .get(given);
        };
        if (factor == null) {
            throw new BadInputException(
                    file, "column " + Json.quote(header), "that unit is not known; use " + unit + " or leave it out");
        }
        return factor;
    }

    Column need(String example, String unit, String... names) {
        return find(unit, names)
                .orElseThrow(() -> new BadInputException(
                        file,
                        "",
                        "it has no column " + Json.quote(names[0]) + "; its header should be like " + example));
    }

    String text(int row, Optional<Column> column) {
        return column.map(found -> table.cell(row, found.index()).replaceAll("^\\h+|\\h+$", ""))
                .orElse("");
    }

    /** Returns NaN for a cell or a column that is not there. */
    double number(int row, Optional<Column> column, double min, double max) {
        String text = text(row, column);
        if (text.isEmpty()) {
            return Double.NaN;
        }
        String header = column.orElseThrow().header();
        try {
            double factor = column.orElseThrow().factor();
            double value = table.numbers().parse(text) * factor;
            if (!(value >= min && value <= max)) {
                throw fault(
                        row,
                        header + " must be from " + Scale.digits(min / factor, 4) + " to "
                                + Scale.digits(max / factor, 4) + ", not " + text);
            }
            return value;
        } catch (NumberFormatException bad) {
            throw fault(row, header + ": " + bad.getMessage());
        }
    }

    static String place(int row) {
        return "row " + (row + 1);
    }

    BadInputException fault(int row, String cause) {
        return new BadInputException(file, place(row), cause);
    }
}
