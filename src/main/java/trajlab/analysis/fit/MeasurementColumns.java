package trajlab.analysis.fit;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Axes;
import trajlab.table.DataTable;
import trajlab.table.TableWarning;

/**
 * A table of measurements, whose columns are found by name. A header such as {@code depth (cm)} or {@code depth_cm} gives
 * its own unit, and so may a cell.
 */
final class MeasurementColumns {
    private static final Pattern BRACKETED = Pattern.compile("(.*?)[(\\[]([^()\\[\\]]*)[)\\]]\\s*");
    private static final Pattern SUFFIXED =
            Pattern.compile("(.*?)(?:[\\h_,]+(?:in\\h+)?|(?<=\\p{Ll})(?=\\p{Lu}))([\\p{L}°/]+)\\s*");
    private static final Pattern WITH_UNIT = Pattern.compile("(.*\\d)\\h*([\\p{L}°][\\p{L}/]*)");
    private static final int LONGEST = 200;
    private static final Map<String, Double> LENGTHS =
            Map.of("m", 1.0, "cm", 0.01, "mm", 0.001, "in", 0.0254, "ft", 0.3048, "uu", 0.01, "hu", 0.0254);

    private static final Map<String, Double> TIMES = Map.of("s", 1.0, "ms", 0.001);
    private static final Map<String, Double> ANGLES = Map.of("°", 1.0, "deg", 1.0, "rad", 180 / Math.PI);

    /** The symbols of units that are written out, by a pattern for the word. */
    private static final Map<String, String> SYMBOLS = Map.of(
            "inch(es)?|\"|in\\.", "in",
            "f(ee|oo)t", "ft",
            "met(er|re)s?", "m",
            "centimet(er|re)s?", "cm",
            "millimet(er|re)s?", "mm",
            "sec(ond)?s?", "s",
            "milliseconds?", "ms",
            "degrees?", "deg",
            "radians?", "rad",
            "mps", "m/s");

    /** A column, its stored unit, and what turns its numbers into that. */
    record Column(int index, String header, String unit, double factor) {}

    private final Path file;
    private final DataTable table;
    private final Axes axes;
    private final Set<Integer> read = new HashSet<>();
    private final List<String> missing = new ArrayList<>();

    MeasurementColumns(Path file, Axes axes) {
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
        Optional<Column> found = findSynonym(unit, names);
        if (found.isEmpty() && !unit.isEmpty()) {
            missing.addAll(List.of(names));
        }
        return found;
    }

    /** The same for names that are too common for {@link #refuseNearMisses} to look for in other headers. */
    Optional<Column> findSynonym(String unit, String... names) {
        for (String name : names) {
            List<Column> found = new ArrayList<>();
            for (int index = DataTable.NAME; index < table.columnCount(); index++) {
                match(index, unit, name).ifPresent(found::add);
            }
            if (found.size() > 1) {
                throw new BadInputException(file, "", "there are two columns " + Json.quote(name) + "; remove one");
            } else if (!found.isEmpty()) {
                read.add(found.get(0).index());
                return Optional.of(found.get(0));
            }
        }
        return Optional.empty();
    }

    /** Returns a warning for each column that holds something and was not looked for. */
    List<String> ignored() {
        return IntStream.range(DataTable.NAME, table.columnCount())
                .filter(index -> !read.contains(index))
                .filter(index -> IntStream.range(0, rows())
                        .anyMatch(row -> !table.cell(row, index).isBlank()))
                .mapToObj(index -> file + ": the column "
                        + (header(index).isBlank() ? "without a header" : Json.quote(header(index))) + " is ignored")
                .toList();
    }

    /** Refuses a column such as "impact angle" where there is no "angle", whose default would silently stand in for it. */
    void refuseNearMisses() {
        for (int index = DataTable.NAME; index < table.columnCount(); index++) {
            for (String name : missing) {
                if (!read.contains(index) && plain(header(index)).contains(plain(name))) {
                    throw new BadInputException(
                            file,
                            "column " + Json.quote(header(index)),
                            "if this is the " + name + ", call it " + Json.quote(name)
                                    + "; if not, give it a name without that word");
                }
            }
        }
    }

    private String header(int index) {
        return index == DataTable.NAME ? table.nameHeader() : table.columns().get(index);
    }

    private static String plain(String name) {
        return name.replaceAll("[\\h_-]", "").toLowerCase(Locale.ROOT);
    }

    private Optional<Column> match(int index, String unit, String name) {
        String header = header(index);
        String text = header.length() > LONGEST ? "" : Normalizer.normalize(header, Normalizer.Form.NFKC);
        if (plain(text).equals(plain(name))) {
            return factor(unit, "").map(factor -> new Column(index, header, unit, factor));
        }
        Matcher bracketed = BRACKETED.matcher(text);
        if (bracketed.matches() && plain(bracketed.group(1)).equals(plain(name))) {
            double factor = factor(unit, bracketed.group(2))
                    .orElseThrow(() -> new BadInputException(
                            file,
                            "column " + Json.quote(header),
                            "that unit is not known; use " + unit + " or leave it out"));
            return Optional.of(new Column(index, header, unit, factor));
        }
        Matcher suffixed = SUFFIXED.matcher(text);
        return !unit.isEmpty() && suffixed.matches() && plain(suffixed.group(1)).equals(plain(name))
                ? factor(unit, suffixed.group(2)).map(factor -> new Column(index, header, unit, factor))
                : Optional.empty();
    }

    private static String symbol(String word) {
        return SYMBOLS.entrySet().stream()
                .filter(unit -> word.matches(unit.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(word);
    }

    /** Empty if what is given is no unit of that kind. */
    private Optional<Double> factor(String unit, String typed) {
        String given = Stream.of(typed.strip().toLowerCase(Locale.ROOT).split("\\h*/\\h*|\\h+per\\h+", -1))
                .map(MeasurementColumns::symbol)
                .collect(Collectors.joining("/"));
        if (unit.isEmpty() || given.isEmpty() || given.matches("units(/s)?")) {
            return Optional.of(unit.startsWith("m") ? axes.metresPerUnit() : 1);
        }
        return Optional.ofNullable(
                switch (unit) {
                    case "m" -> LENGTHS.get(given);
                    case "m/s" ->
                        given.equals("fps")
                                ? LENGTHS.get("ft")
                                : given.endsWith("/s") ? LENGTHS.get(given.replace("/s", "")) : null;
                    case "s" -> TIMES.get(given);
                    default -> ANGLES.get(given);
                });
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
        Matcher own = WITH_UNIT.matcher(text.length() > LONGEST ? "" : text);
        Optional<Double> ownFactor =
                own.matches() ? factor(column.orElseThrow().unit(), own.group(2)) : Optional.empty();
        double factor = ownFactor.orElse(column.orElseThrow().factor());
        try {
            double value = table.numbers().parse(ownFactor.isPresent() ? own.group(1) : text) * factor;
            if (!(value >= min && value <= max)) {
                throw fault(
                        row,
                        header + " must be from " + DisplayUnits.digits(min / factor, 4) + " to "
                                + DisplayUnits.digits(max / factor, 4) + ", not " + text);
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
