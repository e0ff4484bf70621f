package trajlab.session;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trajlab.files.Json;
import trajlab.files.Limits;
import trajlab.geometry.Vec3;

/**
 * One line, split for the index. The actors of a frame or of {@code tested} are nearly all of a recording, so they are
 * only checked and located: their poses' numbers are not converted until somebody asks for them.
 */
record IndexedLine(Map<String, Object> fields, List<Sighting> actors) {
    /**
     * One actor's object within the line.
     *
     * @param position in the file's axes
     * @param poses how many hitboxes its pose has; -1 without one
     */
    record Sighting(
            String id,
            int offset,
            int length,
            @Nullable Vec3 position,
            boolean rotation,
            boolean viewTime,
            int poses) {}

    static IndexedLine parse(String text, boolean whole) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return parse(bytes, 0, bytes.length, whole);
    }

    /** Splits a line. With {@code whole}, actors are read as plain values like the rest. */
    static IndexedLine parse(byte[] bytes, int offset, int length, boolean whole) {
        try (LineParser parser = LineParser.of(bytes, offset, length)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new BadRecord("it is no JSON object, in { }");
            }
            Map<String, Object> fields = new LinkedHashMap<>();
            List<Sighting> actors = new ArrayList<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                Object type = fields.get("type");
                boolean ours = (key.equals("actors") && (type == null || type.equals("frame")))
                        || (key.equals("tested") && (type == null || type.equals("shot")));
                if (parser.nextToken() == JsonToken.START_ARRAY && ours && !whole) {
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        actors.add(sighting(parser));
                    }
                } else {
                    fields.put(key, value(parser));
                }
            }
            if (parser.nextToken() != null) {
                throw new BadRecord("more text follows the record; each needs a line of its own");
            }
            return new IndexedLine(fields, actors);
        } catch (StreamConstraintsException tooMuch) {
            boolean deep = String.valueOf(tooMuch.getOriginalMessage()).contains("nesting");
            throw new BadRecord(
                    deep ? "JSON is nested deeper than the limit of " + Limits.JSON_DEPTH : "a value is too long");
        } catch (JsonProcessingException fault) {
            throw new BadRecord("it is not valid JSON"
                    + (fault.getLocation() == null
                            ? ""
                            : " at column " + fault.getLocation().getColumnNr()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static Sighting sighting(LineParser parser) throws IOException {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw new BadRecord("each actor must be an object, in { }");
        }
        int start = (int) parser.currentTokenLocation().getByteOffset();
        String id = null;
        Vec3 position = null;
        boolean rotation = false;
        boolean viewTime = false;
        int poses = -1;
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            if (parser.nextToken() == JsonToken.VALUE_NULL) {
                continue;
            }
            switch (key) {
                case "id" -> id = RecordFields.textOf(key, value(parser));
                case "position" -> position = Vec3.of(numbers(parser, "position", new double[3], 0, 3), 0);
                case "rotation" -> rotation = skipNumbers(parser, "rotation", 4);
                case "viewTime" -> viewTime = parser.currentToken().isNumeric();
                case "pose" -> poses = countPoses(parser);
                default -> {}
            }
            parser.skipChildren();
        }
        if (id == null) {
            throw new BadRecord("an actor has no \"id\"");
        }
        int length = (int) parser.currentTokenLocation().getByteOffset() + 1 - start;
        return new Sighting(id, start, length, position, rotation, viewTime, poses);
    }

    private static int countPoses(LineParser parser) throws IOException {
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            throw new BadRecord("pose must be a list, in [ ]");
        }
        int count = parser.skipPlainPose();
        for (; parser.nextToken() != JsonToken.END_ARRAY; count++) {
            skipNumbers(parser, "the pose of each hitbox", 7);
        }
        return count == 0 ? -1 : count;
    }

    private static boolean skipNumbers(JsonParser parser, String what, int count) throws IOException {
        boolean good = parser.currentToken() == JsonToken.START_ARRAY;
        for (int i = 0; good && i < count; i++) {
            good = parser.nextToken().isNumeric();
        }
        return closed(parser, good, what, count);
    }

    /** Reads a list of so many numbers into an array, which it returns. */
    static double[] numbers(JsonParser parser, String what, double[] out, int at, int count) throws IOException {
        boolean good = parser.currentToken() == JsonToken.START_ARRAY;
        for (int i = 0; good && i < count; i++) {
            good = parser.nextToken().isNumeric();
            out[at + i] = good ? parser.getDoubleValue() : 0;
        }
        closed(parser, good, what, count);
        return out;
    }

    private static boolean closed(JsonParser parser, boolean good, String what, int count) throws IOException {
        if (!good || parser.nextToken() != JsonToken.END_ARRAY) {
            throw new BadRecord(what + " must be " + count + " numbers, in [ ]");
        }
        return true;
    }

    // As the project's own JSON values, but that whole numbers too large for a double, such as seeds, stay exact.
    private static Object value(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, Object> members = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                members.put(key, value(parser));
            }
            return members;
        }
        if (token == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return items;
        }
        return token == JsonToken.VALUE_NUMBER_INT && parser.getTextLength() > 15
                ? parser.getNumberValue()
                : Json.scalar(parser);
    }
}
