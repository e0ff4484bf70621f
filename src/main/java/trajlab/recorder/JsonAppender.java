package trajlab.recorder;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/** Appends JSON. The library may not use Jackson, and no locale may touch a number. */
final class JsonAppender {
    private JsonAppender() {}

    /** Appends each member with a comma before it. */
    static StringBuilder members(StringBuilder out, Map<String, ?> fields) {
        new TreeMap<>(fields)
                .forEach((key, value) -> value(quote(out.append(','), key).append(':'), value));
        return out;
    }

    private static void value(StringBuilder out, Object value) {
        if (value instanceof Map<?, ?> fields) {
            Map<String, Object> named = new HashMap<>();
            fields.forEach((key, member) -> named.put(String.valueOf(key), member));
            int start = out.length();
            members(out, named).append('}').replace(start, start + (named.isEmpty() ? 0 : 1), "{");
        } else if (value instanceof Iterable<?> items) {
            String before = "";
            out.append('[');
            for (Object item : items) {
                value(out.append(before), item);
                before = ",";
            }
            out.append(']');
        } else if (value instanceof Vec3 v) {
            value(out, List.of(v.x(), v.y(), v.z()));
        } else if (value instanceof Quat q) {
            value(out, List.of(q.x(), q.y(), q.z(), q.w()));
        } else if (value instanceof Number || value instanceof Boolean) {
            out.append(value instanceof Number number && !Double.isFinite(number.doubleValue()) ? null : value);
        } else {
            quote(out, String.valueOf(value));
        }
    }

    static StringBuilder quote(StringBuilder out, String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || Character.isSurrogate(c)) {
                out.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                out.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return out.append('"');
    }

    /** Appends a list of numbers, to six decimals. */
    static StringBuilder numbers(StringBuilder out, double[] values, int from, int count) {
        for (int i = from; i < from + count; i++) {
            out.append(i == from ? '[' : ',');
            if (!(Math.abs(values[i]) < 1e12)) {
                out.append("null");
                continue;
            }
            long millionths = Math.round(Math.abs(values[i]) * 1e6);
            out.append(values[i] < 0 && millionths > 0 ? "-" : "").append(millionths / 1_000_000);
            long part = millionths % 1_000_000;
            out.append(part > 0 ? "." : "");
            for (long place = 100_000; part > 0; part %= place, place /= 10) {
                out.append(part / place);
            }
        }
        return out.append(']');
    }
}
