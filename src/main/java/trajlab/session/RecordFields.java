package trajlab.session;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trajlab.files.Json;
import trajlab.files.Limits;
import trajlab.geometry.Axes;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/** The fields of one record, checked and brought into the internal frame as they are asked for. */
record RecordFields(Map<String, Object> values, Axes axes) {
    boolean has(String key) {
        return values.getOrDefault(key, Json.NULL) != Json.NULL;
    }

    /** Ids and names may be numbers too. */
    String text(String key) {
        return textOf(key, required(key));
    }

    static String textOf(String key, Object value) {
        if (value instanceof Map || value instanceof List) {
            throw mustBe(key, "text", value);
        }
        return value instanceof String text ? text : Json.write(value);
    }

    @Nullable
    String textOrNull(String key) {
        return has(key) ? text(key) : null;
    }

    /** A reason, which games also write as true or false. Empty text is no reason. */
    @Nullable
    String reasonOrNull(String key) {
        Object value = values.get(key);
        if (value instanceof Boolean given) {
            return given ? "no reason was given" : null;
        }
        return has(key) && !text(key).isEmpty() ? text(key) : null;
    }

    double number(String key) {
        return numberOf(key, required(key));
    }

    double number(String key, double fallback) {
        return has(key) ? number(key) : fallback;
    }

    double notNegative(String key, double fallback) {
        if (has(key) && number(key) < 0) {
            throw mustBe(key, "0 or more", required(key));
        }
        return number(key, fallback);
    }

    /** The fallback is in metres. */
    double length(String key, double fallback) {
        return has(key) ? notNegative(key, 0) * axes.metresPerUnit() : fallback;
    }

    double size(String key) {
        if (number(key) <= 0) {
            throw mustBe(key, "above 0", required(key));
        }
        return length(key, 0);
    }

    Vec3 vector(String key) {
        return Vec3.of(numbersOf(key, required(key), 3), 0);
    }

    Vec3 point(String key) {
        return withinLimit(key, axes.toInternal(vector(key)));
    }

    static Vec3 withinLimit(String key, Vec3 point) {
        Vec3 size = point.abs();
        if (!(Math.max(size.x(), Math.max(size.y(), size.z())) <= Limits.COORDINATE_METRES)) {
            throw new BadRecord(key + " is past the limit of 1,000 km from the origin");
        }
        return point;
    }

    Quat rotation(String key) {
        double[] q = has(key) ? numbersOf(key, required(key), 4) : new double[] {0, 0, 0, 1};
        return axes.toInternal(new Quat(q[0], q[1], q[2], q[3])).normalized();
    }

    List<Object> list(String key) {
        if (has(key) && !(values.get(key) instanceof List)) {
            throw mustBe(key, "a list, in [ ]", required(key));
        }
        return Json.items(values.get(key));
    }

    static double[] numbersOf(String key, Object value, int count) {
        List<Object> items = Json.items(value);
        if (items.size() != count) {
            throw mustBe(key, count + " numbers, in [ ]", value);
        }
        return items.stream().mapToDouble(item -> numberOf(key, item)).toArray();
    }

    private static double numberOf(String key, Object value) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw mustBe(key, "a finite number", value);
    }

    private Object required(String key) {
        Object value = values.get(key);
        if (value == null || value == Json.NULL) {
            throw new BadRecord("it has no " + Json.quote(key));
        }
        return value;
    }

    static BadRecord mustBe(String key, String wanted, Object value) {
        String shown = Json.write(value);
        return new BadRecord(
                key + " must be " + wanted + ", not " + (shown.length() > 40 ? shown.substring(0, 37) + "..." : shown));
    }
}
