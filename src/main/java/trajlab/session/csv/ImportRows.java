package trajlab.session.csv;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.Limits;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.table.CsvStream;

/** One file's rows, read by what their columns mean. */
final class ImportRows {
    private final ImportFileKind part;
    private final CsvStream csv;
    private final Map<ImportColumn, Integer> places = new EnumMap<>(ImportColumn.class);
    private List<String> cells = List.of();
    private long line;

    /** The mapping has headers by keys such as {@code x} or {@code shots.x}. Those that it uses go into a set. */
    ImportRows(ImportFileKind part, Path file, Map<String, String> mapping, Set<String> used) {
        this.part = part;
        csv = new CsvStream(file);
        List<String> headers = csv.headers().stream().map(ImportColumn::fold).toList();
        for (ImportColumn column : part.columns) {
            String own = part.key() + "." + column.key();
            String key = mapping.containsKey(own) ? own : column.key();
            String mapped = mapping.get(key);
            if (mapped != null && headers.contains(ImportColumn.fold(mapped))) {
                places.put(column, placeOf(ImportColumn.fold(mapped), headers));
                used.add(key);
            } else {
                column.headers.stream()
                        .filter(headers::contains)
                        .findFirst()
                        .ifPresent(header -> places.put(column, placeOf(header, headers)));
            }
        }
        // Of "tick" and "time", the one that the user named counts.
        if (used.contains("tick") || used.contains(part.key() + ".tick")) {
            places.keySet().removeIf(column -> column == ImportColumn.TIME && places.containsKey(ImportColumn.TICK));
        }
    }

    private int placeOf(String header, List<String> headers) {
        if (headers.indexOf(header) != headers.lastIndexOf(header)) {
            throw new BadInputException(
                    csv.file(),
                    "headers",
                    "two columns are called " + Json.quote(csv.headers().get(headers.indexOf(header)))
                            + "; rename one");
        }
        return headers.indexOf(header);
    }

    Path file() {
        return csv.file();
    }

    boolean has(ImportColumn column) {
        return places.containsKey(column);
    }

    boolean hasHeader(String folded) {
        return csv.headers().stream().map(ImportColumn::fold).anyMatch(folded::equals);
    }

    /** Refuses a file that has none of these columns. */
    void need(ImportColumn... anyOf) {
        if (Arrays.stream(anyOf).noneMatch(this::has)) {
            throw new BadInputException(
                    csv.file(),
                    "headers",
                    "none is known as "
                            + Arrays.stream(anyOf).map(ImportColumn::key).collect(Collectors.joining(" or "))
                            + "; name it with --column " + part.key() + "." + anyOf[0].key() + "=HEADER. They are: "
                            + String.join(", ", csv.headers()));
        }
    }

    /** Runs the reader for each row, which the methods below then read. */
    void forEach(Runnable reader) {
        int[] count = {0};
        csv.forEach((number, row) -> {
            line = number;
            cells = row;
            if (++count[0] > Limits.IMPORT_ROWS) {
                throw new BadInputException(csv.file(), "", "it has more rows than the limit of 4 million");
            }
            reader.run();
        });
    }

    /** Empty where the file or the row has none. */
    String text(ImportColumn column) {
        Integer place = places.get(column);
        return place == null || place >= cells.size() ? "" : cells.get(place).strip();
    }

    /** A name or an id. Data frames write a whole number as 5.0 in a column that has blanks. */
    String word(ImportColumn column) {
        String text = text(column);
        return text.endsWith("0") ? text.replaceFirst("^(\\d+)[.,]0+$", "$1") : text;
    }

    /** NaN where there is none. */
    double number(ImportColumn column) {
        String text = text(column);
        if (text.isEmpty() || text.equalsIgnoreCase("nan")) {
            return Double.NaN;
        }
        try {
            return csv.numbers().parse(text);
        } catch (NumberFormatException noNumber) {
            throw fault(column, String.valueOf(noNumber.getMessage()));
        }
    }

    double number(ImportColumn column, double otherwise) {
        double value = number(column);
        return Double.isNaN(value) ? otherwise : value;
    }

    boolean flag(ImportColumn column, boolean otherwise) {
        return switch (word(column).toLowerCase(Locale.ROOT)) {
            case "" -> otherwise;
            case "true", "1", "yes", "wahr", "vrai" -> true;
            case "false", "0", "no", "falsch", "faux" -> false;
            default -> throw fault(column, Json.quote(text(column)) + " is neither true nor false");
        };
    }

    /** In seconds or in ticks, whichever the import runs on. */
    double when(ImportColumn clock) {
        double value = number(clock);
        if (!(Math.abs(value) < 1e12)) {
            throw fault(clock, Double.isNaN(value) ? "the cell holds no number" : "it is beyond the limit of 10^12");
        }
        return value;
    }

    /** In the internal frame; null unless the row has all three. */
    @Nullable
    Vec3 point(Axes axes) {
        Vec3 point = axes.toInternal(new Vec3(number(ImportColumn.X), number(ImportColumn.Y), number(ImportColumn.Z)));
        if (point.length() > Limits.COORDINATE_METRES) {
            throw fault(
                    ImportColumn.X, "the point is beyond the limit of 1,000 km; is --axes " + axes.key() + " right?");
        }
        return point.isFinite() ? point : null;
    }

    private BadInputException fault(ImportColumn column, String cause) {
        String header = csv.headers().get(places.getOrDefault(column, 0));
        return new BadInputException(csv.file(), "line " + line + ", " + header, cause);
    }
}
