package trajlab.table;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.files.Limits;
import trajlab.files.TextFile;

/**
 * A JSON table: an array with one object for each row, or a dump's {@link RowsMember}, which may hold the rows by name.
 * The columns are all the members that occur.
 */
final class JsonSource implements TableSource {
    /** The row name's member in a table that also has a column called Name. */
    static final String OTHER_KEY = "RowName";

    private final TextFile file;
    private final String text;
    private final Map<String, Integer> keyNumbers = new LinkedHashMap<>();
    /** For each member: its key's number, and where its value starts and ends. */
    private final IntList members = new IntList();
    /** For each row: where it starts and ends, and the end of its part of {@link #members}. */
    private final IntList rows = new IntList();

    private final List<TableWarning> warnings = new ArrayList<>();
    /** Where the brackets around the rows stand. */
    private int open;

    private int close;
    private final int nameKey;
    private final String nameHeader;
    private final List<String> columns;

    JsonSource(String source, TextFile file) {
        this.file = file;
        text = file.text();
        int dumped = RowsMember.offset(source, text);
        Json.read(source, text, parser -> {
            while (tokenStart(parser) < dumped || parser.currentToken() == JsonToken.FIELD_NAME) {
                parser.nextToken();
            }
            readRows(source, parser, dumped >= 0);
            while (!parser.getParsingContext().inRoot()) {
                parser.nextToken();
            }
            return rowCount();
        });
        List<String> keys = new ArrayList<>(keyNumbers.isEmpty() ? List.of("Name") : keyNumbers.keySet());
        int named = keys.stream().map(DataTable::fold).toList().indexOf("name");
        nameKey = named < 0 || keys.get(0).equals(OTHER_KEY) || keys.get(0).equals("---") ? 0 : named;
        nameHeader = keys.remove(nameKey);
        columns = List.copyOf(keys);
    }

