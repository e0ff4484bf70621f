package trajlab.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.JsonText;
import trajlab.files.TextFile;

/**
 * A project file as it was read. Saving through it keeps unknown fields and the file's formatting.
 *
 * @param text null for a file that was never on disk
 */
record JsonFile(@Nullable TextFile text, Map<String, Object> values) {
    private static final int VERSION = 1;

    /** Starts a file whose format is {@code trajlab-<sort>/1}. */
    static JsonFile create(String sort) {
        return new JsonFile(null, Map.of("format", format(sort)));
    }

    private static String format(String sort) {
        return "trajlab-" + sort + "/" + VERSION;
    }

    static JsonFile parse(String path, TextFile text, String sort) {
        Object root = Json.parse(path, text.text());
        if (!(root instanceof Map)) {
            throw new BadInputException(path, "", "it must be one JSON object, in { }");
        }
        Object format = Json.members(root).get("format");
        String wanted = Json.quote(format(sort));
        if (format instanceof String name && name.matches("trajlab-" + sort + "/([2-9]|[1-9]\\d+)(\\..*)?")) {
            String cause = Json.quote(name) + " is newer than the " + wanted
                    + " that this version reads; update Trajectory Lab";
            throw new BadInputException(path, "format", cause);
        }
        if (format == null ? sort.equals("project") : !format.equals(format(sort))) {
            String cause = format == null
                    ? "is missing; it must be " + wanted
                    : BadValue.mustBe(wanted, format).reason();
            throw new BadInputException(path, "format", cause);
        }
        return new JsonFile(text, Json.members(root));
    }

    /** Reads a list of entries. Ids come from the file or else from names, so that they outlast a reload. */
    List<Entry> entries(String path, String key, Set<String> takenIds) {
        Object list = values.getOrDefault(key, List.of());
        if (!(list instanceof List)) {
            throw new BadInputException(
                    path, key, BadValue.mustBe("a list, in [ ]", list).reason());
        }
        List<Entry> entries = new ArrayList<>();
        for (Object item : Json.items(list)) {
            if (!(item instanceof Map)) {
                String place = key + ", item " + (entries.size() + 1);
                throw new BadInputException(
                        path, place, BadValue.mustBe("an object, in { }", item).reason());
            }
            Map<String, Object> fields = Json.members(item);
            String id = fields.get("id") instanceof String given && !given.isEmpty()
                    ? given
                    : path + "/" + key + "/" + fields.getOrDefault("name", "");
            while (!takenIds.add(id)) {
                id += "#" + entries.size();
            }
            entries.add(new Entry(id, fields));
        }
        return List.copyOf(entries);
    }

    /** Returns the fields with the list in place, or left out if it is empty and always was. */
    static Map<String, Object> with(Map<String, Object> fields, String key, List<Entry> entries) {
        return entries.isEmpty() && !fields.containsKey(key)
                ? fields
                : Json.with(fields, key, entries.stream().map(Entry::values).toList());
    }

    byte[] bytes(Map<String, Object> fields) {
        if (text == null) {
            return TextFile.utf8(JsonText.fresh(fields)).bytes();
        }
        return (fields.equals(values) ? text : JsonText.rewrite(text, fields)).bytes();
    }
}
