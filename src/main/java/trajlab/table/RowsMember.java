package trajlab.table;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import trajlab.files.Json;

/** Finds the rows in a table that was dumped as one object with a member {@code Rows}, alone or in an array. */
final class RowsMember {
    private RowsMember() {}

    /** Returns the offset of the bracket that opens the rows, or -1 if the text is no such dump. */
    static int offset(String source, String text) {
        if (!text.contains("\"Rows\"") && !text.contains("\"rows\"")) {
            return -1;
        }
        return Json.read(source, text, parser -> {
            if (parser.currentToken() != JsonToken.START_ARRAY) {
                return candidate(parser).offset();
            }
            List<Candidate> found = new ArrayList<>();
            int count = 0;
            for (; parser.nextToken() != JsonToken.END_ARRAY; count++) {
                Candidate one = candidate(parser);
                if (one.offset() >= 0) {
                    found.add(one);
                }
            }
            // An ordinary row may have a column called Rows, so more than the name must speak for a dump.
            boolean dump = found.size() == 1
                    && (found.get(0).typed() || (count == 1 && found.get(0).byName()));
            return dump ? found.get(0).offset() : -1;
        });
    }

    /**
     * An object's member {@code Rows}.
     *
     * @param typed whether the object calls itself a DataTable
     * @param byName whether the member is an object of objects
     */
    private record Candidate(int offset, boolean typed, boolean byName) {}

    private static Candidate candidate(JsonParser parser) throws IOException {
        int offset = -1;
        boolean typed = false;
        boolean byName = false;
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            parser.skipChildren();
            return new Candidate(offset, typed, byName);
        }
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken value = parser.nextToken();
            typed |= key.equals("Type") && parser.getText().endsWith("DataTable");
            if (key.matches("[Rr]ows") && value.isStructStart()) {
                offset = (int) parser.currentTokenLocation().getCharOffset();
                byName = value == JsonToken.START_OBJECT && holdsOnlyObjects(parser);
            }
            parser.skipChildren();
        }
        return new Candidate(offset, typed, byName);
    }

    private static boolean holdsOnlyObjects(JsonParser parser) throws IOException {
        int objects = 0;
        int members = 0;
        for (; parser.nextFieldName() != null; members++) {
            objects += parser.nextToken() == JsonToken.START_OBJECT ? 1 : 0;
            parser.skipChildren();
        }
        return members > 0 && objects == members;
    }
}