    private void readRows(String source, JsonParser parser, boolean dumped) throws IOException {
        String shape = "a JSON table is an array with one object for each row, or one object with \"Rows\"";
        if (parser.currentToken() != JsonToken.START_ARRAY && !dumped) {
            throw new BadInputException(source, Json.line(parser), shape);
        }
        open = tokenStart(parser);
        if (isByName()) {
            keyNumbers.put("---", 0);
        }
        Map<Integer, Integer> lastRowOfKey = new HashMap<>();
        while (!parser.nextToken().isStructEnd() && rowCount() <= Limits.TABLE_ROWS) {
            int start = tokenStart(parser);
            if (isByName()) {
                members.add(0);
                members.add(start);
                members.add(JsonLayout.endOfString(text, start) + 1);
                parser.nextToken();
            }
            if (parser.currentToken() != JsonToken.START_OBJECT) {
                throw new BadInputException(source, Json.line(parser), shape);
            }
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                int number = keyNumbers.computeIfAbsent(key, unseen -> keyNumbers.size());
                if (Integer.valueOf(rowCount()).equals(lastRowOfKey.put(number, rowCount()))) {
                    String cause = Json.quote(key) + " is given twice in the row; the last one counts";
                    warnings.add(new TableWarning(rowCount(), Json.line(parser), cause, false));
                }
                parser.nextToken();
                members.add(number);
                members.add(tokenStart(parser));
                parser.skipChildren().finishToken();
                members.add((int) parser.currentLocation().getCharOffset());
            }
            rows.add(start);
            rows.add(tokenStart(parser) + 1);
            rows.add(members.size());
        }
        DataTable.checkRowLimit(source, rowCount());
        close = tokenStart(parser);
    }

    /** Whether each row's name is the key before its object, rather than a member. */
    private boolean isByName() {
        return text.charAt(open) == '{';
    }

    private static int tokenStart(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    @Override
    public TextFile file() {
        return file;
    }

    @Override
    public String nameHeader() {
        return nameHeader;
    }

    @Override
    public List<String> columns() {
        return columns;
    }

    @Override
    public int rowCount() {
        return rows.size() / 3;
    }

    @Override
    public List<TableWarning> warnings() {
        return warnings;
    }

    private int firstMember(int row) {
        return row == 0 ? 0 : rows.get(3 * row - 1);
    }

    /** Returns the place of the cell in {@link #members}, or -1. */
    private int find(int row, int column) {
        int key = column == DataTable.NAME ? nameKey : column < nameKey ? column : column + 1;
        int member = firstMember(row + 1) - 3;
        while (member >= firstMember(row) && members.get(member) != key) {
            member -= 3;
        }
        return member < firstMember(row) ? -1 : member;
    }

    private String raw(int member) {
        return text.substring(members.get(member + 1), members.get(member + 2));
    }

    @Override
    public String cell(int row, int column) {
        int member = find(row, column);
        if (member < 0) {
            return "";
        }
        String raw = raw(member);
        if (!raw.startsWith("\"")) {
            return JsonLayout.compact(raw);
        }
        return raw.indexOf('\\') < 0 ? raw.substring(1, raw.length() - 1) : (String) Json.parse("", raw);
    }

    /** Says whether the cell is a JSON string. One that the file lacks is like the first in its column. */
    boolean isString(int rowId, int column) {
        int member = model(rowId, column);
        return member < 0 ? column == DataTable.NAME : text.charAt(members.get(member + 1)) == '"';
    }

    private int model(int rowId, int column) {
        int member = rowId < rowCount() ? find(rowId, column) : -1;
        for (int row = 0; member < 0 && row < Math.min(rowCount(), 100); row++) {
            member = find(row, column);
        }
        return member;
    }

    /** Respells what JSON would take for text, such as {@code .5} or {@code True}, if the cell is no string. */
    String asType(int rowId, int column, String typed) {
        int member = model(rowId, column);
        if (member < 0 || isString(rowId, column) || JsonLayout.isBare(typed)) {
            return typed;
        }
        if (ColumnType.isBoolean(typed.strip())) {
            return DataTable.fold(typed);
        }
        double number = NumberStyle.DECIMAL_POINT.parseOrNaN(typed);
        return Double.isNaN(number) ? typed : Json.number(number);
    }

    @Override
    public String write(DataTable table) {
        String lineEnd = file.lineEnd("\r\n");
        boolean empty = rowCount() == 0;
        String opening = empty ? lineEnd + "\t" : text.substring(open + 1, rows.get(0));
        StringBuilder out = new StringBuilder(text.length() + 256).append(text, 0, open + 1);
        for (int row = 0; row < table.rowCount(); row++) {
            int id = table.rowId(row);
            if (row > 0 && id > 0 && id < rowCount()) {
                out.append(text, rows.get(3 * id - 2), rows.get(3 * id));
            } else {
                out.append(row > 0 ? "," : "").append(opening);
            }
            out.append(id < rowCount() ? editedRow(table, row, id) : newRow(table, row, opening));
        }
        String closing = empty ? lineEnd : text.substring(rows.get(rows.size() - 2), close);
        return out.append(table.rowCount() == 0 ? "" : closing)
                .append(text, close, text.length())
                .toString();
    }

    /** Returns what stands before a row's first member: a line end and an indent, in most files. */
    private String memberLead(int id) {
        if (id >= rowCount() || !hasMembers(id)) {
            return file.lineEnd("\r\n") + "\t\t";
        }
        int brace = text.indexOf('{', isByName() ? members.get(firstMember(id) + 2) : rows.get(3 * id));
        return text.substring(brace + 1, text.indexOf('"', brace));
    }

    private boolean hasMembers(int id) {
        return firstMember(id + 1) - firstMember(id) > (isByName() ? 3 : 0);
    }

    private String newRow(DataTable table, int row, String opening) {
        String lead = memberLead(0);
        String start = (isByName() ? Json.quote(table.name(row)) + ": {" : "{") + lead;
        StringJoiner object = new StringJoiner("," + lead, start, (lead.length() > 1 ? opening : lead) + "}");
        for (int column = isByName() ? 0 : DataTable.NAME; column < table.columnCount(); column++) {
            // An empty string is no number or struct; leaving the member out gives the game's default.
            if (!table.cell(row, column).isEmpty() || isString(table.rowId(row), column)) {
                object.add(member(table, row, column, lead));
            }
        }
        return object.toString();
    }

    private String editedRow(DataTable table, int row, int id) {
        int end = rows.get(3 * id + 1);
        int at = rows.get(3 * id);
        if (!table.isRowChanged(row)) {
            return text.substring(at, end);
        }
        String lead = memberLead(id);
        Map<Integer, String> replaced = new HashMap<>();
        List<String> appended = new ArrayList<>();
        for (int column = DataTable.NAME; column < table.columnCount(); column++) {
            int member = find(id, column);
            if (table.isChanged(row, column) && member < 0) {
                appended.add(member(table, row, column, lead));
            } else if (table.isChanged(row, column)) {
                String value = spell(table, row, column);
                replaced.put(member, raw(member).contains("\n") ? JsonLayout.indented(value, lead) : value);
            }
        }
        StringBuilder out = new StringBuilder();
        for (int member = firstMember(id); member < firstMember(id + 1); member += 3) {
            out.append(text, at, members.get(member + 1)).append(replaced.getOrDefault(member, raw(member)));
            at = members.get(member + 2);
        }
        if (!hasMembers(id)) {
            int brace = text.indexOf('{', at);
            out.append(text, at, brace + 1);
            at = brace + 1;
        }
        for (int i = 0; i < appended.size(); i++) {
            out.append(i > 0 || hasMembers(id) ? "," : "").append(lead).append(appended.get(i));
        }
        return out.append(text, at, end).toString();
    }

    private String member(DataTable table, int row, int column, String lead) {
        String key = column == DataTable.NAME ? nameHeader : table.columns().get(column);
        return JsonLayout.member(key, spell(table, row, column), lead);
    }

    private String spell(DataTable table, int row, int column) {
        String value = table.cell(row, column);
        return !isString(table.rowId(row), column) && JsonLayout.isBare(value) ? value.strip() : Json.quote(value);
    }
}
