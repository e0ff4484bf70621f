package trajlab.table;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trajlab.files.Json;
import trajlab.files.Limits;

/** A cell taken apart: Unreal's {@code (X=0,Y=1)}, {@code (1,2)} and {@code (("A", 1))}, or their JSON forms. */
public sealed interface CellValue {
    /** One value, as it is spelt. {@code quoted} says that it stood in quotes, which are not part of the text. */
    record Leaf(String text, boolean quoted) implements CellValue {
        /** Returns it with other text, in quotes if that would otherwise end it early. */
        public Leaf withText(String typed) {
            boolean whole = endOfPart(typed + ")", 0, true) == typed.length();
            return new Leaf(typed, quoted || !whole || typed.matches("(?s)[^(]*=.*"));
        }
    }

    /** What a group is. */
    enum Container {
        ARRAY,
        STRUCT,
        MAP
    }

    /** A struct, a map, or an array, whose parts have empty keys. */
    record Group(Container container, List<Part> parts) implements CellValue {
        public boolean hasKeys() {
            return container != Container.ARRAY;
        }

        /** Unreal has no nested arrays, so an array of pairs whose first items differ is a map. */
        Group pairsAsMap() {
            Map<String, Part> entries = new LinkedHashMap<>();
            for (Part part : parts) {
                if (hasKeys() || !(part.value instanceof Group pair) || pair.hasKeys() || pair.parts.size() != 2) {
                    return this;
                }
                CellValue key = pair.parts.get(0).value;
                String text = key instanceof Leaf leaf ? leaf.text : key.toUnreal();
                entries.put(text, new Part(text, pair.parts.get(1).value, key instanceof Leaf leaf && leaf.quoted));
            }
            return parts.isEmpty() || entries.size() < parts.size()
                    ? this
                    : new Group(Container.MAP, List.copyOf(entries.values()));
        }
    }

    /**
     * A member of a struct, an entry of a map, or an item of an array.
     *
     * @param quotedKey whether the key stands in quotes where it is a map's; numbers, enums and structs do not
     */
    record Part(String key, CellValue value, boolean quotedKey) {
        public Part(String key, CellValue value) {
            this(key, value, !key.matches("(?s)-?(0|[1-9]\\d{0,9})|\\(\\w+=.*\\)"));
        }

        public Part withValue(CellValue changed) {
            return new Part(key, changed, quotedKey);
        }

        CellValue keyAsValue() {
            return quotedKey ? new Leaf(key, true) : fromUnreal(key, 0);
        }
    }

    /** Takes a cell apart. One that is no struct or array is a leaf. */
    static CellValue of(DataTable table, int row, int column) {
        String cell = table.cell(row, column);
        if (table.isJsonValue(row, column)) {
            return Json.read("", cell, CellValue::fromJson);
        }
        return isGroup(cell.strip()) ? fromUnreal(cell.strip(), 0) : new Leaf(cell, true);
    }

    /** Spells the value as a CSV cell holds it. */
    default String toUnreal() {
        if (this instanceof Leaf leaf) {
            if (leaf.quoted && !leaf.text.matches("(?s)(NSLOCTEXT|INVTEXT|LOCTABLE)\\(.*\\)")) {
                return Json.quote(leaf.text);
            }
            return switch (leaf.text) {
                case "true" -> "True";
                case "false" -> "False";
                case "null" -> "None";
                default -> leaf.text;
            };
        }
        StringJoiner text = new StringJoiner(",", "(", ")");
        Group group = (Group) this;
        for (Part part : group.parts) {
            String value = part.value.toUnreal();
            text.add(
                    switch (group.container) {
                        case MAP -> "(" + (part.quotedKey ? Json.quote(part.key) : part.key) + ", " + value + ")";
                        case STRUCT -> part.key + "=" + value;
                        case ARRAY -> value;
                    });
        }
        return text.toString();
    }

    /** Spells the value as JSON on one line. */
    default String toJson() {
        if (this instanceof Leaf leaf) {
            if (!leaf.quoted && ColumnType.isBoolean(leaf.text)) {
                return DataTable.fold(leaf.text);
            }
            return !leaf.quoted && JsonLayout.isBare(leaf.text) ? leaf.text : Json.quote(leaf.text);
        }
        Group group = (Group) this;
        StringJoiner text = new StringJoiner(",", group.hasKeys() ? "{" : "[", group.hasKeys() ? "}" : "]");
        group.parts.forEach(
                part -> text.add((group.hasKeys() ? Json.quote(part.key) + ":" : "") + part.value.toJson()));
        return text.toString();
    }

    private static CellValue fromJson(JsonParser parser) throws IOException {
        if (!parser.currentToken().isStructStart()) {
            return new Leaf(parser.getText(), parser.currentToken() == JsonToken.VALUE_STRING);
        }
        boolean struct = parser.currentToken() == JsonToken.START_OBJECT;
        List<Part> parts = new ArrayList<>();
        while (!parser.nextToken().isStructEnd()) {
            String key = struct ? parser.currentName() : "";
            if (struct) {
                parser.nextToken();
            }
            parts.add(new Part(key, fromJson(parser)));
        }
        // Keys that are no identifiers cannot be a struct's.
        boolean map = struct && parts.stream().anyMatch(part -> !part.key.matches("[\\p{L}_][\\w\\[\\]]*"));
        return new Group(map ? Container.MAP : struct ? Container.STRUCT : Container.ARRAY, List.copyOf(parts));
    }

    private static boolean isGroup(String text) {
        return text.startsWith("(") && text.endsWith(")") && endOfPart(text, 1, false) == text.length() - 1;
    }

    private static CellValue fromUnreal(String text, int depth) {
        if (!isGroup(text) || depth > Limits.JSON_DEPTH) {
            boolean quoted = text.length() > 1
                    && text.startsWith("\"")
                    && text.endsWith("\"")
                    && JsonLayout.endOfString(text, 0) == text.length() - 1;
            if (!quoted) {
                return new Leaf(text, false);
            }
            Object inner = Json.tryParse(text.replace("\\'", "'")).orElse(text.substring(1, text.length() - 1));
            return new Leaf(inner.toString(), true);
        }
        Pattern keyed = Pattern.compile("([\\p{L}_][\\w\\[\\]]*+)\\s*+=");
        List<Part> parts = new ArrayList<>();
        boolean empty = text.substring(1, text.length() - 1).isBlank();
        for (int at = 1; !empty && at < text.length(); ) {
            int end = endOfPart(text, at, true);
            String part = text.substring(at, end).strip();
            Matcher key = keyed.matcher(part);
            parts.add(
                    key.lookingAt()
                            ? new Part(
                                    key.group(1),
                                    fromUnreal(part.substring(key.end()).strip(), depth + 1))
                            : new Part("", fromUnreal(part, depth + 1)));
            at = end + 1;
        }
        long keys = parts.stream().filter(part -> !part.key.isEmpty()).count();
        return keys == 0 || keys == parts.size()
                ? new Group(keys > 0 ? Container.STRUCT : Container.ARRAY, List.copyOf(parts)).pairsAsMap()
                : new Leaf(text, depth == 0);
    }

    /** Finds the bracket, or if asked the comma, that ends the part which starts here. */
    private static int endOfPart(String text, int from, boolean atComma) {
        int depth = 0;
        int at = from;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (depth == 0 && (c == ')' || (atComma && c == ','))) {
                break;
            }
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            at = (c == '"' ? JsonLayout.endOfString(text, at) : at) + 1;
        }
        return at;
    }
}
