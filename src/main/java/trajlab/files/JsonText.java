package trajlab.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Lays out JSON for files that people merge. A value written over an older text keeps that text wherever the two
 * agree, however it was formatted, so that one edit is a small diff.
 */
public final class JsonText {
    /** A value in the old text. A member's span starts at its key. */
    private record Span(String key, int start, int valueStart, int end, Object value, List<Span> children) {}

    private final String old;
    private final String lineEnd;
    private final StringBuilder out = new StringBuilder();

    private JsonText(TextFile file) {
        old = file.text();
        lineEnd = file.lineEnd("\n");
    }

    /** Writes a new file: a line for each top-level field, and for each object in a list there. */
    public static String fresh(Map<String, Object> members) {
        StringJoiner text = new StringJoiner(",\n  ", "{\n  ", "\n}\n");
        members.forEach((key, value) -> text.add(Json.quote(key) + ": " + topLevel(value, "\n")));
        return text.toString();
    }

    /** Writes the value over the file's old text, which must be valid JSON. */
    public static TextFile rewrite(TextFile file, Object value) {
        Span root = Json.read("", file.text(), parser -> span(parser, "", offset(parser)));
        JsonText writer = new JsonText(file);
        writer.out.append(file.text(), 0, root.start);
        writer.write(root, value, 0);
        String text = writer.out.append(file.text().substring(root.end)).toString();
        return file.canHold(text) ? file.withText(text) : TextFile.utf8(text);
    }

    private static String topLevel(Object value, String lineEnd) {
        List<Object> items = Json.items(value);
        if (items.isEmpty() || !(items.get(0) instanceof Map)) {
            return Json.write(value);
        }
        StringJoiner text = new StringJoiner("," + lineEnd + "    ", "[" + lineEnd + "    ", lineEnd + "  ]");
        items.forEach(item -> text.add(Json.write(item)));
        return text.toString();
    }

    private static int offset(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    private static Span span(JsonParser parser, String key, int start) throws IOException {
        int valueStart = offset(parser);
        List<Span> children = new ArrayList<>();
        Object value;
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Object> members = new LinkedHashMap<>();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                int keyStart = offset(parser);
                parser.nextToken();
                Span member = span(parser, name, keyStart);
                children.add(member);
                members.put(name, member.value);
            }
            value = members;
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                children.add(span(parser, "", offset(parser)));
            }
            value = children.stream().map(Span::value).toList();
        } else {
            value = Json.scalar(parser);
        }
        return new Span(key, start, valueStart, (int) parser.currentLocation().getCharOffset(), value, children);
    }

    private void write(Span was, Object value, int depth) {
        out.append(old, was.start, was.valueStart);
        boolean filled = !was.children.isEmpty();
        if (was.value.equals(value)) {
            out.append(old, was.valueStart, was.end);
        } else if (filled && was.value instanceof Map && !Json.members(value).isEmpty()) {
            Map<String, Object> members = Json.members(value);
            List<String> oldKeys = was.children.stream().map(Span::key).toList();
            List<String> keys = List.copyOf(members.keySet());
            writeChildren(was, keys, List.copyOf(members.values()), equalOnes(oldKeys, keys), depth);
        } else if (filled && was.value instanceof List && !Json.items(value).isEmpty()) {
            List<Object> items = Json.items(value);
            writeChildren(was, List.of(), items, counterparts(Json.items(was.value), items), depth);
        } else {
            writeFresh(value, depth);
        }
    }

    private void writeFresh(Object value, int depth) {
        out.append(depth == 1 ? topLevel(value, lineEnd) : Json.write(value));
    }

    private void writeChildren(Span was, List<String> keys, List<Object> values, int[] origins, int depth) {
        List<Span> children = was.children;
        String opening = old.substring(was.valueStart + 1, children.get(0).start);
        String usualGap = children.size() > 1
                ? gapBefore(children, children.size() - 1)
                : "," + (opening.isEmpty() ? " " : opening);
        out.append(old.charAt(was.valueStart)).append(opening);
        for (int i = 0; i < origins.length; i++) {
            if (i > 0) {
                out.append(origins[i] > 0 ? gapBefore(children, origins[i]) : usualGap);
            }
            if (origins[i] >= 0) {
                write(children.get(origins[i]), values.get(i), depth + 1);
            } else {
                out.append(keys.isEmpty() ? "" : Json.quote(keys.get(i)) + ": ");
                writeFresh(values.get(i), depth + 1);
            }
        }
        out.append(old, children.get(children.size() - 1).end, was.end);
    }

    private String gapBefore(List<Span> children, int index) {
        return old.substring(children.get(index - 1).end, children.get(index).start);
    }

    /** Pairs each item with an equal old one or else, as an edit of it, with the unused old one in its place. */
    private static int[] counterparts(List<Object> before, List<Object> after) {
        int[] origins = equalOnes(before, after);
        boolean[] used = new boolean[before.size()];
        for (int origin : origins) {
            if (origin >= 0) {
                used[origin] = true;
            }
        }
        int next = 0;
        for (int i = 0; i < origins.length; i++) {
            if (origins[i] < 0 && next < used.length && !used[next]) {
                origins[i] = next;
                used[next] = true;
            }
            next = origins[i] < 0 ? next : origins[i] + 1;
        }
        return origins;
    }

    private static int[] equalOnes(List<?> before, List<?> after) {
        Map<Object, Deque<Integer>> places = new HashMap<>();
        for (int i = 0; i < before.size(); i++) {
            places.computeIfAbsent(before.get(i), item -> new ArrayDeque<>(1)).add(i);
        }
        return after.stream()
                .map(places::get)
                .mapToInt(free -> free == null || free.isEmpty() ? -1 : free.remove())
                .toArray();
    }
}
