package trajlab.table;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.Limits;

/**
 * A column or, as in {@code Ballistics.MuzzleVelocity}, a member of the structs in a column. A write changes only that
 * member's own characters, in Unreal's spelling or in JSON.
 *
 * @param path the members' names from the cell inward; empty for the whole cell
 */
public record StructMember(int column, List<String> path) {
    private static final int SAMPLED_ROWS = 100;
    /** A member of a Blueprint struct is exported with a number and a GUID after its name. */
    private static final Pattern BLUEPRINT_SUFFIX = Pattern.compile("_\\d+_\\p{XDigit}{32}$");

    private static final Pattern JSON_KEY = Pattern.compile("\\s*+(\"([^\"]*+)\")\\s*+:\\s*+");
    private static final Pattern UNREAL_KEY = Pattern.compile("\\s*+(([\\p{L}_][\\w\\[\\]]*+))\\s*+=\\s*+");

    /** One member within a struct's text: where it starts, where its value starts, and where both end. */
    private record Span(String key, int start, int value, int end) {}

    /** Finds a column by its label or, failing that, by the part of the label before a dot. */
    public static Optional<StructMember> find(DataTable table, String label) {
        for (int end = label.length(); end > 0; end = label.lastIndexOf('.', end - 1)) {
            int column = table.findColumn(label.substring(0, end));
            if (column >= 0) {
                return Optional.of(new StructMember(
                        column,
                        end == label.length()
                                ? List.of()
                                : List.of(label.substring(end + 1).split("\\.", -1))));
            }
        }
        return Optional.empty();
    }

    /** Lists the columns' labels. A column of structs is listed as their members, as its first rows have them. */
    public static List<String> labels(DataTable table) {
        List<String> all = new ArrayList<>();
        List<String> columns = table.labels();
        for (int column = 0; column < columns.size(); column++) {
            Set<String> members = new LinkedHashSet<>();
            for (int row = 0; row < Math.min(SAMPLED_ROWS, table.rowCount()); row++) {
                collect(columns.get(column), table.cell(row, column).strip(), members, 0);
            }
            all.addAll(
                    members.size() > 1
                            ? members.stream()
                                    .filter(label -> !columns.contains(label))
                                    .toList()
                            : members.isEmpty() ? List.of(columns.get(column)) : members);
        }
        return all;
    }

    private static void collect(String label, String text, Set<String> labels, int depth) {
        List<Span> members = depth < Limits.JSON_DEPTH ? members(text) : List.of();
        members.forEach(member ->
                collect(label + "." + member.key(), text.substring(member.value(), member.end()), labels, depth + 1));
        if (members.isEmpty() && !text.isEmpty() && !isEmptyStruct(text)) {
            labels.add(label);
        }
    }

    /** Returns the value without its quotes. It is empty where the struct leaves the member out. */
    public String read(DataTable table, int row) {
        String text = table.cell(row, column).strip();
        for (String name : path) {
            String struct = text;
            text = member(struct, name)
                    .map(span -> struct.substring(span.value(), span.end()))
                    .orElse("");
        }
        return path.isEmpty() || !text.startsWith("\"")
                ? text
                : Json.tryParse(text).map(Object::toString).orElse(text);
    }

    /** Returns the cell's text with a new value. An empty value removes the member, and a missing member is added. */
    public String written(DataTable table, int row, String value) {
        String cell = table.cell(row, column);
        if (path.isEmpty()) {
            return value;
        }
        boolean json = (cell.isBlank() || cell.equals("null"))
                ? table.format() == DataTable.Format.JSON
                : cell.strip().startsWith("{");
        boolean flag = ColumnType.isBoolean(value);
        // A decimal comma would end the member.
        String spelt = NumberStyle.looksLike(value)
                ? value.replace(',', '.')
                : flag && json ? DataTable.fold(value) : flag || value.isEmpty() ? value : Json.quote(value);
        String struct = cell.strip();
        return struct.isEmpty() || struct.equals("null")
                ? written("", path, spelt, json, table, row)
                : cell.replace(struct, written(struct, path, spelt, json, table, row));
    }

    private String written(String text, List<String> names, String value, boolean json, DataTable table, int row) {
        if (names.isEmpty()) {
            return value;
        }
        String struct = text.isEmpty() ? (json ? "{}" : "()") : text;
        List<Span> members = members(struct);
        if (members.isEmpty() && !isEmptyStruct(struct)) {
            throw new BadInputException(
                    table.fileName(),
                    "row " + Json.quote(table.name(row)),
                    table.labels().get(column) + " holds no struct, so " + String.join(".", path) + " cannot be set");
        }
        List<String> inner = names.subList(1, names.size());
        Span old = member(struct, names.get(0)).orElse(null);
        if (old == null) {
            int end = members.isEmpty() ? 1 : members.get(members.size() - 1).end();
            String key = json ? Json.quote(names.get(0)) + ": " : names.get(0) + "=";
            return value.isEmpty()
                    ? text
                    : struct.substring(0, end)
                            + (members.isEmpty() ? "" : ",")
                            + key
                            + written("", inner, value, json, table, row)
                            + struct.substring(end);
        }
        if (value.isEmpty() && inner.isEmpty()) {
            int index = members.indexOf(old);
            return index > 0
                    ? struct.substring(0, members.get(index - 1).end()) + struct.substring(old.end())
                    : struct.substring(0, old.start())
                            + struct.substring(
                                    members.size() > 1 ? members.get(1).start() : old.end());
        }
        return struct.substring(0, old.value())
                + written(struct.substring(old.value(), old.end()), inner, value, json, table, row)
                + struct.substring(old.end());
    }

    private static boolean isEmptyStruct(String text) {
        return text.matches("\\(\\s*\\)|\\{\\s*}");
    }

    private static Optional<Span> member(String struct, String name) {
        String wanted = DataTable.fold(BLUEPRINT_SUFFIX.matcher(name).replaceFirst(""));
        return members(struct).stream()
                .filter(span -> DataTable.fold(span.key()).equals(wanted))
                .findFirst();
    }

    /** Splits a struct at its own commas. Anything else, such as an array, has no members. */
    private static List<Span> members(String text) {
        boolean json = text.startsWith("{") && text.endsWith("}");
        if (!json && !(text.startsWith("(") && text.endsWith(")"))) {
            return List.of();
        }
        Matcher key = (json ? JSON_KEY : UNREAL_KEY).matcher(text);
        List<Span> members = new ArrayList<>();
        for (int at = 1; at < text.length() - 1; at++) {
            if (!key.region(at, text.length()).lookingAt()) {
                return text.substring(at, text.length() - 1).isBlank() ? members : List.of();
            }
            int depth = 0;
            for (at = key.end(); at < text.length() - 1 && (depth > 0 || text.charAt(at) != ','); at++) {
                char c = text.charAt(at);
                depth += "({[".indexOf(c) >= 0 ? 1 : ")}]".indexOf(c) >= 0 ? -1 : 0;
                at = c == '"' ? Math.min(text.length() - 2, JsonLayout.endOfString(text, at)) : at;
            }
            int end = key.end() + text.substring(key.end(), at).stripTrailing().length();
            members.add(
                    new Span(BLUEPRINT_SUFFIX.matcher(key.group(2)).replaceFirst(""), key.start(1), key.end(), end));
        }
        return members;
    }
}
