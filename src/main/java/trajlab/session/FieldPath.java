package trajlab.session;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.files.Json;

/**
 * The way from a record to one of its values, such as frame › actors › p2 › position › 0. It begins with the record's
 * type. In a list, an object goes by its id or name, and anything else by its place.
 */
public record FieldPath(List<String> steps) {
    /** The path of a whole record. Those of the game's own types are told apart by their ids. */
    public static FieldPath of(Map<String, Object> record) {
        String type = String.valueOf(record.get("type"));
        boolean byId = record.containsKey("id") && !type.equals("shot");
        return new FieldPath(List.of(byId ? type + " " + text(record.get("id")) : type));
    }

    /** What a value holds, by the step to each; nothing for text or a number. */
    public static Map<String, Object> children(Object value) {
        if (!(value instanceof List<?>)) {
            return Json.members(value);
        }
        Map<String, Object> children = new LinkedHashMap<>();
        for (Object item : Json.items(value)) {
            Map<String, Object> fields = Json.members(item);
            Object name = fields.containsKey("id") ? fields.get("id") : fields.get("name");
            String place = Integer.toString(children.size());
            children.put(
                    name == null ? place : children.containsKey(text(name)) ? text(name) + " #" + place : text(name),
                    item);
        }
        return children;
    }

    private static String text(@Nullable Object value) {
        return value instanceof Double number && Double.isFinite(number) ? Json.number(number) : String.valueOf(value);
    }

    public FieldPath then(String step) {
        return new FieldPath(Stream.concat(steps.stream(), Stream.of(step)).toList());
    }

    /** Its number in a record, with 1 for true and 0 for false; NaN if that has none. */
    public double in(Map<String, Object> record) {
        Object value = of(record).steps.get(0).equals(steps.get(0)) ? record : null;
        for (String step : steps.subList(1, steps.size())) {
            value = value == null ? null : children(value).get(step);
        }
        return value instanceof Number number
                ? number.doubleValue()
                : value instanceof Boolean on ? (on ? 1 : 0) : Double.NaN;
    }

    /** Its values by time, between two times on a log's clock. */
    public NavigableMap<Double, Double> series(MachineLog log, double from, double to) {
        NavigableMap<Double, Double> values = new TreeMap<>();
        for (int i = log.recordsUpTo(Math.nextDown(from)); i < log.recordsUpTo(to); i++) {
            MachineLog.Raw raw = log.raw(i);
            double value = steps.get(0).startsWith(raw.type()) ? in(raw.fields()) : Double.NaN;
            if (Double.isFinite(value)) {
                values.put(raw.time(), value);
            }
        }
        return values;
    }

    @Override
    public String toString() {
        return String.join(" › ", steps);
    }
}
