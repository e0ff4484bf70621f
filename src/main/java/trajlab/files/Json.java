package trajlab.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * JSON as plain immutable values: an ordered {@code Map}, a {@code List}, a {@code String}, a {@code Double}, a
 * {@code Boolean} or {@link #NULL}.
 */
public final class Json {
    /** JSON's {@code null}, which differs from a field that is left out. */
    public static final Object NULL = Null.NULL;

    private enum Null {
        NULL
    }

    // NaN and Infinity are let through so that the field's own check can name them.
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.JSON_DEPTH)
                    .build())
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    /** Reads from a parser that stands on the first token. */
    public interface Reading<T> {
        T from(JsonParser parser) throws IOException;
    }

    private Json() {}

    /** Reads the text's one value with the given reader, and names the line of any fault. */
    public static <T> T read(String source, String text, Reading<T> reading) {
        // Offsets into an array are exact; Jackson reads a long string in pieces.
        try (JsonParser parser = FACTORY.createParser(text.toCharArray())) {
            try {
                if (parser.nextToken() == null) {
                    throw new BadInputException(source, "", "the file is empty");
                }
                T value = reading.from(parser);
                if (parser.nextToken() != null) {
                    throw new BadInputException(source, line(parser), "more text follows the end of the JSON");
                }
                return value;
            } catch (JsonProcessingException fault) {
                throw new BadInputException(source, line(parser), explain(fault, text));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public static Object parse(String source, String text) {
        return read(source, text, parser -> value(source, parser));
    }

    /** Parses text that may or may not be JSON. */
    public static Optional<Object> tryParse(String text) {
        try {
            return Optional.of(parse("", text));
        } catch (BadInputException notJson) {
            return Optional.empty();
        }
    }

    public static String line(JsonParser parser) {
        return "line " + parser.currentLocation().getLineNr();
    }

    private static String explain(JsonProcessingException fault, String text) {
        String message = String.valueOf(fault.getOriginalMessage());
        if (fault instanceof StreamConstraintsException && message.contains("nesting")) {
            return "JSON is nested deeper than the limit of " + Limits.JSON_DEPTH;
        }
        if (fault instanceof JsonEOFException || message.contains("end-of-input")) {
            return "the JSON ends too soon; a bracket or a quote is not closed";
        }
        if (text.contains("\n<<<<<<< ")) {
            return "it holds the markers of a merge conflict";
        }
        return "not valid JSON: " + message.replaceAll("(?s)(: maybe a| \\(for | \\(not recognized|: enable ).*", "");
    }

    private static Object value(String source, JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Object> members = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                if (members.containsKey(key)) {
                    throw new BadInputException(source, line(parser), "the field " + quote(key) + " is given twice");
                }
                parser.nextToken();
                members.put(key, value(source, parser));
            }
            return Collections.unmodifiableMap(members);
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(source, parser));
            }
            return List.copyOf(items);
        }
        return scalar(parser);
    }

    public static Object scalar(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> NULL;
        };
    }

    /** Returns the value's members, or none if it is no object. */
    @SuppressWarnings("unchecked") // Every map among these values has string keys.
    public static Map<String, Object> members(@Nullable Object value) {
        return value instanceof Map<?, ?> map ? (Map<String, Object>) map : Map.of();
    }

    /** Returns the value's items, or none if it is no array. */
    @SuppressWarnings("unchecked") // The list is immutable, so widening its type is safe.
    public static List<Object> items(@Nullable Object value) {
        return value instanceof List<?> list ? (List<Object>) list : List.of();
    }

    /** Returns a copy with the key set, in its old place or at the end; a null value removes it. */
    public static <V> Map<String, V> with(Map<String, V> members, String key, @Nullable V value) {
        Map<String, V> copy = new LinkedHashMap<>(members);
        if (value == null) {
            copy.remove(key);
        } else {
            copy.put(key, value);
        }
        return Collections.unmodifiableMap(copy);
    }

    /** Writes the value on one line. */
    public static String write(Object value) {
        if (value instanceof Map) {
            StringJoiner text = new StringJoiner(", ", "{", "}");
            members(value).forEach((key, member) -> text.add(quote(key) + ": " + write(member)));
            return text.toString();
        }
        if (value instanceof List<?> items) {
            StringJoiner text = new StringJoiner(", ", "[", "]");
            items.forEach(item -> text.add(write(item)));
            return text.toString();
        }
        if (value instanceof Double number) {
            return number(number);
        }
        return value instanceof String text ? quote(text) : value instanceof Null ? "null" : value.toString();
    }

    /** Writes the shortest digits that read back as the number, the same on every JDK. */
    public static String number(double value) {
        String shortest = NumberOutput.toString(value, true);
        double size = Math.abs(value);
        return size == 0 || (size >= 1e-7 && size < 1e16)
                ? new BigDecimal(shortest).stripTrailingZeros().toPlainString()
                : shortest;
    }

    public static String quote(String text) {
        return '"' + String.valueOf(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
